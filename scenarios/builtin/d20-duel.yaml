description: An armored knight against a barbarian with a greataxe.
rules: d20

actors:
  knight:
    stats: {level: 3, hit_points: 25, armor_class: 19, to_hit: 3, weapon: d8 + 2, threat_from: 19}
  barbarian:
    stats:
      level: 3
      hit_points: 28
      armor_class: 14
      to_hit: 3
      weapon: d12 + 4
      crit_multiplier: 3
      initiative_bonus: 2

expect:
  knight.hit_rate: 0.645..0.655       # +6 against 14 hits on 13 faces of 20
  barbarian.hit_rate: 0.395..0.405    # +6 against 19 hits on 8
