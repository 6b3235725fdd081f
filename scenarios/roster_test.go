package scenarios_test

import (
	"os"
	"slices"
	"testing"

	"boutsim/encounter"
	"boutsim/internal/source"
	"boutsim/scenarios"
)

// An attacker who always focuses wins 0.138039 of the bouts of levels.
func TestARosterServesOverridesAndIsKeptInTheRecipe(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	succeed(os.WriteFile("foes.csv", []byte("\ufeffName;Focus Below\r\ncalm;0\r\ndefender;100\r\n"), 0o666))
	scenario, err := scenarios.Load("levels")
	succeed(err)
	scenario, names, err := scenario.WithRoster(source.Text{Text: "foes.csv"})
	succeed(err)
	if !slices.Equal(names, []string{"calm", "defender"}) {
		t.Errorf("the rows are %q", names)
	}
	scenario, err = scenario.WithFlag("--vary", "attacker.like=defender") // the row, and not the actor
	succeed(err)

	succeed(os.Remove("foes.csv"))
	scenario, err = scenarios.FromRecipe(scenario.Recipe())
	succeed(err)
	fight, err := scenario.Encounter()
	succeed(err)
	result, err := fight.Run(t.Context(), encounter.Options{Method: encounter.Exact})
	succeed(err)
	if wins := result.Metric("win.attacker").Value; !(wins > 0.138038 && wins < 0.138040) {
		t.Errorf("the attacker wins %v", wins)
	}
}
