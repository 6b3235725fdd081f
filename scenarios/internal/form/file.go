// Package form reads scenario files and spreadsheet rosters as they are
// written, keeping the place of every value. It checks their shape and knows
// no ruleset; packages lineup and scenarios give them meaning.
package form

import (
	"strings"

	"boutsim/internal/source"
	"boutsim/internal/spelling"
)

// A File is a scenario file. The tags here are the only list of its keys.
type File struct {
	Description source.Text      `json:"description"`
	Rules       source.Text      `json:"rules"`
	Params      []source.Setting `json:"params"`
	Trials      Whole            `json:"trials"`
	Seed        Whole            `json:"seed"`
	MaxRounds   Whole            `json:"max_rounds"`
	Opener      source.Text      `json:"opener"`
	Surprise    source.Text      `json:"surprise"`
	Include     []source.Text    `json:"include"`
	Templates   []Actor          `json:"templates"`
	Actors      []Actor          `json:"actors"`
	Expect      []Expectation    `json:"expect"`
	Tolerance   []Tolerance      `json:"tolerance"`

	Keys []source.Text `json:"-"` // those of the above that the file has
}

// An Actor is an actor, a group or a template.
type Actor struct {
	Name    source.Text      `json:"-"`
	Like    source.Text      `json:"like"`
	Side    source.Text      `json:"side"`
	Count   Whole            `json:"count"`
	Stats   []source.Setting `json:"stats"`
	Start   []source.Setting `json:"start"`
	Tactics []Tactic         `json:"tactics"` // nil if left out, empty for an actor that never acts
}

// A Tactic is one of an actor's choices. A plain name is short for its Use.
type Tactic struct {
	Use    source.Text `json:"use"`
	When   source.Text `json:"when"`
	Target source.Text `json:"target"`
}

// An Expectation is the range in which a metric should lie. An open end is infinite.
type Expectation struct {
	Metric    source.Text
	Low, High float64
}

// A Tolerance is how far the metrics that match a pattern may move from their baseline.
type Tolerance struct {
	Pattern source.Text
	Amount  float64
}

// A Whole is a whole number as written.
type Whole source.Text

// A Limit gives the values that a [Whole] may have.
type Limit struct {
	Default, Least, Most int64
	Rule                 string // the same in words, for an error
}

// Within returns the number, or the default if it was left out.
func (w Whole) Within(limit Limit) (int64, error) {
	if w.Text == "" {
		return limit.Default, nil
	}
	n, ok := spelling.Whole(w.Text)
	if !ok || n < limit.Least || n > limit.Most {
		return 0, source.Errorf(w.At, "%s, not %q", limit.Rule, w.Text)
	}
	return n, nil
}

// Key returns the form in which keys and column headers are compared, so that
// "Max Rounds" and max-rounds are max_rounds.
func Key(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(spelling.Fold(text), "-", " ")), "_")
}
