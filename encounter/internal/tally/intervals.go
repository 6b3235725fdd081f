package tally

import (
	"math"
	"math/big"

	"gonum.org/v1/gonum/stat/distuv"
)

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
		unseen := 3 * steepest / normal()
		variance += float64(unseen * unseen)
	}
	half := float64(s.student(n-1) * math.Sqrt(variance))
	return value, value - half, value + half
}

// comoment returns n Σab − Σa Σb, worked out in integers so that nothing cancels.
func (s *Schema) comoment(t *Totals, a, b Term) float64 {
	products := t.Products[s.pair[[2]Term{min(a, b), max(a, b)}]]
	c := new(big.Int).Mul(t.Sums[One], products)
	return float(c.Sub(c, new(big.Int).Mul(t.Sums[a], t.Sums[b])))
}

// normal returns the quantile of the normal distribution for a 95% interval. It is
// rounded, because its last digits differ between processors and results must not.
func normal() float64 { return math.Round(distuv.UnitNormal.Quantile(upper)*1e12) / 1e12 }

// student returns the same for Student's t.
func (s *Schema) student(freedom float64) float64 {
	if s.freedom != freedom {
		q := distuv.StudentsT{Sigma: 1, Nu: min(freedom, 1e6)}.Quantile(upper)
		s.freedom, s.quantile = freedom, math.Round(q*1e5)/1e5
	}
	return s.quantile
}

func wilson(share Ratio, total func(Term) float64) (p, low, high float64) {
	k, n, z := share.Num.value(total), share.Den.value(total), normal()
	zz := float64(z * z)
	centre, half := k+float64(zz/2), float64(z*math.Sqrt(k*(n-k)/n+float64(zz/4)))
	p = k / n
	return p, min(max((centre-half)/(n+zz), 0), p), max(min((centre+half)/(n+zz), 1), p)
}

func hypot(a, b float64) float64 { return math.Sqrt(float64(a*a) + float64(b*b)) }
