package story

import (
	"fmt"
	"strings"

	"boutsim/encounter"
)

// A local is a name that the rules give to a value in some function.
type local struct{ within, name string }

// labels returns the locals that never hold anything but the roll just before
// them. Those name that roll, and are not worth a figure of their own.
func labels(events []encounter.Event) map[local]bool {
	always := map[local]bool{}
	for _, e := range events {
		for i, note := range e.Notes {
			key := local{note.Within, note.Name}
			if so, seen := always[key]; !note.Roll && (so || !seen) {
				always[key] = i > 0 && e.Notes[i-1].Roll && e.Notes[i-1].Value == note.Value
			}
		}
	}
	return always
}

func (t *teller) dice(e encounter.Event) []string {
	if e.Rare {
		return []string{"the outcome is too rare for dice that give it to be found"}
	}
	return t.rolls(e.Notes)
}

// rolls returns a line for each roll, with the values that were named after it.
// A condition is just its name, and is left out unless it holds.
func (t *teller) rolls(notes []encounter.Note) (lines []string) {
	for _, note := range notes {
		text, last := strings.TrimSuffix(note.Name+" "+note.Value, " true"), len(lines)-1
		switch {
		case note.Roll:
			lines = append(lines, roll(note))
		case note.Value == "false":
		case last < 0:
			lines = append(lines, text)
		case t.labels[local{note.Within, note.Name}]:
			lines[last] = note.Name + ": " + lines[last]
		default:
			lines[last] += ", " + text
		}
	}
	return lines
}

func roll(note encounter.Note) string {
	text := note.Name
	if len(note.Dice) > 1 || len(note.Dropped) > 0 {
		text += " " + fmt.Sprint(note.Dice)
	}
	if len(note.Dropped) > 0 {
		text += " without " + fmt.Sprint(note.Dropped)
	}
	return text + " = " + note.Value
}
