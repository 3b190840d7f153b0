"""What is counted and not told: a chapter's births, rooms and finds."""

from collections.abc import Sequence
from math import inf

from delvegen.grammar import Fact, english
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import Life, Square
from delvegen.story.scribe import Scribe
from delvegen.story.subjects import level

SUMS = {
    "sums/works": {"rooms": "list", "learnt": "list"},
    "sums/dig": {"finds": "list", "level": "words"},
    "sums/people": dict.fromkeys(("born", "buried", "wed", "come"), "number"),
}
_FEWEST_YEARS = 5


def sum_up(scribe: Scribe, span: Sequence[Event], number: int, last_told: Event) -> None:
    """One of the three sums, in turn, over the events from the chapter's start to its end."""
    narrator, years = scribe.narrator, span[-1].year - span[0].year + 1
    if years < _FEWEST_YEARS:
        return
    untold = [event for event in span if event.id not in scribe.selection.told and not event.secret]
    moment = narrator.moments[last_told.id]
    # The ending gives the hold's number, and another so soon before would seem to contradict it.
    is_late = narrator.years_ago(last_told) < _FEWEST_YEARS
    symbols = [symbol for symbol in SUMS if not (is_late and symbol == "sums/people")]
    for step in range(len(symbols)):
        symbol = symbols[(number + step) % len(symbols)]
        count = {"sums/works": _works, "sums/dig": _finds, "sums/people": _lives}[symbol]
        facts, tags, events = count(scribe, span if symbol == "sums/people" else untold)
        facts = moment.facts | moment.after | facts | {"years": years}
        if symbol == "sums/dig":
            facts["level"] = level(deepest(scribe, facts["depth"], last_told.order))
        if events and (
            text := narrator.say(symbol, facts, {*tags, *narrator.witness.hold.charter.land})
        ):
            scribe.page.end_paragraph()
            scribe.page.add(text, *events)
            return


def deepest(scribe: Scribe, dug: Fact, until: float = inf) -> int:
    """A level where the reader has seen miners at the face counts, though it is not yet dug."""
    things, told = scribe.narrator.witness.state.things, scribe.selection.told.values()
    seen = (things.get(e.about.get("place", "")) for e in told if e.order <= until)
    depths = [place.depth for place in seen if isinstance(place, Square)]
    return max([dug if isinstance(dug, int) else 0, *depths])


Sum = tuple[dict[str, Fact], list[str], list[Event]]


def _works(scribe: Scribe, events: Sequence[Event]) -> Sum:
    stream = scribe.narrator.stream
    built = {x.room.id: (x.room, e) for e in events for x in e.changes if isinstance(x, c.Build)}
    for event in scribe.selection.told.values():  # the reader would take it for the same room
        for change in event.changes:
            if isinstance(change, c.Build):
                built.pop(change.room.id, None)
    learnt = [(x.craft, e) for e in events for x in e.changes if isinstance(x, c.Learn)]
    rooms, crafts = stream.sample(built.values(), 3), stream.sample(learnt, 1)
    # A name that is its own plural, such as "kennels", may take no article.
    names: list[Fact] = [
        f"new {room.name}" if room.plural == room.name else english.with_article(room.name)
        for room, _ in rooms
    ]
    facts: dict[str, Fact] = {"rooms": names, "learnt": [craft.name for craft, _ in crafts]}
    return facts, [], [event for _, event in rooms + crafts] if rooms else []


def _finds(scribe: Scribe, events: Sequence[Event]) -> Sum:
    """Only what led to nothing more, since a bare list would belittle the rest."""
    slight = (e for e in events if e.interest < 3 and e.id not in scribe.threads.effects)
    found = {x.find.id: (x.find, e) for e in slight for x in e.changes if isinstance(x, c.Find)}
    best = sorted(found.values(), key=lambda pair: -pair[1].interest)[:3]
    depths = [x.depth for e in events for x in e.changes if isinstance(x, c.Survey)]
    earlier = scribe.threads.events.values()
    above = [
        x.depth
        for e in earlier
        if events and e.order < events[0].order
        for x in e.changes
        if isinstance(x, c.Survey)
    ]
    tags = ["deeper"] * (max(depths, default=0) > max(above, default=0))
    return {"finds": [find.name for find, _ in best]}, tags, [event for _, event in best]


def _lives(scribe: Scribe, events: Sequence[Event]) -> Sum:
    numbers = dict.fromkeys(("born", "buried", "wed", "come", "gone"), 0)
    counted = []
    state = scribe.narrator.witness.state
    for event in (event for event in events if event.turn):
        before = sum(numbers.values())
        for change in event.changes:
            match change:
                case c.Enter(person) if not person.faction:
                    numbers["born" if event.kind == "birth" else "come"] += 1
                case c.Move(to="dead") if event.secret:
                    continue  # nobody knew, so there was no burial
                case c.Move(who, to) if not state.get(who, Life).person.faction:
                    numbers[{"dead": "buried", "away": "gone", "here": "come"}[to]] += 1
                case c.Wed() if event.cast and not event.facts.get("come"):
                    numbers["wed"] += 1
        counted += [event] * (sum(numbers.values()) > before and not event.secret)
    change_in_size = numbers["born"] + numbers["come"] - numbers["buried"] - numbers["gone"]
    tags = ["grew"] * (change_in_size > 0) + ["shrank"] * (change_in_size < 0)
    return dict(numbers), tags, counted
