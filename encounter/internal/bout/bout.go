// Package bout is one bout, as a machine that runs until chance has a say. It
// is the only definition of a turn: the plain player, the replay and the graph
// behind the fast path and the solver all drive it. The resolver's referee tells
// it what each action does.
package bout

import (
	"context"

	"boutsim/internal/play"
	"boutsim/resolver"
	"boutsim/rng"
)

// Nobody stands where there is no side.
const Nobody = -1

// An Opening says who goes first. Values from 0 up are the sides.
type Opening int

// The openings that name no side.
const (
	ByInitiative Opening = -1 - iota
	ByLot
	Simultaneous
)

// Rules are a plan and the terms on which it is played.
type Rules struct {
	*play.Plan
	Opening   Opening
	Surprise  int // the side that acts alone in round 1, or Nobody
	MaxRounds int
	// Ordered is the most actors whose order is drawn at once, from a table of every order.
	Ordered int
}

// A Stop is where [Bout.Advance] halts.
type Stop uint8

// The stops.
const (
	Chance   Stop = iota // the bout needs an outcome: see [Bout.Table]
	Interval             // a round is about to begin, if [Bout.Begin] is called
	Over
	Faulted // see [Bout.Fault]
)

// A Phase is what a bout is busy with.
type Phase uint8

// The phases.
const (
	Starting Phase = iota // giving states their starting values
	between
	Ordering
	seating // finding whose turn it is
	TurnStart
	choosing
	Aiming // picking targets at random
	Acting
	TurnEnd
	DownTurn
	ended
)

// A Bout is a bout in progress. It allocates nothing once it is warm.
type Bout struct {
	play.Scene
	Counters []int64 // actor by actor
	Opener   int     // a side, or Nobody
	Order    []int32
	Fault    error
	// Pause makes a stop of every step, even those that have one outcome.
	Pause bool

	rules   *Rules
	referee *resolver.Referee
	ctx     context.Context

	phase   Phase
	seat    int     // the place in Order whose turn it is; at the start, the actor
	step    int     // the state, the hook or the tactic in hand
	budgets []int64 // actions left
	ranks
	aiming
	ordering
	copies

	table *play.Table // of the chance in hand, or nil
	trial rng.Stream
	luck  rng.Stream // where the current actor draws next
	owner int        // whose stream that is
	draws int        // taken from it
	steps int        // since ctx was last asked
}

// New returns a bout that is ready for [Bout.Reset].
func New(ctx context.Context, rules *Rules, referee *resolver.Referee) *Bout {
	n := len(rules.Fighters)
	b := &Bout{rules: rules, referee: referee, ctx: ctx, Counters: make([]int64, n*len(rules.Counters)), budgets: make([]int64, len(rules.Budgets))}
	b.Scene = play.Scene{
		States: make([]int64, n*len(rules.States)), Width: len(rules.States),
		Fallen: make([]int32, n), Side: make([]int32, n), Standing: make([]int32, len(rules.Sides)),
	}
	b.ranks = newRanks(rules.Plan)
	for i, f := range rules.Fighters {
		b.Side[i] = int32(f.Side)
	}
	b.recount()
	return b
}

// Reset starts the bout afresh, on a trial's stream.
func (b *Bout) Reset(trial rng.Stream) {
	clear(b.States)
	clear(b.Counters)
	clear(b.Fallen)
	b.recount()
	b.trial, b.Fault, b.Opener, b.Order, b.Round = trial, nil, Nobody, b.Order[:0], 0
	b.rest(Starting)
}

// rest enters a phase outside any turn, and clears what only a turn needs, so that like states are equal.
func (b *Bout) rest(phase Phase) {
	b.phase, b.seat, b.step, b.Action, b.Roles = phase, 0, 0, 1, b.Roles[:0]
	b.base, b.sum, b.fell = b.base[:0], b.sum[:0], b.fell[:0]
	clear(b.budgets)
	b.drawFor(0)
}

// drawFor turns to an actor's stream for this round. The one past the last actor draws the order.
func (b *Bout) drawFor(owner int) {
	b.owner, b.draws, b.luck = owner, 0, b.trial+rng.Offset(owner, b.Round)
}

// Begin begins a round, after an [Interval].
func (b *Bout) Begin() {
	b.Round++
	b.phase = Ordering
	b.drawFor(len(b.Fallen))
}

// Play plays a whole trial, and returns the fault in the rules that it met, if any.
func (b *Bout) Play(trial rng.Stream) error {
	for b.Reset(trial); b.PlayRound(); {
		b.Begin()
	}
	return b.Fault
}

// PlayRound plays to the end of the round, or of the start, and reports whether another round follows.
func (b *Bout) PlayRound() (more bool) {
	stop := b.Advance()
	for ; stop == Chance; stop = b.Advance() {
		b.Take(b.Draw())
	}
	return stop == Interval && b.Round < b.rules.MaxRounds
}

// Table returns the outcomes of the chance in hand, or nil if it has to be rolled.
func (b *Bout) Table() *play.Table { return b.table }

// Draw settles the chance in hand from the trial's streams. A table with one outcome takes no draw.
func (b *Bout) Draw() *play.Outcome {
	switch {
	case b.table == nil:
		return b.Roll(&b.luck)
	case len(b.table.Outcomes) == 1:
		return &b.table.Outcomes[0]
	}
	return &b.table.Outcomes[b.table.Odds.Pick(b.luck.Next())]
}

// Roll settles the chance in hand without its table. The outcome is valid until the bout is next used.
func (b *Bout) Roll(s *rng.Stream) *play.Outcome {
	switch b.phase {
	case Ordering:
		return b.rollOrder(s)
	case Aiming:
		return b.rollTarget(s)
	default:
		return b.referee.Roll(s)
	}
}

// Offset returns how far from its trial's stream the draw for the chance in hand is, less the offset of the round.
func (b *Bout) Offset() rng.Stream { return rng.Offset(b.owner, 0).Skip(b.draws) }

// horizon returns the round from which the rules and the terms treat all rounds alike.
func (r *Rules) horizon() int {
	if r.Surprise != Nobody || r.EachRound && r.Opening != ByInitiative {
		return max(r.Horizon, 2)
	}
	return max(r.Horizon, 1)
}
