package main

import (
	"fmt"

	asm "github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"boutsim/encounter/internal/vector/shape"
)

// The lookups are scalar, and serve every level: on many processors a vector
// gather is slower than the loads that it replaces. Each has a loop of its own,
// because a short loop keeps more loads in flight.

const unrolled = 8

// A lookup is a kernel that goes through the lanes one by one.
type lookup struct{ first, exact, end reg.Register }

func newLookup(name string) lookup {
	kernel(name, "func(lanes, exact *uint64, n int)")
	k := lookup{param("lanes"), param("exact"), param("n")}
	asm.LEAQ(at(k.first, k.end, 8, 0), k.end)
	return k
}

func (k lookup) table(name string) operand.Mem {
	return operand.Mem{Base: k.exact, Disp: offsetOf[shape.Tables](name) - offsetOf[shape.Tables]("Exact")}
}

func (k lookup) slice(name string) reg.Register {
	base := asm.GP64()
	asm.MOVQ(k.table(name), base)
	return base
}

// column has no index in its address, which keeps a store, or an addition to memory, in fewer steps.
func (k lookup) column(name string, lane int) operand.Mem {
	return operand.Mem{Base: k.first, Disp: offsetOf[shape.Lanes](name) + 8*lane}
}

func (k lookup) each(body func(lane int)) {
	asm.Label("block")
	for lane := range unrolled {
		body(lane)
	}
	asm.ADDQ(operand.U8(8*unrolled), k.first)
	asm.CMPQ(k.first, k.end)
	asm.JCS(operand.LabelRef("block"))
	asm.RET()
}

// lookUpEdges sets each lane's spot from the branch in its entry.
func lookUpEdges() {
	k := newLookup("lookUpEdges")
	edges := k.slice("Edges")
	k.each(func(lane int) {
		edge := asm.GP64()
		asm.MOVWQZX(k.column("Entries", lane).Offset(shape.GainBits/8), edge)
		asm.ADDQ(k.column("Firsts", lane), edge)
		asm.MOVL(at(edges, edge, 4, 0), edge.As32())
		asm.MOVL(edge.As32(), k.column("Tags", lane))
	})
}

// lookUpLeaps moves each lane's stream to where its next move draws.
func lookUpLeaps() {
	k := newLookup("lookUpLeaps")
	k.each(func(lane int) {
		leap := asm.GP64()
		asm.MOVL(k.column("Tags", lane), leap.As32())
		asm.ANDL(operand.U32(shape.Moves-1), leap.As32())
		asm.MOVQ(k.table("Leaps").Idx(leap, 8), leap)
		asm.ADDQ(leap, k.column("Streams", lane))
	})
}

// lookUpEntries sets each lane's entry from its slot.
func lookUpEntries() {
	k := newLookup("lookUpEntries")
	entries := k.slice("Entries")
	label := func(name string, lane int) string { return fmt.Sprint(name, lane) }
	k.each(func(lane int) {
		entry := asm.GP64()
		asm.Label(label("lane", lane))
		asm.MOVQ(k.column("Slots", lane), entry)
		asm.MOVQ(at(entries, entry, 8, 0), entry)
		asm.MOVQ(entry, k.column("Entries", lane))
		asm.TESTQ(entry, entry)
		asm.JS(operand.LabelRef(label("search", lane)))
	})

	for lane := range unrolled {
		asm.Label(label("search", lane))
		draw, outcome, list := wholeDraw(k.column("Streams", lane)), asm.GP64(), asm.GP64()
		asm.MOVQ(k.column("Slots", lane), outcome)
		asm.MOVQ(k.table("Firsts"), list)
		asm.MOVL(at(list, outcome, 4, 0), outcome.As32())
		asm.MOVQ(k.table("Lasts"), list)
		// Most slots hold two outcomes, so one step is taken with no branch.
		asm.CMPQ(at(list, outcome, 8, 0), draw)
		asm.ADCQ(operand.I8(-1), outcome)
		asm.Label(label("next", lane))
		asm.INCQ(outcome)
		asm.CMPQ(at(list, outcome, 8, 0), draw)
		asm.JCS(operand.LabelRef(label("next", lane)))
		asm.ADDQ(k.table("Exact"), outcome)
		asm.MOVQ(outcome, k.column("Slots", lane))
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
