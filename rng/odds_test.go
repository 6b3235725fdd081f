package rng_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sort"
	"testing"

	"boutsim/rng"
)

func ExampleOdds() {
	blows := []string{"miss", "hit", "crit"}
	odds := rng.NewOdds([]float64{0.45, 0.5, 0.05})
	fmt.Println(blows[odds.Pick(0)], blows[odds.Pick(math.MaxUint64/2)], blows[odds.Pick(math.MaxUint64)])
	// Output: miss hit crit
}

func TestPickEqualsAPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		chances, total := make([]float64, 1+random.IntN(200)), 0.0
		for i := range chances {
			if i == len(chances)/2 || random.IntN(5) > 0 {
				chances[i] = math.Pow(random.Float64(), 8)
			}
			total += chances[i]
		}
		for i := range chances {
			chances[i] /= total
		}
		odds := rng.NewOdds(chances)

		for range 200 {
			draw, want := random.Uint64(), 0
			for left := math.Ldexp(float64(draw), -64); left >= chances[want]; want++ {
				left -= chances[want]
			}
			if got := odds.Pick(draw); got != want {
				t.Fatalf("draw %d of %v picks %d, want %d", draw, chances, got, want)
			}
		}
		ends := odds.Ends()
		for _, end := range ends {
			for _, draw := range []uint64{end - 1, end} {
				want := sort.Search(len(ends), func(i int) bool { return draw < ends[i] })
				if got := odds.Pick(draw); got != want || chances[got] == 0 {
					t.Fatalf("draw %d of %v picks %d, want %d", draw, chances, got, want)
				}
			}
		}
	}
}

func TestAOneInATrillionOutcomeExists(t *testing.T) {
	const rare = 1e-12
	for place := range 3 {
		odds := rng.NewOdds(slices.Insert([]float64{0.3, 0.7 - rare}, place, rare))
		bounds := slices.Concat([]uint64{0}, odds.Ends(), []uint64{0})
		first, width := bounds[place], bounds[place+1]-bounds[place]
		if share := math.Ldexp(float64(width), -64); math.Abs(share/rare-1) > 1e-6 {
			t.Errorf("in place %d it has %g of the draws", place, share)
		}
		if odds.Pick(first) != place || odds.Pick(first+width-1) != place {
			t.Errorf("in place %d its own draws do not pick it", place)
		}
	}
}

func TestACertainOutcomeIsAlwaysPicked(t *testing.T) {
	for want, chances := range [][]float64{{1}, {0, 1, 0}, {0, 0, 1}} {
		for _, draw := range []uint64{0, 1 << 63, math.MaxUint64} {
			if got := rng.NewOdds(chances).Pick(draw); got != want {
				t.Errorf("draw %d of %v picks %d", draw, chances, got)
			}
		}
	}
}
