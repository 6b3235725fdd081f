package story

import (
	"fmt"
	"strconv"
	"strings"

	"boutsim/encounter"
)

// effects returns a line for each actor whose states changed, and one for the counters.
func effects(e encounter.Event) (lines []string) {
	var counts []string
	previous := ""
	for _, c := range e.Changes {
		switch change := c.Name + " " + c.From + " → " + c.To; {
		case c.Counter && c.Actor == e.Actor:
			counts = append(counts, c.Name+" "+gain(c))
		case c.Counter:
			counts = append(counts, c.Actor+"."+c.Name+" "+gain(c))
		case c.Actor == previous:
			lines[len(lines)-1] += ", " + change
		default:
			lines, previous = append(lines, c.Actor+": "+change), c.Actor
		}
	}
	if len(lines) == 0 {
		lines = []string{"no effect"}
	}
	if len(counts) > 0 {
		lines[len(lines)-1] += " (" + strings.Join(counts, ", ") + ")"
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
