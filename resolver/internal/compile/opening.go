package compile

import (
	"boutsim/resolver/internal/code"
	"boutsim/resolver/internal/syntax"
)

// Question returns the program that gives the value of an expression as a bout begins: after the
// actors in its roles have taken their starting states, which may be rolled.
func Question(e syntax.Expr, roles Roles) (*code.Program, error) {
	c := newCompiler(roles)
	if len(roles.Targets) > 0 {
		c.start(0)
		c.start(1)
	}
	for actor := range roles.Everyone {
		c.start(int32(-1 - actor))
	}
	p := &code.Program{Results: []code.Reg{c.scalar(e)}}
	c.finish(p)
	return p, c.err
}

func (c *compiler) start(role int32) {
	sheet := c.sheet(role)
	for cell, state := range c.book.States {
		x := sheet.Expr(state)
		held := c.inFrame(state.Name.Text, role, x.Pos(), func() value {
			r := c.integer(x)
			if state.Low != nil {
				r = c.arithmetic(code.Min, c.arithmetic(code.Max, r, c.scalar(state.Low), x.Pos()), c.scalar(state.High), x.Pos())
			}
			return numeric(r)
		})
		c.set(slot{part: isSet, role: role, cell: int32(cell)}, numeric(one))
		c.set(slot{part: amount, role: role, cell: int32(cell)}, held)
	}
}
