package chart

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"boutsim/encounter"
	"boutsim/internal/spelling"
	"boutsim/output/internal/document"
	"boutsim/output/internal/figure"
	"boutsim/output/internal/plot"
)

// Past these counts a picture is too heavy to send.
const (
	mostPoints = 2000
	mostMaps   = 24
	mostMapped = longestSide * longestSide
)

// lead says the heading of a series as a sentence.
func (c chart) lead(s series) document.Lead {
	subject := s.name
	if side, ok := strings.CutPrefix(s.name, "win."); ok {
		subject = "The win rate of " + side
	} else if s.name == "rounds.mean" {
		subject = "The mean number of rounds"
	}
	verb, finding := c.finding(s, func(cell int) string {
		if len(c.axes) > 1 { // too long for a first sentence
			return ""
		}
		return " at " + c.settings(cell, c.axes)
	})
	return document.Lead(subject + verb + finding)
}

// settings gives the keys and values that some axes have in a cell.
func (c chart) settings(cell int, axes []int) string {
	values, words := c.Grid.Values(c.Cells[cell].Index), make([]string, len(axes))
	for i, axis := range axes {
		words[i] = c.label(axis) + "=" + values[axis]
	}
	return strings.Join(words, ", ")
}

// picture is a line for one axis of numbers, and otherwise a heat map of the last
// two axes for each cell of the others. It is nil where a list says it better.
func (c chart) picture(s series) document.Picture {
	switch {
	case s.lowest == s.highest || c.RankedBy != "" || len(c.Cells) < c.Grid.Len():
		return nil
	case len(c.axes) == 1:
		return c.line(s)
	}
	return c.maps(s)
}

func (c chart) plotted(s series) []plot.Value {
	values := make([]plot.Value, len(s.cells))
	for i, m := range s.cells {
		values[i] = figure.Plotted(m)
		if values[i].Muted = c.misleads(s, i); values[i].Muted {
			values[i].Tip += "; " + timesOut
		}
	}
	return values
}

// numbers returns the values of an axis, or nil if any is not a number.
func (c chart) numbers(axis int) (xs []float64) {
	for _, text := range c.Grid[axis].Values {
		exact, ok := spelling.Number(text)
		if !ok {
			return nil
		}
		x, _ := exact.Float64()
		if math.Abs(x) > 1e15 { // neighbours could no longer be told apart
			return nil
		}
		xs = append(xs, x)
	}
	return xs
}

func (c chart) line(s series) document.Picture {
	axis := c.axes[0]
	numbers, values := c.numbers(axis), c.plotted(s)
	if numbers == nil || len(numbers) > mostPoints || slices.Min(numbers) == slices.Max(numbers) {
		return nil
	}
	order := make([]int, len(numbers))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(numbers[a], numbers[b]) })
	var xs []float64
	var labels []string
	sorted := plot.Series{Name: s.name}
	for _, i := range order {
		xs, labels, sorted.Values = append(xs, numbers[i]), append(labels, c.Grid[axis].Values[i]), append(sorted.Values, values[i])
	}
	return document.Picture{plot.Line(s.name, figure.Suffix(s.cells[s.lowest].Unit), c.label(axis), xs, labels, sorted)}
}

func (c chart) edge(axis int) plot.Edge {
	return plot.Edge{Title: c.label(axis), Labels: c.Grid[axis].Values, Words: c.numbers(axis) == nil}
}

func (c chart) maps(s series) (maps document.Picture) {
	outer := c.axes[:len(c.axes)-2]
	down, across := c.edge(c.axes[len(outer)]), c.edge(c.axes[len(outer)+1])
	size := len(down.Labels) * len(across.Labels)
	if len(c.Cells) > min(mostMapped, mostMaps*size) {
		return nil
	}
	values, digits := c.plotted(s), 3
	if s.cells[s.lowest].Unit == encounter.Share && (len(across.Labels) > 6 || len(outer) > 0) {
		digits = 2
	}
	for i, m := range s.cells {
		values[i].Text = figure.Brief(m.Unit, m.Value, digits)
	}
	for first := 0; first < len(values); first += size {
		title := cmp.Or(c.settings(first, outer), s.name)
		maps = append(maps, plot.Heat(title, down, across, plot.Series{Name: s.name, Values: values[first:][:size]}, s.ramp()))
	}
	return maps
}

// ramp is centred on an even match, or on no effect, if the series crosses that.
func (s series) ramp() plot.Ramp {
	unit, low, high := s.cells[s.lowest].Unit, s.cells[s.lowest].Value, s.cells[s.highest].Value
	middle := 0.0
	if strings.HasPrefix(s.name, "win") && unit == encounter.Share {
		middle = 0.5
	}
	ramp := plot.Ramp{Muted: timesOut}
	if low < middle-noticeable && middle+noticeable < high {
		ramp.Middle = figure.Brief(unit, middle, 2)
		reach := max(middle-low, high-middle)
		low, high = middle-reach, middle+reach
	}
	end := func(value float64) plot.Value {
		v := figure.Plotted(encounter.Metric{Unit: unit, Estimate: encounter.Estimate{Value: value, Low: value, High: value}})
		v.Text = figure.Brief(unit, value, 3)
		return v
	}
	ramp.Low, ramp.High = end(low), end(high)
	return ramp
}

// pictures gives each metric that can be drawn a section, and folds the list away below them.
func (c chart) pictures(names []string, list document.Document) (d document.Document) {
	for _, name := range names {
		s := c.series(name)
		if picture := c.picture(s); picture != nil {
			d = append(d, c.heading(s), picture)
		} else if name == names[0] {
			return list
		}
	}
	return append(d, document.Fold{Title: "Cell by cell", Document: list[1:]})
}
