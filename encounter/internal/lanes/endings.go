package lanes

import (
	"slices"

	"boutsim/encounter/internal/bout"
	"boutsim/internal/rows"
)

// endings hold, by column, what a trial's row takes from where it ends: all but its number, rounds and counters.
type endings struct {
	columns []rows.Values // Ints is nil while the column has one value
	len     int
}

func newEndings(rules *bout.Rules) endings {
	return endings{columns: make([]rows.Values, rules.Column(len(rules.Fighters), 0)), len: 1}
}

func (e *endings) add(row []int64, room int) {
	row[bout.RoundsColumn] = 0
	for i, v := range row {
		c := &e.columns[i]
		if e.len == 1 {
			c.Low, c.High = v, v
		}
		if c.Ints == nil && v != c.Low {
			c.Ints = slices.Grow(slices.Repeat([]int64{c.Low}, e.len), room)
		}
		if c.Ints != nil {
			c.Ints, c.Low, c.High = append(c.Ints, v), min(c.Low, v), max(c.High, v)
		}
	}
	e.len++
}

// Settled reports whether a column is one that a trial's ending settles.
func (t *Track) Settled(column int) bool {
	return column != bout.TrialColumn && !slices.ContainsFunc(t.fields, func(f field) bool { return t.column(f) == column })
}

// Endings returns a row for each way to end, of which only the settled columns mean anything.
func (t *Track) Endings() *rows.Batch {
	return &rows.Batch{Len: t.endings.len, Columns: t.endings.columns}
}

// Count adds one to a count for each trial of the latest batch, by its row of [Track.Endings].
func (r *Runner) Count(counts []int64, trials int) {
	for _, s := range r.lanes.Spots[:trials] {
		counts[index(s)]++
	}
}

// Settle fills in the settled columns of the latest batch.
func (r *Runner) Settle(batch *rows.Batch) {
	endings := r.indexes[:batch.Len]
	for i := range endings {
		endings[i] = index(r.lanes.Spots[i])
	}
	for c, from := range r.endings.columns {
		to := &batch.Columns[c]
		if from.Ints == nil && !r.Settled(c) {
			continue
		}
		if to.Low, to.High = from.Low, from.High; from.Ints != nil {
			ints := to.Ints[:len(endings)]
			for i, ending := range endings {
				ints[i] = from.Ints[ending]
			}
		}
	}
}
