"""A Bore under way. It is run as a hold is, with a crew for its people and a day for a turn."""

from collections.abc import Iterable
from typing import Literal

from msgspec import Struct

from delvegen.chance import Stream
from delvegen.expedition.entries import Ability, Errand, Incident
from delvegen.expedition.fighters import Fighter
from delvegen.expedition.rulebook import Rulebook
from delvegen.expedition.sea import bar_to_diving
from delvegen.expedition.sheets import Sheet
from delvegen.record.events import Charter, Event, Record
from delvegen.record.replay import blank_state
from delvegen.record.state import Life
from delvegen.triggers.director import Director
from delvegen.triggers.scene import Scene
from delvegen.world import World

BORE, HOME = "bore", "home"
FULL_TANKS, WRECKED = 100, 3

# A voyage goes where there is no map.
_NOWHERE = World("", 0, 0, "", "", (), (), (), (), (), {}, {})


class Hand(Struct, kw_only=True, eq=False):
    """One of the crew."""

    life: Life
    sheet: Sheet
    fighter: Fighter
    source: str = ""  # who this is in a hold's record
    status: Literal["active", "ghost", "missing", "dead"] = "active"
    fate: str = ""  # the event that last killed them
    parts: int = 0  # how often they have been in the foreground
    origins: dict[str, str] = {}  # by gear or technique, the event that it came from


class Ship(Director):
    def __init__(self, book: Rulebook, seed: str, errand: Errand) -> None:
        record = Record(_NOWHERE, (), [Charter(BORE, "", ())], {}, [])
        state = blank_state(record)
        super().__init__(book.content, record, state, state.holds[BORE], seed, book.incidents)
        self.book, self.errand = book, errand
        self.stream = Stream(seed, "voyage")
        self.crew: list[Hand] = []
        self.depth, self.fuel = 0, FULL_TANKS
        self.wear = dict.fromkeys(book.decks.ids(), 0)
        self.blows: dict[str, str] = {}  # by level, the event that last damaged it
        self.stores = [(each, "") for deck in book.decks for each in deck.stores]  # and whence
        self.locker: list[str] = []  # gear that nobody carries
        self.servants: list[Fighter] = []
        self.nemesis: Event | None = None  # a fight that is not over

    @property
    def active(self) -> list[Hand]:
        return [hand for hand in self.crew if hand.status == "active"]

    @property
    def battered(self) -> int:
        return sum(self.wear.values())

    @property
    def worst_deck(self) -> str:
        return max(self.wear, key=self.wear.__getitem__)

    def latest(self, kind_or_tag: str) -> str:
        event = self.hold.latest.get(kind_or_tag)
        return event.id if event else ""

    def best(self, ability: Ability, among: Iterable[Hand] = (), fair: int = 0) -> Hand:
        """The ablest, less `fair` for each turn that they have had already."""
        hands = list(among) or self.active
        return max(hands, key=lambda hand: hand.fighter.score(ability) - fair * hand.parts)

    def diver(self) -> Hand | None:
        able = [hand for hand in self.active if not bar_to_diving(hand.fighter)]
        return self.best("transcend", able) if able else None

    def open(self, kind: str, *causes: str, **cast: Hand | None) -> Scene:
        scene = self.scene(kind, *causes)
        for role, hand in cast.items():
            if hand:
                scene.cast(role, hand.life)
        return scene

    def strike(self, scene: Scene, deck: str, by: int = 1) -> None:
        self.wear[deck] = min(WRECKED, self.wear[deck] + by)
        self.blows[deck] = scene.event.id
        scene.event.facts["deck"] = self.book.decks[deck].label
        if deck == "tanks":
            self.refuel(-15)

    def mend(self, scene: Scene) -> None:
        """Put right the worst of the levels."""
        deck = self.worst_deck
        if self.wear[deck]:
            self.wear[deck] = 0
            scene.because(self.blows[deck])
            scene.event.facts["deck"] = self.book.decks[deck].label

    def refuel(self, by: int) -> None:
        self.fuel = max(0, min(FULL_TANKS, self.fuel + by))

    def finish(self, scene: Scene) -> Event:
        if isinstance(rule := scene.rule, Incident):
            self.refuel(rule.fuel)
            if rule.mends:
                self.mend(scene)
            if rule.strikes:
                self.strike(scene, rule.strikes)
        scene.event.facts["fathoms"] = self.depth
        return super().finish(scene)
