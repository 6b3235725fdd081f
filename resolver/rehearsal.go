package resolver

import (
	"errors"
	"slices"

	"boutsim/internal/play"
	"boutsim/internal/source"
	"boutsim/resolver/internal/syntax"
	"boutsim/rng"
)

// A rehearsal compiles routines, and tries them in one scene: the first turn of a bout.
type rehearsal struct {
	*review
	referee *Referee
	scene   play.Scene
}

// rehearse gives everyone their starting states, and compiles some actors' dice entries.
func (r *review) rehearse(actors []int32) (*rehearsal, error) {
	p := &r.plan
	h := &rehearsal{review: r, referee: r.Referee(r.ctx, play.Limits{Steps: 20_000, Cases: 5000, Outcomes: 5000, Keys: 1000, AllSteps: mostReviewWork})}
	h.scene = play.Scene{
		Width: len(p.States), States: make([]int64, len(p.States)*len(p.Fighters)), Fallen: make([]int32, len(p.Fighters)),
		Standing: make([]int32, len(p.Sides)), Everyone: int32(len(p.Fighters)), Round: 1, Action: 1,
	}
	stream := rng.Trials(1, 0)
	for actor, f := range p.Fighters {
		h.scene.Side, h.scene.Roles = append(h.scene.Side, int32(f.Side)), []int32{int32(actor)}
		h.scene.Standing[f.Side]++
		for cell, start := range f.Start {
			h.referee.Cue(start, &h.scene)
			o := h.referee.Roll(&stream)
			if o.Fault != nil {
				return nil, o.Fault
			}
			h.scene.States[actor*h.scene.Width+cell] = min(max(o.Changes[0].Amount, f.Low[cell]), f.High[cell])
		}
	}
	for _, actor := range actors {
		if err := r.everyone[actor].Compiles(r.game.book.Class(syntax.DiceEntry)); err != nil {
			return nil, err
		}
	}
	for _, routine := range h.upkeep() {
		for _, actor := range actors {
			if r.spent() {
				break
			} else if err := h.load(routine, actor); err != nil {
				return nil, err
			}
		}
	}
	return h, nil
}

// upkeep returns the routines that have no target.
func (h *rehearsal) upkeep() []play.Routine {
	p := &h.plan
	routines := []play.Routine{p.Initiative, p.Defeat}
	for _, b := range p.Budgets {
		routines = append(routines, b.Size)
	}
	for _, hook := range slices.Concat(p.TurnStart, p.TurnEnd, p.DownTurn) {
		routines = append(routines, hook.Body)
	}
	return routines
}

// turn compiles an actor's moves, and warns of those that can fail as a bout begins.
func (h *rehearsal) turn(self int32, moves []move) error {
	for _, m := range moves {
		if err := h.compile(self, m); err != nil {
			return err
		}
		for _, target := range m.targets {
			if fault, ok := errors.AsType[*source.Error](h.fault(m.Tactic, self, target)); ok {
				h.warn(fault.At, "%s can stop a run with an error: %s", m.Name, fault.Cause)
			}
		}
	}
	return nil
}

func (h *rehearsal) compile(self int32, m move) error {
	for _, target := range m.targets {
		for _, routine := range []play.Routine{m.Able, m.When, m.By, m.Most, m.Body} {
			if err := h.load(routine, self, target); err != nil {
				return err
			}
		}
	}
	if !m.Plural {
		return nil
	}
	h.scene.Roles = []int32{self}
	most := int64(len(h.entrants))
	if m.Most != play.None {
		n, _ := h.referee.Value(m.Most, &h.scene) // with an error in the limit, there are no targets to compile for
		most = n.Num
	}
	roles := []int32{self}
	for target := range int32(len(h.entrants)) {
		if int64(len(roles)) <= most && h.within(m.Tactic, self, target) {
			roles = append(roles, target)
		}
	}
	return h.load(m.Body, roles...)
}

func (h *rehearsal) load(routine play.Routine, roles ...int32) error {
	if routine == play.None {
		return nil
	}
	l := h.referee.find(routine, roles)
	h.work += workPerQuestion + l.size()
	return l.err
}

// fault returns an error among the outcomes of a tactic, if it could be used in the scene and is small enough to tabulate.
func (h *rehearsal) fault(t play.Tactic, self, target int32) error {
	if t.Down || h.referee.Steps() > mostReviewWork {
		return nil
	}
	h.scene.Roles = []int32{self, target}
	for _, when := range []play.Routine{t.Able, t.When} {
		if when == play.None {
			continue
		} else if holds, err := h.referee.Value(when, &h.scene); err != nil || holds.Num == 0 {
			return err
		}
	}
	h.referee.Cue(t.Body, &h.scene)
	if table := h.referee.Table(); table != nil {
		return table.Outcomes[len(table.Outcomes)-1].Fault
	}
	return nil
}
