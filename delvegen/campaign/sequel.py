"""Bring told text up to the end of the record. What is closed stays word for word."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from delvegen.grammar import Ref, Text
from delvegen.record.events import Event
from delvegen.story import captions, closed_chapters, tell
from delvegen.story.chronicle import Chapter, Chronicle, Passage

if TYPE_CHECKING:
    from delvegen.campaign.stages import Campaign

_AFTERWORD = ("Afterwards",)


def chronicle_of(campaign: "Campaign", hold_id: str) -> Chronicle:
    told, record = campaign.told, campaign.record
    earlier = told and told.chronicles.get(hold_id)
    if not told or not earlier:
        return tell_after(campaign, hold_id, ())
    new = [event for event in record.events[told.events :] if event.hold == hold_id]
    if campaign.state.holds[hold_id].ruin:
        notes = _late_notes(campaign, hold_id)
        if all(event in notes for event in new):
            return _with_afterword(earlier, notes)
    elif not new and told.turns == record.turns:
        return earlier
    return tell_after(campaign, hold_id, closed_chapters(earlier))


def tell_after(campaign: "Campaign", hold_id: str, kept: tuple[Chapter, ...]) -> Chronicle:
    """A hold's chronicle, carried on from the chapters that are kept."""
    record, pins, notes = campaign.record, campaign.pins, _late_notes(campaign, hold_id)
    if notes:
        record = replace(record, events=[event for event in record.events if event not in notes])
    told = tell(campaign.content, record, pins.seed, hold_id, pins.length, kept)
    return _with_afterword(told, notes)


def captions_of(campaign: "Campaign") -> dict[str, Text]:
    fresh = captions(campaign.content, campaign.record, campaign.pins.seed)
    return fresh | (campaign.told.captions if campaign.told else {})


def _late_notes(campaign: "Campaign", hold_id: str) -> list[Event]:
    """Those entered after the fall, when there was no keeper left to write them."""
    notes: list[Event] = []
    if campaign.state.holds[hold_id].ruin:
        for event in (each for each in reversed(campaign.record.events) if each.hold == hold_id):
            if event.kind != "note":
                break
            notes.insert(0, event)
    return notes


def _with_afterword(chronicle: Chronicle, notes: list[Event]) -> Chronicle:
    if not notes:
        return chronicle
    passages = tuple(Passage((f"Year {e.year}: ", Ref(e.id)), (e.id,)) for e in notes)
    years = (notes[0].year, notes[-1].year)
    afterword = Chapter(_AFTERWORD, years, "", None, passages, reach=notes[-1].order)
    kept = (chapter for chapter in chronicle.chapters if chapter.keeper)
    return replace(chronicle, chapters=(*kept, afterword))
