package compile

import (
	"maps"

	"boutsim/internal/number"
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

// Known returns the values that a sheet's entries have as a bout begins, leaving out those that dice decide.
func (s *Sheet) Known() map[*syntax.Entry]number.Value {
	c, known := newCompiler(Roles{Self: s}), maps.Clone(s.values)
	if s.params == s {
		return known
	}
	c.start(0)
	for _, state := range c.book.States {
		if r := c.read(0, state, state.Pos()).reg; c.err == nil && c.grades[r] == constant && !code.Faulty(c.values[r]) {
			known[state] = c.values[r]
		}
	}
	return known
}
