description: Two fighters of average training, to be set at any levels.
rules: abstract

actors:
  attacker:
    stats: {level: 1, training: average}
  defender:
    stats: {level: 1, training: average}
