package resolver

import (
	"fmt"
	"math"
	"slices"

	"boutsim/internal/number"
	"boutsim/internal/source"
	"boutsim/resolver/internal/compile"
	"boutsim/resolver/internal/syntax"
)

// A Sheet is an actor's stats and starting values, worked out and checked.
type Sheet struct {
	stats     *compile.Sheet
	given     settings
	low, high []int64 // of each state
	warnings  []string
}

// Sheet returns the sheet with some stats and starting states set. Of two settings of one name, the later wins.
func (g *Game) Sheet(stats, start []Setting) (*Sheet, error) {
	given := newSettings(g.book)
	if err := given.read(stats, "stat", g.book.Class(syntax.Stat, syntax.DiceEntry)); err != nil {
		return nil, err
	}
	if err := given.read(start, "state", g.book.States); err != nil {
		return nil, err
	}
	values, err := compile.NewSheet(g.params, given.values)
	if err != nil {
		return nil, err
	}
	s := &Sheet{stats: values, given: given}
	for _, state := range g.book.States {
		low, high := number.Int(math.MinInt64), number.Int(math.MaxInt64)
		if state.Low != nil {
			if low, high, err = values.Range(state); err != nil {
				return nil, err
			} else if low.Den != 0 || high.Den != 0 {
				return nil, source.Errorf(state.Low.Pos(), "%s is a whole number, but its range is %s..%s; choose floor, ceil, round or trunc", state.Name.Text, low, high)
			}
		}
		s.low, s.high = append(s.low, low.Num), append(s.high, high.Num)
	}
	s.warnOfStarts()
	for _, w := range g.book.Warnings {
		if holds, err := values.Eval(w.When); err != nil {
			return nil, err
		} else if holds.Num != 0 {
			s.warnings = append(s.warnings, w.Text)
		}
	}
	return s, nil
}

// warnOfStarts looks for a start that was set outside its state's range, and so will not be the one that counts.
func (s *Sheet) warnOfStarts() {
	for i, state := range s.given.book.States {
		if start, ok := s.given.values[state].(*syntax.Number); ok && start.Value.Den == 0 {
			if held := min(max(start.Value.Num, s.low[i]), s.high[i]); held != start.Value.Num {
				s.warnings = append(s.warnings, fmt.Sprintf("%s starts at %d, not %s, since the rules hold it within %d..%d", state.Name.Text, held, start.Value, s.low[i], s.high[i]))
			}
		}
	}
}

// Warnings returns the texts of the rules' warnings that hold for the sheet, and tells of starts that are out of range.
func (s *Sheet) Warnings() []string { return slices.Clone(s.warnings) }
