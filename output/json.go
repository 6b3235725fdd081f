package output

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"math"

	"boutsim/encounter"
)

// formatVersion is the "format" of every JSON object that we write. It rises when
// a key goes or changes its meaning, and not when one is added.
const formatVersion = 1

func asJSON[T any](data T) func(io.Writer) error {
	return func(w io.Writer) error {
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(data)
	}
}

type summaryJSON struct {
	Format      int              `json:"format"`
	Scenario    string           `json:"scenario"`
	Description string           `json:"description"`
	Method      encounter.Method `json:"method"`
	Trials      int64            `json:"trials"`
	Seed        int64            `json:"seed"`
	Dropped     *float64         `json:"dropped,omitempty"`
	Metrics     metricsJSON      `json:"metrics"`
	Rounds      []lengthJSON     `json:"rounds"`
	Warnings    []string         `json:"warnings"`
}

type lengthJSON struct {
	Rounds int     `json:"rounds"`
	Share  float64 `json:"share"`
}

func newSummaryJSON(r *encounter.Result) summaryJSON {
	lengths := make([]lengthJSON, len(r.Rounds))
	for i, length := range r.Rounds {
		lengths[i] = lengthJSON(length)
	}
	var dropped *float64
	if r.Method == encounter.Exact {
		dropped = &r.Dropped
	}
	return summaryJSON{
		Format: formatVersion, Scenario: r.Scenario, Description: r.Description,
		Method: r.Method, Trials: r.Trials, Seed: r.Seed, Dropped: dropped,
		Metrics: r.Metrics, Rounds: lengths,
		Warnings: append([]string{}, r.Warnings...), // never null
	}
}

// metricsJSON is an object with its keys in the result's order, which a map would lose.
type metricsJSON []encounter.Metric

func (metrics metricsJSON) MarshalJSON() ([]byte, error) {
	return orderedObject(metrics, func(m encounter.Metric) (string, estimateJSON) {
		return m.Name, newEstimateJSON(m.Estimate)
	})
}

// orderedObject writes an object with an entry for each item, in their order.
func orderedObject[T, V any](items []T, entry func(T) (string, V)) ([]byte, error) {
	entries := make([][]byte, len(items))
	for i, item := range items {
		name, content := entry(item)
		key, keyErr := json.Marshal(name)
		value, valueErr := json.Marshal(content)
		if err := errors.Join(keyErr, valueErr); err != nil {
			return nil, err
		}
		entries[i] = append(append(key, ':'), value...)
	}
	return append(append([]byte{'{'}, bytes.Join(entries, []byte{','})...), '}'), nil
}

type estimateJSON struct {
	Value *float64 `json:"value"`
	Low   *float64 `json:"low"`
	High  *float64 `json:"high"`
}

func newEstimateJSON(e encounter.Estimate) estimateJSON {
	return estimateJSON{defined(e.Value), defined(e.Low), defined(e.High)}
}

func defined(x float64) *float64 {
	if math.IsNaN(x) {
		return nil
	}
	return &x
}

// A scalar is a word, or else a number, true, false or null as JSON spells it.
type scalar struct {
	text string
	word bool
}

func (s scalar) MarshalJSON() ([]byte, error) {
	if s.word {
		return json.Marshal(s.text)
	}
	return []byte(s.text), nil
}
