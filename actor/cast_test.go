package actor_test

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"testing"

	"boutsim/actor"
	"boutsim/internal/play"
	"boutsim/internal/source"
	"boutsim/resolver"
)

func game() *resolver.Game {
	rules, err := resolver.Load(source.Text{Text: "brawl"}, func(source.Text) (name, text string, err error) {
		return "brawl", `
			stat vigor = 10 in 1..99
			state health = self.vigor within 0..self.vigor
			warn "vigor is past the cap" when self.vigor > 20
			action punch on enemy target random { target.health -= d4 }
			action rest on self { self.health += 1 }
		`, nil
	})
	if err != nil {
		log.Fatal(err)
	}
	game, err := rules.With(nil)
	if err != nil {
		log.Fatal(err)
	}
	return game
}

func onLine(line int, text string) source.Text {
	return source.Text{Text: text, At: source.Pos{File: "cast.yaml", Line: line}}
}

func setting(name, value string) []source.Setting {
	return []source.Setting{{Name: onLine(3, name), Value: onLine(4, value)}}
}

func ExampleMuster() {
	vigorous := []source.Setting{{Name: source.Text{Text: "vigor"}, Value: source.Text{Text: "30"}}}
	cast, err := actor.Muster(game(), []actor.Spec{
		{Name: source.Text{Text: "hero"}, Side: source.Text{Text: "town"}},
		{Name: source.Text{Text: "ogre_1"}, Side: source.Text{Text: "hills"}, Group: "ogre", Stats: vigorous},
		{Name: source.Text{Text: "ogre_2"}, Side: source.Text{Text: "Hills"}, Group: "ogre", Stats: vigorous},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cast.Stage().Plan().Sides, cast.Warnings())
	// Output: [town hills] [ogre: vigor is past the cap]
}

func TestMusterNamesTheLineOfABadActor(t *testing.T) {
	hero := actor.Spec{Name: onLine(1, "hero"), Side: onLine(1, "town")}
	for want, spoil := range map[string]func(*actor.Spec){
		`cast.yaml:2: two actors are called "Hero", letter case aside`:                                                                             func(s *actor.Spec) { s.Name.Text = "Hero" },
		`cast.yaml:1: a bout needs at least two sides, but every actor is on "town"`:                                                               func(s *actor.Spec) { s.Side.Text = "Town" },
		`cast.yaml:3: ogre: the rules have no stat "vigour"; did you mean "vigor"?`:                                                                func(s *actor.Spec) { s.Stats = setting("vigour", "1") },
		`cast.yaml:4: ogre: vigor is 100, but must be from 1 to 99`:                                                                                func(s *actor.Spec) { s.Stats = setting("vigor", "100") },
		`cast.yaml:3: ogre: the rules have no state "helth"; did you mean "health"?`:                                                               func(s *actor.Spec) { s.Start = setting("helth", "1") },
		`cast.yaml:4: ogre: health cannot be "target.vigor": a starting value cannot use target`:                                                   func(s *actor.Spec) { s.Start = setting("health", "target.vigor") },
		`cast.yaml:5: the rules have no action "pinch"; did you mean "punch"?`:                                                                     tactic("pinch", "", ""),
		`cast.yaml:6: a "when" or a "target" cannot roll dice`:                                                                                     tactic("punch", "d6 > 3", ""),
		`cast.yaml:7: "lowst" is not a way to pick a target; write first, random, lowest EXPR or highest EXPR, and narrow the targets with "when"`: tactic("punch", "", "lowst target.health"),
		`cast.yaml:7: no stat or state is called "luck"; choose from vigor, health`:                                                                tactic("punch", "", "lowest target.luck"),
	} {
		ogre := actor.Spec{Name: onLine(2, "ogre"), Side: onLine(2, "hills")}
		spoil(&ogre)
		_, err := actor.Muster(game(), []actor.Spec{hero, ogre})
		if _, ok := errors.AsType[*source.Error](err); !ok || err.Error() != want {
			t.Errorf("got  %v\nwant %s", err, want)
		}
	}
	if _, err := actor.Muster(game(), nil); err == nil {
		t.Error("a cast of nobody was mustered")
	}
}

func tactic(use, when, target string) func(*actor.Spec) {
	return func(s *actor.Spec) {
		s.Tactics = []resolver.Tactic{{Use: onLine(5, use), When: onLine(6, when), Target: onLine(7, target)}}
	}
}

func TestEachActorHasItsOwnRangesAndTactics(t *testing.T) {
	cast, err := actor.Muster(game(), []actor.Spec{
		{Name: onLine(1, "hero"), Side: onLine(1, "town")},
		{Name: onLine(2, "ogre"), Side: onLine(2, "hills"), Stats: setting("vigor", "15"), Tactics: []resolver.Tactic{
			{Use: onLine(5, "Rest"), When: onLine(5, "self.health < 3")},
			{Use: onLine(6, "punch"), Target: onLine(6, "lowest target.health")},
		}},
	})
	if err != nil {
		t.Fatal(err)
	}
	for i, want := range []struct {
		most int64
		aims []play.Aim
	}{{10, []play.Aim{play.Random, play.First}}, {15, []play.Aim{play.First, play.Lowest}}} {
		f := cast.Stage().Plan().Fighters[i]
		if aims := []play.Aim{f.Tactics[0].Aim, f.Tactics[1].Aim}; f.High[0] != want.most || !slices.Equal(aims, want.aims) {
			t.Errorf("%s has up to %d health and aims %v, want %+v", f.Name, f.High[0], aims, want)
		}
	}
}
