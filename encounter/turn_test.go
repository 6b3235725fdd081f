package encounter_test

import (
	"math"
	"slices"
	"strings"
	"testing"
)

func TestHowABoutEnds(t *testing.T) {
	const duel = mortal + strike
	verify(t, []claim{
		{"before round 1 if a side starts defeated", game{Rules: duel, Actors: actors{{Name: "red", Stats: "vigor=0"}, {Name: "blue"}}},
			facts{"win.blue": 1, "rounds.mean": 0, "rounds.max": 0, "win_opening.blue": undefined(), "win_replying.blue": undefined()}},
		{"so too on a rolled start", game{Rules: "state health = d2 - 1\ndefeat dead when self.health <= 0\n" + strike},
			facts{"draw": 0.25, "win.red": 0.25 + 0.125, "rounds.mean": 0.25}},
		{"in a draw if one blow fells both", game{Rules: mortal + "action blast on enemy { target.health = 0; self.health = 0 }"}, facts{"draw": 1, "fallen.red": 1}},
		{"never inside an action", game{Rules: mortal + "action feign on self { self.health = 0; self.health += 1 }", MaxRounds: 2}, facts{"timeout": 1}},
		{"at once, with no more actions or upkeep", game{Rules: duel + "counter rests\nactions = 3\non turn_end { self.rests += 1 }", Opener: "red"},
			facts{"blue.health": 0, "red.rests": 0}},
		// Each round is survived once in four.
		{"in a timeout that counts at max_rounds", game{Rules: mortal + gamble, Opener: "red", MaxRounds: 2},
			facts{"timeout": 1.0 / 16, "win.red": 0.5 + 0.125, "win.blue": 0.25 + 0.0625, "rounds.mean": 1.25, "rounds.max": 2}},
		{"in a win if the last blow of the last round lands", game{Rules: duel, Opener: "red", MaxRounds: 3,
			Actors: actors{{Name: "red", Stats: "vigor=3"}, {Name: "blue", Stats: "vigor=4"}}}, facts{"win.blue": 1, "rounds.mean": 3}},
		{"for the first reason that holds", game{Rules: "defeat shattered when self.health < 0\n" + mortal + "action smash on enemy { target.health -= d4 }", Opener: "red"},
			facts{"blue.defeat.shattered": 0.75, "blue.defeat.dead": 0.25, "red.defeat.dead": 0}},
		{"when one fall brings on another", game{Rules: duel + "defeat fled when self.speed == 1 and allies == 0", Opener: "red",
			Actors: actors{{Name: "red"}, {Name: "chief", Side: "blue"}, {Name: "minion", Side: "blue", Stats: "speed=1"}}},
			facts{"win.red": 1, "rounds.mean": 1, "minion.defeat.fled": 1, "minion.health": 1}},
		{"when the rules call time", game{Rules: mortal + "action wait on self { }\ndefeat tired when round_number >= 5"}, facts{"draw": 1, "rounds.mean": 5}},
	})
}

func TestLengthsOfAGeometricBout(t *testing.T) {
	// A round ends the bout with chance p = 3/4: the mean is 1/p and the deviation √(1−p)/p. By round 2, 93.75% are over.
	e := ready(t, game{Rules: mortal + gamble})
	exact := run(t, e, options{Method: "exact"})
	expect(t, exact, facts{
		"rounds.mean": 4.0 / 3, "rounds.sd": 2.0 / 3, "rounds.min": 1, "rounds.p05": 1, "rounds.p50": 1, "rounds.p95": 3, "rounds.max": undefined(),
	})
	if exact.Dropped <= 0 || exact.Dropped > 1e-15 {
		t.Errorf("dropped %v of a bout that has no longest length", exact.Dropped)
	}
	for _, l := range exact.Rounds[:10] {
		if want := 0.75 * math.Pow(0.25, float64(l.Rounds-1)); math.Abs(l.Share/want-1) > 1e-9 {
			t.Errorf("%v of bouts last %d rounds, want %v", l.Share, l.Rounds, want)
		}
	}
	sampled := run(t, e, options{Trials: 20_000, Seed: 1})
	expect(t, sampled, facts{"rounds.min": 1, "rounds.p50": 1, "rounds.p95": 3})
	if sd := sampled.Metric("rounds.sd"); math.Abs(sd.Value-2.0/3) > 0.04 || !math.IsNaN(sd.Low) || !math.IsNaN(sd.High) {
		t.Errorf("the sampled deviation is %v, want about 2/3 and no interval", sd.Estimate)
	}
}

func TestAQuantileIsTheLeastCountThatReachesItsShare(t *testing.T) {
	// Bouts last 1 to 20 rounds, each as often.
	e := ready(t, game{Rules: "stat lives = 1\nstate fuse = d20 * self.lives\non turn_end { self.fuse -= 1 }\ndefeat spent when self.fuse == 0\naction wait on self { }",
		Actors: actors{{Name: "red"}, {Name: "blue", Stats: "lives=100"}}})
	expect(t, run(t, e, options{Method: "exact"}), facts{"rounds.p05": 1, "rounds.p50": 10, "rounds.p95": 19, "rounds.max": 20})
}

func TestUpkeep(t *testing.T) {
	verify(t, []claim{
		{"hooks come round the action, in order", game{MaxRounds: 1, Rules: mortal + `
			state tale = 0
			fn tell(digit) { self.tale = 10 * self.tale + digit }
			on turn_end { tell(4) }
			on turn_start { tell(1) }
			on turn_start { tell(2) }
			on turn_end { tell(5) }
			action speak on self { tell(3) }`}, facts{"red.tale": 12345}},
		{"one who falls at the start of its turn does no more", game{Opener: "red", MaxRounds: 1, Rules: mortal + `
			counter deeds
			on turn_start { self.health -= self.speed }
			on turn_start { self.deeds += 1 }
			action work on self { self.deeds += 10 }
			on turn_end { self.deeds += 100 }`,
			Actors: actors{{Name: "sick", Side: "red", Stats: "speed=1"}, {Name: "red"}, {Name: "blue"}}}, facts{"sick.deeds": 0, "red.deeds": 111}},
		{"poison kills the opener first", game{Rules: mortal + "action wait on self { }\non turn_end { self.health -= 1 }"}, facts{"first_strike.red": -1}},
		{"an actor with nothing to do still has its upkeep", game{MaxRounds: 4,
			Rules: mortal + "counter turns\naction flee on self when self.health > 1 { }\non turn_end { self.turns += round_number }"}, facts{"red.turns": 10}},
		{"a state is held to its range when the action ends", game{MaxRounds: 1,
			Rules: mortal + "state rage = 0 within 0..2\ncounter peak\naction roar on self { self.rage += 5; self.peak += self.rage }"}, facts{"red.rage": 2, "red.peak": 5}},
	})
}

func TestActionBudgets(t *testing.T) {
	once := func(rules string) game { return game{Rules: mortal + "counter swings, kicks\n" + rules, MaxRounds: 1} }
	const swing = "action swing on enemy { self.swings += action_number }\n"
	const kick = "action kick on enemy uses bonus { self.kicks += action_number }\n"
	verify(t, []claim{
		{"actions are numbered from 1", once(swing + "actions = 3"), facts{"red.swings": 1 + 2 + 3}},
		{"there may be none", once(swing + "actions = -2"), facts{"red.swings": 0}},
		{"they are reckoned after turn_start, and once", once(`
			state haste = 0
			on turn_start { self.haste += d3 }
			actions = self.haste
			action swing on enemy { self.swings += 1; self.haste = 9 }`), facts{"red.swings": 2}},
		{"a named budget is spent apart, in the order of the tactics", once(kick + swing + "actions bonus = 2"), facts{"red.kicks": 1 + 2, "red.swings": 3}},
		{"a later action can make an earlier tactic valid", once(`
			state open = false
			actions bonus = 1
			action kick on enemy uses bonus when target.open { self.kicks += action_number }
			action swing on enemy { target.open = true }`), facts{"red.kicks": 2}},
		{"what is left over is lost", game{MaxRounds: 2,
			Rules: mortal + "counter swings\nactions = 2\naction swing on enemy when round_number == 2 { self.swings += 1 }"}, facts{"red.swings": 2}},
	})
	for _, method := range methods() {
		expect(t, run(t, ready(t, once(swing+"actions = 1000")), options{Method: method, Trials: 2}), facts{"red.swings": 1000 * 1001 / 2})
	}
}

func TestDownAndUpAgain(t *testing.T) {
	const frail = `
		stat vigor = 1
		stat speed = 0
		state health = self.vigor
		state failures = 0
		counter turns, saves
		initiative = self.speed
		down dying when self.health <= 0
		defeat dead when self.failures == 2
		on turn_start { self.turns += 1 }
		action revive on down ally { target.health = 1 }
	`
	// The patient starts down. Only the medic, who is the fastest, can revive.
	ward := func(rules, medic string, rounds int) game {
		return game{Rules: frail + "action wait on self { }\n" + rules, MaxRounds: rounds, Actors: actors{
			{Name: "patient", Side: "red", Stats: "vigor=0"},
			{Name: "medic", Side: "red", Stats: "speed=1", Tactics: tactics{{Use: "revive", When: medic}}},
			{Name: "blue"},
		}}
	}
	const save = "on down_turn { self.saves += 1; if d2 == 1 { self.health = 1 } else { self.failures += 1 } }"
	verify(t, []claim{
		{"a party that is all down has lost", game{Rules: frail + strike + save + "\nactions = 2",
			Actors: actors{{Name: "red", Count: 2}, {Name: "blue", Stats: "speed=1"}}},
			facts{"win.blue": 1, "timeout": 0, "rounds.mean": 1, "red.defeat.dying": 1, "fallen.red": 2, "red.saves": 0}},
		{"one who stays down is reported so", ward("", "false", 3), facts{"patient.defeat.dying": 1, "patient.turns": 0, "any_fallen.red": 1, "timeout": 1}},
		{"the revived take their turn in that round", ward(save, "true", 1), facts{"patient.defeat.dying": 0, "patient.turns": 1, "patient.saves": 0, "fallen.red": 0}},
		// Up in round 1 half the time, with two turns to come, and in round 2 a quarter, with one.
		{"a save takes the place of a turn", ward(save, "false", 3),
			facts{"patient.defeat.dead": 0.25, "patient.defeat.dying": 0, "patient.saves": 1.5, "patient.turns": 1.25}},
		{"the dead are past reviving", ward("on down_turn { self.failures += 1 }", "round_number > 2", 4), facts{"patient.defeat.dead": 1, "patient.health": 0}},
		{"the down are no targets", game{Rules: frail + strike, Opener: "blue",
			Actors: actors{{Name: "patient", Side: "red", Stats: "vigor=0"}, {Name: "red"}, {Name: "blue"}}}, facts{"patient.health": 0, "win.blue": 1}},
	})
}

func TestAStalemateIsFlaggedEarlyAndLeavesFiguresUndefined(t *testing.T) {
	e := ready(t, game{MaxRounds: 20, Opener: "red", Rules: mortal + `
		counter swings, hits
		metric hit_rate = hits / swings
		action swing on enemy when target.health > 1 { self.swings += 1 }`})
	isStalemate := func(warning string) bool { return strings.Contains(warning, "stalemate") }
	for _, method := range methods() {
		var played int64
		var early []string
		r := run(t, e, options{
			Method: method, Trials: 2000,
			Progress: func(done, _ int64) { played = done },
			Warn: func(warning string) {
				if played == 0 {
					early = append(early, warning)
				}
			},
		})
		expect(t, r, facts{"timeout": 1, "draw": 0, "win.red": 0, "rounds.mean": 20, "rounds.sd": 0, "red.hit_rate": undefined(), "first_strike.red": undefined()})
		if !slices.ContainsFunc(r.Warnings, isStalemate) || r.Trials > 0 && !slices.ContainsFunc(early, isStalemate) {
			t.Errorf("%s warned of %q at once and of %q in the result", method, early, r.Warnings)
		}
	}
	r := run(t, ready(t, game{Rules: mortal + gamble}), options{Trials: 2000, Warn: func(warning string) { t.Error("a fair fight warned:", warning) }})
	if len(r.Warnings) > 0 {
		t.Error("a fair fight warned:", r.Warnings)
	}
}
