package dice

import (
	"math"
	"slices"
)

// Odds lists every way that a roll can look, with its chance.
type Odds struct {
	Views   []int64 // for each case, one number a view
	Chances []float64
}

// Spread works out the odds of a pool as seen through views, of which at most
// one is Highest. It returns nil if that would go past the budget.
func Spread(p *Pool, views []View, hands *Hands, budget *Budget) *Odds {
	if p.Count == 0 || len(views) == 0 {
		return &Odds{make([]int64, len(views)), []float64{1}}
	}
	rolls := 1
	if p.Explode != Inert {
		rolls += MaxExtra
	}
	if cases := p.size() * rolls; !budget.Spend(cases, cases) {
		return nil
	}
	die := p.die()
	if p.Explode == Compound {
		die, rolls = chains(die, p.top(), func(face int64) int64 { return face }), 1
	}
	packing, ok := pack(views, die, int64(p.Count*rolls))
	if !ok {
		return nil
	}
	if packing.highest > 0 || p.Keep != (Keep{}) {
		return (&walk{Pool: p, packing: packing, hands: hands, budget: budget}).odds(die)
	}

	// Every die adds to the views alone, so the pool is a convolution.
	top := int64(math.MaxInt64)
	if p.Explode == NewDie {
		top = p.top()
	}
	totals := repeated(chains(die, top, packing.worth), p.Count, budget)
	if !budget.Spend(len(totals), len(totals)) {
		return nil
	}
	odds := &Odds{}
	for _, t := range totals {
		odds.Views, odds.Chances = packing.unpack(odds.Views, t.n, 0), append(odds.Chances, t.chance)
	}
	return odds
}

// die returns the faces of one die with their chances, after rerolls.
func (p *Pool) die() []weighted {
	var faces []weighted
	rerolled := 0.0
	for i := range p.size() {
		if f := p.face(i); !slices.Contains(p.Never, f) {
			faces = append(faces, weighted{n: f})
			if slices.Contains(p.Once, f) {
				rerolled++
			}
		}
	}
	n := float64(len(faces))
	for i, f := range faces {
		ways := rerolled // of n² for two throws
		if !slices.Contains(p.Once, f.n) {
			ways += n
		}
		faces[i].chance = ways / (n * n)
	}
	return gathered(faces)
}

// chains returns the distribution of the total worth of a die and the extra rolls that it earns by showing top.
func chains(die []weighted, top int64, worth func(face int64) int64) []weighted {
	var totals []weighted
	sofar := weighted{0, 1}
	for extra, again := 0, true; again; extra++ {
		before := sofar
		again = false
		for _, f := range die {
			total := weighted{before.n + worth(f.n), before.chance * f.chance}
			if f.n == top && extra < MaxExtra {
				sofar, again = total, true
			} else {
				totals = append(totals, total)
			}
		}
	}
	return gathered(totals)
}

// A packing holds the running totals of several views in one integer, as digits of mixed radix.
type packing struct {
	views      []View
	radix, low []int64 // for each view, how many values it can take and the least
	highest    int     // how many faces the Highest view needs, if there is one
}

// pack returns a packing for up to so many dice, and whether one integer is enough.
func pack(views []View, die []weighted, dice int64) (*packing, bool) {
	k := &packing{views: views}
	room := int64(math.MaxInt64 / 4)
	for _, v := range views {
		var low, high int64
		for _, f := range die {
			low, high = min(low, v.worth(f.n)), max(high, v.worth(f.n))
		}
		radix := (high-low)*dice + 1
		k.radix, k.low = append(k.radix, radix), append(k.low, low*dice)
		room /= radix
		if v.Measure == Highest {
			k.highest = int(min(v.Bound.Num, math.MaxInt32))
		}
	}
	return k, room > 0
}

func (k *packing) worth(face int64) (packed int64) {
	for i := range slices.Backward(k.views) {
		packed = packed*k.radix[i] + k.views[i].worth(face)
	}
	return packed
}

func (k *packing) unpack(values []int64, packed int64, hand Hand) []int64 {
	for i, v := range k.views {
		digit := (packed - k.low[i]) % k.radix[i]
		if digit < 0 {
			digit += k.radix[i]
		}
		value := k.low[i] + digit
		packed = (packed - value) / k.radix[i]
		if v.Measure == Highest {
			value = int64(hand)
		}
		values = append(values, value)
	}
	return values
}
