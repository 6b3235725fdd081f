description: Two equal boxers, each a rung better at hitting than at guarding.
rules: d4-d4

actors:
  red:
    stats: {fighting: 6, defense: 5}
  blue: {like: red}

expect:
  win.red: 0.495..0.505         # a mirror
  red.hit_rate: 0.581..0.591    # four d4s leave the attacker ahead in 150 of 256 rolls
