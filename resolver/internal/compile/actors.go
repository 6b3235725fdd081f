package compile

import (
	"slices"

	"boutsim/internal/number"
	"boutsim/internal/source"
	"boutsim/resolver/internal/book"
	"boutsim/resolver/internal/code"
	"boutsim/resolver/internal/dice"
	"boutsim/resolver/internal/syntax"
)

func (c *compiler) actor(role int32) value { return value{kind: book.Actor, reg: c.whole(int64(role))} }

// targetRoles returns the roles of the targets other than self.
func (c *compiler) targetRoles() (roles []int32) {
	for i := range c.Targets {
		if role := c.targetRole(i); role != 0 {
			roles = append(roles, role)
		}
	}
	return roles
}

// forActor compiles something for the actor in a register: once if that is known, else once for each that it could be.
func (c *compiler) forActor(who code.Reg, do func(role int32) value) value {
	if c.grades[who] == constant && !code.Faulty(c.values[who]) {
		return do(int32(c.values[who].Num))
	}
	var try func(roles []int32) value
	try = func(roles []int32) value {
		if len(roles) == 0 {
			return do(0)
		}
		is := c.compare(who, dice.Equal, c.actor(roles[0]).reg)
		return c.choose(is, func() value { return do(roles[0]) }, func() value { return try(roles[1:]) })
	}
	return try(slices.Concat(c.visitors, c.targetRoles()))
}

func (c *compiler) read(role int32, e *syntax.Entry, at source.Pos) value {
	sheet := c.sheet(role)
	switch e.Class {
	case syntax.DiceEntry:
		v := c.inFrame(e.Name.Text, role, at, c.later(sheet.Expr(e)))
		if v.pool == nil {
			v.pool = lump{v.reg}
		}
		return v
	case syntax.State:
		cell := int32(c.book.Cell(e))
		before := c.early(code.Instr{Op: code.State, Arg: role, Arg2: cell})
		if c.inquiry != nil {
			c.confine(before, role, e)
		}
		base := c.pick(c.get(slot{part: isSet, role: role, cell: cell}).reg, zero, before)
		now := c.arithmetic(code.Add, base, c.get(slot{part: amount, role: role, cell: cell}).reg, at)
		return value{kind: c.book.Type(e).Kind, reg: now}
	default:
		return c.entry(sheet, role, e, at)
	}
}

// write changes a state or a counter. Adding to a state does not read it, so it stays out of the key.
func (c *compiler) write(a *syntax.Assign, to *syntax.Field) {
	who, x, cell := c.scalar(to.Actor), c.integer(a.Value), int32(c.book.Cell(c.book.Entry(to.Name.Key)))
	c.forActor(who, func(role int32) value {
		sofar := slot{part: amount, role: role, cell: cell}
		if a.Op == "=" {
			c.set(slot{part: isSet, role: role, cell: cell}, numeric(one))
			c.set(sofar, numeric(x))
		} else {
			c.set(sofar, numeric(c.adjust(c.get(sofar).reg, a, x)))
		}
		return value{}
	})
}

// census adds up a term over every actor that could count. Targets come under their roles, so that what was just done to them is seen.
func (c *compiler) census(e *syntax.Census) code.Reg {
	if c.anySheet() {
		return c.register(keyed, number.Value{})
	}
	var allies int32
	if e.Allies {
		allies = 1
	}
	roles := c.targetRoles()
	for i := range c.Everyone {
		roles = append(roles, int32(-1-i))
	}
	const visitWork = 4 // a visit is as much work as compiling about so many nodes
	c.work += visitWork * len(roles)
	outer, sum := c.frame.it, zero
	for _, role := range roles {
		c.frame.it, c.visitors = role, append(c.visitors, role)
		counts := c.early(code.Instr{Op: code.Among, Arg: role, Arg2: allies})
		term := c.choose(counts, func() value { return numeric(c.scalar(e.Term)) }, given(numeric(zero)))
		sum, c.visitors = c.arithmetic(code.Add, sum, term.reg, e.Pos()), c.visitors[:len(c.visitors)-1]
	}
	c.frame.it = outer
	return sum
}
