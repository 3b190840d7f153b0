"""New founding arms or dress. What history laid over the old is laid over the new."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from msgspec.structs import replace

from delvegen.campaign.edition import Edition
from delvegen.campaign.reroll.draft import Draft
from delvegen.campaign.reroll.texts import rephrased, spliced
from delvegen.culture.arms import Arms, augment, describe_arms, difference
from delvegen.culture.arms.blazon import blazoned
from delvegen.culture.fashion import Fashion, sketch_fashion
from delvegen.culture.fashion_tables import SLOTS
from delvegen.errors import DelvegenError
from delvegen.grammar import Ref, Text, english
from delvegen.hold.founding import first_arms, first_fashion
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.state import Life
from delvegen.story.narrator import tidy

_TRIES = 200


def reroll_arms(draft: Draft, *_: object) -> list[str]:
    """A daughter hold keeps its mother's coat, and gets another mark of difference."""
    edition = Edition(draft.before, draft.hold_id)
    (founding, old), charter = edition.coats(draft.hold_id)[0], edition.hold.charter
    founder = edition.state.get(founding.cast["founder"], Life).person

    def roll() -> Arms:
        if old.coat.difference:
            return difference(draft.content, edition.coats(charter.elder)[0][1], draft.stream)
        return first_arms(draft.content, draft.stream, charter.land, founding.tags, founder)

    new = next((arms for _ in range(_TRIES) if (arms := roll()).blazon != old.blazon), None)
    if new is None:
        raise DelvegenError("The tables give no other arms for this hold.")
    return list(_bear(draft, draft.hold_id, new))


def _bear(draft: Draft, hold_id: str, first: Arms) -> Iterator[str]:
    edition = Edition(draft.before, hold_id)
    coats, borne = edition.coats(hold_id), [first]
    for _, old in coats[1:]:
        # An honour keeps its charge, and takes colours that will show against the new field.
        honour = old.augmentations[-1]
        *kept, fresh = augment(draft.content, borne[-1], draft.stream, honour.deed).augmentations
        honours = (*kept, replace(fresh, charge=honour.charge))
        borne.append(blazoned(replace(first, augmentations=honours)))
    phrases = {coats[0][1].motto: first.motto, coats[0][1].emblem: first.emblem}
    for (event, old), new in zip(coats, borne, strict=True):
        _amend(draft, event, c.Bear(old), c.Bear(new))
        phrases |= {old.blazon: new.blazon, old.latest or "": new.latest or ""}
    words = describe_arms(draft.content, first, draft.stream, Ref(hold_id))
    _reword(draft, hold_id, phrases, "arms", words)
    yield f"{edition.name} now bears: {first.blazon}. Motto: “{first.motto}”"
    if coats[1:]:
        yield f"It keeps its {english.counted(len(borne[-1].augmentations), 'honour')}."
    for heir in draft.record.charters:
        if heir.elder == hold_id and edition.coats(heir.id)[0][1].coat.difference:
            yield from _bear(draft, heir.id, difference(draft.content, first, draft.stream))


def reroll_fashion(draft: Draft, *_: object) -> list[str]:
    edition = Edition(draft.before, draft.hold_id)
    events, old = zip(*edition.fashions(draft.hold_id), strict=True)
    land = edition.hold.charter.land
    rolls = (first_fashion(draft.content, draft.stream.branch(n), land) for n in range(_TRIES))
    options = (_with_trends(first, old) for first in rolls if first.novelty != old[0].novelty)
    worn = next(filter(None, options), None)
    if worn is None:
        raise DelvegenError("The tables give no other dress for this hold.")
    for event, was, now in zip(events, old, worn, strict=True):
        _amend(draft, event, c.Wear(was), c.Wear(now))
    first = worn[0]
    phrases = {old[0].novelty: first.novelty, old[0].why: first.why}
    words = sketch_fashion(draft.content, first, draft.stream)
    _reword(draft, draft.hold_id, phrases, "fashion", words)
    dress = english.listed([first.garment.name, first.headwear.name, first.footwear.name])
    said = [f"The founders of {edition.name} now wear {dress}, in {first.colour.name}."]
    trends = english.counted(len(old) - 1, "later trend is", "later trends are")
    return said + [english.capitalize(f"{trends} worn over that, as before.")] * bool(old[1:])


def _with_trends(first: Fashion, old: tuple[Fashion, ...]) -> list[Fashion] | None:
    """Each later fashion over a new first one, unless a trend would then have changed nothing."""
    worn = [first]
    for before, after in pairwise(old):
        left = [slot for slot in SLOTS if before.piece(slot) == after.piece(slot)]
        now = replace(after, rank=first.rank, **{slot: worn[-1].piece(slot) for slot in left})
        is_stale = any(
            now.piece(slot).id == worn[-1].piece(slot).id == first.piece(slot).id
            for slot in SLOTS
            if before.piece(slot).id != after.piece(slot).id
        )
        if is_stale or now.colour.hue == now.trim.hue:
            return None
        worn.append(now)
    return worn


def _amend(draft: Draft, event: Event, old: c.Change, new: c.Change) -> None:
    event = draft.record.events[event.order - 1]
    changes = [new if change == old else change for change in event.changes]
    draft.record.events[event.order - 1] = replace(event, changes=changes)


def _reword(draft: Draft, hold_id: str, phrases: Mapping[str, str], key: str, words: Text) -> None:
    """Replace the sentences that describe it, and every mention of it. No other word changes."""
    told = rephrased(draft.chronicles[hold_id], phrases)
    first, *rest = told.chapters
    first = spliced(first, first.regalia.get(key, ()), tidy(words))
    draft.chronicles[hold_id] = replace(told, chapters=(first, *rest))
    own = [event.id for event in draft.record.events if event.hold == hold_id]
    for lines in (draft.log, draft.captions):
        lines |= rephrased({event: lines[event] for event in own if event in lines}, phrases)
    if draft.packet and draft.packet.hold == hold_id:
        draft.packet = rephrased(draft.packet, phrases)
