package bout

import (
	"slices"

	"boutsim/internal/rows"
)

// The columns of a trial's row that come before the actors'.
const (
	TrialColumn = iota
	OutcomeColumn
	WinnerColumn
	OpenerColumn
	RoundsColumn
	actorColumns
)

// The words of the outcome column.
const (
	Win = iota
	Draw
	Timeout
)

// Cells returns how many states and counters an actor has.
func (r *Rules) Cells() int { return len(r.States) + len(r.Counters) }

// Column returns the column of an actor's state or counter. The one after its last counter says how it fell.
func (r *Rules) Column(actor, cell int) int { return actorColumns + actor*(r.Cells()+1) + cell }

// CounterColumn returns the column of one of [Bout.Counters].
func (r *Rules) CounterColumn(i int) int {
	return r.Column(i/len(r.Counters), len(r.States)+i%len(r.Counters))
}

// Columns describes a trial's row.
func (r *Rules) Columns() []rows.Column {
	columns := []rows.Column{
		TrialColumn:   {Name: "trial", Kind: rows.Serial},
		OutcomeColumn: {Name: "outcome", Kind: rows.Word, Words: []string{Win: "win", Draw: "draw", Timeout: "timeout"}},
		WinnerColumn:  {Name: "winner", Kind: rows.Word, Words: r.Sides},
		OpenerColumn:  {Name: "opener", Kind: rows.Word, Words: r.Sides},
		RoundsColumn:  {Name: "rounds", Kind: rows.Whole},
	}
	var reasons []string
	for _, reason := range r.Reasons {
		reasons = append(reasons, reason.Name)
	}
	for _, f := range r.Fighters {
		for _, s := range r.States {
			kind := rows.Whole
			if s.Truth {
				kind = rows.Truth
			}
			columns = append(columns, rows.Column{Name: f.Name + "_" + s.Name, Kind: kind})
		}
		for _, name := range r.Counters {
			columns = append(columns, rows.Column{Name: f.Name + "_" + name, Kind: rows.Whole})
		}
		columns = append(columns, rows.Column{Name: f.Name + "_defeat", Kind: rows.Word, Words: reasons})
	}
	return columns
}

// AppendRow appends the row of a bout that is over, or else has timed out.
func (b *Bout) AppendRow(row []int64, trial int64) []int64 {
	outcome, winner := Timeout, Nobody
	if b.phase == ended {
		outcome = Draw
		if winner = slices.IndexFunc(b.Standing, func(n int32) bool { return n > 0 }); winner != Nobody {
			outcome = Win
		}
	}
	row = append(row, trial, int64(outcome), int64(winner), int64(b.Opener), int64(b.Round))
	counters := len(b.rules.Counters)
	for actor, fallen := range b.Fallen {
		row = append(row, b.States[actor*b.Width:][:b.Width]...)
		row = append(row, b.Counters[actor*counters:][:counters]...)
		row = append(row, int64(fallen-1))
	}
	return row
}
