package compile

import (
	"math"
	"strings"

	"boutsim/internal/source"
	"boutsim/resolver/internal/book"
	"boutsim/resolver/internal/code"
	"boutsim/resolver/internal/dice"
	"boutsim/resolver/internal/syntax"
)

// A pool is dice that have been rolled. It has no register of its own: each
// view that the rules take of it is added, after the fact, to the roll that made it.
type pool interface {
	view(*compiler, view) code.Reg
}

// A view is a dice.View whose bound is known before any roll.
type view struct {
	measure dice.Measure
	test    dice.Test
	bound   code.Reg
	at      source.Pos
}

func total() view { return view{measure: dice.Sum} }

func (v view) same(w view) bool {
	return v.measure == w.measure && v.test == w.test && v.bound == w.bound
}

func (c *compiler) view(of value, v view) code.Reg {
	switch {
	case of.pool != nil && c.step(v.at):
		return of.pool.view(c, v)
	case v.measure == dice.Sum, code.Faulty(c.values[of.reg]):
		return of.reg
	}
	return c.fault(v.at, code.NotDice)
}

// hand returns a hand that begins with the n highest dice of a pool. Unless n is a constant, it has them all.
func (c *compiler) hand(of value, n code.Reg, at source.Pos) code.Reg {
	if v := c.values[n]; c.grades[n] != constant || v.Den != 0 || v.Num < 1 {
		n = c.everyDie()
	}
	return c.view(of, view{measure: dice.Highest, bound: n, at: at})
}

func (c *compiler) everyDie() code.Reg { return c.whole(math.MaxInt32) }

func (c *compiler) measure(hand code.Reg, v view) code.Reg {
	return c.late(code.Instr{Op: code.Measure, A: hand, B: v.bound, Arg: int32(v.measure), Arg2: int32(v.test)})
}

func (c *compiler) count(test *syntax.Binary) code.Reg {
	of := c.expr(test.X)
	v := view{dice.Count, comparison(test.Op), c.scalar(test.Y), test.X.Pos()}
	if c.grades[v.bound] == rolled {
		return c.measure(c.hand(of, c.everyDie(), v.at), v)
	}
	// The comparison is true, unless it passes on a fault in the bound.
	return c.pick(c.compare(v.bound, dice.Equal, v.bound), c.view(of, v), c.everyDie())
}

func (c *compiler) nth(call *syntax.Call) code.Reg {
	of, n := c.expr(call.Args[0]), c.integer(call.Args[1])
	return c.late(code.Instr{Op: code.Nth, A: c.hand(of, n, call.Args[0].Pos()), B: n})
}

// A throw is a pool of like dice.
type throw struct{ *code.Roll }

func (c *compiler) throw(d *syntax.Dice) value {
	list := func(exprs []syntax.Expr) (regs []code.Reg) {
		for _, e := range exprs {
			regs = append(regs, c.scalar(e))
		}
		return regs
	}
	r := &code.Roll{Count: c.scalar(d.Count), Within: c.frame.name}
	if n := c.values[r.Count]; n.Den == 0 && n.Num > 1 { // a loop pays for each die, if their number is fixed
		c.weight += int(min(n.Num, dice.MaxDice))
	}
	if d.Sides != nil {
		r.Sides = c.scalar(d.Sides)
	}
	r.Faces, r.Once, r.Never = list(d.Faces), list(d.Once), list(d.Never)
	r.Explode = map[string]dice.Explosion{"!": dice.NewDie, "!!": dice.Compound}[d.Explode]
	r.Keep, r.KeepFlags = c.keep(d.Keep)
	if c.noted {
		r.Suffix, r.Each = d.Suffix, c.frame.each
	}
	c.add(&node{Instr: code.Instr{Op: code.Throw, Site: c.site(d.Pos())}, roll: r})
	return value{kind: book.Number, pool: throw{r}}
}

func (c *compiler) keep(k syntax.Keep) (n code.Reg, flags int32) {
	if k.Mode == "" {
		return zero, 0
	}
	if strings.HasPrefix(k.Mode, "k") {
		flags |= code.KeepOnly
	}
	if strings.HasSuffix(k.Mode, "h") {
		flags |= code.KeepHighest
	}
	return c.integer(k.Count), flags
}

func (t throw) view(c *compiler, v view) code.Reg {
	for i, seen := range t.Views {
		if seen.Measure == dice.Highest && v.measure == dice.Highest {
			t.Views[i].Bound = c.arithmetic(code.Max, seen.Bound, v.bound, v.at)
			return seen.To
		} else if v.same(view{measure: seen.Measure, test: seen.Test, bound: seen.Bound}) {
			return seen.To
		}
	}
	if v.measure == dice.Size && t.Explode != dice.NewDie && t.Keep == zero && t.KeepFlags == 0 {
		return c.compute(code.Instr{Op: code.Max, A: t.Count, B: zero})
	}
	t.Views = append(t.Views, code.View{Measure: v.measure, Test: v.test, Bound: v.bound, To: c.fresh()})
	return t.Views[len(t.Views)-1].To
}

// A lump is a dice entry that a sheet gives as a number, such as 3 or 2d6 + 1. It has a sum and no dice.
type lump struct{ sum code.Reg }

func (l lump) view(c *compiler, v view) code.Reg { return c.view(numeric(l.sum), v) }

// A mix is several pools taken as one.
type mix struct {
	parts []value
	keep  code.Reg
	flags int32
	at    source.Pos
}

func (c *compiler) mix(e *syntax.Mix) value {
	m := &mix{at: e.Pos()}
	for _, p := range e.Pools {
		m.parts = append(m.parts, c.expr(p))
	}
	m.keep, m.flags = c.keep(e.Keep)
	return value{kind: book.Number, pool: m}
}

func (m *mix) view(c *compiler, v view) code.Reg {
	keepsAll := m.keep == zero && m.flags&code.KeepOnly == 0
	if keepsAll && v.measure != dice.Highest {
		sum := zero
		for _, part := range m.parts {
			sum = c.arithmetic(code.Add, sum, c.view(part, v), m.at)
		}
		return sum
	}
	enough := c.everyDie()
	if keepsAll {
		enough = v.bound
	} else if m.flags == code.KeepOnly|code.KeepHighest {
		enough = m.keep
	}
	hand := zero
	for _, part := range m.parts {
		hand = c.late(code.Instr{Op: code.Join, A: hand, B: c.hand(part, enough, m.at), Site: c.site(m.at)})
	}
	hand = c.late(code.Instr{Op: code.Keep, A: hand, B: m.keep, Arg: m.flags})
	if v.measure == dice.Highest {
		return hand
	}
	return c.measure(hand, v)
}
