description: Two masters, one built to strike and one to dodge.
rules: abstract

templates:
  master:
    stats:
      level: 100
      grants: 2
      sixth: 7
      tool: 30
      armor: 30
      environment: 10
      oversight: 10
      bonus: 10

actors:
  striker:
    like: master
    stats: {first: 4, second: 4, fourth: 5, fifth: 2, striking: 102, dodging: 96, focus_below: 12}
  dodger:
    like: master
    stats: {second: 5, fourth: 4, striking: 96, dodging: 102}

expect: # for "sim check"; beside each range is the exact answer
  win.striker: 0.47..0.51          # 0.492823
  rounds.mean: 3.6..3.8            # 3.725613
  first_strike.striker: 0.20..0.26 # 0.228016
