package graph

import (
	"math"
	"slices"

	"boutsim/internal/play"
	"boutsim/rng"
)

// A Move is a table as it is drawn by some actor against some targets.
type Move struct {
	*play.Table
	Offset   rng.Stream
	Branches []Branch
	// For each outcome.
	Branch []int32
	Gains  [][]Gain

	span int // how many edges its branches are spread over
	axis int // the one state that tells its branches apart, by what they add to it, or -1
}

// A Branch is the outcomes of a move that differ only in their gains.
type Branch struct {
	Edge    int32 // counted from a node's First
	Chance  float64
	outcome *play.Outcome // with no gains
}

// Onward returns the move of an interval, which has one outcome.
func Onward() *Move {
	return &Move{Table: play.NewTable(nil, []float64{1}), Branches: []Branch{{Chance: 1}}, Branch: []int32{0}, Gains: [][]Gain{nil}}
}

type moveKey struct {
	table  *play.Table
	offset rng.Stream
	roles  string
}

// move returns the number of the move that the bout has stopped for.
func (g *Graph) move() int32 {
	b := g.bout
	key := moveKey{b.Table(), b.Offset(), string(b.Roles)}
	if n, known := g.moves[key]; known {
		return n
	}
	m := &Move{Table: key.table, Offset: key.offset, Gains: make([][]Gain, len(key.table.Outcomes)), axis: -1}
	for i, o := range m.Outcomes {
		if !o.Alike {
			m.Branches = append(m.Branches, Branch{Edge: int32(m.span), outcome: &play.Outcome{Changes: o.Changes, Results: o.Results, Fault: o.Fault}})
			m.span++
		}
		m.Branch = append(m.Branch, int32(m.span-1))
		m.Branches[m.span-1].Chance += m.Chances[i]
		for _, gain := range o.Gains {
			m.Gains[i] = append(m.Gains[i], Gain{int(b.Roles[gain.Role])*len(g.Rules.Counters) + int(gain.Cell), gain.Amount})
		}
	}
	// Only in a duel do many nodes share a line. Among more actors most of each would go unused.
	if len(g.Rules.Fighters) == 2 {
		for _, c := range slices.Concat(m.Branches[0].outcome.Changes, m.Branches[m.span-1].outcome.Changes) {
			if m.alignTo(c) {
				m.axis = int(b.Roles[c.Role])*b.Width + int(c.Cell)
				break
			}
		}
	}
	g.moves[key], g.Moves = int32(len(g.Moves)), append(g.Moves, m)
	return g.moves[key]
}

// alignTo spaces the branches by what they add to one state, if that is all that they differ in and leaves few gaps.
func (m *Move) alignTo(axis play.Change) bool {
	const fewest, widest = 4, 256
	onAxis := func(c play.Change) bool { return c.Role == axis.Role && c.Cell == axis.Cell }
	others := func(o *play.Outcome) []play.Change { return slices.DeleteFunc(slices.Clone(o.Changes), onAxis) }
	amounts, least, most := make([]int64, len(m.Branches)), int64(math.MaxInt64), int64(math.MinInt64)
	for i, b := range m.Branches {
		var c play.Change
		if at := slices.IndexFunc(b.outcome.Changes, onAxis); at >= 0 {
			c = b.outcome.Changes[at]
		}
		if c.Set || b.outcome.Fault != nil || !slices.Equal(others(b.outcome), others(m.Branches[0].outcome)) {
			return false
		}
		amounts[i], least, most = c.Amount, min(least, c.Amount), max(most, c.Amount)
	}
	if len(m.Branches) < fewest || uint64(most-least) > widest {
		return false
	}
	for i := range m.Branches {
		m.Branches[i].Edge = int32(amounts[i] - least)
	}
	m.span = int(most-least) + 1
	return true
}
