"""Another history from a given year. The GM's notes are entered in it at their own dates."""

from collections.abc import Iterator
from itertools import takewhile

from msgspec.structs import replace

from delvegen import limits
from delvegen.campaign import sequel
from delvegen.campaign.onward import enter_note, fortune
from delvegen.campaign.reroll.draft import Draft
from delvegen.campaign.stages import Campaign, Played, Told
from delvegen.campaign.starts import start
from delvegen.errors import DelvegenError
from delvegen.grammar import english
from delvegen.hold import Calendar
from delvegen.prep import future
from delvegen.record import changes as c
from delvegen.record.events import FIRST_HOLD, Event, Record, order_of
from delvegen.record.replay import replay
from delvegen.record.things import SEASONS
from delvegen.story.chronicle import Chapter, Chronicle


def reroll_history(draft: Draft, year: str, _: None) -> list[str]:
    before, cut = draft.before, (int(year) - 1) * len(SEASONS)
    # A hold that was founded in that very spring keeps its founding.
    cut += any(charter.founded == cut for charter in before.record.charters)
    past = before.until(cut)
    if not past.state.standing:
        fell = max(hold.latest["fall"].year for hold in past.state.holds.values())
        raise DelvegenError(f"No hold stood in year {year}. Give year {fell} or an earlier one.")
    if cut >= before.record.turns:
        raise DelvegenError(f"Nothing but a founding has happened since year {year} began.")
    gone = before.record.events[len(past.record.events) :]
    notes = [event for event in gone if event.kind == "note"]
    draft.record, draft.history = _another(draft, past.record, gone, notes)
    _tell_again(draft, len(past.record.events))
    draft.by_hand = tuple(turn for turn in before.by_hand if turn < cut)
    after = draft.campaign()
    return [
        f"The history is new from year {year}, and runs to year {after.year}.",
        *(fortune(after, charter.id) for charter in draft.record.charters),
        *_losses(draft, gone),
        *["Your notes from those years are kept, each at its date."] * bool(notes),
        *_prepare_again(draft, cut),
    ]


def _losses(draft: Draft, gone: list[Event]) -> list[str]:
    """What a person added to the old history, which no new one brings back."""
    before = draft.before
    losses = [
        f"{before.record.names[lost.id].full} was founded later, and is gone."
        for lost in before.record.charters[len(draft.record.charters) :]
    ]
    losses += [
        f"The voyage of {event.facts['bore']} in year {event.year} is gone from the history."
        " Its log is left where it was."
        for event in gone
        if event.kind == "bore_sets_out"
    ]
    if seasons := len(before.by_hand) - len(draft.by_hand):
        losses.append(f"Your choices in {english.counted(seasons, 'season')} of `play` are gone.")
    return [*losses, "`delvegen undo` brings the old history back."] if losses else []


def _another(
    draft: Draft, past: Record, gone: list[Event], notes: list[Event]
) -> tuple[Record, int]:
    """A `--fate` still holds, unless the campaign has been played beyond the years it was for."""
    before, pins = draft.before, draft.before.pins
    end, whole = before.record.turns, (pins.as_of or pins.span) * len(SEASONS)
    fate = pins.fate if end <= whole and not pins.as_of else None
    if not before.state.standing:
        end = max(end, whole)  # it was the fall that cut the record short
    for history in range(draft.history + 1, draft.history + 1 + limits.HISTORIES):
        record = _without(past, gone)
        for note in notes:
            _play(before, record, history, note.turn + 1)
            record.turns = max(record.turns, note.turn + 1)
            is_there = any(charter.id == note.hold for charter in record.charters)
            text = before.record.names[note.id].full
            enter_note(record, note.hold if is_there else FIRST_HOLD, text)
        _play(before, record, history, end)
        if fate in (None, "fallen" if replay(record).holds[FIRST_HOLD].ruin else "standing"):
            return record, history
    raise DelvegenError(
        f"None of {limits.HISTORIES} histories from that year left the hold {fate}, as --fate"
        " asked. Give an earlier year."
    )


def _play(campaign: Campaign, record: Record, history: int, turns: int) -> None:
    calendar = Calendar(campaign.content, record, campaign.pins.seed, history)
    while record.turns < turns and calendar.standing():
        calendar.step()


def _without(past: Record, gone: list[Event]) -> Record:
    """A record to play on, with no name left in it of anything that has not yet been."""
    unmade = {*(event.id for event in gone), *(event.hold for event in gone)}
    for change in (change for event in gone for change in event.changes):
        match change:
            case c.Enter(person=thing) | c.Appear(foe=thing) | c.Make(relic=thing):
                unmade.add(thing.id)
            case c.Christen(name=name):
                unmade.add(name)
    unmade -= {charter.id for charter in past.charters}
    unmade -= {x.name for e in past.events for x in e.changes if isinstance(x, c.Christen)}
    names = {key: name for key, name in past.names.items() if key not in unmade}
    return replace(past, charters=[*past.charters], names=names, events=[*past.events])


def _tell_again(draft: Draft, last: int) -> None:
    """`last` is the number of the latest event that is left."""
    captions, log = (
        {event: text for event, text in lines.items() if order_of(event) <= last}
        for lines in (draft.captions, draft.log)
    )
    left = Told({}, captions, 0, 0, log)
    campaign = draft.before.revised(Played(draft.record, draft.history), left)
    draft.captions, draft.log = campaign.captions, campaign.log
    draft.chronicles = {
        charter.id: _carried_on(
            campaign, charter.id, draft.chronicles[charter.id], last, draft.roll
        )
        for charter in draft.record.charters
    }


def _carried_on(
    campaign: Campaign, hold_id: str, old: Chronicle, last: int, roll: int
) -> Chronicle:
    hold = campaign.state.holds[hold_id]
    if hold.ruin and hold.latest["fall"].order <= last:
        return sequel.with_late_notes(campaign, hold_id, old)

    def stands(chapter: Chapter) -> bool:
        return not chapter.ends and all(order_of(event) <= last for event in chapter.told)

    kept = tuple(takewhile(stands, old.chapters))
    told = sequel.tell_after(campaign, hold_id, kept)
    for index, chapter in enumerate(kept):
        spoken_of = (order_of(event) for passage in chapter.passages for event in passage.events)
        if max(chapter.reach, *spoken_of) > last:
            told = sequel.reworded(campaign, hold_id, told, index, roll)
    return told


def _prepare_again(draft: Draft, cut: int) -> Iterator[str]:
    packet = draft.packet
    # A standing hold's packet says what the next years will bring, unless it is prevented.
    foreseen = future.YEARS * len(SEASONS) if packet and packet.role != "delvers" else 0
    if packet and packet.turns + foreseen > cut:
        draft.packet = None
        try:
            draft.packet = start(draft.campaign(), packet.role, packet.players, packet.hold).packet
            yield "The packet rested on those years, and is made again."
        except DelvegenError:
            yield f"The packet for {packet.role} no longer fits. `delvegen start` makes another."
