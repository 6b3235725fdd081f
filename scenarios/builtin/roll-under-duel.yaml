description: A quick duelist with a rapier against a soldier in mail.
rules: roll-under

actors:
  duelist:
    stats: {st: 10, dx: 13, ht: 11, skill: 16, weapon: d6 + 1, wounding: 2, armor: 2}
  soldier:
    stats: {st: 12, dx: 11, ht: 11, skill: 13, weapon: d6 + 2, wounding: 1.5, armor: 3, shield: 1}
