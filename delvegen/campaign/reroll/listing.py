"""The parts of a campaign that can be rolled again, and how a GM may ask for one."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from delvegen.campaign.edition import Edition
from delvegen.campaign.reroll.texts import named_in
from delvegen.campaign.stages import Campaign
from delvegen.errors import DelvegenError, unknown
from delvegen.grammar import english
from delvegen.record.state import Life

SECTIONS = {"rumour": "rumours", "secret": "secrets", "patron": "patron"}  # of the packet
_ALONE = ("name", "arms", "fashion", "patron")
_ONE_OF = {
    "dwarf": "dwarf:Dagna",
    "faction": "faction:f2",
    "chapter": "chapter:3",
    "history": "history:40",
    "rumour": "rumour:4",
    "secret": "secret:2",
}
_SPELLINGS = {"rumor": "rumour", "year": "history"}


class Part(NamedTuple):
    kind: str
    which: str  # an id, a number or a year, where there are several of the kind
    now: str  # what it is at present

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.which}" if self.which else self.kind


def parts(campaign: Campaign, hold: str | None = None) -> list[Part]:
    """What can be rolled again. Any dwarf can be, but only those whom the text names are listed."""
    edition = Edition(campaign, hold)
    named = named_in((edition.chronicle, campaign.packet))
    return [part for part in _every(edition) if part.kind != "dwarf" or part.which in named]


def find(edition: Edition, words: str) -> Part:
    """`chapter:3`, `chapter 3` and `chapter III` are one part. A name alone will do."""
    kind, which = re.split(r"\s*[:=-]\s*|\s+|$", words.strip(), maxsplit=1)
    kind, every = _SPELLINGS.get(kind.lower(), kind.lower()), list(_every(edition))
    if kind not in (*_ALONE, *_ONE_OF):
        bearers = [part for part in every if part.kind in ("dwarf", "faction")]
        if part := _called(edition, bearers, words.strip()):
            return part
        raise DelvegenError(f"{unknown('part', kind, (*_ALONE, *_ONE_OF))} --list shows them.")
    options = [part for part in every if part.kind == kind]
    if kind in SECTIONS and not options:
        raise DelvegenError(f"This campaign has no {kind}. `delvegen start --campaign` adds them.")
    if kind in _ALONE:
        if which:
            raise DelvegenError(f"'{kind}' takes nothing after it. To set a name, use --to.")
        return options[0]
    if not which:
        raise DelvegenError(f"Say which, such as {_ONE_OF[kind]}. --list shows them.")
    if kind == "history":
        return Part(kind, _year(edition, which), "")
    if kind in ("dwarf", "faction"):
        if part := _called(edition, options, which):
            return part
        known = [edition.record.names[part.which].full for part in options]
        raise DelvegenError(unknown(kind, which, known))
    for part in options:
        if which.upper() in (part.which, english.roman(int(part.which))):
            return part
    raise DelvegenError(f"There is no {kind} {which}. They run from 1 to {len(options)}.")


def _every(edition: Edition) -> Iterator[Part]:
    names, hold, campaign = edition.record.names, edition.hold, edition.campaign
    assert campaign
    yield Part("name", "", edition.name)
    yield Part("arms", "", edition.coats(hold.id)[0][1].blazon)
    yield Part("fashion", "", english.capitalize(edition.fashions(hold.id)[0][1].novelty))
    for number, chapter in enumerate(edition.chronicle.chapters, 1):
        if chapter.keeper:
            yield Part("chapter", str(number), edition.plain(chapter.title))
    if campaign.record.turns > 1:
        middle = (campaign.year + 1) // 2
        yield Part("history", str(middle), f"From this or any year, 1 to {campaign.year}")
    for faction in edition.factions:
        yield Part("faction", faction.id, english.capitalize(names[faction.id].full))
    for life in edition.state.things.values():
        if isinstance(life, Life) and not life.person.faction:
            years = f"died in {life.died}" if life.died else life.person.craft.name
            yield Part("dwarf", life.id, f"{names[life.id].full}, {years}")
    for kind, section in SECTIONS.items():
        items = campaign.packet.section(section).items if campaign.packet else ()
        for number, item in enumerate(items, 1):
            yield Part(kind, "" if kind in _ALONE else str(number), edition.plain(item.cells[0]))


def _called(edition: Edition, options: list[Part], words: str) -> Part | None:
    def spellings(part: Part) -> tuple[str, ...]:
        name = edition.record.names[part.which]
        spelt = (part.which, name.full, name.full.removeprefix("the "), name.short)
        return tuple(each.casefold() for each in spelt if each)

    found = [part for part in options if words.casefold() in spellings(part)]
    if len(found) > 1:
        several = "; ".join(f"{part.key} ({part.now})" for part in found)
        raise DelvegenError(f"More than one is called {words}. Choose from: {several}.")
    return found[0] if found else None


def _year(edition: Edition, which: str) -> str:
    last, year = edition.year, re.fullmatch(r"(?:from )?(?:year )?0*([0-9]{1,9})", which.lower())
    if last is None:
        raise DelvegenError("This hold has no history yet. `delvegen advance` gives it one.")
    if not year or not 1 <= int(year[1]) <= last:
        raise DelvegenError(f"There is no year {which}. The history runs from 1 to {last}.")
    return year[1]
