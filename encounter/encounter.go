// Package encounter makes a cast fight, and says how it goes. An [Encounter] is
// a cast from package actor and the terms of its bouts; [Encounter.Run] plays
// them on a pool of workers, or solves them, and gives a [Result] for package
// output to show.
package encounter

import (
	"cmp"
	"slices"

	"boutsim/actor"
	"boutsim/encounter/internal/bout"
	"boutsim/internal/source"
	"boutsim/internal/spelling"
	"boutsim/rng"
)

// Stream is the version of the mapping from seeds to trials. Only a program with the same one replays a stored trial.
const Stream = rng.Version

// Terms say how the bouts of an encounter are fought.
type Terms struct {
	Scenario, Description string
	// Opener is initiative, random, simultaneous or a side. It is initiative if left out.
	Opener source.Text
	// Surprise is none, or the side that acts alone in round 1. It is none if left out.
	Surprise source.Text
	// MaxRounds is when a bout times out. It is 1,000 if left out.
	MaxRounds int
}

// An Encounter is a cast and its terms. It never changes, and is safe for concurrent use.
type Encounter struct {
	cast     *actor.Cast
	terms    Terms
	rules    bout.Rules
	fighters []fighter
}

// A fighter is an actor, or a group, by the actors' numbers.
type fighter struct {
	name    string
	group   bool
	members []int
}

// New checks the terms against the cast, and that the names of the results will not collide.
func New(cast *actor.Cast, terms Terms) (*Encounter, error) {
	plan := cast.Stage().Plan()
	e := &Encounter{cast: cast, terms: terms, rules: bout.Rules{Plan: plan, MaxRounds: cmp.Or(terms.MaxRounds, 1000)}}
	if e.rules.MaxRounds < 0 {
		return nil, source.Errorf(source.Pos{}, "max_rounds is %d, but must be at least 1", terms.MaxRounds)
	}
	for i, f := range plan.Fighters {
		if last := len(e.fighters) - 1; f.Group != "" && last >= 0 && e.fighters[last].name == f.Group {
			e.fighters[last].members = append(e.fighters[last].members, i)
		} else {
			e.fighters = append(e.fighters, fighter{cmp.Or(f.Group, f.Name), f.Group != "", []int{i}})
		}
	}
	opening, err := sideOr(terms.Opener, "opener", plan.Sides, openings())
	if err != nil {
		return nil, err
	}
	e.rules.Opening = bout.Opening(opening)
	if e.rules.Surprise, err = sideOr(terms.Surprise, "surprise", plan.Sides, []string{"none"}); err != nil {
		return nil, err
	}
	if err := e.checkNames(); err != nil {
		return nil, err
	}
	return e, nil
}

// openings are in the order of their [bout.Opening], from -1 down.
func openings() []string { return []string{"initiative", "random", "simultaneous"} }

// sideOr returns the number of a side, or else -1 for the first of some words, which is the default, -2 for the next and so on.
func sideOr(choice source.Text, key string, sides, words []string) (int, error) {
	if i := spelling.Index(cmp.Or(choice.Text, words[0]), words); i >= 0 {
		return -1 - i, nil
	} else if i := spelling.Index(choice.Text, sides); i >= 0 {
		return i, nil
	}
	return 0, source.Errorf(choice.At, "%s cannot be %q%s", key, choice.Text, spelling.Suggest(choice.Text, slices.Concat(words, sides)))
}
