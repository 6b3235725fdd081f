package plot

import (
	"math"
	"slices"
	"strings"
)

// A Curve is a run of values with no gap in it.
type Curve struct {
	Line, Band string // the points of an SVG polyline, and of the polygon of its intervals
	Dots       []Point
}

// mostDotted is how many points can be told apart.
const mostDotted = 40

// Line draws a series against two or more ascending numbers, which labels spell.
func Line(title, suffix, across string, xs []float64, labels []string, series Series) *Plot {
	x := scale{low: xs[0], high: xs[len(xs)-1]}
	closest := x.high - x.low
	for i := 1; i < len(xs); i++ {
		closest = min(closest, xs[i]-xs[i-1])
	}
	x.step = roundStep(max((x.high-x.low)/10, min(closest, 1)))
	y := newScale([]Series{series})
	p := &Plot{Title: title, Height: 240, Across: x.axis(x.across, ""), Down: y.axis(y.down, suffix)}
	p.Across.Title, p.Across.Ruled = across, false

	var line, lows, highs []Point
	for i, v := range series.Values {
		left, right := x.across((xs[max(i-1, 0)]+xs[i])/2), x.across((xs[i]+xs[min(i+1, len(xs)-1)])/2)
		p.Spots = append(p.Spots, Spot{Rect{left, 0, right - left, 100}, tip(across+"="+labels[i], []Series{series}, i)})
		if math.IsNaN(v.At) {
			continue
		}
		at := x.across(xs[i])
		line = append(line, Point{at, y.down(v.At)})
		if !math.IsNaN(v.Low) {
			lows, highs = append(lows, Point{at, y.down(v.Low)}), append(highs, Point{at, y.down(v.High)})
		}
		if i == len(xs)-1 || math.IsNaN(series.Values[i+1].At) {
			slices.Reverse(highs)
			curve := Curve{Line: points(line), Band: points(append(lows, highs...))}
			if len(xs) <= mostDotted || len(line) == 1 {
				curve.Dots = line
			}
			p.Curves, line, lows, highs = append(p.Curves, curve), nil, nil, nil
		}
	}
	return p
}

func points(all []Point) string {
	pairs := make([]string, len(all))
	for i, p := range all {
		pairs[i] = p.X.number() + "," + p.Y.number()
	}
	return strings.Join(pairs, " ")
}
