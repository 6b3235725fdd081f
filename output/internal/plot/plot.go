// Package plot works out where the marks of a chart go. The summary and chart
// packages give it values with their words, and the page package draws the marks.
//
// Places are percentages of the frame, so a plot stretches to any width while its
// text keeps its size.
package plot

import (
	"math"
	"strconv"
)

// A Value is a number with its interval, in the unit that its axis shows. Any may be NaN.
type Value struct {
	At, Low, High float64
	Text          string // the number, for a label
	Margin        string // what follows "±" in that label, if anything does
	Tip           string // all that is known of it, for a reader who points at it
	Muted         bool   // it is beside the point, or would mislead
}

// A Series is a value for each row or column of a plot.
type Series struct {
	Name   string
	Values []Value
}

// A Plot is a chart, ready to draw.
type Plot struct {
	Title        string
	Height       int // in CSS pixels
	Across, Down Axis
	Figures      []Figure
	Boxes        []Box
	Whiskers     []Rect // from corner to corner
	Curves       []Curve
	Spots        []Spot
	Key          []Swatch
	Ramp         *Ramp
}

// A Percent is a distance from the left or the top of the frame, or a length.
type Percent float64

func (p Percent) String() string { return p.number() + "%" }

func (p Percent) number() string {
	return strconv.FormatFloat(math.Round(float64(p)*100)/100+0, 'f', -1, 64) // adding 0 turns -0 into 0
}

// A Rect is a part of the frame.
type Rect struct{ X, Y, Width, Height Percent }

// Middle returns its centre.
func (r Rect) Middle() Point { return Point{r.X + r.Width/2, r.Y + r.Height/2} }

// A Point is a place in the frame.
type Point struct{ X, Y Percent }

// An Ink names a colour of the page's style sheet.
type Ink string

const muted Ink = "muted"

// ink returns the colour of a series. There are two, since no plot has more.
func ink(series int) Ink { return [...]Ink{"first", "second"}[series] }

// A Box is a bar, a column or a cell.
type Box struct {
	Rect
	Ink   Ink
	Fill  string // as in #21918c, in place of an ink
	Label string
}

// A Figure is a value written to the right of the frame.
type Figure struct {
	At Percent
	Value
}

// A Spot shows some lines while it is pointed at or touched.
type Spot struct {
	Rect
	Lines []string
}

// A Swatch says what an ink stands for.
type Swatch struct {
	Ink  Ink
	Name string
}

// key names the series, if there is more than one.
func key(series []Series) (swatches []Swatch) {
	if len(series) > 1 {
		for i, s := range series {
			swatches = append(swatches, Swatch{ink(i), s.Name})
		}
	}
	return swatches
}

// tip returns a heading, and then what each series has at an index.
func tip(heading string, series []Series, index int) []string {
	lines := []string{heading}
	for _, s := range series {
		lines = append(lines, s.Name+": "+s.Values[index].Tip)
	}
	return lines
}

// slot returns where the i-th of n equal parts of the frame starts, and its size.
func slot(i, n int) (start, size Percent) {
	return Percent(100 * float64(i) / float64(n)), Percent(100 / float64(n))
}
