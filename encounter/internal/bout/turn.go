package bout

import (
	"boutsim/internal/number"
	"boutsim/internal/play"
	"boutsim/internal/source"
)

// MaxActions is the most actions in one turn.
const MaxActions = 1000

// Advance plays on to the next stop. At a stop it does nothing.
func (b *Bout) Advance() Stop {
	for b.Fault == nil {
		if b.steps++; b.steps > 1<<8 {
			b.steps, b.Fault = 0, b.ctx.Err()
			continue
		}
		waits := false
		switch b.phase {
		case Starting:
			waits = b.start()
		case between:
			return Interval
		case Ordering:
			waits = b.order()
		case seating:
			b.nextTurn()
		case TurnStart, TurnEnd, DownTurn:
			waits = b.upkeep()
		case choosing:
			b.choose()
		case Aiming:
			waits = b.aim()
		case Acting:
			waits = b.cue(b.tactic().Body)
		case ended:
			return Over
		}
		if waits && b.Fault == nil {
			return Chance
		}
	}
	return Faulted
}

// cue readies a routine and reports whether the bout must wait for its outcome. If there is only one, it is taken.
func (b *Bout) cue(routine play.Routine) (waits bool) {
	b.referee.Cue(routine, &b.Scene)
	if !b.referee.Certain() {
		return b.offer(b.referee.Table())
	}
	if b.table = nil; !b.Pause {
		b.apply(b.referee.Roll(nil))
	}
	return b.Pause
}

func (b *Bout) offer(t *play.Table) (waits bool) {
	if b.table = t; b.Pause || t == nil || len(t.Outcomes) > 1 {
		return true
	}
	b.apply(&t.Outcomes[0])
	return false
}

// Take goes on from a [Chance] with one of its outcomes.
func (b *Bout) Take(o *play.Outcome) {
	b.draws++
	b.apply(o)
}

func (b *Bout) apply(o *play.Outcome) {
	if b.Fault = o.Fault; b.Fault != nil {
		return
	}
	switch b.phase {
	case Ordering:
		b.takeOrder(o.Results)
		return
	case Aiming:
		b.takeTarget(int(o.Results[0].Num))
		return
	case Acting:
		b.budgets[b.tactic().Budget]--
		b.phase, b.step, b.Action = choosing, 0, b.Action+1
	default:
		b.step++
	}
	b.Fault = b.Change(b.States, o)
	for _, g := range o.Gains {
		actor := b.Roles[g.Role]
		counter := &b.Counters[int(actor)*len(b.rules.Counters)+int(g.Cell)]
		sum, fits := number.AddInts(*counter, g.Amount)
		if *counter = sum; !fits {
			b.Fault = b.tooLarge(actor, b.rules.Counters[g.Cell])
		}
	}
	if b.phase != Starting {
		b.afterEffect(o.Changes)
	}
}

// Change makes an outcome's changes to a copy of the states, each held to its range.
func (b *Bout) Change(states []int64, o *play.Outcome) error {
	for _, c := range o.Changes {
		actor := b.Roles[c.Role]
		state, to := &states[int(actor)*b.Width+int(c.Cell)], c.Amount
		if !c.Set {
			var fits bool
			if to, fits = number.AddInts(*state, c.Amount); !fits {
				return b.tooLarge(actor, b.rules.States[c.Cell].Name)
			}
		}
		f := &b.rules.Fighters[actor]
		*state = min(max(to, f.Low[c.Cell]), f.High[c.Cell])
	}
	return nil
}

func (b *Bout) tooLarge(actor int32, name string) error {
	return source.Errorf(source.Pos{}, "%s.%s grows too large to hold, past 9 × 10^18", b.rules.Fighters[actor].Name, name)
}

func (b *Bout) start() (waits bool) {
	switch {
	case b.seat == len(b.Fallen):
		b.judgeAll()
		b.endRound()
	case b.step == b.Width:
		b.seat, b.step = b.seat+1, 0
		b.drawFor(b.seat)
	default:
		b.Roles = append(b.Roles[:0], int32(b.seat))
		return b.cue(b.rules.Fighters[b.seat].Start[b.step])
	}
	return false
}

func (b *Bout) self() int32 { return b.Order[b.seat] }

func (b *Bout) tactic() *play.Tactic { return &b.rules.Fighters[b.self()].Tactics[b.step] }

func (b *Bout) nextTurn() {
	if b.seat == len(b.Order) {
		b.mergeCopies()
		b.endRound()
		return
	}
	self := b.self()
	side, surprise := int(b.Side[self]), b.rules.Surprise
	switch {
	case b.gone(self), b.Round == 1 && surprise != Nobody && side != surprise:
		b.seat++
		return
	case b.Fallen[self] != 0:
		b.phase = DownTurn
	default:
		b.phase = TurnStart
		if b.Opener == Nobody && b.rules.Opening != Simultaneous {
			b.Opener = side
		}
	}
	b.step, b.Action = 0, 1
	b.drawFor(int(self))
}

func (b *Bout) hooks() []play.Hook {
	switch b.phase {
	case TurnStart:
		return b.rules.TurnStart
	case TurnEnd:
		return b.rules.TurnEnd
	default:
		return b.rules.DownTurn
	}
}

func (b *Bout) upkeep() (waits bool) {
	b.Roles = append(b.Roles[:0], b.self())
	switch hooks := b.hooks(); {
	case b.step < len(hooks):
		return b.cue(hooks[b.step].Body)
	case b.phase == TurnStart:
		b.reckon()
		b.phase, b.step = choosing, 0
	default:
		b.endTurn()
	}
	return false
}

// reckon fills the budgets for a turn.
func (b *Bout) reckon() {
	total := int64(0)
	for i, budget := range b.rules.Budgets {
		b.budgets[i] = min(b.count(budget.Size, 1, budget.At), MaxActions+1)
		if total += b.budgets[i]; total > MaxActions {
			b.Fault = source.Errorf(budget.At, "this gives more than 1,000 actions a turn")
		}
	}
}

// count returns a number of actions or targets, which is some usual one if there is no routine for it.
func (b *Bout) count(routine play.Routine, usual int64, at source.Pos) int64 {
	if routine == play.None {
		return usual
	}
	n := b.ask(routine)
	if n.Den != 0 {
		b.Fault = source.Errorf(at, "a number of actions or targets is whole, but this is %s; choose floor, ceil, round or trunc", n)
	}
	return max(n.Num, 0)
}

// ask returns the value of a routine that rolls nothing, for the current roles.
func (b *Bout) ask(routine play.Routine) number.Value {
	v, err := b.referee.Value(routine, &b.Scene)
	if err != nil && b.Fault == nil {
		b.Fault = err
	}
	return v
}

// afterEffect sees who fell, and whether the turn goes on. A win in a
// simultaneous copy ends nothing, because another copy may yet undo it.
func (b *Bout) afterEffect(changes []play.Change) {
	self := b.self()
	b.judge(changes)
	switch {
	case b.sidesUp <= 1 && b.rules.Opening != Simultaneous:
		b.endRound()
	case b.gone(self), (b.Fallen[self] != 0) != (b.phase == DownTurn):
		b.endTurn()
	}
}

func (b *Bout) endTurn() {
	b.keepCopy()
	clear(b.budgets)
	b.phase = seating
	b.seat++
}

func (b *Bout) endRound() {
	b.rest(between)
	if b.sidesUp <= 1 {
		b.phase = ended
	}
	if b.phase == ended || b.rules.EachRound {
		b.Order = b.Order[:0]
	}
}
