"""Carry a saved campaign forward: more years, a note from the table, another hold.

Each job saves its change, and returns a few sentences on what it did.
"""

import unicodedata
from typing import get_args

from delvegen import hold as simulation
from delvegen import limits
from delvegen.campaign.changing import Sitting
from delvegen.campaign.edition import Edition
from delvegen.campaign.pins import one_line
from delvegen.campaign.stages import Campaign
from delvegen.errors import DelvegenError, unknown
from delvegen.grammar import Name, english
from delvegen.hold import Inherit, Venture
from delvegen.record.events import Event, Record
from delvegen.record.things import SEASONS, year_of

_NOTE_LETTERS = 10_000
_NOTE_INTEREST = 3
_VENTURES = {
    "fresh": "is founded",
    "split": "is founded from {}",
    "resettle": "is founded in the ruin of {}",
}


def advance(sitting: Sitting, years: int) -> list[str]:
    before, record = sitting.campaign, sitting.record
    if years < 1:
        raise DelvegenError(f"--by is {years}, and must be at least 1. `undo` goes back.")
    last = record.turns // len(SEASONS) + years
    limits.refuse_above(limits.YEARS, last, "The campaign's last year")
    standing = before.state.standing
    if standing:
        simulation.advance(before.content, record, before.pins.seed, before.played.history, years)
    else:
        record.turns = last * len(SEASONS)
    sitting.save(f"Advanced to year {year_of(record.turns - 1)}")
    after = sitting.campaign
    if not standing:
        return [
            f"It is now year {last}. No hold stands, so nothing is written of those years.",
            "`delvegen found --venture resettle` sends dwarves back to the ruin.",
        ]
    said = [f"It is now the end of year {after.year}."]
    for hold_id in standing:
        said += [fortune(after, hold_id), *news(before, after, hold_id)]
    return said


def note(sitting: Sitting, text: str, hold: str | None) -> list[str]:
    """Without a `hold`, it goes to the first that still stands."""
    campaign, text = sitting.campaign, text.strip()
    if not text:
        raise DelvegenError("The note is empty. Say what happened at the table.")
    limits.refuse_above(_NOTE_LETTERS, len(text), "The note's length")
    for letter in text:
        if unicodedata.category(letter) in ("Cc", "Cs") and letter not in "\r\n\t":
            raise DelvegenError(f"The note holds {letter!a}. It must be printable text.")
    edition = Edition(campaign, hold or campaign.first_standing)
    event = enter_note(sitting.record, edition.hold_id, text)
    sitting.save(f"Added a note in year {event.year}")
    chapters = enumerate(sitting.campaign.chronicles[edition.hold_id].chapters, 1)
    number = next(n for n, each in chapters if any(event.id in p.events for p in each.passages))
    return [
        f"Entered under year {event.year}, in chapter {english.roman(number)} of {edition.name}."
    ]


def enter_note(record: Record, hold_id: str, text: str) -> Event:
    """It changes nothing and sets nothing off, and its words are kept as a name, as typed."""
    turn = record.turns - 1
    event = Event(
        id=f"e{len(record.events) + 1}",
        hold=hold_id,
        turn=turn,
        year=year_of(turn),
        kind="note",
        system="life",
        interest=_NOTE_INTEREST,
        facts={"dated": f"Year {year_of(turn)}, in another hand"},
    )
    record.events.append(event)
    record.names[event.id] = Name(text)
    return event


def found(
    sitting: Sitting,
    venture: Venture,
    elder: str | None,
    inherit: Inherit,
    name: str | None,
    biome: str | None,
    hex_id: str | None,
) -> list[str]:
    before, record = sitting.campaign, sitting.record
    for what, word, words in (
        ("venture", venture, Venture),
        ("share to inherit", inherit, Inherit),
    ):
        if word not in get_args(words):
            raise DelvegenError(unknown(what, word, get_args(words)))
    limits.refuse_above(limits.YEARS, before.year + 1, "The campaign's last year")
    elder_id = Edition(before, elder).hold_id if elder else None
    name = None if name is None else unused_hold_name(record, name)
    content, seed, history = before.content, before.pins.seed, before.played.history
    hold_id = simulation.found_another(
        content, record, seed, history, venture, elder_id, inherit, name, biome, hex_id
    )
    charter, name = record.charters[-1], record.names[hold_id].full
    sitting.save(f"Founded {name} in year {year_of(charter.founded)}")
    hold = sitting.campaign.state.holds[hold_id]
    how = _VENTURES[venture].format(record.names[charter.elder].full)
    land = record.world.biomes[charter.land[0]].name
    kept = [
        english.counted(len(things), *words)
        for things, words in (
            (charter.unlocked, ("kind of room or unit", "kinds of room or unit")),
            (hold.known, ("technology", "technologies")),
        )
        if things
    ]
    return [
        f"{name} {how} in the spring of year {year_of(charter.founded)},"
        f" in {land} (hex {charter.hex}), by {english.number(len(hold.people))} dwarves.",
        *([f"It inherits {english.listed(kept)}."] if kept else []),
        f"Its chronicle is {sitting.written._replace(hold=hold_id).chronicle}.",
        "`delvegen advance` plays every hold on, and --hold picks this one in other commands.",
    ]


def unused_hold_name(record: Record, name: str, own: str = "") -> str:
    """`--hold` knows a hold by its name, so no two may share one."""
    name = one_line(name.strip(), "The name")
    others = (record.names[each.id].full for each in record.charters if each.id != own)
    if name.casefold() in map(str.casefold, others):
        raise DelvegenError(f"This campaign has a hold called {name} already.")
    return name


def fortune(campaign: Campaign, hold_id: str) -> str:
    hold, name = campaign.state.holds[hold_id], campaign.record.names[hold_id].full
    if hold.ruin:
        return f"{name} fell in year {hold.latest['fall'].year}."
    return f"{name} stands, with {english.counted(len(hold.people), 'dwarf', 'dwarves')}."


def news(before: Campaign, after: Campaign, hold_id: str) -> list[str]:
    """The chapters that were not there before, or not in those words."""
    old, edition = before.chronicles[hold_id].chapters, Edition(after)
    return [
        f"  {english.roman(number)}. {edition.plain(chapter.title)}"
        + (" (told again)" if number <= len(old) else "")
        for number, chapter in enumerate(after.chronicles[hold_id].chapters, 1)
        if chapter not in old
    ]
