package tally

import (
	"math/big"
	"math/bits"

	"boutsim/internal/rows"
)

// Totals are all that is kept of some trials.
type Totals struct {
	Sums     []*big.Int        // of each term
	Products []*big.Int        // of each pair
	Counts   []map[int64]int64 // of each value of each counted column
}

// Trials returns how many trials were added.
func (t *Totals) Trials() int64 { return t.Sums[One].Int64() }

// Merge adds the totals of other trials under the same schema.
func (t *Totals) Merge(other *Totals) {
	for i, sum := range other.Sums {
		t.Sums[i].Add(t.Sums[i], sum)
	}
	for i, product := range other.Products {
		t.Products[i].Add(t.Products[i], product)
	}
	for i, counts := range other.Counts {
		for value, n := range counts {
			t.Counts[i][value] += n
		}
	}
}

// A Tally adds up batches, for one goroutine.
type Tally struct {
	Totals
	schema *Schema
	evaluator
	x, y, xy big.Int
	counts   [256]int64
}

// NewTally returns a tally of no trials.
func (s *Schema) NewTally() *Tally {
	zeros := func(n int) []*big.Int {
		list := make([]*big.Int, n)
		for i := range list {
			list[i] = new(big.Int)
		}
		return list
	}
	t := &Tally{schema: s, Totals: Totals{Sums: zeros(len(s.terms)), Products: zeros(len(s.pairs))}}
	for range s.Counted {
		t.Counts = append(t.Counts, map[int64]int64{})
	}
	return t
}

// Add takes in a batch.
func (t *Tally) Add(batch *rows.Batch) error {
	if err := t.evaluate(t.schema, batch); err != nil {
		return err
	}
	for i, total := range t.Sums {
		t.addProducts(total, &t.values[One], &t.values[i], batch.Len)
	}
	for i, pair := range t.schema.pairs {
		t.addProducts(t.Products[i], &t.values[pair[0]], &t.values[pair[1]], batch.Len)
	}
	for i, column := range t.schema.Counted {
		t.count(t.Counts[i], &batch.Columns[column], batch.Len)
	}
	return nil
}

func width(v *rows.Values) int {
	return max(bits.Len64(uint64(v.Low^v.Low>>63)), bits.Len64(uint64(v.High^v.High>>63)))
}

// addProducts adds the products of two terms to a total: in machine words if their bounds show that those are enough.
func (t *Tally) addProducts(total *big.Int, a, b *rows.Values, n int) {
	if b.Low == b.High {
		a, b = b, a
	}
	var sum int64
	switch {
	case width(a)+width(b)+bits.Len(uint(n)) > 62:
		for i := range n {
			total.Add(total, t.xy.Mul(t.x.SetInt64(a.At(i)), t.y.SetInt64(b.At(i))))
		}
	case b.Low == b.High:
		sum = a.Low * b.Low * int64(n)
	case a.Low == a.High:
		for _, y := range b.Ints[:n] {
			sum += y
		}
		sum *= a.Low
	default:
		ys := b.Ints[:n]
		for i, x := range a.Ints[:n] {
			sum += x * ys[i]
		}
	}
	if sum != 0 {
		total.Add(total, t.x.SetInt64(sum))
	}
}

func (t *Tally) count(counts map[int64]int64, v *rows.Values, n int) {
	if v.Low == v.High {
		counts[v.Low] += int64(n)
		return
	}
	for _, x := range v.Ints[:n] {
		if small := uint64(x - v.Low); small < uint64(len(t.counts)) {
			t.counts[small]++
		} else {
			counts[x]++
		}
	}
	for small, n := range t.counts[:min(v.High-v.Low+1, int64(len(t.counts)))] {
		if n > 0 {
			counts[v.Low+int64(small)] += n
			t.counts[small] = 0
		}
	}
}
