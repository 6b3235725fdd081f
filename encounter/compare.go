package encounter

import (
	"context"
	"math"

	"boutsim/encounter/internal/tally"
)

// A Comparison says what a change does.
type Comparison struct {
	Base, Changed *Result
	// Difference is changed less base, for each metric that both have. Sampled
	// intervals come from the differences trial by trial, on the same seeds.
	Difference []Metric
	// Moved names the differences that are beyond noise, in the order of Difference. If nothing
	// has changed, the chance that a sampled comparison names any is at most 5%.
	Moved []string
}

// Compare plays two encounters on the same seeds, by one method.
func Compare(ctx context.Context, base, changed *Encounter, o Options) (*Comparison, error) {
	shared := map[string]bool{}
	for _, m := range changed.outline() {
		shared[m.Name] = true
	}
	var blends []blend
	for _, m := range base.outline() {
		if m.Unit == Share {
			m.Unit = Points
		}
		if shared[m.Name] {
			blends = append(blends, blend{m.Name, m.Unit, []part{{1, m.Name, 1}, {0, m.Name, -1}}})
		}
	}
	results, difference, err := runAll(ctx, o, []*Encounter{base, changed}, blends)
	if err != nil {
		return nil, err
	}
	return &Comparison{results[0], results[1], difference, moved(difference, results[0].Method)}, nil
}

// Metrics returns the names of the metrics that a result of the encounter has, in order.
func (e *Encounter) Metrics() (names []string) {
	for _, m := range e.outline() {
		names = append(names, m.Name)
	}
	return names
}

// outline returns the metrics of a result, with no figures.
func (e *Encounter) outline() []Metric {
	unknown := func(tally.Figure) Estimate { return exactly(math.NaN()) }
	return e.gauge(tally.NewSchema(), 0).result(unknown, solvedLengths([]float64{1}, 0)).Metrics
}

func moved(difference []Metric, method Method) (names []string) {
	const falseAlarms, rounding = 0.05, 1e-9
	beyond := make([]bool, len(difference))
	var tested []int
	var scores []float64
	for i, m := range difference {
		if method == Exact {
			beyond[i] = math.Abs(m.Value) > rounding
		} else if m.Low < m.High {
			tested, scores = append(tested, i), append(scores, m.Value/tally.StandardError(m.Low, m.High))
		}
	}
	for _, i := range tally.Holm(scores, falseAlarms) {
		beyond[tested[i]] = true
	}
	for i, m := range difference {
		if beyond[i] {
			names = append(names, m.Name)
		}
	}
	return names
}
