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
