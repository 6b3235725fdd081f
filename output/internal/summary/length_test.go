package summary

import (
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"boutsim/encounter"
)

func TestAFreakBoutDoesNotFlattenTheHistogram(t *testing.T) {
	got := binned([]encounter.Length{{Rounds: 2, Share: 0.25}, {Rounds: 4, Share: 0.5}, {Rounds: 5, Share: 0.25 - 1.0/1024}, {Rounds: 900, Share: 1.0 / 1024}}, maxBins, tail)
	if want := []bin{{2, 2, 0.25}, {3, 3, 0}, {4, 4, 0.5}, {5, 5, 0.25 - 1.0/1024}, {6, 900, 1.0 / 1024}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestEachBinHoldsTheBoutsThatItsLabelNames(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		counts, total, span := map[int]int{}, 0, 1<<r.IntN(20)
		for range 1 + r.IntN(40) {
			n := 1 << r.IntN(10)
			counts[r.IntN(span)] += n
			total += n
		}
		var lengths []encounter.Length
		for _, rounds := range slices.Sorted(maps.Keys(counts)) {
			lengths = append(lengths, encounter.Length{Rounds: rounds, Share: float64(counts[rounds]) / float64(total)})
		}
		bins, next := binned(lengths, maxBins, tail), lengths[0].Rounds
		for _, b := range bins {
			want := 0.0
			for _, length := range lengths {
				if b.first <= length.Rounds && length.Rounds <= b.last {
					want += length.Share
				}
			}
			if b.first != next || b.last < b.first || math.Abs(b.share-want) > 1e-12 {
				t.Fatalf("%v should start at %d and hold %v", b, next, want)
			}
			next = b.last + 1
		}
		if len(bins) > maxBins || next != lengths[len(lengths)-1].Rounds+1 {
			t.Fatalf("got %v", bins)
		}
	}
}
