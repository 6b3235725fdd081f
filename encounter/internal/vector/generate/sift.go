package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The sift kernels add each lane's entry to its counters, and part those that go on from those that have ended.

func counter() reg.GPVirtual {
	n := asm.GP64()
	asm.XORQ(n, n)
	return n
}

// advance moves two counters on by the lanes that ended, given as bits, and by the others.
func advance(ended, kept, done reg.GPVirtual, lanes operand.U8) {
	asm.POPCNTQ(ended, ended)
	asm.ADDQ(ended, done)
	asm.ADDQ(lanes, kept)
	asm.SUBQ(ended, kept)
}

// sift512 also takes each lane's leap from a list of sixteen, which fits in two registers.
func sift512() {
	kernel("sift512", "func(lanes *uint64, n int, leaps *uint64) (kept int)")
	leaps, low, high := param("leaps"), asm.ZMM(), asm.ZMM()
	asm.VMOVDQU64(operand.Mem{Base: leaps}, low)
	asm.VMOVDQU64(operand.Mem{Base: leaps, Disp: 64}, high)
	column, n, kept, done := lanes(), param("n"), counter(), counter()
	endedBit := constant(1<<31, asm.ZMM())
	loop(n, 8, func(i reg.Register) {
		tags, packed, streams, going, ended := asm.ZMM(), asm.ZMM(), asm.ZMM(), asm.K(), asm.K()
		put := func(v, which reg.Register, to operand.Mem) {
			picked := asm.ZMM()
			asm.VPCOMPRESSQ_Z(v, which, picked)
			asm.VMOVDQU64(picked, to)
		}
		asm.VMOVDQU64(column("Tags", i, 0), tags)
		asm.VMOVDQU64(column("Packed", i, 0), packed)
		asm.VMOVDQU64(column("Streams", i, 0), streams)
		asm.VPADDQ(column("Entries", i, 0), packed, packed)
		leaps := asm.ZMM()
		asm.VMOVDQA64(tags, leaps)
		asm.VPERMI2Q(high, low, leaps)
		asm.VPADDQ(leaps, streams, streams)
		asm.VPTESTMQ(endedBit, tags, ended)
		asm.KNOTB(ended, going)
		put(tags, going, column("Tags", kept, 0))
		put(packed, going, column("Packed", kept, 0))
		put(streams, going, column("Streams", kept, 0))
		put(tags, ended, column("DoneTags", done, 0))
		put(packed, ended, column("DonePacked", done, 0))
		bits := asm.GP64()
		asm.KMOVB(ended, bits.As32())
		advance(bits, kept, done, 8)
	})
	asm.Store(kept, asm.Return("kept"))
	finish()
}

// shuffles declares, for each set of four lanes that have ended, the indexes of
// the 32-bit halves that bring the others to the front; and then those that bring these.
func shuffles() operand.Mem {
	table := asm.GLOBL("shuffles", asm.RODATA|asm.NOPTR)
	for ended := range 16 {
		var indexes [2][]byte
		for lane := range byte(4) {
			list := &indexes[ended>>lane&1]
			*list = append(*list, 2*lane, 2*lane+1)
		}
		asm.DATA(16*ended, operand.String(string(indexes[0])+string(indexes[1])+string(indexes[1])+string(indexes[0])))
	}
	return table
}

func sift256() {
	table := shuffles()
	kernel("sift256", "func(lanes *uint64, n int) (kept int)")
	column, n, kept, done, shuffle := lanes(), param("n"), counter(), counter(), asm.GP64()
	asm.LEAQ(table, shuffle)
	loop(n, 4, func(i reg.Register) {
		tags, packed, streams, going, ended, bits := asm.YMM(), asm.YMM(), asm.YMM(), asm.YMM(), asm.YMM(), asm.GP64()
		put := func(v, which reg.Register, to operand.Mem) {
			picked := asm.YMM()
			asm.VPERMD(v, which, picked)
			asm.VMOVDQU(picked, to)
		}
		asm.VMOVDQU(column("Tags", i, 0), tags)
		asm.VMOVDQU(column("Packed", i, 0), packed)
		asm.VMOVDQU(column("Streams", i, 0), streams)
		asm.VPADDQ(column("Entries", i, 0), packed, packed)
		asm.VPSLLQ(operand.U8(32), tags, ended)
		asm.VMOVMSKPD(ended, bits.As32())
		asm.ADDQ(bits, bits)
		asm.VPMOVZXBD(at(shuffle, bits, 8, 0), going)
		asm.VPMOVZXBD(at(shuffle, bits, 8, 8), ended)
		put(tags, going, column("Tags", kept, 0))
		put(packed, going, column("Packed", kept, 0))
		put(streams, going, column("Streams", kept, 0))
		put(tags, ended, column("DoneTags", done, 0))
		put(packed, ended, column("DonePacked", done, 0))
		advance(bits, kept, done, 4)
	})
	asm.Store(kept, asm.Return("kept"))
	finish()
}
