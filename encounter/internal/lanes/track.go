// Package lanes is the fast path. It lays a bout's graph out as a few flat
// arrays, and moves a batch of trials through them together, a draw at a time.
// Each trial takes the draws that package bout would, and so gives the same row.
// A trial that leaves the part of the graph that was built is handed back.
package lanes

import (
	"context"

	"boutsim/encounter/internal/bout"
	"boutsim/encounter/internal/graph"
	"boutsim/rng"
)

// A spot says where a trial is: the move that it draws next, and where that
// move's edges begin; or else, with the flag ended, which ending it came to.
type spot uint32

const (
	moveBits        = 10
	indexBits       = 20
	parked     spot = 1 << 30 // the move is the first of a new round
	ended      spot = 1 << 31
	mostMoves       = 1 << moveBits
	mostEdges       = 1 << indexBits
	guideBits       = 10
	unfinished      = 0 // the ending of a trial that leaves the track
)

func (s spot) move() uint32  { return uint32(s) % mostMoves }
func (s spot) index() uint32 { return uint32(s) >> moveBits % mostEdges }

// A Track is a graph laid out for sampling. It never changes.
type Track struct {
	rules *bout.Rules
	start spot

	// For each move. A move of the graph is one here for each way that counters grow on the way to it.
	offsets *[mostMoves]rng.Stream
	guide   []uint32 // and for each value of a draw's leading bits, the first outcome that it can pick

	// For each outcome of each move.
	lasts    []uint64 // the highest draw that picks it
	branches []uint32

	// For each branch of each node: where it leads, and where in the last round.
	edges, lastEdges []spot

	packing
	endings
}

// New builds the track of a graph, expanding it breadth first up to a size. It returns nil if no trial could finish on it.
func New(ctx context.Context, g *graph.Graph, size int) *Track {
	for node := 0; node < len(g.Nodes) && g.Size() < size && len(g.Edges) < mostEdges/2 && ctx.Err() == nil; node++ {
		if n := g.Nodes[node]; n.Stop == bout.Interval || n.Move != graph.Rolled {
			g.Expand(int32(node))
		}
	}
	l := &layout{Graph: g, Track: &Track{rules: g.Rules, offsets: new([mostMoves]rng.Stream)}, moves: map[arrival]spot{}, spots: map[graph.Edge]spot{}}
	l.endings = newEndings(g.Rules)
	l.edges, l.lastEdges = make([]spot, len(g.Edges)), make([]spot, len(g.Edges))
	l.plain = make([][2]spot, len(g.Nodes))
	for i, e := range g.Edges {
		l.edges[i], l.lastEdges[i] = l.spotsOf(e)
	}
	l.start, _ = l.spotsOf(g.Root)
	if l.endings.len == 1 || !l.pack(l.outcomeGains, l.endingGains, len(g.Rules.Fighters)*len(g.Rules.Counters)) {
		return nil
	}
	return l.Track
}
