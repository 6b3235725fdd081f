package bout_test

import (
	"fmt"
	"slices"
	"testing"

	"boutsim/encounter/internal/bout"
	"boutsim/encounter/internal/gametest"
	"boutsim/internal/play"
	"boutsim/rng"
)

// What the rules of a bout mean is tested in package encounter, under every method.

func skirmish(tb testing.TB, each int, opening bout.Opening, method string) *bout.Bout {
	tb.Helper()
	cast, err := gametest.Skirmish(each).Cast()
	if err != nil {
		tb.Fatal(err)
	}
	rules := &bout.Rules{Plan: cast.Stage().Plan(), Opening: opening, Surprise: bout.Nobody, MaxRounds: 1000}
	var limits play.Limits
	if method == "simulate" {
		rules.Ordered, limits = 4, play.Limits{Steps: 1e6, Cases: 1e5, Outcomes: 1e4, Keys: 1000, AllSteps: 1e8}
	}
	return bout.New(tb.Context(), rules, cast.Stage().Referee(tb.Context(), limits))
}

func playTrials(tb testing.TB, b *bout.Bout, n int) {
	tb.Helper()
	trials := rng.Trials(1, 0)
	for range n {
		if err := b.Play(rng.Stream(trials.Next())); err != nil {
			tb.Fatal(err)
		}
	}
}

func TestAWarmBoutAllocatesNothing(t *testing.T) {
	for _, method := range []string{"roll", "simulate"} {
		for _, opening := range []bout.Opening{bout.ByInitiative, bout.Simultaneous} {
			for _, each := range []int{1, 4} {
				b := skirmish(t, each, opening, method)
				if n := testing.AllocsPerRun(1, func() { playTrials(t, b, 200) }); n > 0 {
					t.Errorf("%s, opening %d, %d a side: %v allocations", method, opening, each, n)
				}
			}
		}
	}
}

// The graph rests on this: a position and the states are all that the future of a bout depends on.
func TestARestoredBoutGoesOnAlike(t *testing.T) {
	for _, opening := range []bout.Opening{bout.ByInitiative, bout.ByLot, bout.Simultaneous, 1} {
		b, twin := skirmish(t, 4, opening, "simulate"), skirmish(t, 4, opening, "simulate")
		for trial := range 20 {
			b.Reset(rng.Stream(trial))
			for stop := b.Advance(); stop != bout.Over; {
				twin.Restore(b.Position(), b.States)
				if stop == bout.Chance {
					outcome := b.Draw()
					twin.Take(outcome)
					b.Take(outcome)
				} else {
					twin.Begin()
					b.Begin()
				}
				stop = b.Advance()
				if twin.Advance() != stop || stop == bout.Faulted || !slices.Equal(twin.States, b.States) || !slices.Equal(twin.AppendPosition(nil), b.AppendPosition(nil)) {
					t.Fatalf("opening %d, trial %d: the two part in round %d, with the fault %v", opening, trial, b.Round, b.Fault)
				}
			}
		}
	}
}

func BenchmarkPlay(b *testing.B) {
	for _, each := range []int{1, 4} {
		for _, method := range []string{"roll", "simulate"} {
			b.Run(fmt.Sprintf("%dv%[1]d/%s", each, method), func(b *testing.B) {
				warm := skirmish(b, each, bout.ByInitiative, method)
				playTrials(b, warm, 200)
				b.ReportAllocs()
				b.ResetTimer()
				playTrials(b, warm, b.N)
			})
		}
	}
}
