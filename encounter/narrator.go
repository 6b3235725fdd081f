package encounter

import (
	"slices"
	"strconv"

	"boutsim/encounter/internal/bout"
	"boutsim/internal/play"
	"boutsim/rng"
)

// A narrator drives a bout one step at a time, and writes down what each did.
type narrator struct {
	*bout.Bout
	rules  *bout.Rules
	events []Event
	fallen []int32 // as last told
	begun  []int64 // the states as the round began
}

func (n *narrator) tell(trial, spare rng.Stream) {
	n.Pause = true
	n.Reset(trial)
	for {
		stop := n.Advance()
		if stop == bout.Chance {
			n.step(n.Narrate(&spare))
			continue
		}
		if n.rules.Opening == bout.Simultaneous && n.Round > 0 {
			n.add(Event{Kind: RoundEndEvent, Changes: n.changes(n.begun, n.States, false)})
		}
		if n.falls(); stop != bout.Interval || n.Round == n.rules.MaxRounds {
			return
		}
		n.begun = slices.Clone(n.States)
		n.Begin()
	}
}

func (n *narrator) add(e Event) {
	e.Round = n.Round
	n.events = append(n.events, e)
}

func (n *narrator) name(actor int32) string { return n.rules.Fighters[actor].Name }

func (n *narrator) step(s bout.Step) {
	before, after, counters := slices.Clone(n.States), slices.Clone(n.States), slices.Clone(n.Counters)
	_ = n.Change(after, s.Outcome) // Take meets the same error
	n.Take(s.Outcome)
	if s.Phase == bout.Ordering {
		n.order(s.Scores)
	}
	if s.Phase == bout.Ordering || s.Phase == bout.Aiming {
		return
	}
	e := Event{Actor: n.name(s.Roles[0]), Name: s.Name, Notes: n.notes(s.Notes, s.Roles), Rare: !s.Found}
	e.Changes = append(n.changes(before, after, false), n.changes(counters, n.Counters, true)...)
	for _, target := range s.Roles[1:] {
		e.Targets = append(e.Targets, n.name(target))
	}
	e.Kind = map[bout.Phase]EventKind{
		bout.Starting: StartEvent, bout.TurnStart: TurnStartEvent, bout.Acting: ActionEvent, bout.TurnEnd: TurnEndEvent, bout.DownTurn: DownTurnEvent,
	}[s.Phase]
	switch {
	case e.Kind == StartEvent:
		n.start(e, s.Outcome, after[int(s.Roles[0])*n.Width:])
	case e.Kind == ActionEvent || len(e.Changes) > 0 || slices.ContainsFunc(e.Notes, func(note Note) bool { return note.Roll }):
		n.add(e)
	}
	if n.rules.Opening != bout.Simultaneous {
		n.falls()
	}
}

// start gathers an actor's starting states in one event.
func (n *narrator) start(e Event, o *play.Outcome, states []int64) {
	if last := len(n.events) - 1; last < 0 || n.events[last].Actor != e.Actor {
		n.add(Event{Kind: StartEvent, Actor: e.Actor})
	}
	all := &n.events[len(n.events)-1]
	all.Notes, all.Rare = append(all.Notes, e.Notes...), all.Rare || e.Rare
	for _, c := range o.Changes {
		all.Changes = append(all.Changes, Change{Actor: e.Actor, Name: e.Name, To: n.show(int(c.Cell), states[c.Cell])})
	}
}

func (n *narrator) order(scores []bout.Score) {
	for _, actor := range n.Order {
		e := Event{Kind: InitiativeEvent, Actor: n.name(actor), Rare: true}
		if i := slices.IndexFunc(scores, func(s bout.Score) bool { return s.Actor == actor }); i >= 0 {
			e.Notes, e.Rare = n.notes(scores[i].Notes, nil), !scores[i].Found
			for _, term := range scores[i].Terms {
				if e.Name != "" {
					e.Name += ", "
				}
				e.Name += term.String()
			}
		}
		n.add(e)
	}
}

func (n *narrator) falls() {
	for actor, fallen := range n.Fallen {
		if fallen == 0 && n.fallen[actor] != 0 {
			n.add(Event{Kind: RiseEvent, Actor: n.name(int32(actor))})
		} else if fallen != n.fallen[actor] {
			n.add(Event{Kind: FallEvent, Actor: n.name(int32(actor)), Name: n.rules.Reasons[fallen-1].Name})
		}
	}
	copy(n.fallen, n.Fallen)
}

func (n *narrator) changes(before, after []int64, counters bool) (changes []Change) {
	width := len(before) / len(n.Fallen)
	for i, from := range before {
		if from == after[i] {
			continue
		}
		cell, c := i%width, Change{Actor: n.name(int32(i / width)), Counter: counters}
		if counters {
			c.Name, cell = n.rules.Counters[cell], cell+n.Width
		} else {
			c.Name = n.rules.States[cell].Name
		}
		c.From, c.To = n.show(cell, from), n.show(cell, after[i])
		changes = append(changes, c)
	}
	return changes
}

func (n *narrator) show(cell int, value int64) string {
	if cell < n.Width && n.rules.States[cell].Truth {
		return strconv.FormatBool(value != 0)
	}
	return strconv.FormatInt(value, 10)
}

func (n *narrator) notes(raw []play.Note, roles []int32) (list []Note) {
	for _, r := range raw {
		note := Note{Within: r.Within, Name: r.Name, Value: r.Value, Dice: r.Dice, Dropped: r.Dropped, Roll: r.Roll, Unsummed: r.Unsummed}
		if r.Each.Inside {
			note.Target = n.name(roles[r.Each.Role])
		}
		list = append(list, note)
	}
	return list
}
