// Package lanes is the fast path. It lays a bout's graph out as a few flat
// arrays, and moves a batch of trials through them together, a draw at a time.
// Each trial takes the draws that package bout would, and so gives the same row.
// A trial that leaves the part of the graph that was built is handed back.
package lanes

import (
	"context"
	"slices"

	"boutsim/encounter/internal/bout"
	"boutsim/encounter/internal/graph"
	"boutsim/encounter/internal/vector"
	"boutsim/rng"
)

// A spot says where a trial is: the move that it draws next, and the index at
// which that move's edges begin; or else, with [vector.Ended], the index of its ending.
type spot = uint32

const (
	mostMoves = 1 << vector.MoveBits
	// mostEdges leaves the indexes room for a second set of edges, those of the last round.
	mostEdges = vector.Ended >> vector.MoveBits / 2
	// strayed is the spot of a trial that has left the track. Its ending has index 0.
	strayed spot = vector.Ended
	// unsure marks an entry of the guide whose draws do not all pick one outcome.
	unsure = 1 << 31
)

func index(s spot) uint32 { return s &^ vector.Ended >> vector.MoveBits }

// A Track is a graph laid out for sampling. It never changes.
type Track struct {
	rules *bout.Rules
	start spot
	leaky bool // a trial can leave it

	// For each move. A move of the graph is one here for each way of arriving at it.
	leaps [mostMoves]rng.Stream // from where the draw before was taken to where its own is
	opens [mostMoves]bool       // it is the first of a round
	guide []uint32              // and for each value of a draw's leading bits, the first outcome that it can pick

	// For each outcome of each move.
	outcomes []outcome
	lasts    []uint64 // the highest draw that picks it

	// edges say where each branch of each node leads, and then again for the last round.
	edges []spot

	packing
	endings
}

type outcome struct {
	gain   uint64 // to the first packed word
	branch uint32
}

// New builds the track of a graph, expanding it breadth first up to a size. It returns nil if that would be of no use.
func New(ctx context.Context, g *graph.Graph, size int) *Track {
	for node := 0; node < len(g.Nodes) && g.Size() < size && len(g.Edges) < mostEdges*7/8 && ctx.Err() == nil; node++ {
		if n := g.Nodes[node]; n.Stop == bout.Interval || n.Move != graph.Rolled {
			g.Expand(int32(node))
		}
	}
	l := newLayout(g)
	l.start, _ = l.spotsOf(0, g.Root)
	for len(l.unlaid) > 0 {
		l.layNext()
	}
	if l.endings.len == 1 || l.start&vector.Ended != 0 || !l.pack(l.outcomeGains, l.endingGains, l.roundCounter()+1) {
		return nil
	}
	l.leaky = slices.Contains(l.edges, strayed)
	for i, gain := range l.words[0].outcomes {
		l.outcomes[i].gain = gain
	}
	return l.Track
}

// roundCounter is the number under which rounds are counted like any of a bout's counters.
func (t *Track) roundCounter() int { return len(t.rules.Fighters) * len(t.rules.Counters) }
