description: Two like crowds who strike at random. The benchmark sets their size.
rules: d20

actors:
  red:
    count: 10
    stats: {level: 3, hit_points: 25, armor_class: 15, to_hit: 3, weapon: d8 + 2}
    tactics: [{use: strike, target: random}]
  blue: {like: red, count: 10}
