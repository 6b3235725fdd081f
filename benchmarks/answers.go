//go:build linux

package main

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
	"strings"
)

// The scenarios that are timed.
const (
	mirror  = "master-mirror"
	striker = "striker-vs-dodger"
	bob     = "bob-vs-hakkim"
)

// figures are what a program printed, by metric name.
type figures map[string]float64

// readSummary reads sim's JSON.
func readSummary(stdout []byte) (figures, error) {
	var summary struct {
		Metrics map[string]struct{ Value float64 }
	}
	if err := json.Unmarshal(stdout, &summary); err != nil {
		return nil, err
	}
	f := figures{}
	for name, metric := range summary.Metrics {
		f[name] = metric.Value
	}
	return f, nil
}

// readPairs reads a rival's line: a name, a value, a name, a value and so on.
func readPairs(stdout []byte) (figures, error) {
	f := figures{}
	for words := strings.Fields(string(stdout)); len(words) >= 2; words = words[2:] {
		value, err := strconv.ParseFloat(words[1], 64)
		if err != nil {
			return nil, err
		}
		f[words[0]] = value
	}
	return f, nil
}

// turns returns the mean number of turns in a bout. In these games every turn is one attack.
func (f figures) turns() float64 {
	var turns float64
	for name, value := range f {
		if strings.HasSuffix(name, ".attacks") {
			turns += value
		}
	}
	return turns
}

// check refuses figures that lie more than five standard errors from the exact answer.
func (f figures) check(scenario string, trials int64) error {
	// sd bounds the standard deviation of one bout's figure from above.
	type answer struct{ mean, sd float64 }
	exact := map[string]map[string]answer{
		mirror:  {"win.red": {0.5, 0.5}, "rounds.mean": {3.743903, 1.5}},
		striker: {"win.striker": {0.492823, 0.5}, "rounds.mean": {3.725613, 1.5}},
		bob:     {"win.bob": {0.499176, 0.5}, "rounds.mean": {6.689671, 5}},
	}[scenario]
	if exact == nil {
		return fmt.Errorf("the exact answer to %s is not known", scenario)
	}
	for name, want := range exact {
		if near := math.Abs(f[name]-want.mean) <= 5*want.sd/math.Sqrt(float64(trials)); !near {
			return fmt.Errorf("%s is %f, but the exact answer is %f", name, f[name], want.mean)
		}
	}
	return nil
}
