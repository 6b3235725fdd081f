package compile

import (
	"slices"

	"boutsim/internal/number"
	"boutsim/resolver/internal/book"
	"boutsim/resolver/internal/code"
	"boutsim/resolver/internal/dice"
)

// Noted returns a program that rolls the same dice as that of [Compile], and also makes notes.
func Noted(r *Routine, roles Roles) (*code.Program, error) {
	plain, err := Compile(r, roles)
	if err != nil {
		return nil, err
	}
	c := newCompiler(roles)
	c.noted = true
	p, err := c.routine(r)
	for i := range p.Rolls { // a remark takes a sum of its own, so only the plain program shows what the rules take
		p.Rolls[i].Unsummed = !slices.ContainsFunc(plain.Rolls[i].Views, func(v code.View) bool { return v.Measure == dice.Sum })
	}
	return p, err
}

// remark makes a note of a named value, unless it is the same every time.
func (c *compiler) remark(name string, v value) {
	if !c.noted || v.kind == book.Actor {
		return
	}
	if r, b := c.view(v, total()), c.book; c.grades[r] != constant {
		c.add(&node{Instr: code.Instr{Op: code.Remark, A: r, Arg: int32(len(c.remarks))}})
		show := func(n number.Value) string { return b.Show(v.kind, n) }
		c.remarks = append(c.remarks, code.Label{Within: c.frame.name, Each: c.frame.each, Name: name, Show: show})
	}
}
