package output

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math"
	"os"
	"slices"
	"strconv"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"boutsim/encounter"
	"boutsim/internal/source"
)

type baselineHead struct {
	Format   int              `json:"format"`
	Scenario string           `json:"scenario"`
	Method   encounter.Method `json:"method"`
	Trials   int64            `json:"trials"`
	Seed     int64            `json:"seed"`
}

// writeBaseline gives each metric a line, so that a diff shows what moved and nothing else.
func writeBaseline(w io.Writer, r *encounter.Result) error {
	head := baselineHead{formatVersion, r.Scenario, r.Method, r.Trials, r.Seed}
	return writeWithLines(w, head, `"metrics": {`, "}", len(r.Metrics), func(i int) ([]byte, error) {
		m := r.Metrics[i]
		name, err := json.Marshal(m.Name)
		if r.Trials == 0 || math.IsNaN(m.Low) {
			return fmt.Appendf(name, `: {"value": %s}`, settled(m.Value)), err
		}
		return fmt.Appendf(name, `: {"value": %s, "low": %s, "high": %s}`, settled(m.Value), settled(m.Low), settled(m.High)), err
	})
}

// settled keeps ten decimals. That is one more than a check looks at, and spares a diff the rounding of a reordered sum.
func settled(x float64) string {
	if math.IsNaN(x) {
		return "null"
	}
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'f', 10, 64), 64)
	if rounded == 0 {
		return "0" // and never -0
	}
	return strconv.FormatFloat(rounded, 'f', -1, 64)
}

// ReadBaseline reads what [Files.AddBaseline] saved, as far as a check needs it. It
// returns nil if there is no such file. Whatever else is wrong with it is bad input.
func ReadBaseline(path string) (*encounter.Result, error) {
	at := source.Pos{File: path}
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, source.Errorf(at, "cannot read this baseline: %v", failure.Err)
	}
	var stored struct {
		baselineHead
		Metrics map[string]estimateJSON `json:"metrics"`
	}
	if text, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), text); err == nil {
		err = json.Unmarshal(text, &stored)
	}
	switch {
	case stored.Format > formatVersion:
		return nil, source.Errorf(at, "this baseline has format %d, and this release reads up to %d; use a later release", stored.Format, formatVersion)
	case err == nil && (stored.Format < 1 || len(stored.Metrics) == 0 || stored.Trials < 0 || (stored.Trials == 0) != (stored.Method == encounter.Exact)):
		err = errors.New("its format, method, trials or metrics are missing")
	}
	if err != nil {
		return nil, source.Errorf(at, `this baseline is damaged (%v); restore it, or save a new one with "sim check --update"`, err)
	}

	r := &encounter.Result{Scenario: stored.Scenario, Method: stored.Method, Trials: stored.Trials, Seed: stored.Seed}
	for _, name := range slices.Sorted(maps.Keys(stored.Metrics)) {
		e := stored.Metrics[name]
		if r.Trials == 0 {
			e.Low, e.High = e.Value, e.Value
		}
		r.Metrics = append(r.Metrics, encounter.Metric{Name: name, Estimate: encounter.Estimate{Value: orNaN(e.Value), Low: orNaN(e.Low), High: orNaN(e.High)}})
	}
	return r, nil
}

func orNaN(x *float64) float64 {
	if x == nil {
		return math.NaN()
	}
	return *x
}
