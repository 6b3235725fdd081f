package encounter_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"boutsim/encounter"
	"boutsim/encounter/internal/gametest"
)

const randomGames = 32

func eachRandomGame(t *testing.T, test func(t *testing.T, e *encounter.Encounter, seed int64)) {
	t.Helper()
	for seed := range randomGames {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			g := gametest.Random(seed)
			t.Cleanup(func() {
				if t.Failed() {
					t.Logf("the game was %+v", g)
				}
			})
			test(t, ready(t, g), int64(seed))
		})
	}
}

func TestTheMethodsAgreeOnRandomGames(t *testing.T) {
	eachRandomGame(t, func(t *testing.T, e *encounter.Encounter, seed int64) {
		t.Helper()
		exact := run(t, e, options{Method: encounter.Exact})
		ends := exact.Dropped
		for _, name := range []string{"win.red", "win.blue", "draw", "timeout"} {
			ends += exact.Metric(name).Value
		}
		if math.Abs(ends-1) > 1e-12 {
			t.Errorf("the chances of the ways to end add up to %v", ends)
		}
		agree(t, exact, run(t, e, options{Method: encounter.Simulate, Trials: 3000, Seed: seed}))
		agree(t, exact, run(t, e, options{Method: encounter.Roll, Trials: 1000, Seed: seed}))
	})
}

// agree holds every sampled figure that has an interval to [near], and the lengths to their distribution.
func agree(t *testing.T, exact, sampled *encounter.Result) {
	t.Helper()
	// What happens in more than this share of bouts goes unseen in one run in a million.
	rare := 14 / float64(sampled.Trials)
	for _, m := range sampled.Metrics {
		truth := exact.Metric(m.Name).Value
		unseen := 10 * rare // no rare event moves a figure by more than about 10, or 10 hoards
		if strings.HasSuffix(m.Name, ".hoard") {
			unseen *= gametest.Hoard
		}
		switch {
		case near(m.Estimate, truth):
		case m.Name == "rounds.min" && m.Value >= truth, m.Name == "rounds.max" && !(m.Value > truth):
		case m.Name == "rounds.sd" || strings.HasPrefix(m.Name, "rounds.p"): // these follow from the lengths
		case m.Low == m.High && math.Abs(m.Value-truth) <= unseen:
		default:
			t.Errorf("%s: %s is %v, but exactly %v", sampled.Method, m.Name, m.Estimate, truth)
		}
	}
	// The Dvoretzky-Kiefer-Wolfowitz bound, for the same one run in a million.
	gaps := map[int]float64{}
	longest := 0
	for i, r := range []*encounter.Result{exact, sampled} {
		for _, l := range r.Rounds {
			gaps[l.Rounds] += float64(1-2*i) * l.Share
			longest = max(longest, l.Rounds)
		}
	}
	gap := 0.0
	for rounds := range longest + 1 {
		if gap += gaps[rounds]; math.Abs(gap) > math.Sqrt(rare/2) {
			t.Fatalf("%s: the share of bouts that are over by round %d is off by %v", sampled.Method, rounds, gap)
		}
	}
}

// A run takes the fast path as far as its trials repay, so that small ones leave it part of the way. A replay or a trace never takes it.
func TestEveryPathGivesTheSameRows(t *testing.T) {
	eachRandomGame(t, func(t *testing.T, e *encounter.Encounter, seed int64) {
		t.Helper()
		trace := &ledger{}
		whole, all := stored(t, e, options{Trials: 1027, Seed: seed, Workers: 1, Traces: []encounter.Sink{trace}, Traced: 101})
		endsAtTheRows(t, trace, all, 101)
		for _, trials := range []int64{3, 33, 257} {
			if _, few := stored(t, e, options{Trials: trials, Seed: seed, Workers: 3}); !slices.EqualFunc(all.rows[:trials], few.rows, slices.Equal) {
				t.Errorf("a run of %d trials is not the start of a longer one: %s", trials, differ(all.rows[:trials], few.rows))
			}
		}
		if diff := differ(whole, run(t, e, options{Trials: 1027, Seed: seed, Workers: 5})); diff != "" {
			t.Errorf("five workers differ from one: %s", diff)
		}
		replays(t, e, encounter.Simulate, seed, all, 0, 1026)
		_, rolled := stored(t, e, options{Method: encounter.Roll, Trials: 9, Seed: seed})
		replays(t, e, encounter.Roll, seed, rolled, 8)
	})
}

func replays(t *testing.T, e *encounter.Encounter, method encounter.Method, seed int64, run *ledger, trials ...int64) {
	t.Helper()
	for _, trial := range trials {
		r, err := e.Replay(t.Context(), method, seed, trial)
		if err != nil {
			t.Fatal(err)
		}
		if diff := differ(run.rows[trial], r.Row) + differ(run.columns, r.Columns); diff != "" {
			t.Errorf("%s: the replay of trial %d differs from its row: %s", method, trial, diff)
		}
	}
}

// endsAtTheRows checks that a trace has every round of the first trials for every actor, and that the last is the trial's row.
func endsAtTheRows(t *testing.T, trace, run *ledger, trials int) {
	t.Helper()
	const trial, round, actor, own = 0, 1, 2, 4 // the trace's columns
	names, left := trace.columns[actor].Words, trace.rows
	for _, row := range run.rows[:trials] {
		rounds := row[run.column("rounds")]
		length := int(rounds+1) * len(names)
		if len(left) < length {
			t.Fatalf("the trace stops inside trial %d", row[0])
		}
		for i, name := range names {
			want := []int64{row[0], rounds, int64(i)}
			for _, c := range trace.columns[own:] {
				want = append(want, row[run.column(name+"_"+c.Name)])
			}
			last := left[length-len(names)+i]
			if got := append([]int64{last[trial], last[round], last[actor]}, last[own:]...); !slices.Equal(got, want) {
				t.Fatalf("the trace of %s ends at %v, but the row has %v", name, got, want)
			}
		}
		left = left[length:]
	}
	if len(left) > 0 {
		t.Errorf("the trace has %d rows too many", len(left))
	}
}

func TestRandomGamesEndInEveryWay(t *testing.T) {
	most := facts{}
	for seed := range 10 {
		for _, m := range run(t, ready(t, gametest.Random(seed)), options{Trials: 100}).Metrics {
			if m.Value > most[m.Name] {
				most[m.Name] = m.Value
			}
		}
	}
	for name, least := range (facts{"win.red": 0.5, "win.blue": 0.5, "draw": 0.05, "timeout": 0.5, "rounds.p50": 100, "red.hoard": gametest.Hoard}) {
		if most[name] < least {
			t.Errorf("%s is never above %v, so the games test less than they should", name, most[name])
		}
	}
}
