"""Prompts: someone with a problem, then a complication and a choice."""

from collections.abc import Iterator
from itertools import cycle

from delvegen.chance import Stream
from delvegen.errors import DelvegenError, unknown
from delvegen.grammar import Fact, Facts, Part, Ref, Text
from delvegen.prep.situation import Situation
from delvegen.prep.tables import PromptKind
from delvegen.prep.voice import finished
from delvegen.record.state import Life, Neighbour, Square, Thing, Threat, Treasure
from delvegen.story.subjects import Labelled

_TRIES = 80  # after so many, every sentence has been built, and they may come round again
_SLOTS = {Neighbour: "faction", Square: "spot", Treasure: "relic", Threat: "foe", Life: "dead"}


def write_prompts(
    now: Situation, kind: str | None, count: int, about: str | None = None
) -> list[tuple[str, Text]]:
    kinds = now.content.table("prep/prompts", PromptKind).ids()
    if kind is not None and kind.lower() not in kinds:
        raise DelvegenError(unknown("kind of prompt", kind, kinds))
    order = [kind.lower()] if kind else now.stream("prompts").shuffled(kinds)
    slot, key = _subject(now, about) if about is not None else ("", "")
    used: dict[str, set[object]] = {}
    found = []
    for number, each in zip(range(count), cycle(order)):
        stream = now.stream("prompt", each, key, number)
        facts = now.facts | _cast(now, stream, slot, key)
        second = f"about/{slot}" if slot not in ("", "who") else "snag"
        parts = _fresh(now, f"prompt/{each}", stream, facts, used)
        parts += [" ", *_fresh(now, second, stream, facts, used, f"choice/{each}")]
        found.append((each, finished([parts], now.record.names)[0]))
    return found


def _fresh(
    now: Situation,
    symbol: str,
    stream: Stream,
    facts: Facts,
    used: dict[str, set[object]],
    *rest: str,
) -> list[Part]:
    """One sentence, from wordings that have not been put together before."""
    now.voice.stream = stream
    seen = used.setdefault(" ".join((symbol, *rest)), set())
    for _ in range(_TRIES):
        parts, build = list[Part](), []
        for each in (symbol, *rest):
            parts += now.voice.phrase(each, facts, now.tags)
            build.append(now.voice.built_on)
        if tuple(build) not in seen:
            break
    else:
        seen.clear()
    seen.add(tuple(build))
    return parts


def _cast(now: Situation, stream: Stream, slot: str, key: str) -> dict[str, Fact]:
    hold = now.hold
    facts = now.extras(stream, [key])
    if not facts["other"]:
        raise DelvegenError("This hold has too few dwarves left for a prompt. Try --as-of.")
    gone = [life for life in hold.absent.values() if life.status == "dead" and life.renown]
    at_home = [each for each in hold.relics if each.holder in (hold.id, *hold.people)]
    pools: dict[str, list[Thing]] = {
        "relic": [*at_home],
        "foe": [*hold.foes],
        "dead": [life for life in gone if not life.person.faction],
    }
    facts |= {name: now.subject(stream.pick(p)) if p else None for name, p in pools.items()}
    facts["beast"] = Labelled(stream.pick(now.beasts).label) if now.beasts else None
    pasts = [event for event in now.history if event.turn > now.events[0].turn]
    pasts = [event for event in pasts if key in event.roles.values()] or pasts
    facts |= now.recalled(stream.pick(pasts).id if pasts else None)
    if slot:
        thing = hold.neighbours.get(key) or now.state.things.get(key)
        facts[slot] = now.subject(thing) if thing and slot != "site" else Ref(key)
    return facts


def _subject(now: Situation, about: str) -> tuple[str, str]:
    """The fact that stands for what was named, and its id."""
    names: dict[str, tuple[str, str]] = {}
    for slot, key, name in _named(now):
        for form in ("full", "short"):
            spelt = Ref(name, form).spell(now.record.names) if name in now.record.names else name
            names.setdefault(_bare(spelt), (slot, key))
    if _bare(about) not in names:
        raise DelvegenError(unknown("name in this hold", about, map(str.title, names)))
    return names[_bare(about)]


def _named(now: Situation) -> Iterator[tuple[str, str, str]]:
    hold, world = now.hold, now.record.world
    yield from (("who", life.id, life.id) for life in (*now.living, *hold.people.values()))
    for thing in (*hold.neighbours.values(), *now.state.things.values()):
        if isinstance(thing, Square):
            for name in filter(None, (thing.name, thing.room and thing.room.name)):
                yield "spot", thing.id, name
        elif slot := _SLOTS.get(type(thing)):
            is_away = isinstance(thing, Life) and thing.status != "dead"
            yield "absent" if is_away else slot, thing.id, thing.id
    yield from (("site", key, key) for key in world.names())
    yield "", "", hold.id


def _bare(name: str) -> str:
    return " ".join(name.casefold().split()).removeprefix("the ")
