package encounter

import (
	"cmp"

	"boutsim/actor"
	"boutsim/resolver"
)

// Sheets describe an encounter as it is before any bout: its terms, its knobs and who fights.
type Sheets struct {
	Scenario, Description string
	Opener, Surprise      string
	MaxRounds             int
	Knobs                 []resolver.Entry
	Fighters              []actor.Profile
}

// Sheets returns what the scenario and the rules come to, with every default filled in.
func (e *Encounter) Sheets() Sheets {
	return Sheets{
		Scenario: e.terms.Scenario, Description: e.terms.Description,
		Opener: cmp.Or(e.terms.Opener.Text, openings()[0]), Surprise: cmp.Or(e.terms.Surprise.Text, "none"), MaxRounds: e.rules.MaxRounds,
		Knobs: e.cast.Game().Knobs(), Fighters: e.cast.Profiles(),
	}
}
