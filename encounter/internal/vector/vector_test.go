package vector_test

import (
	"math"
	"testing"

	"boutsim/encounter/internal/vector"
	"boutsim/encounter/internal/vector/shape"
	"boutsim/rng"
)

func TestUnpackAndDotAtEveryLengthAndLevel(t *testing.T) {
	const shift, mask, base = 13, 1<<21 - 1, -1 << 20
	s := rng.Stream(1)
	for level := range vector.Best() + 1 {
		for n := range 70 {
			words, xs, ys := make([]uint64, n), make([]int64, n), make([]int64, n)
			var wantSum, wantProducts int64
			for i := range words {
				words[i], ys[i] = s.Next(), int64(int32(s.Next()))
				x := int64(words[i]>>shift%(mask+1)) + base
				wantSum, wantProducts = wantSum+x, wantProducts+x*ys[i]
			}
			level.Unpack(xs, words, shift, mask, base)
			if sum, products := level.Dot(xs, ys); sum != wantSum || products != wantProducts {
				t.Errorf("level %d, %d numbers: got %d and %d, want %d and %d", level, n, sum, products, wantSum, wantProducts)
			}
		}
	}
}

// A draw that is the very last of an outcome picks it, and the next one does not, although all their leading bits are the same.
func TestAPassTellsDrawsApartByTheirLastBit(t *testing.T) {
	const slots = 1 << shape.GuideBits
	for level := range vector.Best() + 1 {
		for below := range uint64(3) {
			stream := rng.Stream(42)
			lanes := &shape.Lanes{}
			lanes.Streams[0], lanes.Tags[0].Trial = stream, 7
			draw := stream.Next()
			tables := &shape.Tables{Exact: slots, Firsts: make([]uint32, slots), Lasts: []uint64{draw - below, draw - below + 1, math.MaxUint64}}
			for range slots {
				tables.Entries = append(tables.Entries, shape.Unsure)
			}
			for outcome := range uint64(3) {
				tables.Entries = append(tables.Entries, outcome<<shape.GainBits|10*outcome)
				tables.Edges = append(tables.Edges, shape.Ended|uint32(outcome)<<shape.MoveBits)
			}
			kept := level.Pass(lanes, tables, 1)
			if gain := lanes.Words[7] % (1 << shape.GainBits); kept != 0 || lanes.Spots[7] != tables.Edges[below] || gain != 10*below {
				t.Errorf("level %d: kept %d lanes, at spot %x with a gain of %d; want outcome %d", level, kept, lanes.Spots[7], gain, below)
			}
		}
	}
}
