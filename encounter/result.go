package encounter

import (
	"encoding/json"
	"math"
)

// A Method is a way to find out how bouts go. All agree in distribution.
type Method string

// The methods.
const (
	Simulate Method = "simulate" // sample each action from its table of outcomes
	Roll     Method = "roll"     // roll every die
	Exact    Method = "exact"    // push probability through the tables, with no sampling error
	Auto     Method = "auto"     // Exact if the bout is small enough and no trials are to be stored, else Simulate
)

// An Estimate is a figure with the bounds of its 95% interval. NaN stands for
// what is undefined: all three for a figure such as the hit rate of an actor
// who never attacks, the bounds alone for a figure that has no interval.
type Estimate struct {
	Value, Low, High float64
}

func exactly(value float64) Estimate { return Estimate{value, value, value} }

// A Unit says how a metric reads.
type Unit uint8

// The units.
const (
	Amount Unit = iota // a mean or a ratio
	Share              // a part of all bouts, from 0 to 1
	Points             // a difference of two shares
	Count              // a whole number, such as a quantile of the rounds
)

// A Metric is one named figure of a result.
type Metric struct {
	Name string
	Unit Unit
	Estimate
}

// A Length is the share of bouts that lasted a number of rounds.
type Length struct {
	Rounds int
	Share  float64
}

// A Fighter is an actor, or a group of like actors, as a result names it.
type Fighter struct {
	Name, Side string
	Members    []string // a group's actors; nil for a single actor
}

// A Result says how an encounter goes. It holds no time or date, so equal
// inputs give equal results.
type Result struct {
	Scenario, Description string

	Method Method // never Auto
	// Trials and Seed are 0 in an exact result.
	Trials, Seed int64
	// Dropped is the chance of the bouts that an exact result leaves out, because each of their situations was so unlikely.
	Dropped float64
	// Totals are the exact totals of a shard's trials, which [Encounter.Merge] takes. They are nil for a whole run.
	Totals json.RawMessage

	Sides    []string
	Fighters []Fighter
	// Figures are the metrics that each fighter and each member has, without
	// the leading "NAME.": states, counters, the ruleset's metrics, and then
	// "defeat.REASON" for each reason.
	Figures []string

	Metrics  []Metric
	Rounds   []Length // ascending, without the lengths that no bout had
	Warnings []string
}

// Metric returns the metric of exactly that name, letter case included. It is undefined if there is none.
func (r *Result) Metric(name string) Metric {
	for _, m := range r.Metrics {
		if m.Name == name {
			return m
		}
	}
	return Metric{Name: name, Estimate: exactly(math.NaN())}
}
