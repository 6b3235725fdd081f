// Package shape is the memory that the fast path's kernels work on. Package
// lanes fills it, and package vector and the generator of its assembly both take its layout from here.
package shape

import "boutsim/rng"

// A spot is 32 bits that say where a trial is on its track. The lowest are the
// move that it draws next, and those above the index at which that move's edges begin.
const (
	MoveBits = 10
	Moves    = 1 << MoveBits
	Ended    = 1 << 31 // it draws no more, and the index is that of its ending
)

// An entry is 64 bits that say what a draw does: what it adds to a trial's
// packed counters, and above that which of its move's edges it takes.
const (
	GainBits = 48
	Unsure   = 1 << 63 // the draws of this slot do not all pick one outcome
)

// GuideBits is how many of a draw's leading bits follow its move in the number of its slot.
const GuideBits = 11

// Tables are a track as the kernels read it. They check no index.
type Tables struct {
	// Entries has one for each slot, and from Exact on one for each outcome.
	Entries []uint64
	Exact   uint64
	Firsts  []uint32 // by slot, the first outcome that its draws pick
	Lasts   []uint64 // by outcome, the highest draw that picks it
	Edges   []uint32 // spots
	// Leaps go, for each move, from where the draw before was taken to where its own is.
	Leaps [Moves]rng.Stream
	Moves int // that there are
}

// Width is the most lanes.
const Width = 1024

// room lets a kernel work on whole vectors past the last lane, and keeps the columns from sharing cache sets.
const room = Width + 24

// A Tag is a trial and its spot.
type Tag struct{ Spot, Trial uint32 }

// Lanes are trials in flight, side by side.
type Lanes struct {
	Streams [room]rng.Stream // from which each draws next
	Tags    [room]Tag
	Packed  [room]uint64
	Slots   [room]uint64 // that the latest pass used, in the order that it found the lanes

	// By trial, once it has ended.
	Spots [Width]uint32
	Words [Width]uint64

	// What one kernel leaves for the next.
	Entries, Firsts [room]uint64
	DoneTags        [room]Tag
	DonePacked      [room]uint64
}
