package encounter

import (
	"context"
	"errors"

	"boutsim/encounter/internal/bout"
	"boutsim/encounter/internal/lanes"
	"boutsim/encounter/internal/tally"
	"boutsim/internal/rows"
	"boutsim/internal/source"
	"boutsim/rng"
)

// A worker plays batches of a panel's trials, tallies them and hands them to the sinks.
type worker struct {
	ctx     context.Context
	seed    int64
	players []*player
	batch   *rows.Batch
	tally   *tally.Tally
	groups  []rows.Group
}

// A player fills one encounter's columns.
type player struct {
	batch    rows.Batch
	plain    *bout.Bout
	fast     *lanes.Runner // or nil
	row      []int64
	everyRow []int
}

func (p *panel) newWorker(ctx context.Context, width int, sinks []Sink) *worker {
	w := &worker{ctx: ctx, seed: p.options.Seed, batch: newBatch(len(p.columns), width), tally: p.schema.NewTally()}
	for i, a := range p.arenas {
		pl := &player{plain: a.bout(ctx), everyRow: make([]int, width)}
		pl.batch.Columns = w.batch.Columns[p.gauges[i].first:][:a.rules.Column(len(a.rules.Fighters), 0)]
		for row := range pl.everyRow {
			pl.everyRow[row] = row
		}
		if a.track != nil {
			pl.fast = a.track.Runner()
		}
		w.players = append(w.players, pl)
	}
	for _, sink := range sinks {
		w.groups = append(w.groups, sink.NewGroup())
	}
	return w
}

func (w *worker) Play(first int64, n int) error {
	w.batch.Len = n
	var failure error
	for _, p := range w.players {
		// After a failure, the other encounters play only the trials before it.
		if played, err := p.play(w.ctx, w.seed, first, n); err != nil {
			n, failure = played, err
		}
	}
	if failure != nil {
		return failure
	}
	for _, g := range w.groups {
		g.Add(w.batch)
	}
	return w.tally.Add(w.batch)
}

func (w *worker) Seal() error { return eachGroup(w.groups, rows.Group.Seal) }

func (w *worker) Commit() error { return eachGroup(w.groups, rows.Group.Commit) }

func eachGroup(groups []rows.Group, do func(rows.Group) error) error {
	for _, g := range groups {
		if err := do(g); err != nil {
			return err
		}
	}
	return nil
}

// play plays n trials, and returns how many came before one that failed.
func (p *player) play(ctx context.Context, seed, first int64, n int) (played int, err error) {
	p.batch.Len = n
	trials, left := rng.Trials(seed, first), p.everyRow[:n]
	if p.fast != nil {
		if left, err = p.fast.Run(ctx, trials, &p.batch); err != nil {
			return 0, err
		}
	}
	for i, row := range left {
		own := trials.Skip(row)
		if err := p.plain.Play(rng.Stream(own.Next())); err != nil {
			return row, inTrial(err, first+int64(row))
		}
		p.row = p.plain.AppendRow(p.row[:0], 0)
		put(&p.batch, row, p.row, i == 0 && len(left) == n)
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
