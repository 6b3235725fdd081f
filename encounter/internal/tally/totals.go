package tally

import "math/big"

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

// NewTotals returns the totals of no trials.
func (s *Schema) NewTotals() *Totals {
	zeros := func(n int) []*big.Int {
		list := make([]*big.Int, n)
		for i := range list {
			list[i] = new(big.Int)
		}
		return list
	}
	t := &Totals{Sums: zeros(len(s.terms)), Products: zeros(len(s.pairs))}
	for range s.Counted {
		t.Counts = append(t.Counts, map[int64]int64{})
	}
	return t
}
