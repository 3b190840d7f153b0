"""What must be added to a selection, lest the reader be left wondering."""

from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.story.selection import LEAD, Selection
from delvegen.story.threads import appointed

_DETOUR = 6  # episodes that may be added to account for a return


def tie_up(selection: Selection, since: int) -> None:
    """Deaths up to the event whose order is `since` belong to chapters that are written."""
    _bring_home(selection)
    _bid_farewell(selection, since)
    _account_for_graves(selection, since)


def _bring_home(selection: Selection) -> None:
    """The reader who saw a relic stolen, or a dwarf go, hears how they came back."""
    lost: set[str] = set()
    for event in selection.threads.events.values():
        relics = {change.relic for change in event.changes if isinstance(change, c.Pass)}
        moves = [change for change in event.changes if isinstance(change, c.Move)]
        back = relics | {move.who for move in moves if move.to == "here"}
        if back & lost and len(selection.closure([selection.threads.root[event.id]])) <= _DETOUR:
            selection.take([selection.threads.root[event.id]])
        lost -= back
        if event.id in selection.told:
            lost |= relics if "relic_taken" in event.tags else set()
            lost |= {move.who for move in moves if move.to == "away"} & {*event.cast.values()}


def _bid_farewell(selection: Selection, since: int) -> None:
    """The reader hears how the best-known dwarves died, if it was of old age."""
    keepers = [who for event in selection.told.values() for who in appointed(event, "keeper")]
    passings = [
        event
        for event in selection.threads.events.values()
        if event.kind == "passing" and event.order > since
    ]
    passings.sort(key=lambda event: -selection.parts[event.cast["departed"]])
    for event in passings[: 1 + len(selection.told) // 30]:
        who = event.cast["departed"]
        if selection.parts[who] >= LEAD and who not in keepers:
            selection.take([event.id])


def _account_for_graves(selection: Selection, since: int) -> None:
    """A dwarf whom the reader knew alive is not next met in a grave."""
    deaths: dict[str, Event] = {}
    met: set[str] = set()
    for event in selection.threads.events.values():
        if event.id in selection.told:
            named = [deaths[who] for who in event.cast.values() if who in deaths]
            selection.take(selection.threads.root[death.id] for death in named)
            met.update(event.cast.values())
        moves = (change for change in event.changes if isinstance(change, c.Move))
        if event.order > since and not event.secret:
            deaths |= {x.who: event for x in moves if x.to == "dead" and x.who in met}
