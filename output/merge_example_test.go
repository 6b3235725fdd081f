package output_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strings"

	"boutsim/encounter"
	"boutsim/output"
	"boutsim/scenarios"
)

func ExampleReadPieces() {
	folder, err := os.MkdirTemp("", "pieces")
	stopOn(err)
	defer os.RemoveAll(folder)
	scenario, err := scenarios.Load("levels")
	stopOn(err)
	fight, err := scenario.Encounter()
	stopOn(err)

	paths := []string{filepath.Join(folder, "1.json"), filepath.Join(folder, "2.json")}
	for i, path := range paths {
		origin := output.Origin{Recipe: scenario.Recipe(), Trials: 1000, Seed: 7, Shard: encounter.Shard{Index: i + 1, Count: 2}}
		files, err := output.Create([]string{path}, origin)
		stopOn(err)
		result, err := fight.Run(context.Background(), encounter.Options{Trials: origin.Trials, Seed: origin.Seed, Shard: origin.Shard})
		stopOn(err)
		piece, err := output.RunPiece(result, origin)
		stopOn(err)
		stopOn(files.Finish(piece))
	}

	pieces, err := output.ReadPieces(paths)
	stopOn(err)
	files, err := pieces.Create(nil)
	stopOn(err)
	report, err := pieces.Merge(context.Background(), files, encounter.Options{})
	stopOn(err)
	var text strings.Builder
	stopOn(report.Write(&text, output.Text))
	fmt.Println(strings.Split(text.String(), "\n")[2])
	// Output: 1,000 bouts, method simulate, seed 7. ± marks a 95% interval.
}

func stopOn(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
