package tally

import (
	"math"
	"math/big"
	"slices"

	"gonum.org/v1/gonum/stat/distuv"
)

// A Weight is a term and what it is multiplied by.
type Weight struct {
	Term Term
	By   float64
}

// A Form is a weighted sum of terms.
type Form []Weight

// Of returns the form that is one term.
func Of(t Term) Form { return Form{{t, 1}} }

// Times returns the form multiplied by a number.
func (f Form) Times(by float64) Form {
	scaled := slices.Clone(f)
	for i := range scaled {
		scaled[i].By *= by
	}
	return scaled
}

func (f Form) value(of func(Term) float64) (sum float64) {
	for _, w := range f {
		sum += float64(w.By * of(w.Term))
	}
	return sum
}

// A Ratio is one total over all trials divided by another.
type Ratio struct{ Num, Den Form }

// An Interval is a way to bound a figure.
type Interval uint8

// The intervals.
const (
	Delta    Interval = iota // the delta method, which for a plain mean is Student's interval
	Paired                   // the same, for a difference between runs on the same seeds
	Wilson                   // for one share
	Newcombe                 // for the difference of two shares of different trials
)

// A Figure is the sum of some ratios, less the sum of some others.
type Figure struct {
	Plus, Minus []Ratio
	Interval    Interval
}

// Need adds the products that a figure's interval takes. Tallies that were made before do not have them.
func (s *Schema) Need(f Figure) {
	if f.Interval == Wilson || f.Interval == Newcombe {
		return
	}
	terms := f.terms()
	for i, a := range terms {
		for _, b := range terms[i:] {
			if _, known := s.pair[[2]Term{a, b}]; !known {
				s.pair[[2]Term{a, b}], s.pairs = len(s.pairs), append(s.pairs, [2]Term{a, b})
			}
		}
	}
}

// terms returns the terms that vary, in order.
func (f Figure) terms() (terms []Term) {
	for _, r := range slices.Concat(f.Plus, f.Minus) {
		for _, w := range slices.Concat(r.Num, r.Den) {
			if w.Term != One {
				terms = append(terms, w.Term)
			}
		}
	}
	slices.Sort(terms)
	return slices.Compact(terms)
}

// value returns the figure and how fast it grows with each term, given the terms' totals or means. It is NaN if a divisor is 0.
func (f Figure) value(of func(Term) float64) (value float64, slopes map[Term]float64) {
	slopes = map[Term]float64{}
	for i, r := range slices.Concat(f.Plus, f.Minus) {
		sign, num, den := 1.0, r.Num.value(of), r.Den.value(of)
		if i >= len(f.Plus) {
			sign = -1
		}
		if den == 0 {
			return math.NaN(), nil
		}
		value += sign * num / den
		for _, w := range r.Num {
			slopes[w.Term] += sign * w.By / den
		}
		for _, w := range r.Den {
			slopes[w.Term] -= sign * w.By * num / den / den
		}
	}
	return value, slopes
}

// Value returns a figure with no sampling error.
func (m *Means) Value(f Figure) float64 {
	value, _ := f.value(func(t Term) float64 { return m.means[t] })
	return value
}

func float(n *big.Int) float64 {
	f, _ := n.Float64()
	return f
}

const upper = 0.975 // of a 95% interval

// Estimate returns a figure and the bounds of its 95% interval. What is undefined is NaN.
func (s *Schema) Estimate(t *Totals, f Figure) (value, low, high float64) {
	total := func(term Term) float64 { return float(t.Sums[term]) }
	value, slopes := f.value(total)
	n := total(One)
	switch {
	case math.IsNaN(value):
		return value, value, value
	case f.Interval == Wilson:
		_, low, high = wilson(f.Plus[0], total)
		return value, low, high
	case f.Interval == Newcombe: // Newcombe (1998), method 10
		p, pLow, pHigh := wilson(f.Plus[0], total)
		q, qLow, qHigh := wilson(f.Minus[0], total)
		return value, value - hypot(p-pLow, qHigh-q), value + hypot(pHigh-p, q-qLow)
	case n < 2:
		return value, math.NaN(), math.NaN()
	}

	variance, steepest := 0.0, 0.0
	terms := f.terms()
	for _, a := range terms {
		steepest = max(steepest, math.Abs(slopes[a]))
		for _, b := range terms {
			variance += float64(slopes[a] * slopes[b] * s.comoment(t, a, b) / (n - 1))
		}
	}
	variance = max(variance, 0)
	if f.Interval == Paired {
		// Trials that all agree do not show that none can differ. This allows for three that do: the rule of three.
		unseen := 3 * steepest / distuv.UnitNormal.Quantile(upper)
		variance += float64(unseen * unseen)
	}
	half := float64(student(n-1) * math.Sqrt(variance))
	return value, value - half, value + half
}

// comoment returns n Σab − Σa Σb, worked out in integers so that nothing cancels.
func (s *Schema) comoment(t *Totals, a, b Term) float64 {
	products := t.Products[s.pair[[2]Term{min(a, b), max(a, b)}]]
	c := new(big.Int).Mul(t.Sums[One], products)
	return float(c.Sub(c, new(big.Int).Mul(t.Sums[a], t.Sums[b])))
}

// student returns the quantile of Student's t for a 95% interval. It is
// rounded, because its last digits differ between processors and results must not.
func student(freedom float64) float64 {
	q := distuv.StudentsT{Sigma: 1, Nu: min(freedom, 1e6)}.Quantile(upper)
	return math.Round(q*1e5) / 1e5
}

func wilson(share Ratio, total func(Term) float64) (p, low, high float64) {
	k, n, z := share.Num.value(total), share.Den.value(total), distuv.UnitNormal.Quantile(upper)
	zz := float64(z * z)
	centre, half := k+float64(zz/2), float64(z*math.Sqrt(k*(n-k)/n+float64(zz/4)))
	p = k / n
	return p, min(max((centre-half)/(n+zz), 0), p), max(min((centre+half)/(n+zz), 1), p)
}

func hypot(a, b float64) float64 { return math.Sqrt(float64(a*a) + float64(b*b)) }
