package bout

import (
	"math"
	"slices"

	"boutsim/internal/number"
	"boutsim/internal/play"
	"boutsim/rng"
)

// mostLots is the most targets among which one is drawn from a table.
const mostLots = 64

// aiming is the room in which targets are picked.
type aiming struct {
	valid  crowd
	ranked []candidate
	lots   [mostLots + 1]*play.Table // by the number of targets
	lot    play.Outcome
}

type candidate struct {
	actor int32
	by    number.Value
}

// choose finds the first tactic that has a valid target and an action left for it.
func (b *Bout) choose() {
	tactics := b.rules.Fighters[b.self()].Tactics
	for b.step = 0; b.step < len(tactics) && b.Fault == nil; b.step++ {
		t := &tactics[b.step]
		if b.budgets[t.Budget] == 0 {
			continue
		}
		most := b.survey(t)
		if most == 0 {
			continue
		}
		b.phase = Acting
		switch {
		case t.Aim == play.Random && most < b.valid.len():
			b.phase = Aiming
		case t.By != play.None:
			b.rank(t, most)
		default:
			for actor := range b.valid.each {
				if b.Roles = append(b.Roles, actor); len(b.Roles) > most {
					break
				}
			}
		}
		return
	}
	clear(b.budgets)
	b.phase, b.step = TurnEnd, 0
}

// survey finds a tactic's valid targets, or enough of them, and returns how many it takes. It leaves self alone in the roles.
func (b *Bout) survey(t *play.Tactic) (most int) {
	self := b.self()
	b.Roles = append(b.Roles[:0], self)
	if !b.reach(t) || t.Able != play.None && b.ask(t.Able).Num == 0 {
		return 0
	}
	most = 1
	if t.Plural {
		most = int(min(b.count(t.Most, math.MaxInt32, t.At), int64(b.valid.len())))
	}
	if t.When == play.None {
		return most
	}
	found := 0
	for actor := range b.valid.each {
		if found == most && t.Aim == play.First {
			break
		}
		if b.Roles = append(b.Roles[:1], actor); b.ask(t.When).Num != 0 {
			found++
		} else {
			b.valid.put(actor, false)
		}
	}
	b.Roles = b.Roles[:1]
	return min(most, found)
}

// reach sets valid to the actors that a tactic could target at all, and reports whether there are any.
func (b *Bout) reach(t *play.Tactic) bool {
	b.valid = append(b.valid[:0], b.up...)
	if t.Down {
		copy(b.valid, b.down)
	}
	if t.Reach == play.Self {
		clear(b.valid)
		b.valid.put(b.self(), true)
		return true
	}
	var some uint64
	for i, own := range b.sides[b.Side[b.self()]] {
		if t.Reach == play.Enemy {
			own = ^own
		}
		b.valid[i] &= own
		some |= b.valid[i]
	}
	return some != 0
}

// rank gives roles to the lowest or the highest of the valid targets, ties in file order.
func (b *Bout) rank(t *play.Tactic, most int) {
	order := func(x, y candidate) int {
		if t.Aim == play.Highest {
			x, y = y, x
		}
		return number.Compare(x.by, y.by)
	}
	b.ranked = b.ranked[:0]
	for actor := range b.valid.each {
		b.Roles = append(b.Roles[:1], actor)
		b.ranked = append(b.ranked, candidate{actor, b.ask(t.By)})
	}
	if most == 1 {
		b.ranked[0] = slices.MinFunc(b.ranked, order)
	} else {
		slices.SortStableFunc(b.ranked, order)
	}
	b.Roles = b.Roles[:1]
	for _, c := range b.ranked[:most] {
		b.Roles = append(b.Roles, c.actor)
	}
}

// unpicked sets valid to the targets that have no role yet, and returns how many more are wanted.
func (b *Bout) unpicked() (wanted int) {
	b.ranked = b.ranked[:0]
	for _, actor := range b.Roles[1:] {
		b.ranked = append(b.ranked, candidate{actor: actor})
	}
	most := b.survey(b.tactic())
	for _, c := range b.ranked {
		b.Roles = append(b.Roles, c.actor)
		b.valid.put(c.actor, false)
	}
	return most - len(b.ranked)
}

// aim offers the lot for the next random target.
func (b *Bout) aim() (waits bool) {
	b.unpicked()
	n := b.valid.len()
	if n > mostLots {
		return b.offer(nil)
	}
	if b.lots[n] == nil {
		outcomes := make([]play.Outcome, n)
		for i := range outcomes {
			outcomes[i].Results = []number.Value{number.Int(int64(i))}
		}
		b.lots[n] = play.NewTable(outcomes, slices.Repeat([]float64{1 / float64(n)}, n))
	}
	return b.offer(b.lots[n])
}

func (b *Bout) rollTarget(s *rng.Stream) *play.Outcome {
	b.lot.Results = append(b.lot.Results[:0], number.Int(int64(s.Below(b.valid.len()))))
	return &b.lot
}

func (b *Bout) takeTarget(n int) {
	if b.unpicked() == 1 {
		b.phase = Acting
	}
	b.Roles = append(b.Roles, b.valid.nth(n))
}
