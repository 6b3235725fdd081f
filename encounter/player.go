package encounter

import (
	"context"
	"errors"

	"boutsim/encounter/internal/bout"
	"boutsim/encounter/internal/lanes"
	"boutsim/encounter/internal/vector"
	"boutsim/internal/rows"
	"boutsim/internal/source"
	"boutsim/rng"
)

// A player fills one encounter's columns of a batch: by the fast path as far as that goes, and then by the plain one.
type player struct {
	batch rows.Batch
	plain *bout.Bout
	fast  *lanes.Runner // or nil
	slow  []int         // the rows of the latest batch that took the plain path
	every []int
	row   []int64
}

func (a *arena) player(ctx context.Context, columns []rows.Values, level vector.Level) *player {
	p := &player{plain: a.bout(ctx), batch: rows.Batch{Columns: columns[:a.rules.Column(len(a.rules.Fighters), 0)]}}
	for row := range columns[0].Ints {
		p.every = append(p.every, row)
	}
	if a.track != nil {
		p.fast = a.track.Runner(level)
	}
	return p
}

// play plays n trials, and returns how many came before one that failed. Unless
// whole rows are asked for, a batch that keeps to the fast path has only its rounds and counters.
func (p *player) play(ctx context.Context, seed, first int64, n int, whole bool) (played int, err error) {
	trials := rng.Trials(seed, first)
	p.batch.Len, p.slow = n, p.every[:n]
	if p.fast != nil {
		if p.slow, err = p.fast.Run(ctx, trials, &p.batch); err != nil || len(p.slow) == 0 && !whole {
			return 0, err
		}
		p.fast.Settle(&p.batch)
	}
	for i, row := range p.slow {
		own := trials.Skip(row)
		if err := p.plain.Play(rng.Stream(own.Next())); err != nil {
			return row, inTrial(err, first+int64(row))
		}
		p.row = p.plain.AppendRow(p.row[:0], first+int64(row))
		put(&p.batch, row, p.row, i == 0 && len(p.slow) == n)
	}
	numbers := &p.batch.Columns[bout.TrialColumn]
	numbers.Low, numbers.High = first, first+int64(n)-1
	for i := range numbers.Ints[:n] {
		numbers.Ints[i] = first + int64(i)
	}
	return n, nil
}

func inTrial(err error, trial int64) error {
	if fault, ok := errors.AsType[*source.Error](err); ok {
		return source.Errorf(fault.At, "%s (in trial %d)", fault.Cause, trial)
	}
	return err
}
