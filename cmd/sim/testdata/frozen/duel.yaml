description: The first blow that lands ends it.
rules: ./house.rules
params: {sides: 10}
trials: 12
seed: 7
max_rounds: 200
opener: knights
surprise: none
include: [foes.csv]
templates:
  squire: {stats: {skill: 2 + 3}}
actors:
  knight:
    like: squire
    side: knights
    count: 1
    start: {health: 1}
    tactics:
      - {use: swing, when: round_number > 0, target: lowest target.health}
  foe:
    like: rat
    start: {health: 1}
expect: {win.knights: 0.8..0.87}
tolerance: {"rounds.*": 0.001}
