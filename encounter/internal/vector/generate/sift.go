package main

import (
	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These mirror packages vector and rng, which cannot be imported until this has run. Their tests hold the two to agree.
const (
	moveBits, guideBits = 10, 11

	room                          = 1024 + 8
	streams, spots, trials, slots = 0, 8 * room, 12 * room, 16 * room

	gamma, firstFactor, secondFactor = 0x9e3779b97f4a7c15, 0xbf58476d1ce4e5b9, 0x94d049bb133111eb
)

// sift opens a kernel that takes eight lanes at a time, and closes it with the count of those kept.
func sift(name string, prepare func() (body func(lanes, i reg.Register, kept reg.GPVirtual))) {
	asm.TEXT(name, asm.NOSPLIT, "func(lanes *uint64, n int) (kept int)")
	asm.Pragma("noescape")
	lanes, n, kept := param("lanes"), param("n"), asm.GP64()
	asm.XORQ(kept, kept)
	body := prepare()
	loop(n, 8, func(i reg.Register) { body(lanes, i, kept) })
	asm.Store(kept, asm.Return("kept"))
	finish()
}

// The last step of SplitMix64 leaves the leading bits alone, so neither kernel takes it.

func sift512() {
	sift("sift512", func() func(lanes, i reg.Register, kept reg.GPVirtual) {
		step, first, second := constant(gamma, asm.ZMM()), constant(firstFactor, asm.ZMM()), constant(secondFactor, asm.ZMM())
		ended := constant(1<<63|1<<31, asm.YMM())
		return func(lanes, i reg.Register, kept reg.GPVirtual) {
			spot, trial, z, shifted, going := asm.YMM(), asm.YMM(), asm.ZMM(), asm.ZMM(), asm.K()
			asm.VMOVDQU(at(lanes, i, 4, spots), spot)
			asm.VMOVDQU(at(lanes, i, 4, trials), trial)
			asm.VMOVDQU64(at(lanes, i, 8, streams), z)
			asm.VPTESTNMD(ended, spot, going)
			asm.VPCOMPRESSD(spot, going, spot)
			asm.VPCOMPRESSD(trial, going, trial)
			asm.VPCOMPRESSQ(z, going, z)
			asm.VMOVDQU(spot, at(lanes, kept, 4, spots))
			asm.VMOVDQU(trial, at(lanes, kept, 4, trials))
			asm.VMOVDQU64(z, at(lanes, kept, 8, streams))

			asm.VPADDQ(step, z, z)
			for _, round := range []struct {
				shift  operand.U8
				factor reg.VecVirtual
			}{{30, first}, {27, second}} {
				asm.VPSRLQ(round.shift, z, shifted)
				asm.VPXORQ(shifted, z, z)
				asm.VPMULLQ(round.factor, z, z)
			}
			asm.VPSRLQ(operand.U8(64-guideBits), z, z)
			asm.VPMOVQD(z, trial)
			storeSlots(spot, trial, at(lanes, kept, 4, slots))

			count := asm.GP64()
			asm.KMOVB(going, count.As32())
			asm.POPCNTQ(count, count)
			asm.ADDQ(count, kept)
		}
	})
}

// storeSlots puts the moves of some spots before the leading bits of their draws.
func storeSlots(spot, leading reg.Register, to operand.Mem) {
	asm.VPSLLD(operand.U8(32-moveBits), spot, spot)
	asm.VPSRLD(operand.U8(32-moveBits-guideBits), spot, spot)
	asm.VPOR(leading, spot, spot)
	asm.VMOVDQU(spot, to)
}

// shuffles declares, for each set of four lanes that have ended, the 32-bit
// indexes that bring the others to the front: first of 64-bit lanes, then of 32-bit ones.
func shuffles() operand.Mem {
	table := asm.GLOBL("shuffles", asm.RODATA|asm.NOPTR)
	for ended := range 16 {
		var indexes [16]byte
		kept := 0
		for lane := range byte(4) {
			if ended>>lane&1 == 0 {
				indexes[2*kept], indexes[2*kept+1], indexes[8+kept] = 2*lane, 2*lane+1, lane
				kept++
			}
		}
		asm.DATA(16*ended, operand.String(indexes[:]))
	}
	return table
}

func sift256() {
	table := shuffles()
	sift("sift256", func() func(lanes, i reg.Register, kept reg.GPVirtual) {
		step, shuffle := constant(gamma, asm.YMM()), asm.GP64()
		first, second := newFactor(firstFactor), newFactor(secondFactor)
		lowHalves := asm.YMM()
		asm.VPMOVZXBD(constant(0x06040200, asm.XMM()), lowHalves)
		asm.LEAQ(table, shuffle)
		return func(lanes, i reg.Register, kept reg.GPVirtual) {
			for half := range 2 {
				spot, trial, z, wide, narrow, ended := asm.XMM(), asm.XMM(), asm.YMM(), asm.YMM(), asm.XMM(), asm.GP64()
				asm.VMOVDQU(at(lanes, i, 4, spots+16*half), spot)
				asm.VMOVDQU(at(lanes, i, 4, trials+16*half), trial)
				asm.VMOVMSKPS(spot, ended.As32())
				asm.ADDQ(ended, ended)
				asm.VPMOVZXBD(at(shuffle, ended, 8, 0), wide)
				asm.VPMOVZXBD(at(shuffle, ended, 8, 8), narrow)
				asm.VPERMILPS(narrow, spot, spot)
				asm.VPERMILPS(narrow, trial, trial)
				asm.VPERMD(at(lanes, i, 8, streams+32*half), wide, z)
				asm.VMOVDQU(spot, at(lanes, kept, 4, spots))
				asm.VMOVDQU(trial, at(lanes, kept, 4, trials))
				asm.VMOVDQU(z, at(lanes, kept, 8, streams))

				asm.VPADDQ(step, z, z)
				first.mix(z, 30)
				second.mix(z, 27)
				asm.VPSRLQ(operand.U8(64-guideBits), z, z)
				asm.VPERMD(z, lowHalves, z)
				storeSlots(spot, z.AsX(), at(lanes, kept, 4, slots))

				asm.XORQ(operand.U8(0b11110), ended)
				asm.POPCNTQ(ended, ended)
				asm.ADDQ(ended, kept)
			}
		}
	})
}

// A factor is a 64-bit multiplier in halves, since AVX2 multiplies only 32 bits by 32.
type factor struct{ low, high reg.VecVirtual }

func newFactor(n uint64) factor { return factor{constant(n, asm.YMM()), constant(n>>32, asm.YMM())} }

// mix sets z to (z ^ z>>shift) × the factor.
func (f factor) mix(z reg.VecVirtual, shift operand.U8) {
	a, b := asm.YMM(), asm.YMM()
	asm.VPSRLQ(shift, z, a)
	asm.VPXOR(a, z, z)
	asm.VPSRLQ(operand.U8(32), z, a)
	asm.VPMULUDQ(f.low, a, a)
	asm.VPMULUDQ(f.high, z, b)
	asm.VPMULUDQ(f.low, z, z)
	asm.VPADDQ(a, b, a)
	asm.VPSLLQ(operand.U8(32), a, a)
	asm.VPADDQ(a, z, z)
}
