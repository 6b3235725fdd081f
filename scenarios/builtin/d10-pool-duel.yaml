description: A deft fencer against a brute who is hard to hurt.
rules: d10-pool

actors:
  fencer:
    stats: {strength: 2, dexterity: 4, stamina: 3, wits: 3, melee: 4, weapon: 2}
  brute:
    stats: {strength: 4, dexterity: 2, stamina: 4, wits: 2, melee: 3, weapon: 1}
