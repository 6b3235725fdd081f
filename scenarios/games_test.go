package scenarios

import (
	"math"
	"strings"
	"testing"

	"boutsim/encounter"
)

// sigmas is how many standard errors a sampled figure may be from the truth.
// A right engine misses by more about once in 150,000 figures.
const sigmas = 4.5

// near checks a metric against its exact value. The standard error is read
// from the 95% interval, and must be at most widest so that the check can fail.
func near(t *testing.T, result *encounter.Result, name string, want, widest float64) {
	t.Helper()
	m := result.Metric(name)
	stderr := (m.High - m.Low) / (2 * 1.96)
	if !(stderr <= widest) || !(math.Abs(m.Value-want) <= sigmas*stderr+1e-9) {
		t.Errorf("%s is %.6f with a standard error of %.6f, want %.6f", name, m.Value, stderr, want)
	}
}

func solved(t *testing.T, result *encounter.Result, name string, want, tolerance float64) {
	t.Helper()
	equal(t, name, result.Metric(name).Value, want, tolerance)
}

func TestKnownAnswers(t *testing.T) {
	// Exact, from two calculations that share nothing with this program.
	answers := []struct {
		bout, side               string
		win, rounds, firstStrike float64
	}{
		{"striker-vs-dodger", "striker", 0.492823, 3.725613, 0.228016},
		{"striker-vs-dodger striker.focus_below=0", "striker", 0.502768, 3.741565, 0.231409},
		{"striker-vs-dodger striker.focus_below=100", "striker", 0.288589, 3.310481, 0.220327},
		{"striker-vs-dodger wound_penalty=2", "striker", 0.579347, 3.581567, 0.333902},
		{"master-mirror", "red", 0.5, 3.743903, 0.229806},
		{"master-mirror static_per_die=3.5", "red", 0.5, 5.179391, 0.116147},
		{"master-mirror static_per_die=4", "red", 0.5, 12.545236, 0.035761},
		{"master-mirror opposed=true", "red", 0.5, 5.475925, 0.106052},
		{"levels", "attacker", 0.5, 4.285617, 0.161682},
		{"levels attacker.focus_below=100", "attacker", 0.138039, 3.449710, 0.082274},
		{"bob-vs-hakkim", "bob", 0.499176, 6.689671, 0.068826},
		{"bob-vs-hakkim randomness=large", "bob", 0.538799, 4.334640, 0.062171},
	}
	for _, want := range answers {
		t.Run(want.bout, func(t *testing.T) {
			t.Parallel()
			words := strings.Fields(want.bout)
			s := load(t, words[0], words[1:]...)
			result := run(t, s, encounter.Exact, 0)
			solved(t, result, "win."+want.side, want.win, sixDecimals)
			solved(t, result, "rounds.mean", want.rounds, sixDecimals)
			solved(t, result, "first_strike."+want.side, want.firstStrike, sixDecimals)
			if len(result.Warnings) > 0 {
				t.Errorf("a built-in warns: %q", result.Warnings)
			}
			for method, trials := range map[encounter.Method]int64{encounter.Simulate: 300_000, encounter.Roll: 15_000} {
				t.Run(string(method), func(t *testing.T) {
					result, root := run(t, s, method, trials), math.Sqrt(float64(trials))
					near(t, result, "win."+want.side, want.win, 0.51/root)
					near(t, result, "rounds.mean", want.rounds, want.rounds/root)
					near(t, result, "first_strike."+want.side, want.firstStrike, 2/root)
				})
			}
		})
	}
}

// Each bout is one round, in which the actor a acts and b does nothing.
func TestSingleAttacks(t *testing.T) {
	attacks := []struct {
		fact, overrides, metric string
		want                    float64
	}{
		{"equal ratings of 3 hit 5 times in 8", "always=no", "a.hits", 5.0 / 8},
		{"3d6 reaches 9 in 160 of 216 rolls", "always=no ties_hit=yes", "a.hits", 160.0 / 216},
		{"two or three sixes of 3d6 are a crit", "", "a.crits", 16.0 / 216},
		{"a six and a one are a crit, not a fumble", "a.sixth=2", "a.fumbles", 9.0 / 36},
		{"no dice are no crit", "a.sixth=0", "a.crits", 0},
		{"a Fifth of 0 takes the Sixth", "a.fifth=0", "a.hits", 0},
		{"rank_cap holds ranks that were set", "always=no rank_cap=0 a.striking=50", "a.hits", 5.0 / 8},
		{"bought ranks are held to 3 at level 1", "always=no a.weapon=9 b.armor=3", "a.hits", 5.0 / 8},
		{"a major class skill is 4 at level 5", "always=no a.level=5 a.class_skill=major b.armor=4", "a.hits", 5.0 / 8},
		{"subdue wears down the senses", "a.tactics=subdue a.tool=30 a.damage_ranks=2", "b.senses", 30 - 10.5 - 2},
		{"dominate ignores armor", "always=no a.tactics=dominate b.armor=30", "b.will", 30 - 10.5*5/8},
		{"a First of 0 is dead", "b.first=0", "b.defeat.dead", 1},
		{"a Third of 0 is unconscious", "b.third=0", "b.defeat.unconscious", 1},
		{"skill 65 has 6 criticals", "rules=trait a.striking=65", "a.crits", 0.06},
		{"skill 65 has 3 fumbles", "rules=trait a.striking=65", "a.fumbles", 0.03},
		{"no randomness has no criticals", "rules=trait randomness=none", "a.crits", 0},
		{"strength 8 beats 15 in 35 of 648", "rules=trait randomness=none a.strength=8 b.agility=15", "a.hits", 35.0 / 648},
		{"strength 38 is 3 * 2d6 + d6 + 2", "rules=trait randomness=none a.strength=38 b.agility=0", "a.damage", 21 + 5.5},
		{"a large fumble wounds the striker", "rules=trait randomness=high a.striking=0", "a.health", 20 - 0.1*7},
	}
	folder{"one.yaml": "rules: abstract\nmax_rounds: 1\nactors: {a: , b: {tactics: []}}"}.enter(t)
	for _, attack := range attacks {
		t.Run(attack.fact, func(t *testing.T) {
			result := run(t, load(t, "one.yaml", strings.Fields(attack.overrides)...), encounter.Exact, 0)
			solved(t, result, attack.metric, attack.want, fraction)
		})
	}
}

// The healthier opens and, but for a tie, would have won anyway.
func TestObservedFirstStrikeIsNotTheEffectOfOpening(t *testing.T) {
	folder{
		"s.rules": "state health = d10\ninitiative = self.health\naction hit on enemy { target.health -= 1 }\ndefeat dead when self.health <= 0",
		"s.yaml":  "rules: s.rules\nactors: {a: , b: }",
	}.enter(t)
	e, err := load(t, "s.yaml").Encounter()
	if err != nil {
		t.Fatal(err)
	}
	result, err := e.FirstStrike(t.Context(), encounter.Options{Method: encounter.Exact})
	if err != nil {
		t.Fatal(err)
	}
	solved(t, result, "first_strike.a", 1, fraction)
	solved(t, result, "forced_first_strike.a", 0.1, fraction)
}

func TestHouseRuleReplacesWorth(t *testing.T) {
	folder{"house.rules": "use \"abstract\"\nfn worth(faces) {\n  return faces + 1\n}\n"}.enter(t)
	// 7d6 + 162 must beat 183. With one more, it need only reach 21.
	base := run(t, load(t, "master-mirror"), encounter.Exact, 0)
	solved(t, base, "red.hit_rate", 23105.0/31104, fraction)
	house := run(t, load(t, "master-mirror", "rules=./house.rules"), encounter.Exact, 0)
	const rollsOf21 = 18327 // of the 6^7 rolls of 7d6
	solved(t, house, "red.hit_rate", 23105.0/31104+rollsOf21/279936.0, fraction)
}

func TestUnusualBuildsWarn(t *testing.T) {
	for overrides, want := range map[string]string{
		"attacker.striking=4": "striking is above the most",
		"attacker.fifth=4":    "the attributes add up to more",
		"attacker.fifth=6 attacker.first=1 attacker.third=2": "an attribute is higher",
		"attacker.oversight=21":                              "oversight is above the cap",
	} {
		result := run(t, load(t, "levels", strings.Fields(overrides)...), encounter.Roll, 10)
		if len(result.Warnings) != 1 || !strings.Contains(result.Warnings[0], want) {
			t.Errorf("%s warns %q, want only %q", overrides, result.Warnings, want)
		}
	}
}
