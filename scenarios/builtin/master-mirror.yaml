description: Two identical masters, with no crits or fumbles.
rules: abstract
params: {always: false}

templates:
  master:
    stats:
      level: 100
      grants: 2
      second: 4
      fourth: 4
      sixth: 7
      striking: 102
      dodging: 102
      tool: 30
      armor: 30
      bonus: 30

actors:
  red: {like: master}
  blue: {like: master}

expect: # for "sim check"; beside each range is the exact answer
  win.red: 0.48..0.52          # 0.5
  rounds.mean: 3.65..3.85      # 3.743903
  first_strike.red: 0.20..0.26 # 0.229806
