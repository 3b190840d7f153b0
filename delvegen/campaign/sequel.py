"""Bring told text up to the end of the record. What is closed stays word for word."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from delvegen.grammar import Ref, Text
from delvegen.record.events import Event, Record
from delvegen.story import captions, closed_chapters, retell, tell
from delvegen.story.chronicle import Chapter, Chronicle, Passage

if TYPE_CHECKING:
    from delvegen.campaign.stages import Campaign

_AFTERWORD, _DATELINE = ("Afterwards",), ("Written in after the fall",)


def chronicle_of(campaign: "Campaign", hold_id: str) -> Chronicle:
    told, record = campaign.told, campaign.record
    earlier = told and told.chronicles.get(hold_id)
    if not told or not earlier:
        return tell_after(campaign, hold_id, ())
    new = [event for event in record.events[told.events :] if event.hold == hold_id]
    if campaign.state.holds[hold_id].ruin:
        if all(event in _late_notes(campaign, hold_id) for event in new):
            return with_late_notes(campaign, hold_id, earlier)
    elif told.turns == record.turns and all(event.kind == "note" for event in new):
        return _with_notes(earlier, new)
    return tell_after(campaign, hold_id, closed_chapters(earlier))


def tell_after(campaign: "Campaign", hold_id: str, kept: tuple[Chapter, ...]) -> Chronicle:
    """A hold's chronicle, carried on from the chapters that are kept."""
    record, pins = _as_keepers_knew(campaign, hold_id), campaign.pins
    told = tell(campaign.content, record, pins.seed, hold_id, pins.length, kept)
    return with_late_notes(campaign, hold_id, told)


def reworded(
    campaign: "Campaign", hold_id: str, told: Chronicle, index: int, roll: int
) -> Chronicle:
    """The chronicle with one chapter in other words."""
    record, chapters = _as_keepers_knew(campaign, hold_id), list(told.chapters)
    seed = campaign.pins.seed
    chapters[index] = retell(campaign.content, record, seed, hold_id, told, index, roll)
    return replace(told, chapters=tuple(chapters))


def captions_of(campaign: "Campaign") -> dict[str, Text]:
    fresh = captions(campaign.content, campaign.record, campaign.pins.seed)
    return fresh | (campaign.told.captions if campaign.told else {})


def _as_keepers_knew(campaign: "Campaign", hold_id: str) -> Record:
    record, notes = campaign.record, _late_notes(campaign, hold_id)
    return replace(record, events=[event for event in record.events if event not in notes])


def _late_notes(campaign: "Campaign", hold_id: str) -> list[Event]:
    """Those entered after the fall, when there was no keeper left to write them."""
    hold = campaign.state.holds[hold_id]
    since = campaign.record.events[hold.latest["fall"].order :] if hold.ruin else ()
    return [event for event in since if event.hold == hold_id and event.kind == "note"]


def _passages(notes: list[Event]) -> tuple[Passage, ...]:
    return tuple(Passage((f"{e.facts['dated']}: ", Ref(e.id)), (e.id,)) for e in notes)


def _with_notes(chronicle: Chronicle, notes: list[Event]) -> Chronicle:
    """They go at the foot of the open chapter, and no other word of it changes."""
    if not notes:
        return chronicle
    *closed, last = chronicle.chapters
    last = replace(
        last,
        passages=last.passages + _passages(notes),
        told=(*last.told, *(note.id for note in notes)),
        reach=notes[-1].order,
    )
    return replace(chronicle, chapters=(*closed, last))


def with_late_notes(campaign: "Campaign", hold_id: str, chronicle: Chronicle) -> Chronicle:
    """The book of a fallen hold is closed, and only an afterword can be added to it."""
    if not (notes := _late_notes(campaign, hold_id)):
        return chronicle
    years = (notes[0].year, notes[-1].year)
    afterword = Chapter(_AFTERWORD, years, "", None, _passages(notes), dateline=_DATELINE)
    kept = (chapter for chapter in chronicle.chapters if chapter.keeper)
    return replace(chronicle, chapters=(*kept, afterword))
