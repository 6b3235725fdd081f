description: A vigilante in an armored vest against a mutant with claws.
rules: percentile

actors:
  vigilante:
    stats: {hit_points: 14, sdc: 12, strike_bonus: 3, parry_bonus: 4, weapon: 2d6, armor_rating: 12, armor_sdc: 10}
  mutant:
    stats: {hit_points: 16, sdc: 17, strike_bonus: 2, parry_bonus: 2, weapon: 2d6 + 2}

expect:
  vigilante.hit_rate: 0.515..0.525    # +3 gets past +2 in 208 of 400 pairs of rolls
  mutant.hit_rate: 0.3825..0.3925     # +2 gets past +4 in 155
