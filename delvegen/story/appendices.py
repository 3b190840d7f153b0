"""Short tables at the back: rulers, notable dwarves, arms, fashions, neighbours and relics."""

from collections.abc import Iterator
from itertools import islice

from delvegen.grammar import Fact, Part, Ref, Text, english
from delvegen.grammar.facts import Unsayable, spoken
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import Hold, Life, Neighbour, Square, Threat
from delvegen.story.chronicle import Appendix, Row
from delvegen.story.deeds import greatest_part
from delvegen.story.mentions import in_form
from delvegen.story.narrator import tidy
from delvegen.story.scribe import Scribe
from delvegen.world.telling import mood_of

_NOTABLE = 7
_LATEST = 6


def appendices(scribe: Scribe) -> tuple[Appendix, ...]:
    tables = (
        Appendix("rulers", "Overseers", ("Name", "Years", "Nature", "End"), (*_rulers(scribe),)),
        Appendix(
            "dwarves", "Notable dwarves", ("Name", "Craft", "Life", "Part"), (*_dwarves(scribe),)
        ),
        Appendix("arms", "Arms", ("Year", "Blazon or addition", "For"), (*_arms(scribe),)),
        Appendix("fashions", "Fashions", ("Year", "Fashion", "After"), (*_fashions(scribe),)),
        Appendix(
            "neighbours", "Neighbours", ("Name", "People", "Seat", "Mood"), (*_neighbours(scribe),)
        ),
        Appendix("relics", "Relics", ("Name", "What", "Origin", "Now"), (*_relics(scribe),)),
    )
    return tuple(table for table in tables if table.rows)


def _cell(fact: Fact) -> Text:
    try:
        return tidy(in_form(spoken(fact), "short")) if fact else ()
    except Unsayable:
        return ()


def _row(*cells: Fact, event: Event | None = None) -> Row:
    return Row(tuple(map(_cell, cells)), (event.id,) if event else ())


def _styled(scribe: Scribe, life: Life) -> Text:
    """With the epithet that the reader last heard given, if any."""
    events = sorted(scribe.selection.told.values(), key=lambda event: event.order)
    told = (change for event in events for change in event.changes)
    given = [x.name for x in told if isinstance(x, c.Christen) and x.on == life.id]
    given = [name for name in given if scribe.reader.has_met(name)]
    return (Ref(life.id), ", called ", Ref(given[-1])) if given else (Ref(life.id),)


def _rulers(scribe: Scribe) -> Iterator[Row]:
    witness = scribe.narrator.witness
    terms = witness.hold.terms["overseer"]
    for (who, began), following in zip(terms, [*terms[1:], None], strict=True):
        life = witness.state.get(who, Life)
        if following:
            ended = (
                "died" if who in witness.died_in and life.died == following[1] else "left office"
            )
        else:
            ended = "the fall" if witness.hold.ruin else "still rules"
        nature = english.listed([trait.replace("_", "-") for trait in life.person.traits])
        until = following[1] if following else witness.state.year
        years = f"{began}–{until}" if until > began else str(began)
        yield _row(_styled(scribe, life), years, nature, ended)


def _dwarves(scribe: Scribe) -> Iterator[Row]:
    witness = scribe.narrator.witness
    rulers = [who for who, _ in witness.hold.terms["overseer"]]
    lives = (witness.state.things.get(who) for who, _ in scribe.selection.parts.most_common())
    ours = [x for x in lives if isinstance(x, Life) and not x.person.faction and x.id not in rulers]
    parts = (
        (x, greatest_part(scribe.narrator, scribe.selection.told.values(), x.id)) for x in ours
    )
    for life, (event, words) in islice(((life, part) for life, part in parts if part), _NOTABLE):
        known_as = scribe.reader.known_as(life.id)
        craft = witness.someone(life).craft if known_as in ("", "child") else known_as
        yield _row(_styled(scribe, life), craft, _fate(scribe, life), words, event=event)


def _fate(scribe: Scribe, life: Life) -> str:
    """As far as the keepers know."""
    moves = (e for e, x in _changes(scribe) if isinstance(x, c.Move) and x.who == life.id)
    if life.status == "here":
        return "there at the fall" if scribe.narrator.witness.hold.ruin else "living"
    is_known_dead = life.status == "dead" and all(map(scribe.threads.is_known, moves))
    return f"died in {life.died}" if is_known_dead else "went away"


def _changes(scribe: Scribe) -> Iterator[tuple[Event, c.Change]]:
    return ((event, change) for event in scribe.threads.events.values() for change in event.changes)


def _occasion(scribe: Scribe, event: Event) -> Fact:
    if not event.turn:
        return "the founding"
    return _cell(scribe.narrator.recall(scribe.narrator.cause_of(event))) or "a fancy of the day"


def _arms(scribe: Scribe) -> Iterator[Row]:
    for event, change in _changes(scribe):
        if isinstance(change, c.Bear):
            borne = change.arms.latest or change.arms.blazon
            yield _row(
                str(scribe.narrator.calendar_year(event)),
                borne,
                _occasion(scribe, event),
                event=event,
            )


def _fashions(scribe: Scribe) -> Iterator[Row]:
    worn = [(event, x.fashion) for event, x in _changes(scribe) if isinstance(x, c.Wear)]
    for event, fashion in worn[:1] + worn[1:][-_LATEST:]:
        yield _row(
            str(scribe.narrator.calendar_year(event)),
            fashion.novelty,
            _occasion(scribe, event),
            event=event,
        )


def mood_toward(hold: Hold, neighbour: Neighbour) -> str:
    if "enemy" in neighbour.marks:
        return "at war"
    if "ally" in neighbour.marks:
        return "allied"
    return mood_of(neighbour.stances[hold.id])


def _neighbours(scribe: Scribe) -> Iterator[Row]:
    hold = scribe.narrator.witness.hold
    for neighbour in hold.neighbours.values():
        faction, mood = neighbour.faction, mood_toward(hold, neighbour)
        seat = f"{english.counted(faction.days, 'day')} {faction.bearing}"
        yield _row(Ref(faction.id), faction.folk, seat, mood)


def _relics(scribe: Scribe) -> Iterator[Row]:
    witness, threads = scribe.narrator.witness, scribe.threads
    passes = [(e, x) for e, x in _changes(scribe) if isinstance(x, c.Pass) and threads.is_known(e)]
    # Where a secret moved one, the keepers know only where it was before.
    origins = {change.relic: event for event, change in reversed(passes)}
    holders = {change.relic: change.to for _, change in passes}
    known = [each for each in witness.hold.relics if each.id in origins]
    for treasure in sorted(known, key=lambda each: -scribe.selection.parts[each.id])[:_LATEST]:
        relic, origin = treasure.relic, origins[treasure.id]
        is_ours = relic.maker and origin.id == treasure.origin
        year = scribe.narrator.calendar_year(origin)
        came: list[Part] = ["made by ", Ref(relic.maker)] if is_ours else ["came to the hold"]
        last = holders[relic.id]
        now: Fact = "in the hold"
        match witness.state.thing(witness.hold, last):
            case Square():
                now = "lost underground"
            case Threat(foe=foe):
                alone = english.with_article(foe.monster.name)
                now = f"taken by {alone if foe.number == 1 else foe.monster.plural}"
            case Life() | Neighbour():
                now = ("with ", Ref(last))
        what = f"{relic.material.name} {relic.form.name}"
        yield _row(Ref(relic.id), what, (*came, f" in {year}"), now, event=origin)
