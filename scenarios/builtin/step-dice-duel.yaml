description: A skilled swashbuckler against a strong and tough viking.
rules: step-dice

actors:
  swashbuckler:
    stats: {fighting: 10, strength: 6, spirit: 8, vigor: 6, weapon: 6, armor: 1}
  viking:
    stats: {fighting: 8, strength: 10, spirit: 6, vigor: 8, weapon: 8, armor: 1}
