// Package story tells one bout as a table log. The output package calls it, and
// the document package lays it out.
package story

import (
	"fmt"
	"slices"
	"strings"

	"boutsim/encounter"
	"boutsim/output/internal/document"
)

// Document returns the log of a bout. checked names the file whose row it was found to match, if any.
func Document(r *encounter.Replay, checked string) document.Document {
	about := fmt.Sprintf("Method %s, seed %d.", r.Method, r.Seed)
	if r.Method == encounter.Simulate {
		about += " A simulated trial draws each outcome whole, so the dice are illustrative: they are rolls that lead to what was drawn."
	}
	d := document.Document{document.Title(fmt.Sprintf("%s, trial %d", r.Scenario, r.Trial)), document.Paragraph(about)}

	t := teller{labels: labels(r.Events)}
	for events := r.Events; len(events) > 0; {
		round := events[0].Round
		n := slices.IndexFunc(events, func(e encounter.Event) bool { return e.Round != round })
		if n < 0 {
			n = len(events)
		}
		heading := "Start"
		if round > 0 {
			heading = fmt.Sprintf("Round %d", round)
		}
		d = append(d, document.Heading(heading), t.log(events[:n]))
		events = events[n:]
	}

	if r.Fault != nil {
		return append(d, document.Heading("The bout stops here, at an error in the rules"))
	}
	d = append(d, ending(r.Columns, r.Row)...)
	if checked != "" {
		d = append(d, document.Paragraph("This matches the trial's row in "+checked+"."))
	}
	return d
}

type teller struct {
	labels map[local]bool
	latest []encounter.Change // of the last event that could make someone fall or rise
}

func (t *teller) log(events []encounter.Event) (log document.Log) {
	for i, e := range events {
		switch e.Kind {
		case encounter.InitiativeEvent:
			if i == 0 || events[i-1].Kind != e.Kind {
				log = append(log, document.Entry{Text: "Initiative"})
			}
			order := &log[len(log)-1]
			order.Details = append(order.Details, t.initiative(e))
		case encounter.FallEvent:
			log = append(log, document.Entry{Text: e.Actor + " falls: " + e.Name + t.cause(e.Actor)})
		case encounter.RiseEvent:
			log = append(log, document.Entry{Text: e.Actor + " gets up" + t.cause(e.Actor)})
		case encounter.StartEvent:
			log = append(log, document.Entry{Text: e.Actor + ": " + values(e.Changes), Details: t.dice(e)})
		default:
			t.latest = e.Changes
			log = append(log, document.Entry{Text: headline(e), Details: append(t.dice(e), effects(e)...)})
		}
	}
	return log
}

func (t *teller) initiative(e encounter.Event) string {
	text := strings.TrimSpace(e.Actor + " " + e.Name)
	if rolls := t.rolls(e.Notes); len(rolls) > 0 {
		text += ", from " + strings.Join(rolls, "; ")
	}
	return text
}

// cause gives the states of an actor that have just changed, since those set off its fall or rise.
func (t *teller) cause(actor string) string {
	own := slices.DeleteFunc(slices.Clone(t.latest), func(c encounter.Change) bool { return c.Actor != actor || c.Counter })
	if len(own) == 0 {
		return ""
	}
	return ", with " + values(own)
}

func headline(e encounter.Event) string {
	switch e.Kind {
	case encounter.RoundEndEvent:
		return "The round's changes take effect together"
	case encounter.TurnStartEvent:
		return hook(e, "starts a turn")
	case encounter.TurnEndEvent:
		return hook(e, "ends the turn")
	case encounter.DownTurnEvent:
		return hook(e, "is down")
	}
	text := e.Actor + " uses " + e.Name
	if len(e.Targets) > 0 && !slices.Equal(e.Targets, []string{e.Actor}) {
		text += " on " + strings.Join(e.Targets, ", ")
	}
	return text
}

func hook(e encounter.Event, moment string) string {
	return strings.TrimSuffix(e.Actor+" "+moment+": "+e.Name, ": ")
}
