package gametest

// Skirmish returns a game of so many against as many, with hooks, tactics, an area spell and reviving.
func Skirmish(each int) Game {
	g := Game{Rules: `
		stat aim = 4
		stat spells = 0
		state health = 24 within 0..24
		state slots = self.spells
		state burning = false
		counter attacks, hits, damage
		initiative = d20 + self.aim
		down dying when self.health <= 0
		on turn_start { if self.burning { self.health -= d4; self.burning = false } }
		on down_turn { if d20 == 20 { self.health = 1 } }
		action flare on enemies up to 2 when self.slots > 0 target random {
			self.slots -= 1
			blast = 2d6
			each target { target.health -= blast; target.burning = true }
		}
		action revive on down ally when self.slots > 0 { self.slots -= 1; target.health = d4 + 4 }
		action strike on enemy target lowest target.health {
			self.attacks += 1
			if d20 + self.aim >= 13 {
				harm = 2d6 + 2
				self.hits += 1
				self.damage += harm
				target.health -= harm
			}
		}`}
	for _, side := range []string{"red", "blue"} {
		g.Actors = append(g.Actors, Actor{
			Name: side + "_mage", Side: side, Stats: "aim=1; spells=3",
			Tactics: []Tactic{{Use: "revive"}, {Use: "flare", When: "round_number <= 2"}, {Use: "strike", Target: "random"}},
		})
		if each > 1 {
			g.Actors = append(g.Actors, Actor{Name: side, Count: each - 1})
		}
	}
	return g
}
