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

func ExampleReplay() {
	scenario, err := scenarios.Load("levels", "max_rounds=1")
	if err != nil {
		log.Fatal(err)
	}
	fight, err := scenario.Encounter()
	if err != nil {
		log.Fatal(err)
	}
	bout, err := fight.Replay(context.Background(), encounter.Roll, 1, 7)
	if err != nil {
		log.Fatal(err)
	}
	var story strings.Builder
	if err := output.Replay(bout).Write(&story, output.Markdown); err != nil {
		log.Fatal(err)
	}
	for line := range strings.Lines(story.String()) {
		if strings.HasPrefix(line, "#") {
			fmt.Print(line)
		}
	}
	// Output:
	// # levels, trial 7
	// ## Start
	// ## Round 1
	// ## Result: time runs out after round 1
}
