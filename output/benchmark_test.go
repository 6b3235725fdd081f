package output_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"boutsim/internal/rows"
	"boutsim/output/internal/csvfile"
	"boutsim/output/internal/parquetfile"
)

// duels returns rows like those of a duel: 26 columns, of which 11 never change.
func duels(length int) ([]rows.Column, *rows.Batch) {
	r := rand.New(rand.NewPCG(1, 2))
	var columns []rows.Column
	batch := &rows.Batch{Len: length}
	add := func(kind rows.Kind, low, high int64) {
		values := make([]int64, length)
		for row := range values {
			if values[row] = low + r.Int64N(high-low+1); kind == rows.Serial {
				values[row] = int64(row)
			}
		}
		columns = append(columns, rows.Column{Name: fmt.Sprint("column_", len(columns)), Kind: kind, Words: []string{"red", "blue"}})
		batch.Columns = append(batch.Columns, rows.Values{Ints: values, Low: slices.Min(values), High: slices.Max(values)})
	}
	add(rows.Serial, 0, 0)
	add(rows.Word, 0, 0)
	add(rows.Word, 0, 1)
	add(rows.Word, 0, 1)
	add(rows.Whole, 2, 18)
	add(rows.Whole, 2, 18)
	for range 2 {
		for _, high := range []int64{63, 15, 7, 63, 0, 0, 0, 0} {
			add(rows.Whole, 0, high)
		}
		add(rows.Truth, 0, 0)
		add(rows.Word, rows.Null, 0)
	}
	return columns, batch
}

// benchmarkRows times full groups, fed by one batch that stays in the cache as a worker's does.
func benchmarkRows(b *testing.B, newGroup func([]rows.Column) (rows.Group, error)) {
	b.Helper()
	columns, batch := duels(2048)
	g, err := newGroup(columns)
	if err != nil {
		b.Fatal(err)
	}
	length := rows.GroupLen(len(columns))
	storeGroup := func() {
		for range length / batch.Len {
			g.Add(batch)
		}
		if err := errors.Join(g.Seal(), g.Commit()); err != nil {
			b.Fatal(err)
		}
	}
	storeGroup() // grows the buffers
	b.ReportAllocs()
	for b.Loop() {
		storeGroup()
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*length), "ns/row")
}

func BenchmarkParquet(b *testing.B) {
	benchmarkRows(b, func(columns []rows.Column) (rows.Group, error) {
		w, err := parquetfile.NewWriter(io.Discard, columns, parquetfile.Label{})
		return w.NewGroup(), err
	})
}

func BenchmarkCSV(b *testing.B) {
	benchmarkRows(b, func(columns []rows.Column) (rows.Group, error) {
		w, err := csvfile.NewWriter(io.Discard, columns)
		return w.NewGroup(), err
	})
}
