"""Roll a character: a legal sheet whose points go where its archetype would want them."""

from collections.abc import Collection

from delvegen.chance import Stream
from delvegen.expedition.entries import ABILITIES, Ability, Archetype, Bonuses, Past
from delvegen.expedition.rulebook import Rulebook
from delvegen.expedition.sheets import ABILITY_POINTS, ATTRIBUTE_POINTS, MOST_IN_ONE, Sheet
from delvegen.grammar import Name
from delvegen.record.things import Sex
from delvegen.triggers.newcomers import SEXES

_STEP = 5
_LEANINGS = (65, 50, 40, 30)
_SURVIVAL: tuple[Ability, ...] = ("dodge", "cover", "recover")


def roll_name(
    book: Rulebook, style: str, sex: Sex, stream: Stream, initials: Collection[str] = ()
) -> Name:
    """A listener tells a crew apart by their first letters, so those in use are passed over."""
    givens = (book.names.get(f"{style}_{sex}") or book.names[style]).words
    given = stream.pick([name for name in givens if name[0] not in initials] or givens)
    family = book.names.get(f"{style}_family")
    return Name(f"{given} {stream.pick(family.words)}" if family else given, given)


def roll_past(
    book: Rulebook,
    kind: Archetype,
    stream: Stream,
    taken: Collection[str] = (),
    is_dwarf: bool = False,
) -> Past:
    """A dwarf's life is on record, so a past that would add to it is kept for strangers."""

    def suits(past: Past) -> bool:
        return kind.id not in past.not_for and not (is_dwarf and past.strangers_only)

    unused = book.pasts.find(stream, lambda past: suits(past) and past.id not in taken)
    return unused or book.pasts.pick(stream, suits)


def roll_character(
    book: Rulebook, kind: Archetype, stream: Stream, sex: Sex | None = None
) -> Sheet:
    sex = sex or stream.pick(SEXES)
    gear = (*kind.gear, *stream.sample(kind.one_of, 1))
    kinds = [book.gear[each].kind for each in gear]
    arm: Ability = "blast" if "blast" in kinds else "fight"
    leans = list(kind.leans) or [stream.pick([each for each in ABILITIES if each != arm])]
    leans = list(dict.fromkeys([*leans[:1], arm, *leans[1:]]))
    technique = book.techniques.find(stream, lambda each: each.ability in leans)
    body = stream.between(7, 9) if leans[0] == "transcend" else stream.between(10, 13)
    return Sheet(
        name=roll_name(book, kind.names, sex, stream).full,
        sex=sex,
        archetype=kind.id,
        points=_spend(leans, stream),
        favoured=leans[0] if kind.free_bonus else None,
        body=body * _STEP,
        mind=ATTRIBUTE_POINTS - body * _STEP,
        gear=gear,
        technique=technique.id if technique else "",
        look=f"{stream.pick(kind.looks)} {stream.pick(book.names['manners'].words)}",
        past=f"{stream.pick(kind.origins)} {roll_past(book, kind, stream).summary}",
    )


def _spend(leans: list[Ability], stream: Stream) -> Bonuses:
    points: Bonuses = {ability: 25 if ability in _SURVIVAL else 5 for ability in ABILITIES}
    points |= dict(zip(leans, _LEANINGS, strict=False))
    liking = {each: 4 if each in (*leans, *_SURVIVAL) else stream.between(1, 4) for each in points}
    while sum(points.values()) < ABILITY_POINTS:
        open_to = [ability for ability in ABILITIES if points[ability] < MOST_IN_ONE]
        points[stream.weighted(open_to, [liking[each] for each in open_to])] += _STEP
    return points
