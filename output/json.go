package output

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"unicode/utf8"

	"boutsim/encounter"
	"boutsim/internal/spelling"
)

// formatVersion is the "format" of every JSON object that we write. It rises when
// a key goes or changes its meaning, and not when one is added.
const formatVersion = 1

func asJSON[T any](data T) func(io.Writer) error {
	return func(w io.Writer) error {
		text, err := json.MarshalIndent(data, "", "  ")
		if err == nil {
			_, err = w.Write(append(inert(text), '\n'))
		}
		return err
	}
}

// inert escapes what encoding/json leaves and a terminal would obey. A parser still gets the same strings.
func inert(text []byte) (escaped []byte) {
	for {
		i := bytes.IndexFunc(text, func(r rune) bool { return r > '~' && spelling.IsCommand(r) })
		if i < 0 {
			return append(escaped, text...)
		}
		r, size := utf8.DecodeRune(text[i:])
		escaped, text = fmt.Appendf(append(escaped, text[:i]...), `\u%04x`, r), text[i+size:]
	}
}

// writeWithLines writes an object with one more key, whose entries have a line each between opening and closing.
func writeWithLines[T sweepJSON | baselineHead](out io.Writer, head T, opening, closing string, lines int, line func(int) ([]byte, error)) error {
	text, err := json.MarshalIndent(head, "", "  ")
	if err != nil {
		return err
	}
	w := bufio.NewWriter(out)
	separator := string(bytes.TrimSuffix(text, []byte("\n}"))) + ",\n  " + opening + "\n    "
	for i := range lines {
		if text, err = line(i); err != nil {
			return err
		}
		if _, err := w.Write(inert(append([]byte(separator), text...))); err != nil {
			return err
		}
		separator = ",\n    "
	}
	_, _ = w.WriteString("\n  " + closing + "\n}\n") // Flush has the error
	return w.Flush()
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

func (e estimateJSON) estimate() encounter.Estimate {
	return encounter.Estimate{Value: orNaN(e.Value), Low: orNaN(e.Low), High: orNaN(e.High)}
}

func orNaN(x *float64) float64 {
	if x == nil {
		return math.NaN()
	}
	return *x
}

func defined(x float64) *float64 {
	if math.IsNaN(x) {
		return nil
	}
	return &x
}

func finite(x float64) *float64 {
	if math.IsInf(x, 0) {
		return nil
	}
	return defined(x)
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
