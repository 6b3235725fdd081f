package encounter_test

import "testing"

func TestWhoOpens(t *testing.T) {
	const duel = mortal + bySpeed + strike
	redIsFaster := actors{{Name: "red", Stats: "speed=1"}, {Name: "blue"}}
	three := actors{{Name: "red", Stats: "speed=3"}, {Name: "green", Stats: "speed=2"}, {Name: "blue", Stats: "speed=1"}}
	verify(t, []claim{
		{"the highest initiative", game{Rules: duel, Actors: redIsFaster},
			facts{"win.red": 1, "rounds.mean": 1, "win_opening.red": 1, "win_replying.blue": 0, "win_replying.red": undefined(), "first_strike.red": undefined()}},
		{"a side that is named", game{Rules: duel, Actors: redIsFaster, Opener: "Blue"},
			facts{"win.blue": 1, "win_opening.blue": 1, "win_opening.red": undefined()}},
		{"anyone at random", game{Rules: duel, Actors: redIsFaster, Opener: "random"}, facts{"win.red": 0.5, "first_strike.red": 1}},
		{"anyone if the rules have no initiative", game{Rules: mortal + strike, Actors: redIsFaster}, facts{"win.red": 0.5}},
		{"either of two who tie", game{Rules: duel}, facts{"win.red": 0.5, "first_strike.red": 1, "first_strike.blue": 1}},
		{"any of three who tie", game{
			Rules:  mortal + bySpeed + "action blast on enemies up to 2 { each target { target.health = 0 } }",
			Actors: actors{{Name: "red"}, {Name: "blue", Count: 2}},
		}, facts{"win.red": 1.0 / 3}},
		// Of 36 throws red is ahead in 21 and ties in 5.
		{"the higher roll", game{Rules: mortal + strike + "initiative = d6 + self.speed", Actors: redIsFaster}, facts{"win.red": 23.5 / 36}},
		// Red is ahead in 15 and takes the 6 ties.
		{"a later term on a tie", game{Rules: mortal + strike + "initiative = d6, self.speed", Actors: redIsFaster}, facts{"win.red": 21.0 / 36}},
		{"half a point of initiative", game{Rules: mortal + strike + "initiative = self.speed / 2", Actors: redIsFaster}, facts{"win.red": 1}},
		// Blue kills red, and then green, who is next by initiative, kills blue.
		{"the named side, and then the rest by initiative", game{Rules: duel, Actors: three, Opener: "blue"},
			facts{"win.green": 1, "rounds.mean": 1, "win_replying.green": 1, "win_opening.blue": 0}},
		{"a side with surprise, however slow", game{Rules: duel, Actors: redIsFaster, Surprise: "blue"}, facts{"win_opening.blue": 1}},
		{"a side with surprise, whoever is named", game{Rules: duel, Surprise: "blue", Opener: "red"}, facts{"win_opening.blue": 1}},
		{"not one who fell before the bout", game{Rules: duel, Actors: actors{
			{Name: "ghost", Side: "red", Stats: "vigor=0; speed=9"}, {Name: "red"}, {Name: "blue", Stats: "speed=1"},
		}}, facts{"win_opening.blue": 1, "fallen.red": 2}},
	})
}

// Orders of up to four come from a table when sampled, and of up to seven when solved. Longer ones are rolled.
func TestEveryoneInACrowdIsAsLikelyToOpen(t *testing.T) {
	const rules = mortal + "initiative = d3\naction blast on enemies up to 9 { each target { target.health = 0 } }"
	verify(t, []claim{
		{"four", game{Rules: rules, Actors: actors{{Name: "red"}, {Name: "blue", Count: 3}}}, facts{"win.red": 1.0 / 4}},
		{"five", game{Rules: rules, Actors: actors{{Name: "blue", Count: 4}, {Name: "red"}}}, facts{"win.red": 1.0 / 5}},
	})
}

func TestOrderAfterRoundOne(t *testing.T) {
	// With two health each, whoever goes first in round 2 wins.
	tough := actors{{Name: "red", Stats: "vigor=2; speed=1"}, {Name: "blue", Stats: "vigor=2"}}
	const once, eachRound = mortal + strike + bySpeed, mortal + strike + "initiative each round = self.speed"
	verify(t, []claim{
		{"a named side stays in front", game{Rules: once, Actors: tough, Opener: "blue"}, facts{"win.blue": 1, "rounds.mean": 2}},
		{"but not if initiative is rerolled", game{Rules: eachRound, Actors: tough, Opener: "blue"}, facts{"win.red": 1, "win_replying.red": 1}},
		{"a shuffle lasts", game{Rules: once, Actors: tough, Opener: "random"}, facts{"win.red": 0.5, "first_strike.red": 1}},
		{"but not past a reroll", game{Rules: eachRound, Actors: tough, Opener: "random"}, facts{"win.red": 1, "first_strike.red": 0}},
		{"rerolled dice forget who opened", game{Rules: mortal + strike + "initiative each round = d6", Actors: tough},
			facts{"win_opening.red": 0.5, "first_strike.red": 0}},
		{"a reroll sees the state", game{
			Rules:  mortal + strike + "initiative each round = if self.health == 2 then self.speed else -self.speed",
			Actors: tough,
		}, facts{"win.blue": 1, "win_opening.red": 0}},
		// Blue strikes alone, then red and blue do.
		{"surprise lasts one round, which counts", game{Rules: once, Actors: tough, Surprise: "blue"},
			facts{"win.blue": 1, "blue.health": 1, "rounds.mean": 2}},
		{"a surprised actor has no upkeep", game{Rules: "counter turns\non turn_start { self.turns += 1 }\n" + once, Surprise: "red", MaxRounds: 1},
			facts{"red.turns": 1, "blue.turns": 0}},
	})
}

func TestSimultaneousRounds(t *testing.T) {
	at := func(rules string, cast actors, maxRounds int) game {
		return game{Rules: rules, Actors: cast, Opener: "simultaneous", MaxRounds: maxRounds}
	}
	twoOnOne := actors{{Name: "red", Count: 2, Stats: "vigor=9"}, {Name: "blue", Stats: "vigor=9"}}
	verify(t, []claim{
		{"two who kill each other draw, and nobody opened", at(mortal+bySpeed+strike, actors{{Name: "red", Stats: "speed=5"}, {Name: "blue"}}, 0), facts{
			"draw": 1, "timeout": 0, "rounds.mean": 1, "red.defeat.dead": 1, "blue.defeat.dead": 1,
			"win_opening.red": undefined(), "win_replying.red": undefined(), "first_strike.blue": undefined(),
		}},
		// A round ends the bout three times in four, in each of three ways alike.
		{"even chances give a third each", at(mortal+gamble, nil, 0), facts{"win.red": 1.0 / 3, "win.blue": 1.0 / 3, "draw": 1.0 / 3, "rounds.mean": 4.0 / 3}},
		{"each sees the state as the round began", at(mortal+"action halve on enemy { target.health = floor(target.health / 2) }", twoOnOne, 1),
			facts{"blue.health": 9 - 5 - 5, "red_1.health": 4, "red_2.health": 9, "win.red": 1}},
		{"and its own writes", at(mortal+"actions = 2\naction halve on enemy { target.health = floor(target.health / 2) }", twoOnOne, 1),
			facts{"red_1.health": 2}},
		{"a truth that two flip is flipped once", at("state marked = false\naction mark on enemy { target.marked = not target.marked }"+mortal, twoOnOne, 1),
			facts{"blue.marked": 1, "red_1.marked": 1, "red_2.marked": 0}},
		{"a truth that a later copy leaves alone stays flipped", at("state on_guard = true\naction feint on enemy { target.on_guard = false }"+mortal, nil, 1),
			facts{"red.on_guard": 0, "blue.on_guard": 0}},
		{"the sum is held to the range", at("state poise = 3 within 0..3\naction shove on enemy { target.poise -= 2 }"+mortal, twoOnOne, 1),
			facts{"blue.poise": 0, "red_1.poise": 1}},
		{"healing in the same round saves from a killing blow", at(mortal+strike+"action mend on self { self.health += 1 }",
			actors{{Name: "red"}, {Name: "blue", Tactics: tactics{{Use: "mend"}}}}, 5), facts{"timeout": 1, "blue.health": 1}},
		{"a killing blow does not spare its striker's upkeep", at(mortal+strike+"on turn_end { self.health -= self.speed }",
			actors{{Name: "red", Stats: "vigor=2; speed=1"}, {Name: "blue"}}, 0), facts{"draw": 1}},
		{"a second blow moves on from one who fell in the copy", at(mortal+strike+"actions = 2", actors{{Name: "red", Stats: "vigor=9"}, {Name: "blue", Count: 2}}, 0),
			facts{"win.red": 1, "rounds.mean": 1, "blue.health": 0, "red.health": 5}},
		{"surprise still holds", game{Rules: mortal + strike, Opener: "simultaneous", Surprise: "blue"}, facts{"win.blue": 1, "win_opening.blue": undefined()}},
	})
}

func TestMirroredPartiesWinEquallyOften(t *testing.T) {
	const rules = mortal + `
		initiative = d4 + self.speed
		action swing on enemy { if d6 > 2 { target.health -= 1 } }`
	brute, scout := "vigor=2", "speed=1"
	weakest, anyone := tactics{{Use: "swing", Target: "lowest target.vigor"}}, tactics{{Use: "swing", Target: "random"}}
	cast := actors{
		{Name: "a", Side: "red", Stats: brute, Tactics: weakest}, {Name: "b", Side: "red", Stats: scout, Tactics: anyone},
		{Name: "c", Side: "blue", Stats: brute, Tactics: weakest}, {Name: "d", Side: "blue", Stats: scout, Tactics: anyone},
	}
	for _, opener := range []string{"initiative", "random", "simultaneous"} {
		var decided float64 // the same in every order
		for i, order := range [][4]int{{0, 1, 2, 3}, {3, 2, 1, 0}, {0, 3, 1, 2}} {
			e := ready(t, game{Rules: rules, Opener: opener, Actors: actors{cast[order[0]], cast[order[1]], cast[order[2]], cast[order[3]]}})
			for _, method := range methods() {
				r := run(t, e, options{Method: method, Trials: 4000, Seed: 1})
				if i == 0 && r.Trials == 0 {
					decided = 1 - r.Metric("draw").Value
				}
				expect(t, r, facts{"win.red": decided / 2, "win.blue": decided / 2})
			}
		}
	}
}
