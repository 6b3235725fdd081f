package study_test

import (
	"context"
	"fmt"
	"log"
	"strings"
	"testing"

	"boutsim/encounter"
	"boutsim/encounter/study"
	"boutsim/scenarios"
)

func piecesOf(count int, indexes ...int) (pieces []study.Piece) {
	for _, index := range indexes {
		pieces = append(pieces, study.Piece{
			Name: fmt.Sprint("p", index), Shard: encounter.Shard{Index: index, Count: count}, Inputs: []study.Input{{Name: "seed", Value: "1"}},
		})
	}
	return pieces
}

func TestOnlyEachShardOnceMakesAJob(t *testing.T) {
	stray := piecesOf(9, 1, 2, 3, 4, 5, 6, 7, 8, 9)
	stray[0].Inputs[0].Value = "2"
	for want, pieces := range map[string][]study.Piece{
		"<nil>":                                         piecesOf(3, 3, 1, 2),
		"no pieces":                                     nil,
		"shard 1 of 3 is missing":                       piecesOf(3, 3, 2),
		"shard 3 of 3 is missing":                       piecesOf(3, 1, 2),
		"shards 1-2,4,6-9 of 9 are":                     piecesOf(9, 5, 3),
		"p2 and p2 are both shard 2 of 3":               piecesOf(3, 2, 1, 2),
		"p4 claims to be shard 4 of 3":                  piecesOf(3, 1, 2, 4),
		"number of shards: 4 in p3; 3 in p1, p2":        append(piecesOf(3, 1, 2), piecesOf(4, 3)...),
		"seed: 2 in p1; 1 in p2, p3, p4, p5 and 4 more": stray,
	} {
		if got := fmt.Sprint(study.CheckPieces(pieces)); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPieceMustHoldTheCellsOfItsShard(t *testing.T) {
	grid := study.Grid{{Keys: []string{"k"}, Values: []string{"a", "b"}}}
	pieces := piecesOf(2, 1, 2)
	for i := range pieces {
		pieces[i].Survey = &study.Survey{Grid: grid, Cells: []study.Cell{{Index: 0, Metrics: make([]encounter.Metric, 1)}}}
	}
	const want = "p2: this piece does not hold the cells of shard 2 of 2"
	if _, err := study.MergeSweep(pieces); fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func ExampleCheckPieces() {
	fmt.Println(study.CheckPieces([]study.Piece{
		{Name: "c.json", Shard: encounter.Shard{Index: 3, Count: 5}},
		{Name: "a.json", Shard: encounter.Shard{Index: 1, Count: 5}},
	}))
	// Output: shards 2,4-5 of 5 are missing; the pieces given are a.json, c.json
}

func levels(overrides ...string) (*encounter.Encounter, error) {
	scenario, err := scenarios.Load("levels", overrides...)
	if err != nil {
		return nil, err
	}
	return scenario.Encounter()
}

func ExampleMergeRun() {
	fight, err := levels()
	if err != nil {
		log.Fatal(err)
	}
	var pieces []study.Piece
	for _, shard := range []encounter.Shard{{Index: 2, Count: 2}, {Index: 1, Count: 2}} {
		part, err := fight.Run(context.Background(), encounter.Options{Trials: 1001, Shard: shard})
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(part.Trials)
		pieces = append(pieces, study.Piece{Shard: shard, Totals: part.Totals})
	}
	whole, err := study.MergeRun(fight, encounter.Options{Method: encounter.Simulate, Trials: 1001}, pieces)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(whole.Trials)
	// Output:
	// 501
	// 500
	// 1001
}

func ExampleMergeSweep() {
	grid := study.Grid{{Keys: []string{"attacker.focus_below"}, Values: []string{"0", "100"}}}
	var pieces []study.Piece
	for _, shard := range []encounter.Shard{{Index: 2, Count: 2}, {Index: 1, Count: 2}} {
		part, err := study.Sweep(context.Background(), grid, levels, encounter.Options{Method: encounter.Exact, Shard: shard})
		if err != nil {
			log.Fatal(err)
		}
		pieces = append(pieces, study.Piece{Shard: shard, Survey: part})
	}
	whole, err := study.MergeSweep(pieces)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%d cells; in the last the attacker wins %.3f\n", len(whole.Cells), whole.Cells[1].Metric("win.attacker").Value)
	// Output: 2 cells; in the last the attacker wins 0.138
}
