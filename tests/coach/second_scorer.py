"""Scoring written a second time, the slow way. Cards are numbers, and a pile is a list of ranks."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement
from math import comb, prod

FIVE, JACK = 4, 10
TENS = {9, 10, 11, 12}


def ranks(cards):
    return [int(card) // 4 for card in cards]


def worth(rank):
    return min(rank + 1, 10)


def count(pile):
    return sum(map(worth, pile))


def _is_run(group):
    return len(group) > 2 and sorted(group) == list(range(min(group), min(group) + len(group)))


def runs_in(some_ranks):
    """Each run that no other of the ranks makes longer."""
    groups = (g for size in range(3, 7) for g in combinations(sorted(some_ranks), size))
    return [g for g in groups if _is_run(g) and not {g[0] - 1, g[-1] + 1} & set(some_ranks)]


@cache
def combinations_in(some_ranks):
    """How many fifteens, pairs and runs some ranks hold, and their points."""
    groups = [g for size in range(2, 7) for g in combinations(some_ranks, size)]
    runs = runs_in(some_ranks)
    found = Counter(
        fifteen=sum(count(group) == 15 for group in groups),
        pair=sum(len(group) == 2 and group[0] == group[1] for group in groups),
        run=len(runs),
    )
    return found, 2 * found["fifteen"] + 2 * found["pair"] + sum(map(len, runs))


def is_flush(cards):
    return len({int(card) % 4 for card in cards}) == 1


def held(keep):
    found, points = combinations_in(tuple(sorted(ranks(keep))))
    return +(found + Counter(flush=is_flush(keep))), points + len(keep) * is_flush(keep)


def show(keep, starter, crib=False):
    five = [*keep, starter]
    flush = len(five) if is_flush(five) else len(keep) * (is_flush(keep) and not crib)
    nobs = 4 * JACK + int(starter) % 4 in keep
    return combinations_in(tuple(sorted(ranks(five))))[1] + flush + nobs


@cache
def crib_means(thrown, size=4):
    """The mean fifteens, chance of a run and points by rank, if the rest of a crib is random."""
    sums, cribs = Counter(), 0
    for rest in combinations_with_replacement(range(13), size + 1 - len(thrown)):
        ways = prod(comb(4 - thrown.count(rank), rest.count(rank)) for rank in set(rest))
        if ways:
            found, points = combinations_in(tuple(sorted(thrown + rest)))
            sums.update(fifteen=ways * found["fifteen"], run=ways * bool(found["run"]))
            sums["points"] += ways * points
            cribs += ways
    return {name: total / cribs for name, total in sums.items()}


def made(pile):
    """What the last of these ranks makes, by name, with the points of each."""
    assert count(pile) <= 31
    found = {{15: "fifteen", 31: "thirty-one"}[count(pile)]: 2} if count(pile) in (15, 31) else {}
    for size, name in ((4, "four of a kind"), (3, "three of a kind"), (2, "a pair")):
        if len(pile) >= size and len(set(pile[-size:])) == 1:
            return found | {name: size * (size - 1)}
    lengths = [size for size in range(len(pile) + 1) if size and _is_run(pile[-size:])]
    return found | ({"a run": lengths[-1]} if lengths else {})


def pegs(pile):
    return sum(made(pile).values())
