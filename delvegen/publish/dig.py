"""The dig, turn by turn, and the hold in cross-section."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from delvegen.campaign.document import Data, squares_data
from delvegen.campaign.edition import Edition
from delvegen.publish.documents import Style
from delvegen.publish.markdown import fill
from delvegen.publish.text_section import text_section
from delvegen.record.changes import Dig, Find
from delvegen.record.events import Event
from delvegen.record.state import Square

if TYPE_CHECKING:
    from delvegen.publish.pictures.canvas import Picture


def markdown(edition: Edition) -> str:
    hold = edition.hold
    undug = [square for square in hold.squares.values() if square.dug is None]
    barred = [s for s in undug if s.impassable or (s.dig_value or 0) >= hold.dig_strength]
    return fill("dig", edition, log=_log(edition), section=text_section(edition), barred=barred)


def data(edition: Edition) -> Data:
    hold = edition.hold
    return {
        "name": edition.name,
        "digging": hold.charter.digging,
        "log": _log(edition),
        "squares": squares_data(edition, hold),
    }


def picture(edition: Edition, style: Style, areas: Sequence[tuple[str, str]] = ()) -> "Picture":
    from delvegen.publish.pictures.section import draw_section

    captions = {event: edition.plain(text) for event, text in edition.captions.items()}
    return draw_section(
        edition.content, edition.record, edition.state, edition.hold, style, captions, areas
    )


def cards_of(edition: Edition, event: Event) -> Data | None:
    """The square that an event broke open, and the cards that were drawn for it."""
    dug = next((change for change in event.changes if isinstance(change, Dig)), None)
    return _opening(edition, event, dug) if dug else None


def _opening(edition: Edition, event: Event, dig: Dig) -> Data:
    square = edition.state.get(dig.place, Square)
    return {
        "depth": square.depth,
        "column": square.column,
        "card": square.card,
        "dig_value": square.dig_value,
        "dig_strength": dig.dig_strength,
        "by": dig.by,
        "discovery_card": event.facts.get("card"),
        "counts_as": event.facts.get("counts_as"),
    }


def _log(edition: Edition) -> list[Data]:
    own = [event for event in edition.record.events if event.hold == edition.hold_id]
    finds: dict[str, Event] = {}
    for event in reversed(own):
        finds |= {change.place: event for change in event.changes if isinstance(change, Find)}
    rows = []
    for event in own:
        for dig in (change for change in event.changes if isinstance(change, Dig)):
            told = finds.get(dig.place, event) if event.kind == "dig" else event
            rows.append(
                {"turn": event.turn, "year": event.year, "season": event.season}
                | _opening(edition, event, dig)
                | {"found": edition.plain(edition.log.get(told.id, ()))}
                | {"event": None if told.id not in edition.log else told.id}
            )
    return rows
