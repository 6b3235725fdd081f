package document

import (
	"strings"

	"boutsim/internal/spelling"

	"github.com/jedib0t/go-pretty/v6/text"
)

// A HeatMap shows a grid by shades of ink, so that it needs no colour.
type HeatMap struct {
	Down, Across  string   // what the rows and the columns vary
	Rows, Columns []string // their labels
	Cells         [][]Shade
	// Legend says what each shade means. It leaves out those that are not in use.
	Legend map[Shade]string
}

// A Shade is a level from 0, the lowest, up to and without [Shades], or one of the marks.
type Shade uint8

// The number of levels, and the marks that follow them.
const (
	Shades    Shade = 5
	Flagged   Shade = 5 // a cell whose value would mislead
	Undefined Shade = 6
)

func (s Shade) glyph() string { return [...]string{"·", "░", "▒", "▓", "█", "×", "?"}[s] }

// markdown is a fenced block, as its cells must keep their width. No line of it can close the fence, since none starts with a user's text.
func (h HeatMap) markdown() string {
	return "```text\n| " + strings.ReplaceAll(h.text(), "\n", "\n| ") + "\n```"
}

func (h HeatMap) text() string {
	const widestCell = 6
	margin := widest(h.Rows)
	room := max(lineWidth-len(gap)-margin-1, 10)
	width := min(max(room/len(h.Columns), 1), widestCell)
	lines := []string{gap + spelling.Visible(h.Down) + " ↓, " + spelling.Visible(h.Across) + " →"}
	for first := 0; first < len(h.Columns); first += room / width {
		end := min(first+room/width, len(h.Columns))
		lines = append(lines, gap+strings.Repeat(" ", margin+1)+ruler(h.Columns[first:end], width))
		for i, label := range h.Rows {
			var line strings.Builder
			for _, shade := range h.Cells[i][first:end] {
				line.WriteString(strings.Repeat(shade.glyph(), width))
			}
			lines = append(lines, gap+text.AlignRight.Apply(spelling.Visible(label), margin)+" "+line.String())
		}
	}
	return strings.Join(append(lines, h.key()...), "\n")
}

// ruler starts each label above its column, and skips those for which there is no room.
func ruler(labels []string, width int) string {
	var line strings.Builder
	used, every := 0, widest(labels)/width+1
	for i := 0; i < len(labels); i += every {
		label := strings.Repeat(" ", i*width-used) + spelling.Visible(labels[i])
		line.WriteString(label)
		used += text.StringWidth(label)
	}
	return line.String()
}

func (h HeatMap) key() []string {
	lines := []string{""}
	for shade := range Undefined + 1 {
		meaning, used := h.Legend[shade]
		if !used {
			continue
		}
		entry := gap + strings.Repeat(shade.glyph(), 2) + " " + spelling.Visible(meaning)
		if text.StringWidth(lines[len(lines)-1]+entry) > lineWidth {
			lines = append(lines, "")
		}
		lines[len(lines)-1] += entry
	}
	return lines
}

func widest(labels []string) (width int) {
	for _, label := range labels {
		width = max(width, text.StringWidth(spelling.Visible(label)))
	}
	return width
}
