package tally

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/big"
)

// stored is totals under their terms' names, which are thus a part of the format of a shard. A figure
// that needs a new term must be undefined, and no error, when it is merged from shards that lack it.
type stored struct {
	Sums   map[string]*big.Int        `json:"sums"`
	Counts map[string]map[int64]int64 `json:"counts"`
}

// each visits every sum and product with its name.
func (s *Schema) each(t *Totals, visit func(name string, total *big.Int)) {
	for i, term := range s.terms {
		visit(term.name, t.Sums[i])
	}
	for i, pair := range s.pairs {
		visit(s.terms[pair[0]].name+" x "+s.terms[pair[1]].name, t.Products[i])
	}
}

// Marshal returns totals as JSON.
func (s *Schema) Marshal(t *Totals) ([]byte, error) {
	out := stored{map[string]*big.Int{}, map[string]map[int64]int64{}}
	s.each(t, func(name string, total *big.Int) { out.Sums[name] = total })
	for i, column := range s.Counted {
		out.Counts[fmt.Sprint("c", column)] = t.Counts[i]
	}
	return json.Marshal(out)
}

// Unmarshal reads what [Schema.Marshal] wrote.
func (s *Schema) Unmarshal(data []byte) (*Totals, error) {
	var in stored
	if err := json.Unmarshal(data, &in); err != nil {
		return nil, err
	}
	t, whole := s.NewTotals(), true
	s.each(t, func(name string, total *big.Int) {
		if whole = whole && in.Sums[name] != nil; whole {
			total.Set(in.Sums[name])
		}
	})
	for i, column := range s.Counted {
		counted := int64(0)
		for value, n := range in.Counts[fmt.Sprint("c", column)] {
			t.Counts[i][value], counted = n, counted+n
		}
		whole = whole && counted == t.Trials()
	}
	if !whole {
		return nil, errors.New("some are missing")
	}
	return t, nil
}
