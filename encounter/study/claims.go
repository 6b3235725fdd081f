package study

import (
	"context"
	"regexp"
	"strings"

	"boutsim/encounter"
	"boutsim/internal/source"
	"boutsim/internal/spelling"
)

// Claims are what a scenario says of its own results. In the name of a metric, * stands for any text.
type Claims struct {
	Expect    []Expectation
	Tolerance []Tolerance
}

// An Expectation is the range in which a metric should lie. An open end is infinite.
type Expectation struct {
	Metric    source.Text
	Low, High float64
}

// A Tolerance is how far the metrics that match a pattern may move from their baseline.
type Tolerance struct {
	Pattern source.Text
	Amount  float64
}

// Measure runs an encounter for [Check]. It forces each side to open if the claims name a metric that takes that.
func (c Claims) Measure(ctx context.Context, e *encounter.Encounter, o encounter.Options) (*encounter.Result, error) {
	var named []string
	for _, x := range c.Expect {
		named = append(named, x.Metric.Text)
	}
	for _, t := range c.Tolerance {
		named = append(named, t.Pattern.Text)
	}
	return measure(ctx, e, o, named)
}

// matching returns the metrics whose names fit a pattern.
func matching(pattern string, metrics []encounter.Metric) (found []encounter.Metric) {
	shape := regexp.MustCompile("(?s)^" + strings.ReplaceAll(regexp.QuoteMeta(spelling.Fold(pattern)), `\*`, ".*") + "$")
	for _, m := range metrics {
		if shape.MatchString(spelling.Fold(m.Name)) {
			found = append(found, m)
		}
	}
	return found
}

// tolerances returns the tolerance of each metric that has one, and the patterns that fit none.
// Of the patterns that fit a metric, the one that spells out most of its name wins, and then the last.
func (c Claims) tolerances(metrics []encounter.Metric) (amounts map[string]float64, idle []source.Text) {
	amounts = map[string]float64{}
	spelt := map[string]int{}
	for _, t := range c.Tolerance {
		found, letters := matching(t.Pattern.Text, metrics), len(strings.ReplaceAll(t.Pattern.Text, "*", ""))
		if found == nil {
			idle = append(idle, t.Pattern)
		}
		for _, m := range found {
			if letters >= spelt[m.Name] {
				amounts[m.Name], spelt[m.Name] = t.Amount, letters
			}
		}
	}
	return amounts, idle
}
