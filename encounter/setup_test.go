package encounter_test

import (
	"errors"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"boutsim/encounter"
	"boutsim/encounter/internal/gametest"
	"boutsim/internal/rows"
	"boutsim/internal/source"
	"boutsim/scenarios"
)

type (
	game    = gametest.Game
	actors  = []gametest.Actor
	tactics = []gametest.Tactic
	options = encounter.Options
	// facts are metrics as arithmetic gives them.
	facts = map[string]float64
)

// mortal begins most of the games here. Whoever is faster goes first, and a blow is sure.
const mortal = `
	stat vigor = 1
	stat speed = 0
	state health = self.vigor
	defeat dead when self.health <= 0
`

const (
	bySpeed = "initiative = self.speed\n"
	strike  = "action strike on enemy { target.health -= 1 }\n"
	gamble  = "action gamble on enemy { if d2 == 1 { target.health -= 1 } }\n"
)

func undefined() float64 { return math.NaN() }

func methods() []encounter.Method {
	return []encounter.Method{encounter.Exact, encounter.Simulate, encounter.Roll}
}

func sampledMethods() []encounter.Method { return methods()[1:] }

func newEncounter(g game) (*encounter.Encounter, error) {
	cast, err := g.Cast()
	if err != nil {
		return nil, err
	}
	return encounter.New(cast, encounter.Terms{
		Scenario: "game", Opener: source.Text{Text: g.Opener}, Surprise: source.Text{Text: g.Surprise}, MaxRounds: g.MaxRounds,
	})
}

func ready(tb testing.TB, g game) *encounter.Encounter {
	tb.Helper()
	e, err := newEncounter(g)
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

func builtin(tb testing.TB, name string, overrides ...string) *encounter.Encounter {
	tb.Helper()
	scenario, err := scenarios.Load(name, overrides...)
	if err != nil {
		tb.Fatal(err)
	}
	e, err := scenario.Encounter()
	if err != nil {
		tb.Fatal(err)
	}
	return e
}

func run(tb testing.TB, e *encounter.Encounter, o options) *encounter.Result {
	tb.Helper()
	r, err := e.Run(tb.Context(), o)
	if err != nil {
		tb.Fatalf("%s: %v", o.Method, err)
	}
	return r
}

// near reports whether an estimate fits a true value: within rounding, or three
// half-widths of its 95% interval, which is 5.9 standard errors.
func near(e encounter.Estimate, truth float64) bool {
	if math.IsNaN(truth) || math.IsNaN(e.Value) {
		return math.IsNaN(truth) && math.IsNaN(e.Value)
	}
	off := math.Abs(e.Value - truth)
	return off <= 1e-9*max(1, math.Abs(truth)) || off <= 3*max(e.High-e.Value, e.Value-e.Low)
}

func expect(t *testing.T, r *encounter.Result, want facts) {
	t.Helper()
	for _, name := range slices.Sorted(maps.Keys(want)) {
		if !slices.ContainsFunc(r.Metrics, func(m encounter.Metric) bool { return m.Name == name }) {
			t.Errorf("%s: there is no metric %s", r.Method, name)
		} else if got := r.Metric(name); !near(got.Estimate, want[name]) {
			t.Errorf("%s: %s is %v, want %v", r.Method, name, got.Estimate, want[name])
		}
	}
}

// A claim is a game and what is true of it.
type claim struct {
	name string
	game game
	want facts
}

// verify holds each claim under all three methods.
func verify(t *testing.T, claims []claim) {
	t.Helper()
	for _, c := range claims {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			e := ready(t, c.game)
			for _, method := range methods() {
				expect(t, run(t, e, options{Method: method, Trials: 2000, Seed: 1}), c.want)
			}
		})
	}
}

// differ compares to the last bit, and takes undefined figures to be equal.
func differ[T any](want, got T) string { return cmp.Diff(want, got, cmpopts.EquateNaNs()) }

// refused checks that an error is bad input, and says some things.
func refused(t *testing.T, err error, says ...string) {
	t.Helper()
	if _, ok := errors.AsType[*source.Error](err); !ok {
		t.Errorf("got %v, want bad input that says %q", err, says)
		return
	}
	for _, text := range says {
		if !strings.Contains(err.Error(), text) {
			t.Errorf("%q does not say %q", err, text)
		}
	}
}

// A ledger is a sink that keeps its rows in memory.
type ledger struct {
	columns []rows.Column
	rows    [][]int64
	groups  []int // the rows in each
}

func (l *ledger) Begin(columns []rows.Column) error {
	l.columns = columns
	return nil
}

func (l *ledger) NewGroup() rows.Group { return &page{ledger: l} }

func (l *ledger) column(name string) int {
	return slices.IndexFunc(l.columns, func(c rows.Column) bool { return c.Name == name })
}

type page struct {
	ledger *ledger
	rows   [][]int64
	err    error
}

func (p *page) Add(batch *rows.Batch) {
	for i := range batch.Len {
		row := make([]int64, len(batch.Columns))
		for c := range row {
			v := &batch.Columns[c]
			if row[c] = v.At(i); row[c] < v.Low || row[c] > v.High {
				p.err = errors.New("a value is outside the bounds of the column " + p.ledger.columns[c].Name)
			}
		}
		p.rows = append(p.rows, row)
	}
}

func (p *page) Seal() error { return p.err }

func (p *page) Commit() error {
	p.ledger.rows, p.ledger.groups = append(p.ledger.rows, p.rows...), append(p.ledger.groups, len(p.rows))
	p.rows = nil
	return nil
}

// stored runs an encounter, and also returns the rows of its trials.
func stored(t *testing.T, e *encounter.Encounter, o options) (*encounter.Result, *ledger) {
	t.Helper()
	l := &ledger{}
	o.Sinks = []encounter.Sink{l}
	return run(t, e, o), l
}
