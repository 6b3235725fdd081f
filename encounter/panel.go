package encounter

import (
	"cmp"
	"context"
	"runtime"

	"boutsim/encounter/internal/bout"
	"boutsim/encounter/internal/lanes"
	"boutsim/encounter/internal/pool"
	"boutsim/encounter/internal/tally"
	"boutsim/internal/rows"
)

// A panel is one encounter, or several that are played on the same seeds. A
// trial's row holds the columns of each in turn, so that a figure can set one against another.
type panel struct {
	gauges  []*gauge
	schema  *tally.Schema
	columns []rows.Column

	options Options
	totals  *tally.Totals
}

func newPanel(encounters ...*Encounter) *panel {
	p := &panel{schema: tally.NewSchema()}
	for _, e := range encounters {
		g := e.gauge(p.schema, len(p.columns))
		for _, m := range g.measures {
			p.schema.Need(m.Figure)
		}
		p.schema.Counted = append(p.schema.Counted, g.first+bout.RoundsColumn)
		p.gauges, p.columns = append(p.gauges, g), append(p.columns, e.rules.Columns()...)
	}
	return p
}

// sample plays the trials.
func (p *panel) sample(ctx context.Context, o Options) (err error) {
	if o, err = o.complete(); err != nil {
		return err
	}
	p.options = o
	var arenas []*arena
	for _, g := range p.gauges {
		a := g.arena(ctx, o.Method)
		a.scout(ctx, o)
		a.layTrack(ctx, o.Trials)
		arenas = append(arenas, a)
	}
	for _, sink := range o.Sinks {
		if err := sink.Begin(p.columns); err != nil {
			return err
		}
	}

	job, done := p.job(0, o.Trials), int64(0)
	job.Played = func(trials int) {
		done += int64(trials)
		o.Progress(done, o.Trials)
	}
	workers := make([]*worker, min(int64(p.workers()), (o.Trials-1)/job.Span+1))
	crew := make([]pool.Worker, len(workers))
	for i := range workers {
		workers[i] = p.newWorker(ctx, arenas, job.Batch)
		crew[i] = workers[i]
	}
	if err := pool.Run(ctx, job, crew); err != nil {
		return err
	}
	p.totals = &p.schema.NewTally().Totals
	for _, w := range workers {
		p.totals.Merge(&w.tally.Totals)
	}
	return nil
}

func (p *panel) workers() int { return cmp.Or(max(p.options.Workers, 0), runtime.GOMAXPROCS(0)) }

// job cuts trials into spans: the row groups of a file, or else small enough to keep every worker busy.
func (p *panel) job(first, end int64) pool.Job {
	group := rows.GroupLen(len(p.columns))
	job := pool.Job{First: first, End: end, Span: int64(group), Batch: min(group, lanes.Width), Ordered: len(p.options.Sinks) > 0}
	if !job.Ordered {
		job.Span = min(max((end-first)/int64(8*p.workers()), 1), int64(16*job.Batch))
	}
	return job
}

func (p *panel) estimate(f tally.Figure) (e Estimate) {
	e.Value, e.Low, e.High = p.schema.Estimate(p.totals, f)
	return e
}

// result returns the result of one of the encounters.
func (p *panel) result(i int) *Result {
	r := p.gauges[i].result(p.estimate, countedLengths(p.totals.Counts[i]))
	r.Method, r.Trials, r.Seed = p.options.Method, p.totals.Trials(), p.options.Seed
	return r
}
