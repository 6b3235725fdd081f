package main

import (
	"fmt"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"boutsim/encounter/internal/vector/shape"
)

// lookUp takes each lane from its slot to its next spot. It is scalar, and serves
// every level: on many processors a vector gather is slower than the loads that it replaces.
func lookUp() {
	const unrolled = 8
	kernel("lookUp", "func(lanes, exact *uint64, n int)")
	first, exact, end := param("lanes"), param("exact"), param("n")
	table := func(name string) operand.Mem {
		return operand.Mem{Base: exact, Disp: offsetOf[shape.Tables](name) - offsetOf[shape.Tables]("Exact")}
	}
	// Addresses with no index keep a store, and an addition to memory, in fewer steps.
	column := func(name string, lane int) operand.Mem {
		return operand.Mem{Base: first, Disp: offsetOf[shape.Lanes](name) + 8*lane}
	}
	label := func(name string, lane int) string { return fmt.Sprint(name, lane) }
	entries, edges := asm.GP64(), asm.GP64()
	asm.MOVQ(table("Entries"), entries)
	asm.MOVQ(table("Edges"), edges)
	asm.LEAQ(at(first, end, 8, 0), end)

	asm.Label("block")
	for lane := range unrolled {
		entry, spot := asm.GP64(), asm.GP64()
		asm.Label(label("lane", lane))
		asm.MOVQ(column("Slots", lane), entry)
		asm.MOVQ(at(entries, entry, 8, 0), entry)
		asm.TESTQ(entry, entry)
		asm.JS(operand.LabelRef(label("search", lane)))
		asm.MOVQ(entry, column("Gains", lane))
		asm.SHRQ(operand.U8(shape.GainBits), entry)
		asm.MOVL(column("Tags", lane), spot.As32())
		asm.SHRL(operand.U8(shape.MoveBits), spot.As32())
		asm.ADDQ(entry, spot)
		asm.MOVL(at(edges, spot, 4, 0), spot.As32())
		asm.MOVL(spot.As32(), column("Tags", lane))
		asm.ANDL(operand.U32(shape.Moves-1), spot.As32())
		asm.MOVQ(table("Leaps").Idx(spot, 8), spot)
		asm.MOVQ(spot, column("Leaps", lane))
	}
	asm.ADDQ(operand.U8(8*unrolled), first)
	asm.CMPQ(first, end)
	asm.JCS(operand.LabelRef("block"))
	asm.RET()

	for lane := range unrolled {
		asm.Label(label("search", lane))
		draw, outcome, list := wholeDraw(column("Streams", lane)), asm.GP64(), asm.GP64()
		asm.MOVQ(column("Slots", lane), outcome)
		asm.MOVQ(table("Firsts"), list)
		asm.MOVL(at(list, outcome, 4, 0), outcome.As32())
		asm.MOVQ(table("Lasts"), list)
		// Most slots hold two outcomes, so one step is taken with no branch.
		asm.CMPQ(at(list, outcome, 8, 0), draw)
		asm.ADCQ(operand.I8(-1), outcome)
		asm.Label(label("next", lane))
		asm.INCQ(outcome)
		asm.CMPQ(at(list, outcome, 8, 0), draw)
		asm.JCS(operand.LabelRef(label("next", lane)))
		asm.ADDQ(table("Exact"), outcome)
		asm.MOVQ(outcome, column("Slots", lane))
		asm.JMP(operand.LabelRef(label("lane", lane)))
	}
}

// wholeDraw returns all 64 bits of a stream's next draw.
func wholeDraw(stream operand.Mem) reg.Register {
	z, other := asm.GP64(), asm.GP64()
	fold := func(shift operand.U8) {
		asm.MOVQ(z, other)
		asm.SHRQ(shift, other)
		asm.XORQ(other, z)
	}
	times := func(factor operand.U64) {
		asm.MOVQ(factor, other)
		asm.IMULQ(other, z)
	}
	asm.MOVQ(operand.U64(gamma), z)
	asm.ADDQ(stream, z)
	fold(30)
	times(firstFactor)
	fold(27)
	times(secondFactor)
	fold(31)
	return z
}
