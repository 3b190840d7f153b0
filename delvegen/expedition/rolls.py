"""The one test of DIG: d100, strictly under an ability. And the steps that tests are part of."""

from collections.abc import Iterable

from msgspec import Struct

from delvegen.chance import Stream

Modifier = tuple[str, int]

DOUBLING_LEAD, TRIPLING_LEAD = 30, 50


class Check(Struct, frozen=True):
    ability: str
    score: int
    modifiers: tuple[Modifier, ...]
    target: int
    roll: int

    @property
    def passed(self) -> bool:
        return self.roll < self.target

    @property
    def margin(self) -> int:
        return max(0, self.target - self.roll)


class Step(Struct, frozen=True, omit_defaults=True):
    """One thing that happened in a fight or a dive, with every roll behind it."""

    kind: str
    who: str = ""
    whom: str = ""
    what: str = ""
    checks: tuple[Check, ...] = ()
    amount: int = 0
    rolled: int = 0  # on the damage dice
    times: int = 0
    armour: int = 0
    left: int = 0
    pool: str = ""  # Body or Mind


def check(
    stream: Stream, ability: str, score: int, modifiers: Iterable[Modifier] = (), half: bool = False
) -> Check:
    applied = [modifier for modifier in modifiers if modifier[1]]
    target = score + sum(amount for _, amount in applied)
    if half and target > 0:
        applied.append(("wrong range", target // 2 - target))
        target //= 2
    return Check(ability, score, tuple(applied), target, stream.between(1, 100))


def multiple(attack: Check, defence: Check) -> int:
    """How many times the damage roll counts. A tie defends, so it is 0."""
    lead = attack.margin - defence.margin
    return (lead > 0) + (lead >= DOUBLING_LEAD) + (lead >= TRIPLING_LEAD)
