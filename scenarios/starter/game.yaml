description: A knight in heavy armor against a raider with a heavy axe.
rules: game.rules          # a file beside this one, or a built-in from "sim list"
params: {crit_from: 20}    # the knobs of the rules

actors:
  knight:
    stats: {armor: 15}     # what is left out takes the default of the rules
  raider:
    stats: {weapon: d12}
    # count: 2             # makes a group
    # side: bandits        # actors of one side are allies
    # tactics:             # in its turn it takes the first that has a target
    #   - {use: strike, target: lowest target.health}
