package study

import (
	"math"

	"boutsim/encounter"
	"boutsim/encounter/internal/tally"
)

// noise is the sampling error of the difference of two estimates. If their true
// values were a gap d from what was seen, its variance would be at most
//
//	level + slope·d + curve·d².
//
// The usual test has the first term alone, from what each sample happened to
// hold. It raises false alarms when events are rare: a sample that misses them all
// has no variance, and is then infinitely far from the truth.
type noise struct{ level, slope, curve float64 }

// A sample is an estimate and the number of trials behind it, which is 0 if it is exact.
type sample struct {
	encounter.Estimate
	trials int64
}

// noiseBetween takes two samples, not both exact, and the most that one bout is thought to add to the metric.
func noiseBetween(a, b sample, reach float64) (n noise) {
	z := tally.Critical(0.05, 1)
	spread, weight := 0.0, 0.0
	for _, s := range []sample{a, b} {
		if s.trials == 0 {
			continue
		}
		trials, standardError := float64(s.trials), tally.StandardError(s.Low, s.High)
		// If nothing changed, a trial has one variance on both sides. The side that shows more has missed less.
		spread, weight = max(spread, standardError*standardError*trials), weight+1/trials
		// Wilson's interval for a share p of n leans by z²(1−2p)/n, and (1−2p)/n is the slope of p(1−p)/n.
		n.slope += math.Abs(s.High+s.Low-2*s.Value) / (z * z)
		// A few trials that agree do not show that the rest would.
		n.curve = max(n.curve, 1/trials)
	}
	n.level = spread * weight
	if a.trials == 0 || b.trials == 0 {
		// An exact figure has no spread to lend. Bouts that the sample missed, each adding
		// at most reach and together d, would add at most reach·d to a trial's variance.
		n.slope += reach * weight
	}
	return n
}

// score returns a gap in standard errors.
func (n noise) score(gap float64) float64 {
	if gap <= rounding {
		return 0
	}
	return gap / math.Sqrt(n.level+float64(n.slope*gap)+float64(n.curve*gap*gap))
}

// gap is the inverse of score. It is infinite if the trials are too few for any gap to score that much.
func (n noise) gap(score float64) float64 {
	a := 1/(score*score) - n.curve
	if a <= 0 {
		return math.Inf(1)
	}
	return max((n.slope+math.Sqrt(float64(n.slope*n.slope)+float64(4*a*n.level)))/(2*a), rounding)
}

// largestAmount is the guess at what one bout can add to a mean: no more than the largest mean of the game, or 1.
func largestAmount(metrics []encounter.Metric) float64 {
	largest := 1.0
	for _, m := range metrics {
		if m.Unit == encounter.Amount && math.Abs(m.Value) > largest {
			largest = math.Abs(m.Value)
		}
	}
	return largest
}
