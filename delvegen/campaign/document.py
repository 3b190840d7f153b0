"""The campaign as JSON: what `campaign.json` holds, and the parts that other documents share.

Within one format number keys are only ever added. People, squares and spelt-out names are
there for readers; loading takes the events and replays them.
"""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

import msgspec
from msgspec.structs import asdict

from delvegen.campaign.edition import Edition
from delvegen.grammar import Ref
from delvegen.record.events import Charter, Event
from delvegen.record.state import Hold, Life, Square

if TYPE_CHECKING:
    from delvegen.story.chronicle import Chapter

FORMAT = 1
Data = dict[str, Any]


def campaign_json(edition: Edition) -> bytes:
    record = edition.record
    document: Data = {"format": FORMAT, "edition": "gm" if edition.campaign else "players"}
    if campaign := edition.campaign:
        pins, history = campaign.pins, campaign.played.history
        document |= {"command": pins.command(), "pins": pins, "history": history}
        document |= {"packet": campaign.packet} if campaign.packet else {}
        if campaign.changes:
            document |= {"changes": campaign.changes, "rolls": campaign.rolls}
        document |= {"by_hand": campaign.by_hand} if campaign.by_hand else {}
        if campaign.is_untold and (told := campaign.told):
            document |= {"told_to": (told.turns, told.events)}
    document |= {
        "turns": record.turns,
        "world": record.world,
        "factions": record.factions,
        "holds": [_hold(edition, charter) for charter in record.charters],
        "captions": edition.captions,
        "secrets": [
            {"hold": hold, "text": edition.plain(secret.parts), **asdict(secret)}
            for hold, chronicle in edition.chronicles.items()
            for secret in chronicle.secrets
        ],
    }
    document |= {"log": edition.log} if edition.campaign else {}
    names = record.names
    if not edition.campaign:
        spoken = {*_ids(document), *(name.after for name in names.values())}
        names = {key: name for key, name in names.items() if key in spoken}
    return msgspec.json.encode(document | {"names": names}) + b"\n"


def event_data(edition: Edition, event: Event) -> Data:
    data = asdict(event) | {"season": event.season}
    if not edition.campaign:
        del data["changes"], data["secret"]
    return data


def squares_data(edition: Edition, hold: Hold) -> list[Data]:
    return [_square(edition, square) for square in hold.squares.values()]


def _hold(edition: Edition, charter: Charter) -> Data:
    hold, chronicle = edition.state.holds[charter.id], edition.chronicles[charter.id]
    events = [event for event in edition.events if event.hold == hold.id]
    met = {thing for event in events for thing in event.roles.values()}
    people = [
        life
        for life in edition.state.things.values()
        if isinstance(life, Life) and edition.state.events[life.origin].hold == hold.id
        if edition.campaign or not life.person.faction or life.id in met
    ]
    return asdict(charter) | {
        "name": edition.record.names[hold.id].full,
        "fate": "fallen" if hold.ruin else "standing",
        "ruin": hold.ruin or None,
        "arms": edition.coats(hold.id)[0][1],
        "people": [_person(edition, life) for life in people],
        "events": [event_data(edition, event) for event in events],
        "squares": squares_data(edition, hold),
        "pitch": chronicle.pitch,
        "chapters": [_chapter(edition, chapter) for chapter in chronicle.chapters],
        "appendices": chronicle.appendices,
    }


def _person(edition: Edition, life: Life) -> Data:
    person = life.person
    return {
        "id": life.id,
        "name": edition.plain((Ref(life.id),)),
        "born": person.born,
        "died": life.died,
        "sex": person.sex,
        "craft": person.craft.name,
        "status": life.status,
        "parents": person.parents,
        "spouse": life.spouse or None,
        "faction": person.faction or None,
    }


def _square(edition: Edition, square: Square) -> Data:
    dug = {"turn": square.dug, "dig_strength": square.dug_with, "by": square.dug_by}
    return {
        "id": square.id,
        "depth": square.depth,
        "column": square.column,
        "card": square.card,
        "dig_value": square.dig_value,
        "impassable": square.impassable,
        "dug": None if square.dug is None else dug,
        "name": edition.plain((Ref(square.name),)) if square.name else None,
        "find": square.find and square.find.name,
        "room": square.room and square.room.name,
        "ruined": bool(square.ruined_by),
        "fluid": square.fluid or None,
    }


def _chapter(edition: Edition, chapter: "Chapter") -> Data:
    return asdict(chapter) | {"title": edition.plain(chapter.title), "title_parts": chapter.title}


def _ids(document: Data) -> Iterator[str]:
    """Every string in a document, and so every id that it refers to."""
    unread: list[Any] = [msgspec.to_builtins(document)]
    while unread:
        value = unread.pop()
        if isinstance(value, str):
            yield value
        elif isinstance(value, dict | list | tuple):
            unread += value.values() if isinstance(value, dict) else value
