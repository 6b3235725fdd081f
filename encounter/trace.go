package encounter

import (
	"context"

	"boutsim/encounter/internal/bout"
	"boutsim/internal/rows"
	"boutsim/internal/source"
	"boutsim/rng"
)

// A tracer stores how each actor stands as every round ends. Round 0 is the start.
type tracer struct {
	groups     []rows.Group
	batch      *rows.Batch
	held, room int // rows in the batch, and that the groups still have room for
}

func (a *arena) traceColumns() ([]rows.Column, error) {
	var actors []string
	for _, f := range a.rules.Fighters {
		actors = append(actors, f.Name)
	}
	columns := []rows.Column{
		{Name: "trial", Kind: rows.Serial}, {Name: "round", Kind: rows.Whole},
		{Name: "actor", Kind: rows.Word, Words: actors}, {Name: "side", Kind: rows.Word, Words: a.rules.Sides},
	}
	for _, c := range a.rules.Columns()[a.rules.Column(0, 0):a.rules.Column(1, 0)] {
		c.Name = c.Name[len(actors[0])+1:]
		columns = append(columns, c)
	}
	taken := map[string]string{}
	for _, c := range columns {
		if err := claim(taken, c.Name, "a column", "the trace", source.Pos{}); err != nil {
			return nil, err
		}
	}
	return columns, nil
}

func (a *arena) trace(ctx context.Context, o Options, first, end int64) error {
	columns, err := a.traceColumns()
	if err != nil {
		return err
	}
	t := &tracer{room: rows.GroupLen(len(columns))}
	t.batch = newBatch(len(columns), min(t.room, 1024))
	for _, sink := range o.Traces {
		if err := sink.Begin(columns); err != nil {
			return err
		}
		t.groups = append(t.groups, sink.NewGroup())
	}
	b, trials := a.bout(ctx), rng.Trials(o.Seed, first)
	var row, own []int64
	for trial := first; trial < end; trial++ {
		b.Reset(rng.Stream(trials.Next()))
		for more := true; more; b.Begin() {
			if more = b.PlayRound(); b.Fault != nil {
				return inTrial(b.Fault, trial)
			}
			row = b.AppendRow(row[:0], trial)
			for actor, f := range a.rules.Fighters {
				own = append(own[:0], trial, row[bout.RoundsColumn], int64(actor), int64(f.Side))
				if err := t.add(append(own, row[a.rules.Column(actor, 0):a.rules.Column(actor+1, 0)]...)); err != nil {
					return err
				}
			}
		}
	}
	return t.flush(true)
}

func (t *tracer) add(row []int64) error {
	t.batch.Len = len(t.batch.Columns[0].Ints)
	put(t.batch, t.held, row, t.held == 0)
	if t.held++; t.held < t.batch.Len {
		return nil
	}
	return t.flush(t.held == t.room)
}

// flush hands the batch to the groups, and may end them.
func (t *tracer) flush(end bool) error {
	whole := rows.GroupLen(len(t.batch.Columns))
	t.batch.Len, t.room, t.held = t.held, t.room-t.held, 0
	for _, g := range t.groups {
		if t.batch.Len > 0 {
			g.Add(t.batch)
		}
	}
	if !end || t.room == whole {
		return nil
	}
	t.room = whole
	for _, step := range []func(rows.Group) error{rows.Group.Seal, rows.Group.Commit} {
		if err := eachGroup(t.groups, step); err != nil {
			return err
		}
	}
	return nil
}
