package vector

import (
	"boutsim/encounter/internal/vector/shape"
	"boutsim/rng"
)

// Begin puts the next n trials of a stream of trials in the lanes, all at one spot and with the same counters.
func (level Level) Begin(l *shape.Lanes, t *shape.Tables, n int, trials rng.Stream, spot uint32, packed uint64) {
	leap := t.Leaps[spot%shape.Moves]
	if level == AVX512 {
		for i := range 8 {
			l.Streams[i], l.Tags[i], l.Packed[i] = trials.Skip(i), shape.Tag{Spot: spot, Trial: uint32(i)}, packed
		}
		begin512((*uint64)(&l.Streams[0]), (n+7)&^7, uint64(leap))
		return
	}
	for i := range min(n, shape.Width) {
		l.Streams[i], l.Tags[i], l.Packed[i] = rng.Stream(trials.Next())+leap, shape.Tag{Spot: spot, Trial: uint32(i)}, packed
	}
}

// Pass takes one draw in each of the first n lanes and moves it along the edge
// that the draw picks. It closes up the lanes that go on, and returns how many they are.
func (level Level) Pass(l *shape.Lanes, t *shape.Tables, n int) int {
	if level == Plain {
		return pass(l, t, n)
	}
	kept := level.pass(l, t, n)
	for i, tag := range l.DoneTags[:n-kept] {
		l.Spots[tag.Trial%shape.Width], l.Words[tag.Trial%shape.Width] = tag.Spot, l.DonePacked[i]
	}
	return kept
}

// pass is in two loops because one would need more registers than there are.
func pass(l *shape.Lanes, t *shape.Tables, n int) int {
	n = min(n, shape.Width)
	for i := range n {
		stream := l.Streams[i]
		l.Slots[i] = uint64(l.Tags[i].Spot%shape.Moves)<<shape.GuideBits | stream.Next()>>(64-shape.GuideBits)
	}
	entries, edges, kept := t.Entries, t.Edges, uint32(0)
	for i := range n {
		entry := entries[l.Slots[i]]
		if entry >= shape.Unsure {
			outcome, stream := t.Firsts[l.Slots[i]], l.Streams[i]
			for draw := stream.Next(); draw > t.Lasts[outcome]; {
				outcome++
			}
			l.Slots[i] = t.Exact + uint64(outcome)
			entry = entries[l.Slots[i]]
		}
		spot := edges[uint64(l.Tags[i].Spot>>shape.MoveBits)+entry>>shape.GainBits]
		trial, packed, to := l.Tags[i].Trial%shape.Width, l.Packed[i]+entry, kept%shape.Width
		// A lane is written both as ended and as going on, and only the count says which: there is no branch to mispredict.
		l.Spots[trial], l.Words[trial] = spot, packed
		l.Streams[to], l.Tags[to], l.Packed[to] = l.Streams[i]+t.Leaps[spot%shape.Moves], shape.Tag{Spot: spot, Trial: trial}, packed
		kept += ^spot >> 31
	}
	return int(kept)
}
