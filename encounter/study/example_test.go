package study_test

import (
	"context"
	"fmt"
	"log"

	"boutsim/encounter"
	"boutsim/encounter/study"
	"boutsim/resolver"
	"boutsim/scenarios"
)

func ExampleParseGrid() {
	grid, err := study.ParseGrid([]string{"red.tool,blue.tool=0..1:0.5", "opposed=false,true"}, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(grid.Len(), grid.Overrides(3))
	// Output: 6 [red.tool=0.5 blue.tool=0.5 opposed=true]
}

func ExampleSweep() {
	build := func(overrides ...string) (*encounter.Encounter, error) {
		scenario, err := scenarios.Load("master-mirror", overrides...)
		if err != nil {
			return nil, err
		}
		return scenario.Encounter()
	}
	grid := study.Grid{{Keys: []string{"static_per_die"}, Values: []string{"3.5", "4"}}}
	survey, err := study.Sweep(context.Background(), grid, build, encounter.Options{Method: encounter.Exact})
	if err != nil {
		log.Fatal(err)
	}
	for _, cell := range survey.Cells {
		fmt.Printf("%s: %.2f rounds\n", grid.Overrides(cell.Index)[0], cell.Metric("rounds.mean").Value)
	}
	// Output:
	// static_per_die=3.5: 5.18 rounds
	// static_per_die=4: 12.55 rounds
}

func ExampleCheck() {
	scenario, err := scenarios.Load("striker-vs-dodger", "wound_penalty=2")
	if err != nil {
		log.Fatal(err)
	}
	fight, err := scenario.Encounter()
	if err != nil {
		log.Fatal(err)
	}
	claims := study.Claims{Expect: []study.Expectation{{Metric: resolver.Text{Text: "win.striker"}, Low: 0.45, High: 0.55}}}
	result, err := claims.Measure(context.Background(), fight, encounter.Options{Method: encounter.Exact})
	if err != nil {
		log.Fatal(err)
	}
	finding := study.Check(study.Subject{Result: result, Claims: claims})[0].Findings[0]
	fmt.Printf("%s: %s, at %.3f, %s\n", finding.Status, finding.Name, finding.Value, finding.Cause)
	// Output: failed: win.striker, at 0.579, is outside its range
}

func ExampleClaims_Review() {
	scenario, err := scenarios.Load("levels")
	if err != nil {
		log.Fatal(err)
	}
	fight, err := scenario.Encounter()
	if err != nil {
		log.Fatal(err)
	}
	_, err = study.Claims{Expect: []study.Expectation{{Metric: resolver.Text{Text: "win.atacker"}}}}.Review(fight)
	fmt.Println(err)
	// Output: there is no metric "win.atacker"; did you mean "win.attacker"?
}
