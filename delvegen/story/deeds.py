"""What a dwarf is remembered for."""

from collections.abc import Iterable, Iterator

from delvegen.grammar import Ref, Text, referred_to
from delvegen.grammar.text import joined
from delvegen.record.events import Event
from delvegen.record.state import Life
from delvegen.story.narrator import Narrator
from delvegen.story.pronouns import pronoun
from delvegen.story.threads import is_routine, own_parts


def _parts_of(told: Iterable[Event], who: str) -> list[Event]:
    """The events in which someone had a part, their own and the weightiest first."""
    parts = [
        event
        for event in told
        if who in event.cast.values() and event.interest > 1 and event.turn
        if not is_routine(event)
    ]
    return sorted(
        parts, key=lambda e: (who not in own_parts(e), who == e.cast.get("victim"), -e.interest)
    )


def greatest_part(narrator: Narrator, told: Iterable[Event], who: str) -> tuple[Event, Text] | None:
    """An event and its recall: one that names them, if any does."""
    recalled = ((event, narrator.of(event, "recall") or ()) for event in _parts_of(told, who))
    return min(recalled, key=lambda pair: who not in referred_to(pair[1]), default=None)


def deeds(narrator: Narrator, told: Iterable[Event], life: Life) -> Iterator[tuple[Event, Text]]:
    """Their feats, and events that are recalled as theirs, for a sentence that has named them."""
    for event in _parts_of(told, life.id):
        words = narrator.of(event, "recall") or ()
        is_theirs = any(isinstance(p, Ref) and p.id == life.id and p.possessive for p in words[:1])
        others = {*event.cast.values()} & {*referred_to(words)} - {life.id}
        if words and (is_theirs or (event.cast.get("hero") == life.id and not others)):
            yield event, _as_their_own(words, life)


def _as_their_own(words: Text, life: Life) -> Text:
    """ "Her stand at the gate", unless another name comes first and could be meant."""
    parts = ["", *joined(words), ""]
    at, name = next(((n, p) for n, p in enumerate(parts) if isinstance(p, Ref)), (0, None))
    before, after = parts[at - 1], parts[at + 1]
    if name and name.id == life.id and isinstance(before, str) and isinstance(after, str):
        parts[at] = pronoun(life.person.sex, before, after, name.possessive) or name
    return joined(parts)
