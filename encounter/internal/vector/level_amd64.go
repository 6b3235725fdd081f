//go:build !purego

package vector

import "golang.org/x/sys/cpu"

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

func (level Level) sift(l *Lanes, n int) int {
	if level == AVX512 {
		return sift512((*uint64)(&l.Streams[0]), n)
	}
	return sift256((*uint64)(&l.Streams[0]), n)
}
