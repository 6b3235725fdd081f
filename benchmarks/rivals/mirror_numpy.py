"""The duel of mirror.c in NumPy, die by die. Run: python mirror_numpy.py TRIALS

Bouts advance a turn at a time, in batches of bytes that fit the processor's
cache, and those that have ended are dropped.
"""

import sys

import numpy as np

BATCH = 1 << 16


def roll(rng, dice, bouts):
    # Cutting 16 random bits into sixths is faster than rng.integers. The top face
    # gets 10,921 of the 65,536 values and the others 10,923, too close to show.
    bits = rng.bit_generator.random_raw((dice * bouts + 3) // 4).view(np.uint16)[: dice * bouts]
    faces = (bits // np.uint16(10923)).reshape(dice, bouts)
    return faces.sum(axis=0, dtype=np.uint16).astype(np.int8) + np.int8(dice)


def play(rng, bouts):
    """Returns red's wins and the total of rounds, attacks, hits and damage."""
    red, blue = roll(rng, 7, bouts), roll(rng, 7, bouts)
    red_opens = (red > blue) | ((red == blue) & rng.integers(0, 2, bouts, dtype=bool))
    attacker, target = np.full((2, bouts), 40, dtype=np.int8)
    wins = rounds = attacks = hits = damage = turn = 0
    while bouts:
        turn += 1
        hit = roll(rng, 7, bouts) > 183 - 162
        blow = roll(rng, 4, bouts) * hit
        target -= blow
        attacks, hits, damage = attacks + bouts, hits + np.count_nonzero(hit), damage + int(blow.sum(dtype=np.int32))
        ended = target <= 0
        if count := np.count_nonzero(ended):
            wins += np.count_nonzero(ended & (red_opens == bool(turn % 2)))
            rounds += count * ((turn + 1) // 2)
            going = np.flatnonzero(~ended)
            attacker, target, red_opens, bouts = attacker[going], target[going], red_opens[going], bouts - count
        attacker, target = target, attacker
    return np.array([wins, rounds, attacks, hits, damage])


trials = int(sys.argv[1])
rng = np.random.Generator(np.random.SFC64(1))
wins, rounds, attacks, hits, damage = sum(play(rng, min(BATCH, trials - done)) for done in range(0, trials, BATCH))
print("win.red", wins / trials, "rounds.mean", rounds / trials, "hit_rate", hits / attacks, "damage", damage / trials)
