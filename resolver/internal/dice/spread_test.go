package dice

import (
	"flag"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"boutsim/internal/number"
	"boutsim/rng"
)

// TestMain seeds the property tests. Flags on the command line still win.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "400", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

func drawPool(t *rapid.T) *Pool {
	faces := func(label string, least, most int) []int64 {
		return rapid.SliceOfN(rapid.Int64Range(-3, 5), least, most).Draw(t, label)
	}
	p := &Pool{Once: faces("once", 0, 2), Never: faces("never", 0, 2), Explode: Explosion(rapid.IntRange(0, 2).Draw(t, "explode"))}
	if p.Count = rapid.IntRange(0, 5).Draw(t, "count"); p.Explode != Inert {
		p.Count = (p.Count + 2) / 3 // each has some fifty ways to fall
	}
	if rapid.Bool().Draw(t, "listed") {
		p.Faces = faces("faces", 1, 4)
		p.Faces[0] *= rapid.SampledFrom([]int64{1, 1, 1000}).Draw(t, "gap")
	} else {
		p.Sides = rapid.Int64Range(1, 4).Draw(t, "sides")
	}
	if rapid.Bool().Draw(t, "keeps") {
		p.Keep = Keep{rapid.Bool().Draw(t, "only"), rapid.Bool().Draw(t, "highest"), rapid.Int64Range(-1, 6).Draw(t, "n")}
	}
	if _, calm := p.Shows(); !calm {
		t.Skip("the rules refuse this die")
	}
	return p
}

func drawViews(t *rapid.T) []View {
	view := rapid.Custom(func(t *rapid.T) View {
		v := View{Measure: Measure(rapid.IntRange(0, 3).Draw(t, "measure"))}
		switch v.Measure {
		case Highest:
			v.Bound = number.Int(rapid.SampledFrom([]int64{1, 2, 3, math.MaxInt32}).Draw(t, "faces"))
		case Count:
			v.Test = Test(rapid.IntRange(1, 6).Draw(t, "test"))
			v.Bound, _ = number.Div(number.Int(rapid.Int64Range(-4, 10).Draw(t, "halves")), number.Int(2))
		}
		return v
	})
	return rapid.SliceOfNDistinct(view, 1, 4, func(v View) [2]int {
		return [2]int{int(v.Measure), int(v.Test)}
	}).Draw(t, "views")
}

// A fall is one way for dice to land.
type fall struct {
	dice   []int64
	chance float64
}

// everyFall lists the ways that a whole pool can land, straight from the manual's words.
func everyFall(p *Pool) []fall {
	faces := slices.Clone(p.Faces)
	for f := range p.Sides {
		faces = append(faces, f+1)
	}
	top := slices.Max(faces)
	faces = slices.DeleteFunc(faces, func(f int64) bool { return slices.Contains(p.Never, f) })
	throw := map[int64]float64{}
	for _, first := range faces {
		for _, second := range faces {
			if !slices.Contains(p.Once, first) {
				second = first
			}
			throw[second] += 1 / float64(len(faces)*len(faces))
		}
	}
	var die []fall
	var roll func(sofar fall)
	roll = func(sofar fall) {
		for face, chance := range throw {
			f := fall{append(slices.Clone(sofar.dice), face), sofar.chance * chance}
			switch {
			case p.Explode != Inert && face == top && len(f.dice) <= 20:
				roll(f)
			case p.Explode == Compound:
				die = append(die, fall{[]int64{top*int64(len(sofar.dice)) + face}, f.chance})
			default:
				die = append(die, f)
			}
		}
	}
	roll(fall{chance: 1})
	falls := []fall{{chance: 1}}
	for range p.Count {
		var longer []fall
		for _, f := range falls {
			for _, d := range die {
				longer = append(longer, fall{slices.Concat(f.dice, d.dice), f.chance * d.chance})
			}
		}
		falls = longer
	}
	return falls
}

// plainLook applies a keep and reads the views, one die at a time.
func plainLook(dice []int64, k Keep, views []View) string {
	slices.Sort(dice)
	n := int(min(max(k.N, 0), int64(len(dice))))
	if k.Highest {
		slices.Reverse(dice)
	}
	if k.Only {
		dice = dice[:n]
	} else {
		dice = dice[n:]
	}
	slices.Sort(dice)
	slices.Reverse(dice)
	var look [][]int64
	for _, v := range views {
		var sum, passed int64
		for _, d := range dice {
			sum += d
			if x, bound := float64(d), v.Bound.Float(); x < bound && v.Test&Below != 0 || x == bound && v.Test&Equal != 0 || x > bound && v.Test&Above != 0 {
				passed++
			}
		}
		if v.Measure == Highest {
			look = append(look, dice[:min(len(dice), int(v.Bound.Num))])
		} else {
			look = append(look, []int64{[...]int64{Sum: sum, Size: int64(len(dice)), Count: passed}[v.Measure]})
		}
	}
	return fmt.Sprint(look)
}

func look(values []int64, views []View, hands *Hands) string {
	var all [][]int64
	for i, v := range views {
		if v.Measure == Highest {
			all = append(all, hands.Append(nil, Hand(values[i])))
		} else {
			all = append(all, values[i:i+1])
		}
	}
	return fmt.Sprint(all)
}

func spread(t *rapid.T, p *Pool, views []View) map[string]float64 {
	var hands Hands
	odds := Spread(p, views, &hands, &Budget{Steps: 1e8, Cases: 1e6})
	if odds == nil {
		t.Fatal("a small pool went past the budget")
	}
	chances := map[string]float64{}
	for i, chance := range odds.Chances {
		chances[look(odds.Views[i*len(views):], views, &hands)] += chance
	}
	return chances
}

func TestSpreadEqualsListingEveryRoll(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, views := drawPool(t), drawViews(t)
		got, want := spread(t, p, views), map[string]float64{}
		for _, f := range everyFall(p) {
			want[plainLook(f.dice, p.Keep, views)] += f.chance
		}
		if len(got) != len(want) {
			t.Fatalf("got %v, want %v", got, want)
		}
		for seen, chance := range want {
			if !(math.Abs(got[seen]/chance-1) < 1e-9) {
				t.Fatalf("%s has chance %g, want %g", seen, got[seen], chance)
			}
		}
	})
}

// Each count must be within 6 sd + 6 of its expectation, which chance alone breaks less than once in 10^8.
func TestRollerAgreesWithSpread(t *testing.T) {
	const rolls = 1000
	rapid.Check(t, func(t *rapid.T) {
		p, views := drawPool(t), drawViews(t)
		want, seen := spread(t, p, views), map[string]float64{}
		var roller Roller
		var hands Hands
		stream, values := rng.Stream(1), make([]int64, len(views))
		for range rolls {
			roller.Roll(p, &stream)
			for i, v := range views {
				values[i] = roller.View(v, &hands)
			}
			outcome := look(values, views, &hands)
			if seen[outcome]++; want[outcome] == 0 {
				t.Fatalf("rolled %s, which cannot happen", outcome)
			}
		}
		for outcome, chance := range want {
			if math.Abs(seen[outcome]-rolls*chance) > 6*math.Sqrt(rolls*chance*max(0, 1-chance))+6 {
				t.Fatalf("%s came up %v times in %d, at a chance of %g", outcome, seen[outcome], rolls, chance)
			}
		}
	})
}

func TestARolledDieStopsExplodingAfterTwentyExtraRolls(t *testing.T) {
	p := &Pool{Count: 1000, Faces: append(slices.Repeat([]int64{1}, 99), 0), Explode: Compound}
	var roller Roller
	roller.Roll(p, new(rng.Stream))
	if got := slices.Max(roller.Kept); got != 21 {
		t.Errorf("the longest chain has %d top faces, want 21", got)
	}
}

func TestSpreadGivesUpPastItsBudgetOrWhenAsked(t *testing.T) {
	for name, keep := range map[string]Keep{"summed": {}, "sorted": {Only: true, Highest: true, N: 50}} {
		for limit, budget := range map[string]*Budget{
			"steps": {Steps: 1000, Cases: 1e9}, "cases": {Steps: 1e9, Cases: 100}, "stop": {Steps: 1e9, Cases: 1e9, Stop: func() bool { return true }},
		} {
			if Spread(&Pool{Count: 100, Sides: 100, Keep: keep}, []View{{Measure: Sum}}, new(Hands), budget) != nil {
				t.Errorf("a %s pool ignored its budget's %s", name, limit)
			}
		}
	}
}
