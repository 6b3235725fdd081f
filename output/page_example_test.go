package output_test

import (
	"fmt"
	"log"
	"strings"

	"boutsim/output"
	"boutsim/scenarios"
)

func ExampleReport_WithSheets() {
	scenario, err := scenarios.Load("levels")
	if err != nil {
		log.Fatal(err)
	}
	fight, err := scenario.Encounter()
	if err != nil {
		log.Fatal(err)
	}
	var page strings.Builder
	if err := output.Summary(duel()).WithSheets("Who fought", fight.Sheets()).Write(&page, output.HTML); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(page.String(), "<summary>Who fought</summary>"))
	// Output: true
}

func ExampleReport_WithCommand() {
	var page strings.Builder
	if err := output.Summary(duel()).WithCommand("sim run duel.yaml", "v1.2.0").Write(&page, output.HTML); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Contains(page.String(), "Made by Boutsim v1.2.0."))
	// Output: true
}
