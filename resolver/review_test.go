package resolver_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"boutsim/internal/source"
	"boutsim/resolver"
)

const melee = `
	stat might = 3 in 1..10
	stat caster = "none" in ["none", "mage"]
	dice weapon = d6
	dice spare = self.weapon
	state health = 10 within 0..10
	state angry = false
	actions bonus = 1
	action strike on enemy { target.health -= self.weapon }
	action bolt on enemy when self.caster == "mage" { target.health -= 3 }
	action sweep on enemies up to self.might - 3 { each target { target.health -= 1 } }
	action cure on ally { target.health += 1 }
	action raise on down ally { target.health = 1 }
	action rage on self uses bonus { self.angry = true }
	down out when self.health <= 0
`

// reviewed returns the warnings for a hero with some stats and tactics, each "use" or "use: when", against two foes.
func reviewed(rules, stats string, tactics ...string) ([]string, error) {
	ruleset, err := load(map[string]string{"game": rules, "melee": melee})
	if err != nil {
		return nil, err
	}
	game, _ := ruleset.With(nil)
	plain, _ := game.Sheet(nil, nil)
	hero := resolver.Entrant{Name: "hero"}
	if hero.Sheet, err = game.Sheet(settings(stats), nil); err != nil {
		return nil, err
	}
	for _, t := range tactics {
		use, when, _ := strings.Cut(t, ": ")
		hero.Tactics = append(hero.Tactics, resolver.Tactic{Use: source.Text{Text: use}, When: source.Text{Text: when}})
	}
	foe := resolver.Entrant{Name: "foe", Group: "foe", Side: 1, Sheet: plain}
	stage, err := game.Stage([]string{"red", "blue"}, []resolver.Entrant{hero, foe, foe})
	if err != nil {
		return nil, err
	}
	return stage.Review(context.Background())
}

func ExampleStage_Review() {
	warnings, _ := reviewed(melee, "", "strike: target.health < 8", "strike: target.health < 4", "cure: self.health > 10")
	fmt.Println(strings.Join(warnings, "\n"))
	// Output:
	// hero never uses strike here: whenever it could, an earlier strike comes first
	// hero never uses cure here: "when: self.health > 10" is always false for it
}

func expectWarning(t *testing.T, name string, got []string, err error, want string) {
	t.Helper()
	if text := strings.Join(got, "\n"); err != nil || !strings.Contains(text, want) || want == "" && text != "" {
		t.Errorf("%s: got %q, %v; want %q", name, got, err, want)
	}
}

func TestAWrittenTacticThatIsNeverUsedGetsAWarning(t *testing.T) {
	const never, shadowed, fine = "is always false", "comes first", ""
	for tactics, want := range map[string]string{
		"strike: false":                                         "hero can take no action",
		"strike: self.might > 3":                                never,
		"strike: target.might > 3":                              never,
		"strike: target.health < 0":                             never,
		"strike: self.health > 4 and self.health < 5":           never,
		"strike: self.angry and not self.angry":                 never,
		"strike: round_number < 1":                              never,
		"strike: enemies > 2 or allies > 0":                     never,
		"strike: self.health > 3 and self.health < 5":           fine,
		"strike: self.health / 2 > 4 and enemies == 2":          fine,
		"bolt | strike":                                         `the action's "when" is always false`,
		"raise | strike":                                        "no ally",
		"strike | cure":                                         shadowed,
		"strike: self.angry | cure: self.angry":                 shadowed,
		"cure: self.angry | cure: not self.angry | strike":      "one of its earlier tactics",
		"strike | rage":                                         fine, // another budget
		"sweep | strike":                                        fine, // it may have no targets
		"strike: target.angry | cure: target.angry":             fine, // other targets
		"strike: target.health < 4 | strike: target.health < 8": fine,
		"strike: self.health <= target.health | strike: target.health > self.health":  shadowed,
		"strike: self.health <= target.health | strike: target.health <= self.health": fine,
	} {
		got, err := reviewed(melee, "", strings.Split(tactics, " | ")...)
		expectWarning(t, tactics, got, err, want)
	}
}

func TestABareWordIsToldToTakeQuotes(t *testing.T) {
	if _, err := reviewed(melee, "", "strike: target.caster == mage"); err == nil || !strings.Contains(err.Error(), `in quotes, as in "mage"`) {
		t.Errorf("got %v", err)
	}
}

func TestTheRulesOwnConditionsMustHoldForSomeSheet(t *testing.T) {
	for rule, want := range map[string]string{
		"action smash on enemy when self.might > 9 {}":                         "",
		"action smash on enemy when self.might > 10 {}":                        "nobody takes this action",
		"action smash on enemy when self.might > target.might {}":              "",
		"action smash on enemy when count(enemies where it.angry) > 5 {}":      "",
		"defeat dead when self.health < 0":                                     "nobody falls for this reason",
		"defeat late when round_number < 1":                                    "",
		"action strike on enemy { target.health -= d6 / 2 }":                   "strike can stop a run with an error: this needs a whole number",
		"action smash on self when self.angry { self.health -= 1 / (d2 - 1) }": "", // not as a bout begins
	} {
		got, err := reviewed("use \"melee\"\n"+rule, "")
		expectWarning(t, rule, got, err, want)
	}
	got, err := reviewed("state health = 1", "")
	expectWarning(t, "no defeat", got, err, "every bout times out")
	expectWarning(t, "no action", got, err, "foe can take no action")
}

func TestAReviewCompilesWhatOnlyABoutWould(t *testing.T) {
	if _, err := reviewed(melee, "weapon=self.spare", "cure"); err == nil || !strings.Contains(err.Error(), "depends on itself") {
		t.Errorf("a circle of dice entries gave %v", err)
	}
	doubling := "use \"melee\"\ndice w0 = d6\n"
	for i := range 20 {
		doubling += fmt.Sprintf("dice w%d = self.w%d + self.w%[2]d\n", i+1, i)
	}
	if _, err := reviewed(doubling, ""); err == nil || !strings.Contains(err.Error(), "1,000,000 steps") {
		t.Errorf("2^20 dice written out gave %v", err)
	}
}

func TestTheLastOfAHundredUnlikeActorsIsExamined(t *testing.T) {
	rules := "stat might = 0\nstate health = 9\naction strike on enemy when self.might < 99 { target.health -= d6 }\ndefeat dead when self.health < 1"
	stage, err := stageOf(map[string]string{"game": rules}, mights(100)...)
	if err != nil {
		t.Fatal(err)
	}
	got, err := stage.Review(t.Context())
	expectWarning(t, "might 99", got, err, "actor99 can take no action")
}

// A condition is one in the rule language, and the same in Go.
type condition struct {
	text  string
	holds func(own, other int) bool
}

func anyCondition(t *rapid.T, depth int) condition {
	if depth > 0 {
		x, y := anyCondition(t, depth-1), anyCondition(t, rapid.IntRange(0, depth-1).Draw(t, "depth"))
		return rapid.SampledFrom([]condition{
			{"(" + x.text + " and " + y.text + ")", func(a, b int) bool { return x.holds(a, b) && y.holds(a, b) }},
			{"(" + x.text + " or " + y.text + ")", func(a, b int) bool { return x.holds(a, b) || y.holds(a, b) }},
			{"(not " + x.text + ")", func(a, b int) bool { return !x.holds(a, b) }},
		}).Draw(t, "joint")
	}
	halves := rapid.IntRange(-2, 22).Draw(t, "halves")
	n := fmt.Sprint(float64(halves) / 2)
	return rapid.SampledFrom([]condition{
		{"self.health < " + n, func(a, _ int) bool { return 2*a < halves }},
		{"self.health == " + n, func(a, _ int) bool { return 2*a == halves }},
		{n + " >= self.health", func(a, _ int) bool { return halves >= 2*a }},
		{n + " < target.health", func(_, b int) bool { return halves < 2*b }},
		{"target.health != " + n, func(_, b int) bool { return 2*b != halves }},
	}).Draw(t, "comparison")
}

func TestAlwaysFalseAgreesWithTryingEveryState(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, possible := anyCondition(t, 3), false
		for i := range 11 * 11 {
			possible = possible || c.holds(i/11, i%11)
		}
		got, err := reviewed(melee, "", "strike: "+c.text)
		if err != nil || slices.Contains(got, "hero can take no action") == possible {
			t.Fatalf("%s is possible: %v, but got %q, %v", c.text, possible, got, err)
		}
	})
}
