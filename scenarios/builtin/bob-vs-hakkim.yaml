description: Strong Bob against quick and spirited Hakkim.
rules: trait

actors:
  bob:
    stats: {strength: 15, spirit: 8}
  hakkim:
    stats: {strength: 8, spirit: 18, agility: 15, tool: 3, focus_below: 4}

expect: # for "sim check"; beside each range is the exact answer
  win.bob: 0.48..0.52          # 0.499176
  rounds.mean: 6.5..6.9        # 6.689671
  first_strike.bob: 0.04..0.10 # 0.068826
