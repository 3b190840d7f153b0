"""What stands at the head of a chapter: its title, its dateline and its epigraph."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from delvegen.grammar import Fact, Ref, Text
from delvegen.record.events import Event
from delvegen.story.chronicle import Epigraph
from delvegen.story.mentions import in_form
from delvegen.story.narrator import tidy, titled
from delvegen.story.scribe import Scribe
from delvegen.story.subjects import Someone
from delvegen.story.threads import appointed, is_routine


def title(scribe: Scribe, part: Sequence[Event]) -> Text:
    return _heading(scribe, next(filter(None, _titles(scribe, part)), None))


def last_title(scribe: Scribe, facts: Mapping[str, Fact], tags: Collection[str]) -> Text:
    """For an ending that is a chapter by itself."""
    return _heading(scribe, scribe.narrator.say("ending/title", facts, tags))


def _heading(scribe: Scribe, words: Text | None) -> Text:
    return titled(in_form(words or (Ref(scribe.narrator.witness.hold.id),), "short"))


def _titles(scribe: Scribe, part: Sequence[Event]) -> Iterator[Text | None]:
    """In order of preference: the fall's, an arc's that ends here, the weightiest event's."""
    narrator, events = scribe.narrator, _weightiest(scribe, part)
    yield from (narrator.of(event, "title") for event in part if "fall" in event.tags)
    if events[0].kind != "founding":
        ending = (arc for arc in scribe.arcs if arc.events[-1] in part and arc.events[-2] in part)
        yield from (scribe.of_arc(arc, "title") for arc in ending)
    yield from (narrator.of(event, "title") for event in events)
    yield narrator.say("chapter/title", narrator.moments[part[-1].id].facts)


def _weightiest(scribe: Scribe, part: Sequence[Event]) -> list[Event]:
    def weight(event: Event) -> tuple[bool, bool, int]:
        told = scribe.selection.told
        sequels = sum(each.id in told for each in scribe.threads.descendants(event))
        size = 3 * event.interest + min(sequels, 4)
        return event.kind == "founding", not is_routine(event), size

    return sorted(part, key=weight, reverse=True)


def dateline(
    scribe: Scribe, part: Sequence[Event], years: tuple[int, int], keeper: str, is_first: bool
) -> Text:
    first, last = years
    is_new = is_first or any(appointed(event, "keeper") for event in part[:1])
    span = f"Year {first}" if first == last else f"Years {first} to {last}"
    tags = ["first_hand" if is_first else "", "new_hand" if is_new else "same_hand"]
    return scribe.narrator.say("dateline", {"span": span, "writer": Ref(keeper)}, tags) or (span,)


def epigraph(scribe: Scribe, part: Sequence[Event]) -> Epigraph | None:
    narrator = scribe.narrator
    for event in _weightiest(scribe, part):
        for role, who in narrator.stream.shuffled(list(event.cast.items())):
            speaker = narrator.moments[event.id].facts[role]
            words = narrator.of(event, f"says/{role}")
            if words and isinstance(speaker, Someone) and scribe.reader.has_met(who):
                known_as = scribe.reader.known_as(who) if speaker.standing.islower() else ""
                signed = (Ref(who), f", {known_as or speaker.standing}")
                return Epigraph(_as_speech(words), signed, (event.id,))
    return None


def _as_speech(words: Text) -> Text:
    """It will stand in double quotes, so any that it holds become single."""
    inner = str.maketrans("“”", "‘’")
    return tuple(
        p.translate(inner) if isinstance(p, str) else p for p in tidy(in_form(words, "short"))
    )
