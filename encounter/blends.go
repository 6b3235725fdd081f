package encounter

import (
	"math"
	"slices"

	"boutsim/encounter/internal/tally"
)

// A blend is a metric that is a weighted sum of metrics from several encounters.
type blend struct {
	name  string
	unit  Unit
	parts []part
}

type part struct {
	encounter int
	metric    string
	weight    float64
}

func (b blend) value(results []*Result) (sum float64) {
	for _, p := range b.parts {
		sum += float64(p.weight * results[p.encounter].Metric(p.metric).Value)
	}
	return sum
}

func exactBlends(blends []blend, results []*Result) (metrics []Metric) {
	if results == nil {
		return nil
	}
	for _, b := range blends {
		metrics = append(metrics, Metric{b.name, b.unit, exactly(b.value(results))})
	}
	return metrics
}

// figure returns a blend as a function of the panel's trials, and whether it is one. A quantile is not.
func (p *panel) figure(b blend) (f tally.Figure, ok bool) {
	f.Interval = tally.Paired
	for _, part := range b.parts {
		measures := p.gauges[part.encounter].measures
		i := slices.IndexFunc(measures, func(m measure) bool { return m.name == part.metric })
		if i < 0 {
			return f, false
		} else if len(b.parts) == 1 && part.weight == 1 {
			return measures[i].Figure, true
		}
		for _, r := range measures[i].Plus {
			f.Plus = append(f.Plus, tally.Ratio{Num: r.Num.Times(part.weight), Den: r.Den})
		}
		for _, r := range measures[i].Minus {
			f.Minus = append(f.Minus, tally.Ratio{Num: r.Num.Times(part.weight), Den: r.Den})
		}
	}
	return f, true
}

func (p *panel) blended(results []*Result) (metrics []Metric) {
	for _, b := range p.blends {
		e := Estimate{b.value(results), math.NaN(), math.NaN()}
		if f, ok := p.figure(b); ok {
			e = p.estimate(f)
		}
		metrics = append(metrics, Metric{b.name, b.unit, e})
	}
	return metrics
}
