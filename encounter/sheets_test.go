package encounter_test

import (
	"fmt"

	"boutsim/encounter"
	"boutsim/encounter/internal/gametest"
)

func ExampleEncounter_Sheets() {
	cast, _ := gametest.Game{
		Rules: `
			param grit = 2 in 1..5   # health for each point of might
			stat might = 3
			derived reach = self.might / 2
			dice weapon = d6
			state health = grit * self.might within 0..9
			state luck = d4
			action strike on enemy { target.health -= self.weapon }`,
		Actors: []gametest.Actor{
			{Name: "ogre", Stats: "might=2 + 3; weapon=2d8", Tactics: []gametest.Tactic{{Use: "strike", Target: "random"}}},
			{Name: "guard", Count: 3},
		},
	}.Cast()
	fight, _ := encounter.New(cast, encounter.Terms{})
	sheets := fight.Sheets()
	knob := sheets.Knobs[0]
	fmt.Printf("%s is %s in %s: %s\n", knob.Name, knob.Value, knob.Allowed, knob.Help)
	for _, f := range sheets.Fighters {
		fmt.Print(f.Count, " ", f.Name, " ", f.Tactics)
		for _, e := range f.Entries {
			fmt.Print(", ", e.Name, " ", e.Value)
		}
		fmt.Println()
	}
	// Output:
	// grit is 2 in 1..5: health for each point of might
	// 1 ogre [strike target random], might 5, reach 2.5, weapon 2d8, health 9, luck d4
	// 3 guard [strike], might 3, reach 1.5, weapon d6, health 6, luck d4
}
