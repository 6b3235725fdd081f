package actor_test

import (
	"fmt"

	"boutsim/actor"
	"boutsim/internal/source"
	"boutsim/resolver"
)

func ExampleCast_Profiles() {
	rules, _ := resolver.Load(source.Text{}, func(source.Text) (string, string, error) { return "game", "stat might = 3", nil })
	game, _ := rules.With(nil)
	specs := []actor.Spec{{Name: source.Text{Text: "ogre"}, Side: source.Text{Text: "ogre"}}}
	for i := range 4 {
		specs = append(specs, actor.Spec{Name: source.Text{Text: fmt.Sprint("guard_", i+1)}, Side: source.Text{Text: "watch"}, Group: "guard"})
	}
	specs[1].Stats = []source.Setting{{Name: source.Text{Text: "might"}, Value: source.Text{Text: "2 + 3"}}}
	cast, _ := actor.Muster(game, specs)
	for _, p := range cast.Profiles() {
		fmt.Printf("%s (%d): might %s, set to %q\n", p.Name, p.Count, p.Entries[0].Value, p.Entries[0].Set)
	}
	// Output:
	// ogre (1): might 3, set to ""
	// guard_1 (1): might 5, set to "2 + 3"
	// guard_2 to guard_4 (3): might 3, set to ""
}
