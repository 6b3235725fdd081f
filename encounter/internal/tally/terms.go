// Package tally turns trials into figures. A term is a whole number that each
// trial has, a tally is exact totals of terms and of their products, and a
// figure is a function of the terms' means, with its interval. Totals are
// integers, so that trials may be added up in any order and on any machines.
// Package encounter says which figures there are.
package tally

import (
	"fmt"
	"math"
	"strings"

	"boutsim/internal/number"
	"boutsim/internal/rows"
	"boutsim/internal/source"
)

// A Term is the number of a term in its schema.
type Term int

// One is the term that is 1 in every trial.
const One Term = 0

type operation uint8

const (
	unit operation = iota
	column
	between
	sum
	product
)

type term struct {
	name      string // a formula in the columns, under which its total is stored
	op        operation
	column    int
	of        []Term
	low, high int64
}

// A Schema lists the terms and the products that some figures need.
type Schema struct {
	terms []term
	known map[string]Term
	pairs [][2]Term
	pair  map[[2]Term]int
	// Counted are the columns whose values are counted one by one.
	Counted []int
}

// NewSchema returns a schema that has only [One].
func NewSchema() *Schema {
	s := &Schema{known: map[string]Term{}, pair: map[[2]Term]int{}}
	s.add(term{op: unit})
	return s
}

func (s *Schema) add(t term) Term {
	var parts []string
	for _, of := range t.of {
		parts = append(parts, s.terms[of].name)
	}
	switch t.op {
	case unit:
		t.name = "1"
	case column:
		t.name = fmt.Sprint("c", t.column)
	case between:
		t.name = fmt.Sprintf("[%s is %d]", parts[0], t.low)
		if t.high != t.low {
			t.name = fmt.Sprintf("[%s from %d]", parts[0], t.low)
		}
	case sum:
		t.name = "(" + strings.Join(parts, "+") + ")"
	case product:
		t.name = strings.Join(parts, "*")
	}
	if _, known := s.known[t.name]; !known {
		s.known[t.name], s.terms = Term(len(s.terms)), append(s.terms, t)
	}
	return s.known[t.name]
}

// Column returns the term that is the value of a column.
func (s *Schema) Column(c int) Term { return s.add(term{op: column, column: c}) }

// Is returns the term that is 1 where t has a value, and otherwise 0.
func (s *Schema) Is(t Term, value int) Term {
	return s.add(term{op: between, of: []Term{t}, low: int64(value), high: int64(value)})
}

// AtLeast returns the term that is 1 where t is at least a value, and otherwise 0.
func (s *Schema) AtLeast(t Term, value int) Term {
	return s.add(term{op: between, of: []Term{t}, low: int64(value), high: math.MaxInt64})
}

// Sum returns the sum of some terms.
func (s *Schema) Sum(terms ...Term) Term {
	if len(terms) == 1 {
		return terms[0]
	}
	return s.add(term{op: sum, of: terms})
}

// Both returns the product of two terms that are 0 or 1.
func (s *Schema) Both(a, b Term) Term { return s.add(term{op: product, of: []Term{a, b}}) }

// An evaluator works out the terms of one batch after another.
type evaluator struct {
	values []rows.Values
	room   [][]int64
}

func (e *evaluator) evaluate(s *Schema, batch *rows.Batch) error {
	if e.values == nil {
		e.values, e.room = make([]rows.Values, len(s.terms)), make([][]int64, len(s.terms))
	}
	for i := range s.terms {
		t, v := &s.terms[i], &e.values[i]
		if t.op == column {
			*v = batch.Columns[t.column]
			continue
		}
		if !e.bound(t, v) {
			return source.Errorf(source.Pos{}, "the states or counters of a group are too large to add up")
		}
		if v.Low != v.High {
			if len(e.room[i]) < batch.Len {
				e.room[i] = make([]int64, batch.Len)
			}
			v.Ints = e.room[i][:batch.Len]
			e.compute(t, v.Ints)
		}
	}
	return nil
}

// bound sets the least and the most that a term can be in this batch, and reports whether they fit.
func (e *evaluator) bound(t *term, v *rows.Values) bool {
	v.Low, v.High = 1, 1
	switch t.op {
	case between:
		if of := &e.values[t.of[0]]; of.High < t.low || of.Low > t.high {
			v.Low, v.High = 0, 0
		} else if of.Low < t.low || of.High > t.high {
			v.Low = 0
		}
	case product:
		a, b := &e.values[t.of[0]], &e.values[t.of[1]]
		v.Low, v.High = a.Low*b.Low, a.High*b.High
	case sum:
		v.Low, v.High = 0, 0
		for _, of := range t.of {
			low, fits := number.AddInts(v.Low, e.values[of].Low)
			high, fitsToo := number.AddInts(v.High, e.values[of].High)
			if v.Low, v.High = low, high; !fits || !fitsToo {
				return false
			}
		}
	default:
	}
	return true
}

func (e *evaluator) compute(t *term, to []int64) {
	switch t.op {
	case between:
		for i, x := range e.values[t.of[0]].Ints[:len(to)] {
			var in int64
			if uint64(x-t.low) <= uint64(t.high-t.low) {
				in = 1
			}
			to[i] = in
		}
	case product:
		a, b := &e.values[t.of[0]], &e.values[t.of[1]]
		for i := range to {
			to[i] = a.At(i) * b.At(i)
		}
	default:
		clear(to)
		for _, of := range t.of {
			v := &e.values[of]
			for i := range to {
				to[i] += v.At(i)
			}
		}
	}
}

// Means adds up the means of terms over rows that have chances instead of counts.
type Means struct {
	schema *Schema
	evaluator
	means []float64
}

// NewMeans returns means of no rows.
func (s *Schema) NewMeans() *Means { return &Means{schema: s, means: make([]float64, len(s.terms))} }

// Add takes in rows, each with its chance.
func (m *Means) Add(batch *rows.Batch, chances []float64) error {
	if err := m.evaluate(m.schema, batch); err != nil {
		return err
	}
	for t := range m.means {
		for i, chance := range chances {
			m.means[t] += float64(chance * float64(m.values[t].At(i)))
		}
	}
	return nil
}

// Set gives the means of columns that the rows left out. They must be used in no terms but sums.
func (m *Means) Set(means map[int]float64) {
	for i, t := range m.schema.terms {
		if mean, given := means[t.column]; given && t.op == column {
			m.means[i] = mean
		} else if t.op == sum {
			m.means[i] = 0
			for _, of := range t.of {
				m.means[i] += m.means[of]
			}
		}
	}
}
