"""How often each face of a table's die comes up."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, product
from typing import NamedTuple

from delvegen.chance import Dice, Stream
from delvegen.chance.dice import Term
from delvegen.errors import DelvegenError

_BY_DIGITS = ("d44", "d66", "d88", "d666")
_MOST_SUMS = 2_000
_MOST_THROWS = 200_000


class Odds(NamedTuple):
    faces: Sequence[int]  # rising
    below: Sequence[int]  # the ways to roll under each face, and then the ways in all

    @property
    def is_flat(self) -> bool:
        return self.below[-1] == len(self.faces)

    def span(self, low: int, high: int) -> tuple[int, int]:
        """Where the faces from `low` to `high` start and stop."""
        return bisect_left(self.faces, low), bisect_right(self.faces, high)

    def ways(self, low: int, high: int) -> int:
        start, stop = self.span(low, high)
        return self.below[stop] - self.below[start]

    def face(self, low: int, high: int, stream: Stream) -> int:
        """A roll that is known to lie between `low` and `high`."""
        way = self.below[self.span(low, high)[0]] + stream.below(self.ways(low, high))
        return self.faces[bisect_right(self.below, way) - 1]


@lru_cache(maxsize=64)
def odds_of(die: str) -> Odds:
    if die in _BY_DIGITS:
        digits = product("12345678"[: int(die[1])], repeat=len(die) - 1)
        return _flat([int("".join(each)) for each in digits])
    if single := re.fullmatch(r"d([1-9][0-9]{0,17})([+-][0-9]+)?(?: \(.*\))?", die):
        shift = int(single[2] or 0)
        return _flat(range(1 + shift, int(single[1]) + 1 + shift))
    ways, terms = Counter({0: 1}), Dice.parse(die).terms
    if sum(term.dice * term.sides for term in terms) > _MOST_SUMS:
        raise DelvegenError(f"{die} has too many faces to lay a table against.")
    for term in terms:
        ways = _added(ways, _totals(term))
    faces = sorted(ways)
    return Odds(faces, [0, *accumulate(ways[face] for face in faces)])


def _flat(faces: Sequence[int]) -> Odds:
    return Odds(faces, range(len(faces) + 1))


def _totals(term: Term) -> Counter[int]:
    sides = range(1, term.sides + 1)
    if len(range(term.dice)[term.kept]) < term.dice:
        if term.sides**term.dice > _MOST_THROWS:
            raise DelvegenError("It keeps some of too many dice to lay a table against.")
        throws = product(sides, repeat=term.dice)
        return Counter(term.factor * sum(sorted(throw)[term.kept]) for throw in throws)
    ways = Counter({0 if term.dice else term.factor: 1})
    for _ in range(term.dice):
        ways = _added(ways, Counter(term.factor * side for side in sides))
    return ways


def _added(first: Counter[int], second: Counter[int]) -> Counter[int]:
    ways: Counter[int] = Counter()
    for (one, these), (other, those) in product(first.items(), second.items()):
        ways[one + other] += these * those
    return ways
