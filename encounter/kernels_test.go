package encounter_test

import (
	"slices"
	"testing"

	"boutsim/encounter"
	"boutsim/encounter/internal/vector"
)

func sameOnEveryLevel(t *testing.T, e *encounter.Encounter, o options) {
	t.Helper()
	plain, plainRows := stored(t, e, o.Lowered(vector.Best()))
	for lower := range vector.Best() {
		result, ledger := stored(t, e, o.Lowered(lower))
		if !slices.EqualFunc(plainRows.rows, ledger.rows, slices.Equal) {
			t.Errorf("level %d stores other rows than plain Go in %d trials", vector.Best()-lower, o.Trials)
		}
		// With nothing to store, most columns are never filled in.
		if diff := differ(plain, result) + differ(plain, run(t, e, o.Lowered(lower))); diff != "" {
			t.Errorf("level %d differs from plain Go in %d trials: %s", vector.Best()-lower, o.Trials, diff)
		}
	}
}

func TestEveryLevelOfVectorsGivesTheSameRows(t *testing.T) {
	if vector.Best() == vector.Plain {
		t.Skip("this build has plain Go alone")
	}
	eachRandomGame(t, func(t *testing.T, e *encounter.Encounter, seed int64) {
		t.Helper()
		sameOnEveryLevel(t, e, options{Trials: 1025 + 2*(seed%16), Seed: seed, Workers: 1})
	})
	sameOnEveryLevel(t, builtin(t, "striker-vs-dodger"), options{Trials: 40_007, Seed: 3})
}
