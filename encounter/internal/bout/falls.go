package bout

import (
	"math/bits"

	"boutsim/internal/play"
)

// A crowd is a set of actors, a bit for each.
type crowd []uint64

func newCrowd(actors int) crowd { return make(crowd, (actors+63)/64) }

func (c crowd) put(actor int32, in bool) {
	c[actor/64] &^= 1 << (actor % 64)
	if in {
		c[actor/64] |= 1 << (actor % 64)
	}
}

func (c crowd) len() (n int) {
	for _, word := range c {
		n += bits.OnesCount64(word)
	}
	return n
}

// each yields the actors in file order. Those already yielded may be taken out.
func (c crowd) each(yield func(int32) bool) {
	for i, word := range c {
		for ; word != 0; word &= word - 1 {
			if !yield(int32(i*64 + bits.TrailingZeros64(word))) {
				return
			}
		}
	}
}

// nth returns the actor that has n before it.
func (c crowd) nth(n int) int32 {
	i := 0
	for ; n >= bits.OnesCount64(c[i]); i++ {
		n -= bits.OnesCount64(c[i])
	}
	word := c[i]
	for range n {
		word &= word - 1
	}
	return int32(i*64 + bits.TrailingZeros64(word))
}

// ranks say who stands and who is down, in the forms that picking targets needs. They follow from Fallen.
type ranks struct {
	up, down crowd
	sides    []crowd
	sidesUp  int
	verdicts []verdict
}

type verdict struct{ actor, fallen int32 }

func newRanks(p *play.Plan) ranks {
	n := len(p.Fighters)
	r := ranks{up: newCrowd(n), down: newCrowd(n)}
	for range p.Sides {
		r.sides = append(r.sides, newCrowd(n))
	}
	for i, f := range p.Fighters {
		r.sides[f.Side].put(int32(i), true)
	}
	return r
}

// gone reports whether an actor has fallen for good.
func (b *Bout) gone(actor int32) bool {
	return b.Fallen[actor] != 0 && !b.rules.Reasons[b.Fallen[actor]-1].Reversible
}

func (b *Bout) recount() {
	clear(b.Standing)
	b.Everyone, b.sidesUp = 0, 0
	for actor := range b.Fallen {
		b.enrol(int32(actor), 1)
	}
}

// enrol adds an actor to the ranks if by is 1, and takes it from their counts if by is -1.
func (b *Bout) enrol(actor, by int32) {
	stands := b.Fallen[actor] == 0
	b.up.put(actor, stands)
	b.down.put(actor, !stands && !b.gone(actor))
	if stands {
		side := &b.Standing[b.Side[actor]]
		b.sidesUp += int(min(*side+by, 1) - min(*side, 1))
		*side += by
		b.Everyone += by
	}
}

// judge checks defeat after some changes. Unless it reads the bout, it can only differ for those who were changed.
func (b *Bout) judge(changes []play.Change) {
	if b.rules.DefeatReadsBout {
		b.judgeAll()
		return
	}
	for i, c := range changes {
		if i == 0 || c.Role != changes[i-1].Role {
			b.verdicts = append(b.verdicts, verdict{actor: b.Roles[c.Role]})
		}
	}
	b.passVerdicts()
}

// judgeAll checks defeat for everyone, and again while one fall could bring on another.
func (b *Bout) judgeAll() {
	for range b.Fallen {
		for actor := range b.Fallen {
			b.verdicts = append(b.verdicts, verdict{actor: int32(actor)})
		}
		if !b.passVerdicts() || !b.rules.DefeatReadsBout || b.sidesUp <= 1 {
			return
		}
	}
}

// passVerdicts reaches every verdict before it carries out any, so that file order favours nobody.
func (b *Bout) passVerdicts() (changed bool) {
	for i, v := range b.verdicts {
		b.verdicts[i].fallen = b.Fallen[v.actor]
		if !b.gone(v.actor) {
			b.Roles = append(b.Roles[:0], v.actor)
			b.verdicts[i].fallen = int32(b.ask(b.rules.Defeat).Num)
		}
	}
	for _, v := range b.verdicts {
		if v.fallen != b.Fallen[v.actor] {
			b.enrol(v.actor, -1)
			b.Fallen[v.actor], changed = v.fallen, true
			b.enrol(v.actor, 1)
		}
	}
	b.verdicts = b.verdicts[:0]
	return changed
}
