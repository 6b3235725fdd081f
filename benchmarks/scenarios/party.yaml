description: Four against four with tactics. The sides are alike, so each wins half.
rules: d20-classes

templates:
  fighter:
    stats: {level: 6, base_attack: 6, hit_points: 45, armor_class: 19, to_hit: 4, weapon: d8 + 5, threat_from: 19}
    tactics:
      - {use: strike, when: target.health <= 8}
      - {use: strike, target: random}
  rogue:
    stats: {level: 5, base_attack: 3, hit_points: 26, armor_class: 17, to_hit: 4, weapon: d6 + 1, swings: 2, sneak_dice: 3}
    tactics:
      - {use: strike, target: lowest target.health}
  healer:
    stats: {level: 5, base_attack: 3, hit_points: 33, armor_class: 18, to_hit: 2, weapon: d8 + 2, caster: healer, spell_slots: 3}
    tactics: [raise, {use: cure, when: self.slots > 1}, strike]
  mage:
    stats: {level: 5, base_attack: 3, hit_points: 19, armor_class: 15, caster: mage, spell_slots: 1}
    tactics:
      - {use: fireball, when: enemies >= 3}
      - {use: missile, target: lowest target.health}

actors:
  red_fighter: {like: fighter, side: red}
  red_rogue: {like: rogue, side: red}
  red_healer: {like: healer, side: red}
  red_mage: {like: mage, side: red}
  blue_fighter: {like: fighter, side: blue}
  blue_rogue: {like: rogue, side: blue}
  blue_healer: {like: healer, side: blue}
  blue_mage: {like: mage, side: blue}
