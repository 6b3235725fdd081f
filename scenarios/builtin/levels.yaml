description: Two fighters of average training, to be set at any levels.
rules: abstract

actors:
  attacker:
    stats: {level: 1, training: average}
  defender:
    stats: {level: 1, training: average}

expect: # for "sim check"; beside each range is the exact answer
  win.attacker: 0.48..0.52          # 0.5
  rounds.mean: 4.2..4.4             # 4.285617
  first_strike.attacker: 0.13..0.19 # 0.161682
