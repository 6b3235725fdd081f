package scenarios

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"boutsim/encounter"
	"boutsim/internal/source"
	"boutsim/resolver"
)

// The tests of this file work out the claims of the two source systems. Their expected
// values are exact, from two calculations that share nothing with this program.

// How far a figure may be from a value that is known as a fraction, or to six decimals.
const (
	fraction    = 1e-12
	sixDecimals = 5e-7
)

func equal(t *testing.T, what string, got, want, tolerance float64) {
	t.Helper()
	if !(math.Abs(got-want) <= tolerance) {
		t.Errorf("%s is %.13g, want %.13g", what, got, want)
	}
}

func oddsIn(t *testing.T, rules, expression string, overrides ...string) *resolver.Odds {
	t.Helper()
	game, err := LoadGame(rules, overrides...)
	if err != nil {
		t.Fatal(err)
	}
	odds, err := game.Odds(t.Context(), source.Text{Text: expression})
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func oddsBetween(t *testing.T, s *Scenario, expression string) *resolver.Odds {
	t.Helper()
	e, err := s.Encounter()
	if err != nil {
		t.Fatal(err)
	}
	odds, err := e.Odds(t.Context(), source.Text{Text: expression})
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func TestClaimsAboutDice(t *testing.T) {
	for _, claim := range []struct {
		rules, of       string
		mean, tolerance float64
	}{
		{"", "7d6 + 162 > 183", 23105.0 / 31104, fraction},
		{"", "7d6 + 162 > 186", 1.0 / 2, fraction},
		{"", "7d6 + 162 > 190", 559.0 / 2916, fraction},
		{"", "d20 + 11 > d20 + 27", 3.0 / 200, fraction},
		{"abstract", "test(1)", 3.916667, sixDecimals},
		{"abstract", "test(3)", 10.847222, sixDecimals},
		{"abstract", "test(5)", 17.741127, sixDecimals},
		{"abstract", "task(1, 2, 5)", 1.0 / 2, fraction},
		{"effect", "effect(18)", 12.5, fraction},
		{"effect", "spirit_shift(5)", 3.5 - 10, fraction},
		{"trait", "effect(8) > effect(15)", 35.0 / 648, fraction},
		{"trait", "effect(8 + floor((20 - 10) / 3)) > effect(15)", 197.0 / 1296, fraction},
		{"trait", "effect(8 + spirit_shift(18)) > effect(15)", 745.0 / 11664, fraction},
		{"trait", `multiplier(65, "tiny")`, 0.918, fraction},
		{"trait", `multiplier(65, "small")`, 0.84, fraction},
		{"trait", `multiplier(65, "medium")`, 0.695, fraction},
		{"trait", `multiplier(65, "large")`, 0.74, fraction},
		{"trait", `scaled(65, 10, "large")`, 0.74 * 7, fraction},
	} {
		equal(t, claim.of, oddsIn(t, claim.rules, claim.of).Mean, claim.mean, claim.tolerance)
	}
}

func TestClaimsAboutRanges(t *testing.T) {
	for _, claim := range []struct {
		of, always string
		min, max   float64
	}{
		{"test(7) + 102 + 3 * 30 + 20", "off", 219, 254},
		{"test(1)", "on", 0, 12},
		{"test(3)", "on", 0, 36},
		{"test(5)", "on", 0, 60},
		{"effect(18)", "on", 5, 20},
	} {
		if odds := oddsIn(t, "abstract", claim.of, "always="+claim.always); odds.Min != claim.min || odds.Max != claim.max {
			t.Errorf("%s runs from %v to %v, want %v to %v", claim.of, odds.Min, odds.Max, claim.min, claim.max)
		}
	}
}

func TestClaimsAboutBareRatings(t *testing.T) {
	level := []float64{1.0 / 2, 7.0 / 12, 5.0 / 8, 287.0 / 432, 1801.0 / 2592}
	oneHigher := []float64{0, 1.0 / 6, 7.0 / 27, 145.0 / 432, 259.0 / 648}
	for i := range level {
		for edge, want := range []float64{level[i], oneHigher[i]} {
			of := fmt.Sprintf("test(%d) > static(%d)", i+1, i+1+edge)
			equal(t, of, oddsIn(t, "abstract", of, "always=off").Mean, want, fraction)
		}
	}
}

// matchUp sets up a bout of one blow, such as "3L-3A": a level and a build for
// the attacker, and the same for the defender. L, A and H have a Sixth of 2, 3 and
// 4 with low, average and high training. Grown, a has a Sixth of 5 and h of 7.
func matchUp(t *testing.T, levels *Scenario, pair, always string) *Scenario {
	t.Helper()
	overrides := []string{"always=" + always, "max_rounds=1", "defender.tactics=[]"}
	for i, fighter := range strings.Split(pair, "-") {
		who, last := []string{"attacker", "defender"}[i], len(fighter)-1
		build := map[byte][2]string{
			'L': {"2", "low"}, 'A': {"3", "average"}, 'H': {"4", "high"}, 'a': {"5", "average"}, 'h': {"7", "high"},
		}[fighter[last]]
		overrides = append(overrides, who+".level="+fighter[:last], who+".sixth="+build[0], who+".training="+build[1])
	}
	s, err := levels.With(overrides...)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func hitChance(t *testing.T, s *Scenario) float64 {
	t.Helper()
	return run(t, s, encounter.Exact, 0).Metric("attacker.hits").Value
}

func TestClaimsAboutLevels(t *testing.T) {
	levels := load(t, "levels")
	for _, claim := range []struct {
		pair, always   string
		hit, tolerance float64
	}{
		{"3L-3A", "off", 0, 0},
		{"3L-3A", "on", 0.274691, sixDecimals},
		{"3A-3L", "off", 215.0 / 216, fraction},
		{"3A-3L", "on", 0.925926, sixDecimals},
		{"3A-3H", "off", 5.0 / 54, fraction},
		{"3H-3A", "off", 1261.0 / 1296, fraction},
		{"3L-3H", "on", 0.104938, sixDecimals},
		{"3H-3L", "on", 0.872685, sixDecimals},
		{"1A-3A", "on", 0.5, fraction},
		{"1A-5A", "on", 0.375, fraction},
		{"1A-5H", "on", 0.073753, sixDecimals},
		{"40A-40H", "on", 25.0 / 46656, fraction},
		{"40a-40h", "on", 0.015504, sixDecimals},
		{"40h-40a", "on", 1, fraction},
		{"100a-100h", "on", 0, 0},
		{"20H-40H", "on", 0.064425, sixDecimals},
		{"20H-100A", "on", 0.008904, sixDecimals},
	} {
		equal(t, claim.pair+" "+claim.always, hitChance(t, matchUp(t, levels, claim.pair, claim.always)), claim.hit, claim.tolerance)
	}
}

func TestClaimsAboutTotalsAndRanks(t *testing.T) {
	levels := load(t, "levels")
	for _, claim := range []struct {
		pair, always string
		hit          bool
		totals       int
	}{{"3A-3H", "off", true, 4}, {"3H-3A", "off", false, 4}, {"40A-40H", "on", true, 3}} {
		totals := 0
		for _, o := range oddsBetween(t, matchUp(t, levels, claim.pair, claim.always), "test(self.sixth) + self.striking - static(target.sixth) - target.dodging").Outcomes {
			if (o.Value > 0) == claim.hit {
				totals++
			}
		}
		if totals != claim.totals {
			t.Errorf("%+v: found %d totals", claim, totals)
		}
	}
	equal(t, "the defense of 40H", oddsBetween(t, matchUp(t, levels, "40A-40H", "on"), "defense()").Mean, 54, 0)
	for fighter, ranks := range map[string]float64{"43A": 23, "43H": 45, "45H": 47} {
		equal(t, "the ranks of "+fighter, oddsBetween(t, matchUp(t, levels, fighter+"-1L", "on"), "self.striking").Mean, ranks, 0)
	}
}

func TestFirstLevelAtWhichAverageCannotHitHigh(t *testing.T) {
	levels := load(t, "levels")
	for _, claim := range []struct {
		pair, always string
		level        int
	}{{"%dA-%[1]dH", "off", 10}, {"%dA-%[1]dH", "on", 46}, {"%da-%[1]dh", "on", 76}} {
		level := 1
		for level < 100 && hitChance(t, matchUp(t, levels, fmt.Sprintf(claim.pair, level), claim.always)) > 0 {
			level++
		}
		if level != claim.level {
			t.Errorf("%+v: found level %d", claim, level)
		}
	}
}
