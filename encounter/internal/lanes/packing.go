package lanes

import (
	"math/bits"
	"slices"

	"boutsim/encounter/internal/graph"
	"boutsim/encounter/internal/vector/shape"
)

// span is how many draws' gains a packed word has room for, the ending's among them.
const span = 31

// A packing holds a trial's counters as fields of a word or a few, so that one addition serves them all.
type packing struct {
	fields []field
	words  []word
}

// A field is a counter that can change.
type field struct {
	counter     int
	word        int
	shift       uint
	mask        uint64
	least, most int64 // that one step adds, 0 included
}

// A word has what each outcome and each ending adds to it, and the value that it starts from, which keeps its fields above 0.
type word struct {
	outcomes, endings []uint64 // endings is nil if none adds anything
	bias              uint64
}

// pack lays out the fields, and reports whether the gains are small enough that no sum of them overflows.
func (p *packing) pack(outcomes, endings [][]graph.Gain, counters int) bool {
	const largest = 1 << 28 // times at most 2^34 draws in a bout
	all := make([]field, counters)
	all[counters-1].most = 1 // the rounds are always the last field
	step := make([]int64, counters)
	for _, list := range [][][]graph.Gain{outcomes, endings} {
		for _, gains := range list {
			for _, g := range gains {
				if g.Amount > largest || g.Amount < -largest {
					return false
				}
				step[g.Counter] += g.Amount
				f := &all[g.Counter]
				f.least, f.most = min(f.least, step[g.Counter]), max(f.most, step[g.Counter])
			}
			for _, g := range gains {
				step[g.Counter] = 0
			}
		}
	}

	// The first word shares an entry with the branch. What carries out of its fields does no harm.
	used, size := []uint{0}, func(word int) uint { return [...]uint{shape.GainBits, 64}[min(word, 1)] }
	for counter := range all {
		f := &all[counter]
		if width := uint(bits.Len64(uint64(f.most-f.least) * span)); width > 0 {
			for ; f.word < len(used) && used[f.word]+width > size(f.word); f.word++ {
			}
			if f.word == len(used) {
				used = append(used, 0)
			}
			f.counter, f.shift, f.mask = counter, used[f.word], 1<<width-1
			used[f.word] += width
			p.fields = append(p.fields, *f)
		}
	}
	for w := range used {
		packed := word{outcomes: packGains(outcomes, all, w), endings: packGains(endings, all, w)}
		if !slices.ContainsFunc(packed.endings, func(gain uint64) bool { return gain != 0 }) {
			packed.endings = nil
		}
		for _, f := range p.fields {
			if f.word == w {
				packed.bias += uint64(-f.least*span) << f.shift
			}
		}
		p.words = append(p.words, packed)
	}
	return true
}

func packGains(list [][]graph.Gain, fields []field, word int) []uint64 {
	packed := make([]uint64, len(list))
	for i, gains := range list {
		for _, g := range gains {
			if f := fields[g.Counter]; f.word == word {
				packed[i] += uint64(g.Amount) << f.shift
			}
		}
	}
	return packed
}

func (f *field) of(packed uint64) int64 { return int64(packed>>(f.shift&63)&f.mask) + f.least*span }
