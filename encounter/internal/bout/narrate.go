package bout

import (
	"slices"

	"boutsim/internal/number"
	"boutsim/internal/play"
	"boutsim/rng"
)

// A Step tells how one chance was settled.
type Step struct {
	Phase   Phase
	Name    string  // of the action, the hook or the state
	Roles   []int32 // who acts, and then the targets
	Outcome *play.Outcome
	Dice
	Scores []Score // of an order, highest first
}

// Dice are rolls that lead to an outcome.
type Dice struct {
	Notes []play.Note
	// Found is false for a sampled outcome that is too rare for its dice to be found.
	Found bool
}

// A Score is an actor's initiative.
type Score struct {
	Actor int32
	Terms []number.Value
	Dice
}

// mostTries is how often an action is rolled in search of a sampled outcome.
const mostTries = 200_000

// Narrate is [Bout.Draw] with an account of the dice. An outcome from a table
// rolled none, so dice are thrown from a spare stream until they give the same.
func (b *Bout) Narrate(spare *rng.Stream) Step {
	luck := b.luck
	drawn := b.Draw()
	s := Step{Phase: b.phase, Roles: slices.Clone(b.Roles), Outcome: &play.Outcome{
		Changes: slices.Clone(drawn.Changes), Gains: slices.Clone(drawn.Gains), Results: slices.Clone(drawn.Results), Fault: drawn.Fault,
	}}
	var routine play.Routine
	switch b.phase {
	case Ordering:
		s.Scores = b.narrateOrder(s.Outcome, spare)
		return s
	case Aiming:
		return s
	case Starting:
		s.Name, routine = b.rules.States[b.step].Name, b.rules.Fighters[b.seat].Start[b.step]
	case Acting:
		s.Name, routine = b.tactic().Name, b.tactic().Body
	default:
		s.Name, routine = b.hooks()[b.step].Name, b.hooks()[b.step].Body
	}
	s.Dice = b.dice(routine, s.Outcome, b.table != nil, luck, spare)
	return s
}

// dice returns the dice of the cued routine: those of its own luck, unless it was sampled.
func (b *Bout) dice(routine play.Routine, o *play.Outcome, sampled bool, luck rng.Stream, spare *rng.Stream) Dice {
	for tries := 0; sampled; tries++ {
		if tries == mostTries || b.ctx.Err() != nil {
			return Dice{}
		}
		luck = *spare
		sampled = !same(b.referee.Roll(spare), o)
	}
	return Dice{b.referee.Notes(routine, &b.Scene, luck), true}
}

func same(a, b *play.Outcome) bool {
	return slices.Equal(a.Changes, b.Changes) && slices.Equal(a.Gains, b.Gains) && slices.Equal(a.Results, b.Results) && (a.Fault == nil) == (b.Fault == nil)
}

func (b *Bout) narrateOrder(o *play.Outcome, spare *rng.Stream) (scores []Score) {
	if o.Fault != nil {
		return nil
	}
	for tries := 0; b.table != nil && !same(b.rollOrder(spare), o); tries++ {
		if tries == mostTries {
			return nil
		}
	}
	for _, r := range b.runners {
		score := Score{Actor: r.actor, Terms: slices.Clone(b.scores[r.from:r.to]), Dice: Dice{Found: true}}
		if b.cueInitiative(r.actor) {
			sampled := !b.referee.Certain() && b.referee.Table() != nil
			score.Dice = b.dice(b.initiative(), &play.Outcome{Results: score.Terms}, sampled, r.luck, spare)
		}
		scores = append(scores, score)
	}
	return scores
}
