//go:build !purego

package vector

import (
	"golang.org/x/sys/cpu"

	"boutsim/encounter/internal/vector/shape"
)

// Best returns the highest level of this processor. GODEBUG=cpu.avx512f=off or cpu.avx2=off lowers it.
func Best() Level {
	switch x := &cpu.X86; {
	case !x.HasAVX2 || !x.HasPOPCNT:
		return Plain
	case x.HasAVX512F && x.HasAVX512DQ && x.HasAVX512VL:
		return AVX512
	}
	return AVX2
}

// pass leaves the lanes that end in DoneTags and DonePacked.
func (level Level) pass(l *shape.Lanes, t *shape.Tables, n int) int {
	const block = 8
	whole := (n + block - 1) &^ (block - 1)
	// The last block is filled with copies of a lane, which are safe to look up, and are then marked as ended.
	for i := n; i < whole; i++ {
		l.Streams[i], l.Tags[i] = l.Streams[0], l.Tags[0]
	}
	lanes := (*uint64)(&l.Streams[0])
	if level == AVX512 {
		draw512(lanes, whole)
	} else {
		draw256(lanes, whole)
	}
	lookUpEntries(lanes, &t.Exact, whole)
	lookUpEdges(lanes, &t.Exact, whole)
	for i := n; i < whole; i++ {
		l.Tags[i].Spot = shape.Ended
	}
	var noLeaps [16]uint64
	if level == AVX512 && t.Moves <= len(noLeaps) {
		return sift512(lanes, whole, (*uint64)(&t.Leaps[0]))
	}
	lookUpLeaps(lanes, &t.Exact, whole)
	if level == AVX512 {
		return sift512(lanes, whole, &noLeaps[0])
	}
	return sift256(lanes, whole)
}
