package resolver

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"boutsim/internal/play"
	"boutsim/internal/source"
	"boutsim/resolver/internal/compile"
	"boutsim/resolver/internal/syntax"
)

// mostReviewWork bounds a review to a few seconds, in nodes compiled or steps taken.
const mostReviewWork = 2_000_000

// workPerQuestion is the cost of setting up a compiler, in the same units.
const workPerQuestion = 40

// A review examines a stage without playing a bout.
type review struct {
	*Stage
	ctx      context.Context
	work     int
	warnings []string
}

// Review looks for mistakes that loading the rules cannot show. It compiles each
// routine for the actors who could run it, and returns the first error. It warns
// of a `when` that never holds, a written tactic that never gets its turn, an actor
// with nothing to do, and an action that can fail from the start. It may miss a
// condition that rests on arithmetic or on the course of a bout.
func (s *Stage) Review(ctx context.Context) (warnings []string, err error) {
	r := &review{Stage: s, ctx: ctx, warnings: s.game.neverMet(s.everyone[0])}
	if len(s.plan.Reasons) == 0 {
		r.warnings = append(r.warnings, `the rules have no "defeat" or "down", so every bout times out`)
	}
	actors := s.unlike()
	rehearsal, err := r.rehearse(actors)
	if err != nil {
		return nil, err
	}
	for _, actor := range actors {
		if r.spent() {
			r.warn(s.entrants[actor].At, "the cast is too large to examine in full; %s and those after it were left out", s.label(actor))
			break
		}
		if err := rehearsal.turn(actor, r.tacticsOf(actor, actors)); err != nil {
			return nil, err
		}
	}
	return r.warnings, ctx.Err()
}

// Review does what [Stage.Review] can do with no scenario, for two actors with the default sheet.
// Since a scenario may set anything, it warns only of a `when` that holds for no sheet at all.
func (g *Game) Review(ctx context.Context) (warnings []string, err error) {
	sheet, err := g.Sheet(nil, nil)
	if err != nil {
		return nil, err
	}
	s, err := g.Stage([]string{"self", "target"}, []Entrant{{Name: "self", Sheet: sheet}, {Name: "target", Side: 1, Sheet: sheet}})
	if err != nil {
		return nil, err
	}
	rehearsal, err := (&review{Stage: s, ctx: ctx}).rehearse([]int32{0})
	if err != nil {
		return nil, err
	}
	for _, t := range s.plan.Fighters[0].Tactics {
		if err := rehearsal.compile(0, move{Tactic: t, targets: []int32{1}}); err != nil {
			return nil, err
		}
	}
	return g.neverMet(sheet.stats), ctx.Err()
}

// neverMet warns of the rules' own conditions that hold for no sheet. One that
// merely fails for the sheets at hand is how rules give a move to some and not to others.
func (g *Game) neverMet(anyone *compile.Sheet) (warnings []string) {
	never := func(when syntax.Expr, inTurn bool) bool {
		possible, _ := compile.Possible(when, compile.Roles{Self: anyone, Targets: []*compile.Sheet{anyone}}, compile.Premises{AnySheet: true, InTurn: inTurn})
		return !possible
	}
	for _, a := range g.book.Actions {
		if a.When != nil && never(a.When, true) {
			warnings = append(warnings, warning(a.Pos(), `the "when" of %s is always false, so nobody takes this action`, a.Text))
		}
	}
	for _, d := range g.book.Defeats {
		if never(d.When, false) {
			warnings = append(warnings, warning(d.Pos(), `the "when" of %s is always false, so nobody falls for this reason`, d.Text))
		}
	}
	return warnings
}

// unlike returns the first actor of each run that has one sheet, side and list of tactics.
func (s *Stage) unlike() (actors []int32) {
	for i, e := range s.entrants {
		if before := s.entrants[max(0, i-1)]; i == 0 || e.Group == "" || e.Group != before.Group ||
			e.Sheet != before.Sheet || e.Side != before.Side || !slices.Equal(e.Tactics, before.Tactics) {
			actors = append(actors, int32(i))
		}
	}
	return actors
}

// label names an actor by its group, if it is like all the others in it.
func (s *Stage) label(actor int32) string {
	e := s.entrants[actor]
	if slices.ContainsFunc(s.entrants, func(o Entrant) bool {
		return o.Group == e.Group && (o.Sheet != e.Sheet || !slices.Equal(o.Tactics, e.Tactics))
	}) {
		return e.Name
	}
	return cmp.Or(e.Group, e.Name)
}

// within reports whether an action could reach one actor from another.
func (s *Stage) within(t play.Tactic, self, target int32) bool {
	if t.Reach == play.Self || target == self {
		return target == self && t.Reach != play.Enemy && !t.Down
	}
	return (s.entrants[self].Side == s.entrants[target].Side) == (t.Reach == play.Ally)
}

func (r *review) spent() bool { return r.work > mostReviewWork || r.ctx.Err() != nil }

func (r *review) warn(at source.Pos, format string, args ...any) {
	if text := warning(at, format, args...); !slices.Contains(r.warnings, text) {
		r.warnings = append(r.warnings, text)
	}
}

func warning(at source.Pos, format string, args ...any) string {
	return (&source.Error{At: at, Cause: fmt.Sprintf(format, args...)}).Error()
}
