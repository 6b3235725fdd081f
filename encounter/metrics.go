package encounter

import (
	"boutsim/encounter/internal/bout"
	"boutsim/encounter/internal/tally"
)

// A measure is a metric as a function of a trial's columns.
type measure struct {
	name string
	unit Unit
	tally.Figure
}

// A gauge defines the metrics of an encounter whose columns begin at some place in a batch.
type gauge struct {
	*Encounter
	schema   *tally.Schema
	first    int
	measures []measure
}

func (e *Encounter) gauge(schema *tally.Schema, firstColumn int) *gauge {
	g := &gauge{Encounter: e, schema: schema, first: firstColumn}
	g.outcomes()
	g.add("rounds.mean", Amount, tally.Delta, mean(g.column(bout.RoundsColumn), 1))
	g.openings()
	g.losses()
	for _, f := range e.withMembers() {
		g.fighter(f)
	}
	return g
}

func (g *gauge) column(c int) tally.Term { return g.schema.Column(g.first + c) }

func (g *gauge) add(name string, unit Unit, interval tally.Interval, r tally.Ratio) {
	g.measures = append(g.measures, measure{name, unit, tally.Figure{Plus: []tally.Ratio{r}, Interval: interval}})
}

// mean is the mean over all bouts of a term that is a sum over some actors.
func mean(t tally.Term, actors int) tally.Ratio {
	return tally.Ratio{Num: tally.Of(t), Den: tally.Of(tally.One).Times(float64(actors))}
}

func (g *gauge) wins(side int) tally.Term { return g.schema.Is(g.column(bout.WinnerColumn), side) }

func (g *gauge) outcomes() {
	for side, name := range g.rules.Sides {
		g.add("win."+name, Share, tally.Wilson, mean(g.wins(side), 1))
	}
	g.add("draw", Share, tally.Wilson, mean(g.schema.Is(g.column(bout.OutcomeColumn), bout.Draw), 1))
	g.add("timeout", Share, tally.Wilson, mean(g.schema.Is(g.column(bout.OutcomeColumn), bout.Timeout), 1))
}

func (g *gauge) openings() {
	s, opener := g.schema, g.column(bout.OpenerColumn)
	for side, name := range g.rules.Sides {
		opens := s.Is(opener, side)
		replies := s.Both(s.AtLeast(opener, 0), s.Is(opens, 0))
		opening := tally.Ratio{Num: tally.Of(s.Both(g.wins(side), opens)), Den: tally.Of(opens)}
		replying := tally.Ratio{Num: tally.Of(s.Both(g.wins(side), replies)), Den: tally.Of(replies)}
		g.add("win_opening."+name, Share, tally.Wilson, opening)
		g.add("win_replying."+name, Share, tally.Wilson, replying)
		g.add("first_strike."+name, Points, tally.Newcombe, opening)
		g.measures[len(g.measures)-1].Minus = []tally.Ratio{replying}
	}
}

func (g *gauge) defeat(actor int) tally.Term { return g.column(g.rules.Column(actor, g.rules.Cells())) }

func (g *gauge) losses() {
	out := make([][]tally.Term, len(g.rules.Sides))
	for actor, f := range g.rules.Fighters {
		out[f.Side] = append(out[f.Side], g.schema.AtLeast(g.defeat(actor), 0))
	}
	for side, name := range g.rules.Sides {
		fallen := g.schema.Sum(out[side]...)
		g.add("fallen."+name, Amount, shareInterval(len(out[side])), mean(fallen, 1))
		g.add("any_fallen."+name, Share, tally.Wilson, mean(g.schema.AtLeast(fallen, 1), 1))
	}
}

// shareInterval returns the interval for a mean of how many of some actors meet a condition. They do not do so independently.
func shareInterval(actors int) tally.Interval {
	if actors == 1 {
		return tally.Wilson
	}
	return tally.Delta
}

func (g *gauge) fighter(f fighter) {
	n := len(f.members)
	total := func(of func(actor int) tally.Term) tally.Term {
		terms := make([]tally.Term, n)
		for i, actor := range f.members {
			terms[i] = of(actor)
		}
		return g.schema.Sum(terms...)
	}
	names := g.figures()
	add := func(unit Unit, interval tally.Interval, r tally.Ratio) {
		g.add(f.name+"."+names[0], unit, interval, r)
		names = names[1:]
	}

	var terms tally.Form // in the order of a ratio's weights
	for cell := range g.rules.Cells() {
		sum := total(func(actor int) tally.Term { return g.column(g.rules.Column(actor, cell)) })
		terms = append(terms, tally.Weight{Term: sum, By: 1})
		if cell < len(g.rules.States) && g.rules.States[cell].Truth {
			add(Share, shareInterval(n), mean(sum, n))
		} else {
			add(Amount, tally.Delta, mean(sum, n))
		}
	}
	terms = append(terms, tally.Form{{Term: g.column(bout.RoundsColumn), By: 1}, {Term: tally.One, By: 1}}.Times(float64(n))...)
	for _, r := range g.rules.Ratios {
		add(Amount, tally.Delta, tally.Ratio{Num: weighed(terms, r.Num), Den: weighed(terms, r.Den)})
	}
	for reason := range g.rules.Reasons {
		add(Share, shareInterval(n), mean(total(func(actor int) tally.Term { return g.schema.Is(g.defeat(actor), reason) }), n))
	}
}

func weighed(terms tally.Form, weights []float64) (form tally.Form) {
	for i, by := range weights {
		if by != 0 {
			form = append(form, terms[i:i+1].Times(by)...)
		}
	}
	return form
}

// result gathers the figures of an encounter.
func (g *gauge) result(estimate func(tally.Figure) Estimate, lengths lengths) *Result {
	r := &Result{
		Scenario: g.terms.Scenario, Description: g.terms.Description,
		Sides: g.rules.Sides, Figures: g.figures(), Rounds: lengths.shares(), Warnings: g.cast.Warnings(),
	}
	for _, f := range g.fighters {
		named := Fighter{Name: f.name, Side: g.rules.Sides[g.rules.Fighters[f.members[0]].Side]}
		for _, m := range f.members {
			if f.group {
				named.Members = append(named.Members, g.rules.Fighters[m].Name)
			}
		}
		r.Fighters = append(r.Fighters, named)
	}
	for _, m := range g.measures {
		e := estimate(m.Figure)
		if m.unit == Share {
			e = Estimate{min(e.Value, 1), min(max(e.Low, 0), 1), min(e.High, 1)}
		}
		if r.Metrics = append(r.Metrics, Metric{m.name, m.unit, e}); m.name == "rounds.mean" {
			r.Metrics = append(r.Metrics, lengths.metrics()...)
		}
	}
	if r.Metric("timeout").Value > 0.5 {
		r.Warnings = append(r.Warnings, g.stalemate())
	}
	return r
}
