"""One hold of a campaign, as one reader may know it. Every document is made from one of these."""

from functools import cached_property
from typing import TYPE_CHECKING

from msgspec.structs import replace

from delvegen.campaign.stages import Campaign
from delvegen.chance import Stream
from delvegen.culture.arms import Arms
from delvegen.culture.fashion import Fashion
from delvegen.errors import DelvegenError, unknown
from delvegen.grammar import Text, plain
from delvegen.record import changes as c
from delvegen.record.events import FIRST_HOLD, Event, Record
from delvegen.record.state import Hold, State
from delvegen.world import Faction, World

if TYPE_CHECKING:
    from delvegen.prep.packet import Packet
    from delvegen.story.chronicle import Chronicle

_CHANGES_SHOWN = 8


class Edition:
    """The GM's edition, which hides nothing."""

    def __init__(self, campaign: Campaign, hold: str | None = None) -> None:
        self._campaign = campaign
        self.content = campaign.content
        self.hold_id = _hold_named(campaign.record, hold) if hold else FIRST_HOLD

    @property
    def campaign(self) -> Campaign | None:
        """The seed and all that follows from it, where the reader may know them."""
        return self._campaign

    @property
    def record(self) -> Record:
        return self._campaign.record

    @property
    def state(self) -> State:
        return self._campaign.state

    @property
    def chronicles(self) -> dict[str, "Chronicle"]:
        return self._campaign.chronicles

    @property
    def captions(self) -> dict[str, Text]:
        return self._campaign.captions

    @property
    def events(self) -> list[Event]:
        return self.record.events

    @property
    def world(self) -> World:
        """Its `home` is this hold's hex."""
        world = self._campaign.world
        return world if self.hold_id == FIRST_HOLD else replace(world, home=self.hold.charter.hex)

    @property
    def factions(self) -> tuple[Faction, ...]:
        """Their distances and bearings are from this hold."""
        if self.hold_id == FIRST_HOLD:
            return self._campaign.factions
        return tuple(neighbour.faction for neighbour in self.hold.neighbours.values())

    @property
    def whereabouts(self) -> list[tuple[str, str, bool]]:
        return self._campaign.whereabouts

    @property
    def hold(self) -> Hold:
        return self.state.holds[self.hold_id]

    @property
    def name(self) -> str:
        return self.record.names[self.hold_id].full

    @property
    def chronicle(self) -> "Chronicle":
        return self.chronicles[self.hold_id]

    @property
    def packet(self) -> "Packet":
        if not self._campaign.packet:
            raise DelvegenError("This campaign has no packet. `delvegen start` gives it one.")
        return self._campaign.packet

    @property
    def year(self) -> int | None:
        """The year shown, or None at the founding."""
        return self._campaign.year if self.record.turns > 1 else None

    @cached_property
    def log(self) -> dict[str, Text]:
        """One plain line for each event."""
        return self._campaign.log

    def command(self, job: str, dated: bool = False) -> str | None:
        """The command line that rolls this again, for a reader who may know it.

        A job that shows the founding unless told otherwise must be `dated`.
        """
        if not (campaign := self.campaign):
            return None
        pins = campaign.pins
        if dated and campaign.is_dated and not pins.as_of:
            pins = pins.in_year(campaign.year)
        return pins.command(job)

    @property
    def since(self) -> str | None:
        """What the command does not roll again, for a reader who may know it."""
        if not self.campaign or not (changes := self.campaign.changes):
            return None
        earlier = len(changes) - _CHANGES_SHOWN
        shown = [f"({earlier} earlier)"] * (earlier > 0) + [*changes[-_CHANGES_SHOWN:]]
        return f"That gives it as it was first rolled. It has changed since: {'; '.join(shown)}."

    def stream(self, *path: str | int) -> Stream:
        """For wording and for samples, which are the same for every reader."""
        return Stream(self._campaign.pins.seed, "edition", *path)

    def plain(self, text: Text) -> str:
        return plain(text, self.record.names)

    def coats(self, hold_id: str) -> list[tuple[Event, Arms]]:
        """Each coat that a hold has borne, with the event that gave it."""
        own = ((e, change) for e in self.record.events if e.hold == hold_id for change in e.changes)
        return [(event, change.arms) for event, change in own if isinstance(change, c.Bear)]

    def fashions(self, hold_id: str) -> list[tuple[Event, Fashion]]:
        own = ((e, change) for e in self.record.events if e.hold == hold_id for change in e.changes)
        return [(event, change.fashion) for event, change in own if isinstance(change, c.Wear)]

    def faction_arms(self, faction: Faction) -> Arms:
        from delvegen.hold import faction_arms

        return faction_arms(self.content, self._campaign.pins.seed, faction)


def _hold_named(record: Record, name: str) -> str:
    holds = {record.names[charter.id].full: charter.id for charter in record.charters}
    if name in holds.values():  # an id always means its own hold, whatever another is called
        return name
    for known, hold_id in holds.items():
        if name.casefold() in (known.casefold(), hold_id):
            return hold_id
    raise DelvegenError(unknown("hold", name, holds))
