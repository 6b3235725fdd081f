package bout

import (
	"cmp"
	"slices"

	"boutsim/internal/number"
	"boutsim/internal/play"
	"boutsim/rng"
)

// MostOrdered is the highest that [Rules.Ordered] may be.
const MostOrdered = 7

// ordering is the room in which the order of a round is drawn. The results of its outcomes are the actors, first to last.
type ordering struct {
	runners []runner
	scores  []number.Value // the runners' terms
	orders  map[[MostOrdered]entry]*play.Table
	drawn   play.Outcome
}

type runner struct {
	actor    int32
	from, to int // in scores
	lot      uint64
	luck     rng.Stream // from which its initiative was drawn
}

// An entry is an actor and the table of its initiative.
type entry struct {
	actor int32
	table *play.Table
}

// initiative returns the routine that orders this round, or None if that is done by lot.
func (b *Bout) initiative() play.Routine {
	if b.rules.Opening == ByLot && b.Round == 1 {
		return play.None
	}
	return b.rules.Initiative
}

func (b *Bout) order() (waits bool) {
	if b.rules.Opening == Simultaneous {
		b.makeCopies()
	}
	if len(b.Order) > 0 {
		b.phase = seating
		return false
	}
	b.runners = b.runners[:0]
	for actor := range b.Fallen {
		if !b.gone(int32(actor)) {
			b.runners = append(b.runners, runner{actor: int32(actor)})
		}
	}
	return b.offer(b.orderTable())
}

func (b *Bout) orderTable() *play.Table {
	if len(b.runners) > b.rules.Ordered {
		return nil
	}
	var entries [MostOrdered]entry
	for i, r := range b.runners {
		entries[i].actor = r.actor + 1 // so that actor 0 differs from none
		if b.cueInitiative(r.actor) {
			if entries[i].table = b.referee.Table(); entries[i].table == nil {
				return nil
			}
		}
	}
	t := b.orders[entries]
	if t == nil {
		if b.orders == nil || len(b.orders) > 1<<12 {
			b.orders = map[[MostOrdered]entry]*play.Table{}
		}
		t = everyOrder(entries[:len(b.runners)])
		b.orders[entries] = t
	}
	return t
}

func (b *Bout) cueInitiative(actor int32) (exists bool) {
	routine := b.initiative()
	if routine != play.None {
		b.Roles = append(b.Roles[:0], actor)
		b.referee.Cue(routine, &b.Scene)
	}
	return routine != play.None
}

func (b *Bout) rollOrder(s *rng.Stream) *play.Outcome {
	b.scores = b.scores[:0]
	for i := range b.runners {
		r := &b.runners[i]
		r.from, r.luck = len(b.scores), *s
		if b.cueInitiative(r.actor) {
			o := b.drawInitiative(s)
			if o.Fault != nil {
				return o
			}
			b.scores = append(b.scores, o.Results...)
		}
		r.to, r.lot = len(b.scores), s.Next()
	}
	slices.SortFunc(b.runners, func(x, y runner) int {
		return cmp.Or(compareScores(b.scores[y.from:y.to], b.scores[x.from:x.to]), cmp.Compare(y.lot, x.lot))
	})
	b.drawn.Results = b.drawn.Results[:0]
	for _, r := range b.runners {
		b.drawn.Results = append(b.drawn.Results, number.Int(int64(r.actor)))
	}
	return &b.drawn
}

func (b *Bout) drawInitiative(s *rng.Stream) *play.Outcome {
	if !b.referee.Certain() {
		if t := b.referee.Table(); t != nil {
			return &t.Outcomes[t.Odds.Pick(s.Next())]
		}
	}
	return b.referee.Roll(s)
}

func compareScores(x, y []number.Value) int { return slices.CompareFunc(x, y, number.Compare) }

func (b *Bout) takeOrder(actors []number.Value) {
	for _, ahead := range [...]bool{true, false} {
		for _, a := range actors {
			if (b.Round == 1 && Opening(b.Side[a.Num]) == b.rules.Opening) == ahead {
				b.Order = append(b.Order, int32(a.Num))
			}
		}
	}
	b.phase = seating
}
