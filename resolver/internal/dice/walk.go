package dice

import "slices"

// A walk finds the odds of a pool whose order matters. It goes down the faces,
// asking at each how many of the dice still unplaced show it, so that it never
// lists the rolls themselves.
type walk struct {
	*Pool
	packing *packing
	hands   *Hands
	budget  *Budget
}

// A footing is how far a walk has come.
type footing struct {
	left       int32 // dice that show a lower face
	skip, take int32 // how many of them are yet to be passed over, and then kept
	hand       Hand
	packed     int64
}

func (w *walk) odds(die []weighted) *Odds {
	var here Ledger[footing]
	if top := die[len(die)-1]; w.Explode == NewDie && top.n == w.top() {
		here, die = w.explosions(die), die[:len(die)-1]
	} else {
		here.Add(w.start(w.Count), 1)
	}
	below := make([]float64, len(die)) // the chance of a lower face
	for i := 1; i < len(die); i++ {
		below[i] = below[i-1] + die[i-1].chance
	}

	var done Ledger[footing]
	var row []float64
	for i, face := range slices.Backward(die) {
		var next Ledger[footing]
		arrive := func(f footing, chance float64) {
			if f.take == 0 {
				done.Add(f, chance)
			} else {
				next.Add(f, chance)
			}
		}
		row = row[:0]
		for j, f := range here.Cases {
			enough := int(f.skip + f.take) // more dice than this on one face change nothing
			if !w.budget.Spend(2*enough+int(f.left)/16+1, len(next.Cases)+len(done.Cases)+w.hands.Len()) {
				return nil
			}
			if i == 0 || enough == 0 {
				arrive(w.place(f, face.n, enough), here.Chances[j])
				continue
			}
			if len(row) != int(f.left)+1 {
				row = binomial(row, int(f.left), face.chance/below[i])
			}
			for _, chance := range row[:enough] {
				arrive(f, float64(here.Chances[j]*chance))
				f = w.place(f, face.n, 1)
			}
			rest := 0.0
			for _, chance := range row[enough:] {
				rest += chance
			}
			arrive(f, float64(here.Chances[j]*rest))
		}
		here = next
	}
	if !w.budget.Spend(0, len(done.Cases)) {
		return nil
	}
	odds := &Odds{Chances: done.Chances}
	for _, f := range done.Cases {
		odds.Views = w.packing.unpack(odds.Views, f.packed, f.hand)
	}
	return odds
}

// explosions places the top faces of dice that add dice, whose number settles the size of the pool.
func (w *walk) explosions(die []weighted) (after Ledger[footing]) {
	top, radix := w.top(), int64(w.Count+1)
	one := chains(die, top, func(face int64) int64 {
		if face == top {
			return radix
		}
		return 1
	})
	for _, c := range repeated(one, w.Count, w.budget) {
		tops, others := int(c.n/radix), int(c.n%radix)
		if !w.budget.Spend(1+tops/16, len(after.Cases)) {
			break
		}
		after.Add(w.place(w.start(tops+others), top, tops), c.chance)
	}
	return after
}

func (w *walk) start(dice int) footing {
	skip, take := w.Keep.window(dice)
	if len(w.packing.views) == 1 && w.packing.highest > 0 {
		take = min(take, w.packing.highest)
	}
	if take == 0 {
		return footing{}
	}
	return footing{left: int32(dice), skip: int32(skip), take: int32(take)}
}

// place returns the footing after n more dice show a face.
func (w *walk) place(f footing, face int64, n int) footing {
	skipped := min(int32(n), f.skip)
	kept := min(int32(n)-skipped, f.take)
	f.left, f.skip, f.take = f.left-int32(n), f.skip-skipped, f.take-kept
	f.packed += int64(kept) * w.packing.worth(face)
	for ; kept > 0 && w.hands.length(f.hand) < w.packing.highest; kept-- {
		f.hand = w.hands.push(f.hand, face)
	}
	if f.take == 0 {
		f.left, f.skip = 0, 0
	}
	return f
}
