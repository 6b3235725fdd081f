// Package vector holds the three loops of the fast path that gain from vector
// instructions, each in plain Go and in assembly that must give the same
// numbers. Packages lanes and tally call them. Lookups in tables are not among
// them: on many processors a gather is slower than the loads that it replaces.
package vector

import "boutsim/rng"

//go:generate go run ./generate -out kernels_amd64.s -stubs kernels_amd64.go -pkg vector

// A Level is a set of instructions. Each has those of the ones before.
type Level uint8

// The levels.
const (
	Plain Level = iota
	AVX2
	AVX512
)

// The layout of a spot, which is where a trial is on its track.
const (
	MoveBits = 10      // the lowest say which move it draws next; those above, where that move's edges begin
	Ended    = 1 << 31 // it draws no more
	// GuideBits is how many of a draw's leading bits go into its slot.
	GuideBits = 11
)

// Width is the most lanes.
const Width = 1024

// room lets a kernel work on whole vectors past the last lane.
const room = Width + 8

// Lanes are trials in flight. The assembly knows this layout.
type Lanes struct {
	Streams [room]rng.Stream // from which each draws next
	Spots   [room]uint32
	Trials  [room]uint32
	// Slots are each lane's move followed by the leading bits of its draw.
	Slots [room]uint32
}

// Sift drops those of the first n lanes that have ended, works out the slots of the others, and returns how many they are.
func (level Level) Sift(l *Lanes, n int) int {
	if level > Plain {
		for i := n; i%8 != 0; i++ {
			l.Spots[i] = Ended
		}
		return level.sift(l, (n+7)&^7)
	}
	kept := uint(0)
	for i, spot := range l.Spots[:n] {
		// Every lane is written, and is kept only by counting it: there is no branch to mispredict.
		to, stream := kept%Width, l.Streams[i]
		l.Streams[to], l.Spots[to], l.Trials[to] = stream, spot, l.Trials[i]
		l.Slots[to] = spot%(1<<MoveBits)<<GuideBits | uint32(stream.Next()>>(64-GuideBits))
		kept += uint(^spot >> 31)
	}
	return int(kept)
}

// Unpack sets each of some numbers to a field of a word, plus a base.
func (level Level) Unpack(to []int64, words []uint64, shift uint, mask uint64, base int64) {
	done := 0
	if words = words[:len(to)]; level > Plain {
		done = unpack(to, words, shift, mask, base)
	}
	for i := done; i < len(to); i++ {
		to[i] = int64(words[i]>>(shift&63)&mask) + base
	}
}

// Dot returns the sum of some numbers, and the sum of their products with some others. All must fit in 32 bits.
func (level Level) Dot(xs, ys []int64) (sum, products int64) {
	done := 0
	if ys = ys[:len(xs)]; level > Plain {
		done, sum, products = dot(xs, ys)
	}
	for i := done; i < len(xs); i++ {
		sum, products = sum+xs[i], products+xs[i]*ys[i]
	}
	return sum, products
}
