"""Dice as GMs write them: `3d6+10`, `d%`, `d66`, `4d6kh3`, `2d6x10`, or a plain number."""

import re
from functools import lru_cache
from typing import NamedTuple

from delvegen import limits
from delvegen.chance.streams import Stream
from delvegen.errors import DelvegenError

_NUMBER = r"[0-9]{1,18}"
_TERM = re.compile(
    rf"\s*(?P<sign>[+-])?\s*"
    rf"(?:(?P<count>{_NUMBER})?\s*d\s*(?P<sides>{_NUMBER}|%)"
    rf"(?:k(?P<end>[hl])?(?P<keep>{_NUMBER}))?|(?P<flat>{_NUMBER}))"
    rf"(?:\s*[x×*]\s*(?P<times>{_NUMBER}))?\s*"
)


class Term(NamedTuple):
    """`factor` times the sum of some dice, or just `factor` where there are none."""

    factor: int
    dice: int = 0
    sides: int = 0
    kept: slice = slice(None)

    def throw(self, stream: Stream) -> list[int]:
        if self.sides == 66:  # Tables read d66 as a tens die and a units die.
            return [10 * stream.between(1, 6) + stream.between(1, 6) for _ in range(self.dice)]
        return [stream.between(1, self.sides) for _ in range(self.dice)]


class Roll(NamedTuple):
    total: int
    faces: list[int]


class Dice(NamedTuple):
    terms: tuple[Term, ...]

    @staticmethod
    @lru_cache(maxsize=512)
    def parse(text: str) -> "Dice":
        written = text.lower().replace("−", "-").replace("–", "-")
        terms: list[Term] = []
        position = 0
        while position < len(written) or not terms:
            match = _TERM.match(written, position)
            if not match or (terms and not match["sign"]):
                raise DelvegenError(f"'{text}' is not a dice roll. Write one like 3d6+10.")
            terms.append(_read_term(match))
            position = match.end()
        limits.refuse_above(limits.DICE, sum(term.dice for term in terms), "The number of dice")
        return Dice(tuple(terms))

    def throw(self, stream: Stream) -> Roll:
        total, faces = 0, []
        for term in self.terms:
            thrown = term.throw(stream)
            faces += thrown
            total += term.factor * (sum(sorted(thrown)[term.kept]) if thrown else 1)
        return Roll(total, faces)

    def roll(self, stream: Stream) -> int:
        return self.throw(stream).total


def _read_term(match: re.Match[str]) -> Term:
    factor = int(match["times"] or 1) * (-1 if match["sign"] == "-" else 1)
    if match["flat"]:
        return Term(factor * int(match["flat"]))
    count = int(match["count"] or 1)
    sides = 100 if match["sides"] == "%" else int(match["sides"])
    keep = int(match["keep"] or count)
    limits.refuse_above(limits.DIE_SIDES, sides, "The number of sides")
    if not sides or not 0 < keep <= count:
        raise DelvegenError(
            f"'{match[0].strip()}' cannot be rolled. It needs at least one die with at least"
            " one side, and can keep no more dice than it rolls."
        )
    return Term(factor, count, sides, slice(keep) if match["end"] == "l" else slice(-keep, None))
