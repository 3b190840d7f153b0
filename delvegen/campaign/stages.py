"""A campaign runs its stages in order, each only when it is asked for."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from delvegen import limits
from delvegen.campaign.pins import Pins
from delvegen.content import Content
from delvegen.culture.names import first_hold_name
from delvegen.errors import DelvegenError
from delvegen.grammar import Text
from delvegen.record.events import FIRST_HOLD, Record
from delvegen.record.replay import replay
from delvegen.record.state import State
from delvegen.record.things import SEASONS, year_of
from delvegen.world import Faction, World, roll_factions, roll_world

if TYPE_CHECKING:
    from delvegen.prep.packet import Packet
    from delvegen.story.chronicle import Chronicle


class Played(Struct, frozen=True):
    record: Record
    history: int = 0  # which of the founding's possible histories this is


class Told(Struct, frozen=True):
    chronicles: dict[str, "Chronicle"]
    captions: dict[str, Text]
    turns: int  # how much of the record it tells
    events: int
    log: dict[str, Text] = {}


class Campaign:
    """World, founding, history and telling. A saved campaign comes with its stages done."""

    def __init__(
        self,
        pins: Pins,
        content: Content | None = None,
        played: Played | None = None,
        told: Told | None = None,
        folder: Path | None = None,
    ) -> None:
        self.pins = pins
        self.content = content or Content(map(Path, pins.pack), pins.avoid)
        self.folder = folder  # where it was opened from
        self.is_dated = bool(played or pins.as_of)  # it stands at a year that the user chose
        self.is_settled = bool(played)  # its history is given, and is not to be played afresh
        self.packet: Packet | None = None
        self.changes: tuple[str, ...] = ()  # what has been done to it since it was rolled
        self.rolls: dict[str, int] = {}  # by part, how often it has been rolled again
        self.by_hand: tuple[int, ...] = ()  # the turns that a person played
        self.source = ""  # the hash of the save that it was opened from
        self.told = told  # the text so far, which more telling carries on from
        self.is_untold = False  # its text is left behind its record
        if played:
            self.played = played
            self.world, self.factions = played.record.world, played.record.factions
        if told and (told.turns, told.events) == (self.record.turns, len(self.record.events)):
            self.chronicles, self.captions = told.chronicles, told.captions

    @cached_property
    def world(self) -> World:
        pins = self.pins
        return roll_world(self.content, pins.seed, pins.size, pins.biome, pins.hex)

    @cached_property
    def factions(self) -> tuple[Faction, ...]:
        return roll_factions(self.content, self.pins.seed, self.world)

    @cached_property
    def played(self) -> Played:
        from delvegen.hold import advance

        pins = self.pins
        # Only a fate needs the years after those that are shown.
        years = pins.span if pins.fate else pins.as_of or pins.span
        for history in range(limits.HISTORIES):
            record = self._found()
            state = advance(self.content, record, pins.seed, history, years)
            if pins.fate in (None, "fallen" if state.holds[FIRST_HOLD].ruin else "standing"):
                if pins.as_of and pins.as_of < years:
                    return Played(_until(record, pins.as_of * len(SEASONS)), history)
                self.state = state
                return Played(record, history)
        advice = "more" if pins.fate == "fallen" else "fewer"
        raise DelvegenError(
            f"None of {limits.HISTORIES} histories left this hold {pins.fate} in year {years}."
            f" Try {advice} --years, or another --seed."
        )

    @property
    def record(self) -> Record:
        return self.played.record

    @cached_property
    def state(self) -> State:
        return replay(self.record)

    @cached_property
    def chronicles(self) -> dict[str, "Chronicle"]:
        """By hold."""
        from delvegen.campaign.sequel import chronicle_of

        return {charter.id: chronicle_of(self, charter.id) for charter in self.record.charters}

    @cached_property
    def captions(self) -> dict[str, Text]:
        """By event, the marks on the section."""
        from delvegen.campaign.sequel import captions_of

        return captions_of(self)

    @cached_property
    def log(self) -> dict[str, Text]:
        """By event, one plain line."""
        told = self.told.log if self.told else {}
        if len(told) == len(self.record.events):
            return told

        from delvegen.story import log

        fresh = log(self.content, self.record, self.pins.seed) | told
        return {event.id: fresh[event.id] for event in self.record.events}

    def as_told(self) -> Told:
        record = self.record
        return Told(self.chronicles, self.captions, record.turns, len(record.events), self.log)

    def leave_untold(self) -> None:
        """Keep the text as it is. Whoever next opens the save tells the rest."""
        assert self.told
        self.chronicles, self.captions = self.told.chronicles, self.told.captions
        self.log, self.is_untold = self.told.log, True

    def revised(self, played: Played | None = None, told: Told | None = None) -> "Campaign":
        """The same campaign, with its state worked out afresh, and its text from `told` on."""
        campaign = Campaign(self.pins, self.content, played or self.played, told, self.folder)
        campaign.packet, campaign.source = self.packet, self.source
        campaign.changes, campaign.rolls = self.changes, dict(self.rolls)
        campaign.by_hand = self.by_hand
        return campaign

    @property
    def year(self) -> int:
        """The last year that has been played."""
        return year_of(max(0, self.record.turns - 1))

    @property
    def first_standing(self) -> str:
        """The hold that a change goes to if none is named. With all fallen, it is the first."""
        return next(iter(self.state.standing), FIRST_HOLD)

    @property
    def whereabouts(self) -> list[tuple[str, str, bool]]:
        """Each hold's name and hex, and whether it has fallen."""
        names, holds = self.record.names, self.state.holds.values()
        return [(names[hold.id].full, hold.charter.hex, bool(hold.ruin)) for hold in holds]

    def at_founding(self) -> "Campaign":
        return _Founding(self.pins, self.content)

    def as_of(self, year: int) -> "Campaign":
        """The campaign as it stood at the end of a year."""
        pins = self.pins.in_year(year)
        if year > self.year and self.state.standing:
            raise DelvegenError(f"--as-of {year} is later than this campaign's year {self.year}.")
        then = Campaign(pins, self.content, self.until(year * len(SEASONS)).played)
        then.changes = self.changes
        return then

    def until(self, turns: int) -> "Campaign":
        """The campaign as it stood when so many seasons had been played."""
        if turns >= self.record.turns:
            return self
        played = replace(self.played, record=_until(self.record, turns))
        return Campaign(self.pins, self.content, played)

    def _found(self) -> Record:
        from delvegen.hold import found_hold

        pins = self.pins
        return found_hold(
            self.content, pins.seed, self.world, self.factions, pins.name, pins.digging, pins.combat
        )


class _Founding(Campaign):
    @cached_property
    def played(self) -> Played:
        return Played(self._found())

    @property
    def whereabouts(self) -> list[tuple[str, str, bool]]:
        """Known before the founders are rolled, so a map need not wait for them."""
        pins, home = self.pins, self.world.home
        name = pins.name or first_hold_name(self.content, pins.seed, self.world.land(home))
        return [(name, home, False)]


def _until(record: Record, turns: int) -> Record:
    events = [event for event in record.events if event.turn < turns]
    charters = [charter for charter in record.charters if charter.founded < turns]
    return replace(record, charters=charters, events=events, turns=min(record.turns, turns))
