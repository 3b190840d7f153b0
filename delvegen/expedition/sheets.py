"""A character sheet, and the rules that make one legal."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

from msgspec import Meta

from delvegen import limits
from delvegen.content import Schema
from delvegen.content.files import read_json, read_text
from delvegen.content.schemas import convert
from delvegen.errors import DelvegenError, unknown
from delvegen.expedition.entries import ABILITIES, Ability, Bonuses
from delvegen.expedition.rulebook import Rulebook
from delvegen.record.things import Sex

ABILITY_POINTS, MOST_IN_ONE, ATTRIBUTE_POINTS = 400, 80, 100

Count = Annotated[int, Meta(ge=0, le=10_000)]


class Sheet(Schema, frozen=True, kw_only=True):
    name: Annotated[str, Meta(min_length=1, max_length=limits.NAME_LETTERS)]
    sex: Sex = "female"
    archetype: str
    points: Bonuses  # before any bonus
    favoured: Ability | None = None  # where an archetype's free bonus goes
    body: int
    mind: int
    gear: tuple[str, ...] = ()
    technique: str = ""
    knowledge: Count = 0
    returns: Count = 0  # from a violent death
    deepest: Annotated[int, Meta(ge=0, le=10)] = 0  # level of the Deep Sea
    look: str = ""
    past: str = ""


def natural_scores(book: Rulebook, sheet: Sheet) -> Bonuses:
    """Points and the archetype's bonuses, without gear."""
    archetype = book.archetypes[sheet.archetype]
    return {
        ability: sheet.points.get(ability, 0)
        + archetype.bonus.get(ability, 0)
        + (archetype.free_bonus if ability == sheet.favoured else 0)
        for ability in ABILITIES
    }


def faults(book: Rulebook, sheet: Sheet) -> Iterator[str]:
    """Each rule that the sheet breaks."""
    if sheet.archetype not in book.archetypes:
        yield unknown("archetype", sheet.archetype, book.archetypes.ids())
        return
    for ability, points in sheet.points.items():
        if not 0 <= points <= MOST_IN_ONE:
            yield (
                f"{ability.title()} has {points} points. The rule is from 0 to {MOST_IN_ONE}"
                " in any one ability, before bonuses."
            )
    if (spent := sum(sheet.points.values())) != ABILITY_POINTS:
        yield f"The abilities add up to {spent}. The rule is {ABILITY_POINTS} points over the 12."
    if sheet.body + sheet.mind != ATTRIBUTE_POINTS or min(sheet.body, sheet.mind) < 1:
        yield (
            f"Body is {sheet.body} and Mind is {sheet.mind}. The rule is {ATTRIBUTE_POINTS} points"
            " over the two, with at least 1 in each."
        )
    archetype = book.archetypes[sheet.archetype]
    if sheet.favoured and not archetype.free_bonus:
        yield f"The rule is that the archetype {archetype.name} has no favoured ability."
    if sheet.technique and sheet.technique not in book.techniques:
        yield unknown("technique", sheet.technique, book.techniques.ids())
    if sheet.knowledge and not sheet.technique:
        yield "The rule is that Knowledge is earned toward a declared technique, and none is."
    yield from _gear_faults(book, sheet)


def _gear_faults(book: Rulebook, sheet: Sheet) -> Iterator[str]:
    scores, archetype = natural_scores(book, sheet), book.archetypes[sheet.archetype]
    for name in sheet.gear:
        if name not in book.gear:
            yield unknown("gear", name, book.gear.ids())
            continue
        gear = book.gear[name]
        for ability, least in gear.needs.items():
            if scores[ability] < least:
                yield (
                    f"The rule is that the {gear.name} needs {ability.title()} {least},"
                    f" and this sheet has {scores[ability]}."
                )
        if "mounted" in gear.qualities:
            yield f"The rule is that the {gear.name} cannot be carried unaided."
        if "natural" in gear.qualities and name not in archetype.gear:
            yield f"The rule is that only those born with {gear.name} have them."
    if sum(name in book.gear and book.gear[name].kind == "armour" for name in sheet.gear) > 1:
        yield "The rule is one suit of armour at a time."


def legal(book: Rulebook, sheet: Sheet, where: str) -> Sheet:
    if fault := next(faults(book, sheet), None):
        raise DelvegenError(f"{where} is not a legal sheet. {fault}")
    return sheet


def read_sheets(book: Rulebook, path: Path) -> list[Sheet]:
    """The sheets in a JSON file, or in the JSON blocks of a Markdown one."""
    if path.suffix.lower() == ".json":
        document = read_json(path)
        raws = document if isinstance(document, list) else [document]
    else:
        text = read_text(path).replace("\r", "\n")
        blocks = re.findall(r"^`{3,}json[ \t]*\n(.*?)^`{3,}", text, re.M | re.S)
        try:
            raws = [json.loads(block) for block in blocks]
        except (ValueError, RecursionError) as error:
            raise DelvegenError(f"{path}: its sheet is not valid JSON ({error}).") from error
    if not raws:
        raise DelvegenError(f"{path} holds no sheet. Save one with `expedition character --out`.")
    return [legal(book, convert(raw, Sheet, str(path)), str(path)) for raw in raws]
