description: Strong Bob against quick and spirited Hakkim.
rules: trait

actors:
  bob:
    stats: {strength: 15, spirit: 8}
  hakkim:
    stats: {strength: 8, spirit: 18, agility: 15, tool: 3, focus_below: 4}
