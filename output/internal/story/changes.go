package story

import (
	"fmt"
	"strconv"
	"strings"

	"boutsim/encounter"
)

// effects returns a line for each actor whose states or counters changed. That of the one who acted is last.
func effects(e encounter.Event) (lines []string) {
	var actors []string
	parts, onlyCounts := map[string][]string{}, true
	for _, c := range e.Changes {
		if parts[c.Actor] == nil && c.Actor != e.Actor {
			actors = append(actors, c.Actor)
		}
		change := gain(c)
		if !c.Counter {
			change, onlyCounts = c.From+" → "+c.To, false
		}
		parts[c.Actor] = append(parts[c.Actor], c.Name+" "+change)
	}
	if onlyCounts {
		lines = []string{"no effect"}
	}
	for _, actor := range append(actors, e.Actor) {
		if parts[actor] != nil {
			lines = append(lines, actor+": "+strings.Join(parts[actor], ", "))
		}
	}
	return lines
}

func gain(c encounter.Change) string {
	from, _ := strconv.ParseInt(c.From, 10, 64) // a counter is always a whole number
	to, _ := strconv.ParseInt(c.To, 10, 64)
	return fmt.Sprintf("%+d", to-from)
}

// values says what some states have come to.
func values(changes []encounter.Change) string {
	parts := make([]string, len(changes))
	for i, c := range changes {
		switch c.To {
		case "true":
			parts[i] = c.Name
		case "false":
			parts[i] = "not " + c.Name
		default:
			parts[i] = c.Name + " " + c.To
		}
	}
	return strings.Join(parts, ", ")
}
