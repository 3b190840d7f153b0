"""What the GM and the players both know. It is all told from the players' record."""

from collections.abc import Iterator

from delvegen.grammar import Fact, english
from delvegen.prep.packet import Item
from delvegen.prep.situation import Situation
from delvegen.record.events import Event

_LATELY = 6  # years
_GREAT = 4  # kinds of event to choose from. The very greatest is nearly always a lost battle


def truths(now: Situation) -> Iterator[Item | None]:
    neighbours = sorted(now.hold.neighbours.values(), key=lambda each: each.stances[now.hold.id])
    facts: dict[str, Fact] = {
        **(now.country.site_facts(now.country.sites[0]) if now.country.sites else {}),
        "hex": now.country.home,
        "coldest": now.subject(neighbours[0]) if neighbours else None,
        "warmest": now.subject(neighbours[-1]) if neighbours[1:] else None,
    }
    past = [event for event in now.history if event.turn > now.events[0].turn]
    past = [event for event in past if now.stands_alone(event)]
    recent = [event for event in past if now.state.year - event.year < _LATELY]
    omen = _beginning_of_the_end(now)
    latest = omen or next(iter(recent), None)
    great = _great(now, [event for event in past if event not in recent and event is not latest])
    ago = now.state.year - latest.year if latest else 0
    facts["lately"] = (
        ("this year", "last year")[ago] if ago < 2 else f"{english.number(ago)} years ago"
    )
    fall = now.remains.fall if now.remains else None
    parts = {"place": None, "cause": now.departure, "great": great, "latest": latest, "rule": fall}
    for part, event in (*parts.items(), ("neighbours", None)):
        known = facts | now.recalled(event.id if event else None)
        tags = ["remembered" if event else "", "" if omen else "unrelated"]
        cells = now.cells(f"truth/{part}", now.stream("truths", part), known, tags)
        yield now.item(cells, [event.id] if event else [])


def _great(now: Situation, past: list[Event]) -> Event | None:
    kinds: dict[str, Event] = {}
    for event in past:
        kinds.setdefault(event.kind, event)
    return now.stream("great").pick(list(kinds.values())[:_GREAT]) if kinds else None


def _beginning_of_the_end(now: Situation) -> Event | None:
    """The earliest well-known cause of a fall, within a generation of it."""
    event, found = now.remains.fall if now.remains else None, None
    while event and event.causes:
        event = now.state.events[event.causes[0]]
        if event in now.history and now.state.year - event.year < 20:
            found = event
    return found


def ties(now: Situation, players: int) -> Iterator[Item | None]:
    """Round the table, each to the next."""
    past = [event for event in now.history if now.remains or now.state.year - event.year < 20]
    for number in range(players):
        stream = now.stream("ties", number)
        facts = now.extras(stream) | now.recalled(stream.pick(past[:8]).id if past else None)
        facts |= {"one": f"Player {number + 1}", "two": f"Player {(number + 1) % players + 1}"}
        yield now.say("bond" if players > 1 else "bond/alone", stream, facts)
