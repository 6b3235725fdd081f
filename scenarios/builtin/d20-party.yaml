description: Four adventurers against an ogre chief and four goblin veterans.
rules: d20-classes
trials: 100_000

templates:
  hero:
    side: party
    stats: {level: 5, base_attack: 3}
  monster:
    side: monsters
    stats: {dead_at: 0}    # nobody will heal them
  chief:
    like: monster
    stats: {level: 8, base_attack: 7, hit_points: 79, armor_class: 18, to_hit: 6, weapon: 2d8 + 7, reflex: 2}

actors:
  fighter:
    like: hero
    # A base attack of 6 gives two attacks a turn.
    stats: {level: 6, base_attack: 6, hit_points: 45, armor_class: 19, to_hit: 4, weapon: d8 + 5, threat_from: 19}
    tactics:
      - {use: strike, when: target.health <= 8}    # finish off the weak
      - {use: strike, target: highest target.hit_points}

  rogue:
    like: hero
    stats: {hit_points: 26, armor_class: 17, to_hit: 4, weapon: d6 + 1, swings: 2, sneak_dice: 3, initiative_bonus: 4}
    tactics:
      - {use: strike, target: lowest target.health}

  healer:
    like: hero
    stats: {hit_points: 33, armor_class: 18, to_hit: 2, weapon: d8 + 2, caster: healer, spell_slots: 3}
    tactics:
      - raise
      - {use: cure, when: self.slots > 1}    # the last slot is kept for the fallen
      - {use: strike, target: lowest target.health}

  mage:
    like: hero
    stats: {hit_points: 19, armor_class: 15, caster: mage, spell_slots: 1, initiative_bonus: 2}
    tactics:
      - {use: fireball, when: enemies >= 3, target: lowest target.health}
      - {use: missile, target: lowest target.health}

  ogre:
    like: chief    # try your own with --vary ogre.like=@monsters.csv
    tactics:
      - {use: strike, when: target.health <= 10, target: lowest target.health}
      - {use: strike, target: first}

  goblin:
    like: monster
    count: 4
    stats: {level: 3, hit_points: 22, armor_class: 15, to_hit: 3, weapon: d6 + 2, reflex: 4, initiative_bonus: 3}
    tactics:
      - {use: strike, when: target.slots > 0, target: lowest target.armor_class}    # casters first
      - {use: strike, target: random}
