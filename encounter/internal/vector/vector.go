// Package vector holds the three loops that a fast run spends its time in, each
// in plain Go and in assembly that must give the same numbers. Packages lanes
// and tally call them.
package vector

//go:generate go run ./generate -out kernels_amd64.s -stubs kernels_amd64.go -pkg vector

// A Level is a set of instructions. Each has those of the ones before.
type Level uint8

// The levels.
const (
	Plain Level = iota
	AVX2
	AVX512
)

// Unpack sets each of some numbers to a field of a word, plus a base.
func (level Level) Unpack(to []int64, words []uint64, shift uint, mask uint64, base int64) {
	done := 0
	if words = words[:len(to)]; level > Plain {
		done = unpack(to, words, shift, mask, base)
	}
	to, words = to[done:], words[done:]
	for i, word := range words[:len(to)] {
		to[i] = int64(word>>(shift&63)&mask) + base
	}
}

// Dot returns the sum of some numbers, and the sum of their products with some others. All must fit in 32 bits.
func (level Level) Dot(xs, ys []int64) (sum, products int64) {
	done := 0
	if ys = ys[:len(xs)]; level > Plain {
		done, sum, products = dot(xs, ys)
	}
	xs, ys = xs[done:], ys[done:]
	for i, y := range ys[:len(xs)] {
		sum, products = sum+xs[i], products+xs[i]*y
	}
	return sum, products
}
