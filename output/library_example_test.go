package output_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"boutsim/encounter"
	"boutsim/output"
	"boutsim/scenarios"
)

// The whole library in four calls: load a scenario, ready its bout, run it, and report.
func Example_library() {
	scenario, err := scenarios.Load("striker-vs-dodger", "wound_penalty=2")
	if err != nil {
		log.Fatal(err)
	}
	fight, err := scenario.Encounter()
	if err != nil {
		log.Fatal(err)
	}
	result, err := fight.Run(context.Background(), encounter.Options{Trials: 200_000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("the striker wins %.0f%%, in %.1f rounds\n", 100*result.Metric("win.striker").Value, result.Metric("rounds.mean").Value)

	var report strings.Builder
	if err := output.Summary(result).Write(&report, output.Markdown); err != nil {
		log.Fatal(err)
	}
	title, _, _ := strings.Cut(report.String(), "\n")
	fmt.Println(title)
	// Output:
	// the striker wins 58%, in 3.6 rounds
	// # striker-vs-dodger
}
