"""Named random streams.

A stream is fixed by the seed and a path, so drawing more from one never moves another.
Every draw is built on `Random.random`, the one method that Python keeps stable between
versions, and weights are integers because float sums are not stable either.
"""

import os
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from itertools import accumulate
from random import Random
from typing import TypeVar

from delvegen import limits
from delvegen.errors import DelvegenError

T = TypeVar("T")


def read_seed(seed: str | int) -> str:
    """A seed as it was meant: case, spacing and leading zeros make no difference."""
    words = " ".join(unicodedata.normalize("NFC", str(seed)).casefold().split())
    if not words:
        raise DelvegenError("The seed is empty. Give a number or a few words.")
    limits.refuse_above(limits.NAME_LETTERS, len(words), "The seed's length")
    return (words.lstrip("0") or "0") if words.isdecimal() else words


def fresh_seed() -> str:
    return str(int.from_bytes(os.urandom(8)) % 1_000_000_000)


class Stream:
    __slots__ = ("path", "random")

    def __init__(self, *path: str | int) -> None:
        self.path = path
        key = "\x1f".join(map(str, path)).encode("utf-8", "surrogatepass")
        self.random = Random(int.from_bytes(blake2b(key, digest_size=8).digest())).random

    def branch(self, *path: str | int) -> "Stream":
        """A stream of its own, the same however much this one has been drawn from."""
        return Stream(*self.path, *path)

    def below(self, bound: int) -> int:
        return int(self.random() * bound)

    def between(self, low: int, high: int) -> int:
        """From `low` to `high`, both included."""
        return low + int(self.random() * (high - low + 1))

    def chance(self, percent: int) -> bool:
        return self.random() * 100 < percent

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self.random() * len(options))]

    def weighted(self, options: Sequence[T], weights: Iterable[int]) -> T:
        """One option, as likely as its weight. Some weight must be above zero."""
        totals = list(accumulate(weights))
        return options[bisect_right(totals, self.below(totals[-1]))]

    def sample(self, options: Iterable[T], count: int) -> list[T]:
        """Up to `count` different options, in random order."""
        pool = list(options)
        for index in range(min(count, len(pool))):
            other = self.between(index, len(pool) - 1)
            pool[index], pool[other] = pool[other], pool[index]
        return pool[:count]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        return self.sample(options, len(options))
