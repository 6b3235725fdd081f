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
	field := func(word uint64) int64 { return int64(word>>(shift&63)&mask) + base }
	for ; done+4 <= len(to); done += 4 { // the compiler unrolls nothing
		t, w := (*[4]int64)(to[done:done+4]), (*[4]uint64)(words[done:done+4])
		t[0], t[1], t[2], t[3] = field(w[0]), field(w[1]), field(w[2]), field(w[3])
	}
	for ; done < len(to); done++ {
		to[done] = field(words[done])
	}
}

// Dot returns the sum of some numbers, and the sum of their products with some others. All must fit in 32 bits.
func (level Level) Dot(xs, ys []int64) (sum, products int64) {
	done := 0
	if ys = ys[:len(xs)]; level > Plain {
		done, sum, products = dot(xs, ys)
	}
	for ; done+4 <= len(xs); done += 4 {
		x, y := (*[4]int64)(xs[done:done+4]), (*[4]int64)(ys[done:done+4])
		sum, products = sum+(x[0]+x[1]+x[2]+x[3]), products+(x[0]*y[0]+x[1]*y[1]+x[2]*y[2]+x[3]*y[3])
	}
	for ; done < len(xs); done++ {
		sum, products = sum+xs[done], products+xs[done]*ys[done]
	}
	return sum, products
}
