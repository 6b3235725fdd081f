package study

import (
	"math"
	"slices"
	"strings"

	"boutsim/encounter"
)

// A test is a finding with sampling error, which waits for Holm's correction.
type test struct {
	noise
	verdict *Verdict
	index   int
}

func (t test) finding() *Finding { return &t.verdict.Findings[t.index] }

// holdToBaseline adds a finding for each metric of the baseline, and returns those that are not settled yet.
func (v *Verdict) holdToBaseline() (tests []test) {
	now, then := v.Result, v.Baseline
	tolerances, idle := v.tolerances(now.Metrics)
	for _, pattern := range idle {
		v.warn("%s: the tolerance %q fits no metric%s", pattern.At, pattern.Text, nearest(pattern.Text, now))
	}
	if then == nil {
		return nil
	}
	unseen := map[string]encounter.Metric{}
	for _, m := range now.Metrics {
		unseen[m.Name] = m
	}
	largest := largestAmount(now.Metrics)
	for _, old := range then.Metrics {
		m, present := unseen[old.Name]
		delete(unseen, old.Name)
		f := Finding{Metric: m, Status: Passed, Old: old.Estimate, Tolerance: tolerances[old.Name], Visible: math.Inf(1)}
		before, after := sample{old.Estimate, then.Trials}, sample{m.Estimate, now.Trials}
		switch {
		case !present:
			f.Metric = now.Metric(old.Name)
			f.fail("has gone")
		case math.IsNaN(old.Value) || math.IsNaN(m.Value):
			f.holdUndefined(before, after)
		case then.Trials == 0 && now.Trials == 0:
			f.holdExact()
		case math.IsNaN(old.Low) || math.IsNaN(m.Low):
			f.Status, f.Cause = Skipped, "has no interval, so only exact results are compared"
		case m.Unit == encounter.Amount:
			tests = append(tests, test{noiseBetween(before, after, largest), v, len(v.Findings)})
		default:
			tests = append(tests, test{noiseBetween(before, after, 1), v, len(v.Findings)})
		}
		v.Findings = append(v.Findings, f)
	}
	v.warnOfNew(unseen)
	return tests
}

func (f *Finding) holdExact() {
	// A float64 in the millions does not hold nine decimals.
	f.Visible = f.Tolerance + max(rounding, 1e-13*math.Abs(f.Old.Value))
	if math.Abs(f.Value-f.Old.Value) > f.Visible {
		f.fail("moved")
	}
}

// holdUndefined judges a metric that lacks a value on one side or both. A sample may lack
// one by chance, such as the hit rate of an actor who seldom attacks, so that proves nothing.
func (f *Finding) holdUndefined(before, after sample) {
	lacking, other, cause := after, before, "has no value any more"
	if math.IsNaN(before.Value) {
		lacking, other, cause = before, after, "had no value before"
	}
	if lacking.trials == 0 && !math.IsNaN(other.Value) && !math.IsNaN(other.Low) {
		f.fail(cause)
	} else {
		f.Status, f.Cause = Skipped, "has no value to compare"
	}
}

func (v *Verdict) warnOfNew(metrics map[string]encounter.Metric) {
	const mostNamed = 3
	var names []string
	for _, m := range v.Result.Metrics {
		if _, isNew := metrics[m.Name]; isNew {
			names = append(names, m.Name)
		}
	}
	if len(names) > mostNamed {
		names = append(slices.Clip(names[:mostNamed]), "and more")
	}
	if names != nil {
		v.warn("not in the baseline, so not checked until --update: %s", strings.Join(names, ", "))
	}
}
