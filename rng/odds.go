package rng

import (
	"math"
	"math/bits"
	"slices"
)

// Odds samples a list of outcomes by inverse CDF, with a guide table (Chen and
// Asau, 1974) to start the search. Unlike an alias table this maps higher draws
// to later outcomes, so a lucky draw stays lucky when the chances change a little.
type Odds struct {
	ends  []uint64 // draws below ends[i] pick outcome i or an earlier one; the last outcome has no end
	guide []uint32 // the first outcome that a draw with these leading bits can pick
	shift uint
}

// NewOdds returns the odds of outcomes whose chances sum to 1, up to rounding.
func NewOdds(chances []float64) *Odds {
	// The likeliest outcome takes what the others leave of the 2^64 draws, so
	// that rounding never swamps a rare one.
	widths := make([]uint64, len(chances))
	likeliest := 0
	for i, p := range chances {
		if p > chances[likeliest] {
			likeliest = i
		}
	}
	var others uint64
	for i, p := range chances {
		if i != likeliest {
			widths[i] = uint64(math.Ldexp(p, 64))
			others += widths[i]
		}
	}
	widths[likeliest] = -others

	o := &Odds{}
	var end uint64
	for i, width := range widths {
		end += width
		if end == 0 && i >= likeliest { // all 2^64 draws are given out
			break
		}
		o.ends = append(o.ends, end)
	}
	guideBits := bits.Len(uint(len(chances))) + 2
	o.shift = uint(64 - guideBits)
	o.guide = make([]uint32, 1<<guideBits)
	first := 0
	for i := range o.guide {
		first = o.search(first, uint64(i)<<o.shift)
		o.guide[i] = uint32(first)
	}
	return o
}

// Pick returns the outcome that a draw stands for.
func (o *Odds) Pick(draw uint64) int {
	return o.search(int(o.guide[draw>>(o.shift&63)]), draw)
}

func (o *Odds) search(i int, draw uint64) int {
	for i < len(o.ends) && draw >= o.ends[i] {
		i++
	}
	return i
}

// Ends returns, for each outcome before the last that can be picked, the least draw that picks a later one.
func (o *Odds) Ends() []uint64 { return slices.Clone(o.ends) }
