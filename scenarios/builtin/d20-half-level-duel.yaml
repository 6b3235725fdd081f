description: A paladin with sword and shield against a slayer with a maul.
rules: d20-half-level

actors:
  paladin:
    stats: {level: 4, hit_points: 44, ability: 3, proficiency: 3, armor: 9}
  slayer:
    stats: {level: 4, hit_points: 42, ability: 4, armor: 5, weapon_dice: 2, weapon_sides: 6, initiative_bonus: 2}

expect:
  paladin.hit_rate: 0.595..0.605    # +8 against 17 hits on 12 faces of 20
  slayer.hit_rate: 0.395..0.405     # +8 against 21 hits on 8
