"""The duel of mirror.c in Numba, with the same generator. Run: python mirror_numba.py TRIALS

The generator's state is a tuple, so that it stays in registers. The compiled
code is cached, so only the first run pays for it.
"""

import sys

from numba import int64, njit, uint64


@njit(inline="always")
def rotl(x, k):
    return x << uint64(k) | x >> uint64(64 - k)


@njit(inline="always")
def draw(state):
    """The xoshiro256++ generator of Blackman and Vigna."""
    a, b, c, d = state
    result = rotl(a + d, 23) + a
    c, d = c ^ a, d ^ b
    return result, (a ^ d, b ^ c, c ^ b << uint64(17), rotl(d, 45))


@njit
def roll(state, dice):
    total = dice
    for _ in range(dice):
        bits, state = draw(state)
        total += int64((bits >> uint64(32)) * uint64(6) >> uint64(32))
    return total, state


@njit(cache=True)
def play(trials):
    state = uint64(1), uint64(0x9E3779B97F4A7C15), uint64(0xBF58476D1CE4E5B9), uint64(0x94D049BB133111EB)
    wins = rounds = attacks = hits = damage = 0
    for _ in range(trials):
        red, state = roll(state, 7)
        blue, state = roll(state, 7)
        actor = int64(blue > red)
        if red == blue:
            bits, state = draw(state)
            actor = int64(bits >> uint64(63))
        attacker, target, turns = 40, 40, 1
        while True:
            attack, state = roll(state, 7)
            if attack + 162 > 183:
                blow, state = roll(state, 4)
                hits, damage, target = hits + 1, damage + blow, target - blow
                if target <= 0:
                    break
            attacker, target, actor, turns = target, attacker, actor ^ 1, turns + 1
        wins, rounds, attacks = wins + (actor == 0), rounds + (turns + 1) // 2, attacks + turns
    return wins, rounds, attacks, hits, damage


trials = int(sys.argv[1])
wins, rounds, attacks, hits, damage = play(trials)
print("win.red", wins / trials, "rounds.mean", rounds / trials, "hit_rate", hits / attacks, "damage", damage / trials)
