package output_test

import (
	"log"
	"os"

	"boutsim/encounter"
	"boutsim/internal/rows"
	"boutsim/output"
)

func ExampleReplay() {
	bout := &encounter.Replay{ // as an encounter's Replay would return it
		Scenario: "duel", Method: encounter.Roll, Seed: 1, Trial: 7,
		Events: []encounter.Event{
			{
				Kind: encounter.ActionEvent, Round: 1, Actor: "knight", Name: "strike", Targets: []string{"orc"},
				Notes: []encounter.Note{
					{Roll: true, Name: "2d20kh1", Value: "17", Dice: []int64{17}, Dropped: []int64{4}},
					{Name: "attack", Value: "17"}, {Name: "margin", Value: "5"}, {Name: "critical", Value: "false"},
				},
				Changes: []encounter.Change{
					{Actor: "orc", Name: "health", From: "4", To: "-1"},
					{Actor: "knight", Name: "hits", From: "0", To: "1", Counter: true},
				},
			},
			{Kind: encounter.FallEvent, Round: 1, Actor: "orc", Name: "dead"},
		},
		Columns: []rows.Column{
			{Name: "outcome", Kind: rows.Word, Words: []string{"win"}}, {Name: "winner", Kind: rows.Word, Words: []string{"knight"}}, {Name: "rounds"},
			{Name: "knight_health"}, {Name: "knight_defeat", Kind: rows.Word},
			{Name: "orc_health"}, {Name: "orc_defeat", Kind: rows.Word, Words: []string{"dead"}},
		},
		Row: []int64{0, 0, 1, 12, rows.Null, -1, 0},
	}
	if err := output.Replay(bout).Write(os.Stdout, output.Text); err != nil {
		log.Fatal(err)
	}
	// Output:
	// duel, trial 7
	// Method roll, seed 1.
	//
	// Round 1
	//   knight uses strike on orc
	//     attack: 2d20kh1 [17] without [4] = 17, margin 5
	//     orc: health 4 → -1 (hits +1)
	//   orc falls: dead, with health -1
	//
	// Result: knight wins in round 1
	//             knight   orc
	//   health        12    -1
	//   defeat  standing  dead
}
