package document

import (
	"strings"

	"boutsim/internal/spelling"

	"github.com/jedib0t/go-pretty/v6/text"
)

// A Log is a list of things that happened.
type Log []Entry

// An Entry is a line of a log, with some more below it.
type Entry struct {
	Text    string
	Details []string
}

func (l Log) text() string {
	var b strings.Builder
	hang := func(indent, s string) {
		s = spelling.Visible(s)
		if width := lineWidth - len(indent); len(s) > width && text.StringWidth(s) > width {
			s = strings.ReplaceAll(text.WrapSoft(s, width-len(gap)), "\n", "\n"+indent+gap)
		}
		b.WriteString(indent + s + "\n")
	}
	for _, e := range l {
		hang(gap, e.Text)
		for _, detail := range e.Details {
			hang(gap+gap, detail)
		}
	}
	return b.String()
}

func (l Log) markdown() string {
	var lines []string
	for _, e := range l {
		lines = append(lines, "- "+Paragraph(e.Text).markdown())
		for _, detail := range e.Details {
			lines = append(lines, "  - "+Paragraph(detail).markdown())
		}
	}
	return strings.Join(lines, "\n")
}
