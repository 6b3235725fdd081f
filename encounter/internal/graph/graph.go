// Package graph remembers what a bout does. A node is a situation at which the
// bout stopped, and an edge is where package bout went from there with one
// outcome. Hooks, tactics, keys and defeat are thus worked out once for each
// situation. Package lanes samples paths through the graph, and package solver
// adds up all of them.
package graph

import (
	"encoding/binary"
	"slices"

	"boutsim/encounter/internal/bout"
	"boutsim/internal/play"
)

// A Graph grows as its nodes are expanded.
type Graph struct {
	Rules *bout.Rules
	Root  Edge
	Nodes []Node
	Edges []Edge
	Moves []*Move
	// Gains are the ways that counters grow along an edge. The first is not at all.
	Gains [][]Gain
	// Faults are the errors of the nodes that are Faulted.
	Faults map[int32]error

	bout       *bout.Bout
	keys       index // of the positions
	positions  []*bout.Position
	gainKeys   index
	moves      map[moveKey]int32
	nodes      index
	landings   index // the situations just after an outcome's changes, which many edges share
	landed     []Edge
	lines      index
	lineStarts []int32 // in Edges
	key        []byte
	changed    []int64

	// The situation of the node in hand.
	position int32
	states   []int64
}

// A Node is a situation, counters aside.
type Node struct {
	Stop  bout.Stop
	Move  int32 // at a Chance, or Rolled
	First int32 // where its edges are counted from, or Unexpanded; an Interval has one, and a Chance one for each of its move's branches
}

// Marks in a [Node].
const (
	Rolled     = -1 // the chance has no table
	Unexpanded = -1
)

// An Edge leads to a node, with what counters gain on the way from steps that leave nothing to chance.
type Edge struct{ To, Gains int32 }

// A Gain adds to one of a bout's counters.
type Gain struct {
	Counter int
	Amount  int64
}

// New returns the graph of a bout, with only its root.
func New(rules *bout.Rules, b *bout.Bout) *Graph {
	g := &Graph{
		Rules: rules, Gains: [][]Gain{nil}, Faults: map[int32]error{}, bout: b, moves: map[moveKey]int32{},
		keys: newIndex(), gainKeys: newIndex(), nodes: newIndex(), landings: newIndex(), lines: newIndex(), states: slices.Clone(b.States),
	}
	g.gainKeys.find(nil)
	b.Reset(0)
	g.Root = g.arrive()
	return g
}

// Size returns roughly how many words of memory the graph takes.
func (g *Graph) Size() int {
	return len(g.Edges) + g.nodes.words() + g.landings.words() + g.lines.words() + 4*len(g.Nodes) + len(g.keys.keys) + 32*len(g.positions) + len(g.gainKeys.keys)
}

// Expand finds the edges of an Interval, or of a Chance that has a table.
func (g *Graph) Expand(node int32) {
	g.visit(node)
	if g.Nodes[node].Stop == bout.Interval {
		g.bout.Begin()
		g.Nodes[node].First = g.newEdges(1)
		g.Edges[len(g.Edges)-1] = g.arrive()
		return
	}
	first := g.window(node)
	g.Nodes[node].First = first
	for _, b := range g.Moves[g.Nodes[node].Move].Branches {
		if g.Edges[first+b.Edge].To == unknown {
			g.Edges[first+b.Edge] = g.land(b.outcome)
		}
	}
}

// unknown is where an edge leads until some node needs it.
const unknown = -1

func (g *Graph) newEdges(n int) (first int32) {
	g.Edges = room(g.Edges, n)
	for range n {
		g.Edges = append(g.Edges, Edge{To: unknown})
	}
	return int32(len(g.Edges) - n)
}

// window returns where a node's edges are counted from. A blow of 5 at 12 health
// leads where one of 6 at 13 does. So the nodes that differ only in the state that
// their move adds to have overlapping windows on one line of edges, which keeps
// a duel's graph quick to build and small enough for a processor's cache.
func (g *Graph) window(node int32) int32 {
	const lineBits = 6 // a line serves 64 values of the state
	move := g.Nodes[node].Move
	m := g.Moves[move]
	if m.axis < 0 {
		return g.newEdges(m.span)
	}
	g.changed = append(append(g.changed[:0], g.states...), int64(move))
	g.changed[m.axis] >>= lineBits
	line, isNew := g.find(&g.lines, g.position, g.changed)
	if isNew {
		g.lineStarts = append(g.lineStarts, g.newEdges(1<<lineBits+m.span))
	}
	return g.lineStarts[line] + int32(g.states[m.axis]&(1<<lineBits-1))
}

func (g *Graph) find(x *index, position int32, states []int64) (n int32, isNew bool) {
	g.key = appendSituation(g.key[:0], position, states)
	return x.find(g.key)
}

// land returns the edge of an outcome at the node in hand.
func (g *Graph) land(o *play.Outcome) Edge {
	g.changed = append(g.changed[:0], g.states...)
	if len(o.Results) > 0 || o.Fault != nil || g.bout.Change(g.changed, o) != nil {
		return g.follow(o)
	}
	landing, isNew := g.find(&g.landings, g.position, g.changed)
	if isNew {
		g.landed = append(room(g.landed, 1), g.follow(o))
	}
	return g.landed[landing]
}

// follow takes an outcome from the node in hand, and puts the bout back.
func (g *Graph) follow(o *play.Outcome) Edge {
	g.bout.Take(o)
	edge := g.arrive()
	g.bout.Restore(g.positions[g.position], g.states)
	return edge
}

// visit takes a node in hand, and puts the bout there.
func (g *Graph) visit(node int32) {
	g.position = readSituation(g.nodes.key(node), g.states)
	g.bout.Restore(g.positions[g.position], g.states)
}

// AppendRow appends the row of a trial that ends at a node, with 0 for its number and counters. Its rounds are to be ignored.
func (g *Graph) AppendRow(row []int64, node int32) []int64 {
	g.visit(node)
	return g.bout.AppendRow(row, 0)
}

// arrive runs the bout to its next stop, and returns the edge that leads there.
func (g *Graph) arrive() Edge {
	b := g.bout
	stop := b.Advance()
	if stop == bout.Faulted {
		g.key = append(g.key[:0], b.Fault.Error()...)
		clear(b.States)
	} else {
		g.key = b.AppendPosition(g.key[:0])
	}
	position, isNew := g.keys.find(g.key)
	if isNew {
		g.positions = append(g.positions, b.Position())
	}
	to, isNew := g.find(&g.nodes, position, b.States)
	if isNew {
		g.Nodes = append(room(g.Nodes, 1), Node{Stop: stop, Move: Rolled, First: Unexpanded})
		if stop == bout.Faulted {
			g.Faults[to] = b.Fault
		} else if stop == bout.Chance && b.Table() != nil {
			g.Nodes[to].Move = g.move()
		}
	}
	return Edge{to, g.gains()}
}

func (g *Graph) gains() int32 {
	if !slices.ContainsFunc(g.bout.Counters, func(n int64) bool { return n != 0 }) {
		return 0
	}
	var gains []Gain
	g.key = g.key[:0]
	for counter, amount := range g.bout.Counters {
		if amount != 0 {
			gains = append(gains, Gain{counter, amount})
			g.key = binary.AppendVarint(binary.AppendVarint(g.key, int64(counter)), amount)
		}
	}
	n, isNew := g.gainKeys.find(g.key)
	if isNew {
		g.Gains = append(g.Gains, gains)
	}
	return n
}
