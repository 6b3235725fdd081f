package scenarios

import (
	"math"
	"testing"

	"boutsim/encounter"
)

// firstRound solves one round of d20-classes, which the side "us" opens.
func firstRound(t *testing.T, actors string) *encounter.Result {
	t.Helper()
	folder{"one.yaml": "rules: d20-classes\nmax_rounds: 1\nopener: us\nactors:" + actors}.enter(t)
	return run(t, load(t, "one.yaml"), encounter.Exact, 0)
}

func TestFireballCostsOneSlotAndRollsOnce(t *testing.T) {
	result := firstRound(t, `
  mage: {side: us, stats: {caster: mage, spell_slots: 2, spell_difficulty: 99}}
  rat: {count: 2, stats: {hit_points: 6}, tactics: []}`)
	solved(t, result, "mage.slots", 1, fraction)
	// Both fall on one 6 and two failed saves. With a roll each it would take two 6s.
	solved(t, result, "win.us", 1.0/6*19/20*19/20, fraction)
	// Half of a d6, rounded down, is 1.5 on average.
	solved(t, result, "mage.damage", 2*(3.5*19/20+1.5/20), fraction)
}

func TestHealerRaisesTheFallen(t *testing.T) {
	result := firstRound(t, `
  healer: {side: us, stats: {caster: healer, spell_slots: 1, initiative_bonus: 99}}
  friend: {side: us, start: {health: -5}, tactics: []}
  foe: {tactics: []}`)
	// 2d8 + 1 falls short of 6 in 6 rolls of 64, and then stops the bleeding.
	solved(t, result, "healer.raised", 58.0/64, fraction)
	solved(t, result, "friend.defeat.unconscious", 6.0/64, fraction)
	solved(t, result, "friend.stable", 6.0/64, fraction)
	solved(t, result, "healer.slots", 0, fraction)
}

func TestTheDyingBleedUnlessTheyStabilise(t *testing.T) {
	result := firstRound(t, `
  guard: {side: us, tactics: []}
  friend: {side: us, start: {health: -9}}
  foe: {tactics: []}`)
	solved(t, result, "friend.stable", 0.1, fraction)
	solved(t, result, "friend.defeat.dead", 0.9, fraction)
}

func TestSneakAttackComesOnceATurnWithAnAlly(t *testing.T) {
	const rogue = `
  rogue: {side: us, stats: {swings: 2, sneak_dice: 1, weapon: 1}}
  foe: {stats: {armor_class: 12, hit_points: 99}, tactics: []}`
	// The two attacks hit on 10 faces and on 5.
	solved(t, firstRound(t, rogue+"\n  ally: {side: us, tactics: []}"), "rogue.sneak_attacks", 1-10.0/20*15/20, fraction)
	solved(t, firstRound(t, rogue), "rogue.sneak_attacks", 0, fraction)
}

func TestPartyIsAContestThatUsesEveryTalent(t *testing.T) {
	const trials = 4_000
	s := load(t, "d20-party")
	simulated, rolled := run(t, s, encounter.Simulate, trials), run(t, s, encounter.Roll, trials)
	if len(simulated.Warnings) > 0 {
		t.Errorf("a built-in warns: %q", simulated.Warnings)
	}
	solved(t, simulated, "win.party", 0.65, 0.15)
	solved(t, simulated, "timeout", 0, 0)
	solved(t, simulated, "mage.slots", 1-simulated.Metric("mage.fireballs").Value, fraction)
	for _, name := range []string{"win.party", "healer.raised", "mage.fireballs", "rogue.sneak_attacks", "fighter.attacks"} {
		a, b := simulated.Metric(name), rolled.Metric(name)
		if a.Value < 0.5 {
			t.Errorf("%s is only %.3f a bout", name, a.Value)
		}
		stderr := math.Hypot(a.High-a.Low, b.High-b.Low) / (2 * 1.96)
		equal(t, name+", rolled,", b.Value, a.Value, sigmas*stderr)
	}
}

func TestFiveHundredASideFinish(t *testing.T) {
	result := run(t, load(t, "d20-duel", "knight.count=500", "barbarian.count=500"), encounter.Simulate, 3)
	solved(t, result, "win.knight", 1-result.Metric("win.barbarian").Value, fraction)
	if fallen := result.Metric("fallen.knight").Value + result.Metric("fallen.barbarian").Value; !(fallen >= 500 && fallen < 1000) {
		t.Errorf("%v fall, want all of one side and not all of the other", fallen)
	}
}
