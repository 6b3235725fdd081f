package lanes

import (
	"math"
	"slices"

	"boutsim/encounter/internal/bout"
	"boutsim/encounter/internal/graph"
	"boutsim/internal/play"
	"boutsim/internal/rows"
)

// A layout is a track in the making.
type layout struct {
	*graph.Graph
	*Track
	moves map[arrival]spot
	spots map[graph.Edge]spot // of the endings
	plain [][2]spot           // by node, of an edge that gains nothing; 0 until known

	outcomeGains, endingGains [][]graph.Gain
	row                       []int64
}

// An arrival is a move of the graph, or onward, with the gains of up to two edges on the way to it.
type arrival struct {
	move  int32
	gains [2]int32
}

// onward is the move of a round that leaves nothing to chance.
const onward = -2

// spotsOf returns where an edge leads, in any round but the last and in the last.
func (l *layout) spotsOf(e graph.Edge) (usual, last spot) {
	if known := l.plain[e.To]; e.Gains == 0 && known != [2]spot{} {
		return known[0], known[1]
	}
	switch n := l.Nodes[e.To]; {
	case n.Stop == bout.Over:
		usual = l.ending(e)
		last = usual
	case n.First == graph.Unexpanded:
		usual, last = ended|unfinished, ended|unfinished
	case n.Stop == bout.Chance:
		usual = l.spot(arrival{n.Move, [2]int32{e.Gains}}, n.First)
		last = usual
	default:
		// An interval is passed straight through to the first draw of the next round, if there is one.
		next := l.Edges[n.First]
		if draw := l.Nodes[next.To]; draw.Stop == bout.Chance && draw.First != graph.Unexpanded {
			usual = l.spot(arrival{draw.Move, [2]int32{e.Gains, next.Gains}}, draw.First)
		} else {
			usual = l.spot(arrival{onward, [2]int32{e.Gains}}, n.First)
		}
		if usual&ended == 0 {
			usual |= parked
		}
		last = l.ending(e)
	}
	if e.Gains == 0 {
		l.plain[e.To] = [2]spot{usual, last}
	}
	return usual, last
}

func (l *layout) spot(a arrival, first int32) spot {
	move, known := l.moves[a]
	if !known {
		if len(l.moves) == mostMoves {
			return ended | unfinished
		}
		move = spot(len(l.moves))
		l.moves[a] = move
		l.addMove(a, move)
	}
	return spot(first)<<moveBits | move
}

func (l *layout) addMove(a arrival, number spot) {
	m := &graph.Move{Table: play.NewTable(nil, []float64{1}), Branch: []int32{0}, Gains: [][]graph.Gain{nil}}
	if a.move != onward {
		m = l.Moves[a.move]
	}
	l.offsets[number] = m.Offset
	first := len(l.lasts)
	for i := range uint64(1 << guideBits) {
		l.guide = append(l.guide, uint32(first+m.Odds.Pick(i<<(64-guideBits))))
	}
	// An outcome too rare to have a draw is never picked, so the first that the guide names has one.
	ends := m.Odds.Ends()
	for i := range len(ends) + 1 {
		last := uint64(math.MaxUint64)
		if i < len(ends) {
			last = max(ends[i], 1) - 1
		}
		l.lasts, l.branches = append(l.lasts, last), append(l.branches, uint32(m.Branch[i]))
		l.outcomeGains = append(l.outcomeGains, slices.Concat(l.Gains[a.gains[0]], l.Gains[a.gains[1]], m.Gains[i]))
	}
}

func (l *layout) ending(e graph.Edge) spot {
	s, known := l.spots[e]
	if known {
		return s
	} else if l.endings.len == mostEdges {
		return ended | unfinished
	}
	if l.endingGains == nil {
		l.endingGains = [][]graph.Gain{unfinished: nil}
	}
	s = ended | spot(l.endings.len)<<moveBits
	l.row = l.AppendRow(l.row[:0], e.To)
	l.endings.add(l.row)
	l.spots[e], l.endingGains = s, append(l.endingGains, l.Gains[e.Gains])
	return s
}

// endings hold, by column, what a trial's row takes from where it ends: all but its number, rounds and counters.
type endings struct {
	columns []rows.Values // Ints is nil while the column has one value
	len     int
}

func newEndings(rules *bout.Rules) endings {
	return endings{columns: make([]rows.Values, rules.Column(len(rules.Fighters), 0)), len: 1}
}

func (e *endings) add(row []int64) {
	row[bout.RoundsColumn] = 0
	for i, v := range row {
		c := &e.columns[i]
		if e.len == 1 {
			c.Low, c.High = v, v
		}
		if c.Ints == nil && v != c.Low {
			c.Ints = slices.Repeat([]int64{c.Low}, e.len)
		}
		if c.Ints != nil {
			c.Ints, c.Low, c.High = append(c.Ints, v), min(c.Low, v), max(c.High, v)
		}
	}
	e.len++
}
