"""One hold in play: the director of its events, with its deck and its tables."""

from collections.abc import Iterable

from delvegen.chance import Deck, SeededDeck, Stream
from delvegen.content import Content
from delvegen.hold.entries import Room
from delvegen.record.events import Record
from delvegen.record.state import Hold, Life, Square, State
from delvegen.triggers.director import Director
from delvegen.triggers.fitting import suits
from delvegen.triggers.rules import Discovery, EventRule
from delvegen.triggers.scene import Scene
from delvegen.world import Biome


def event_rules(content: Content) -> list[EventRule]:
    return [*content.table("events", EventRule), *content.table("discoveries", Discovery)]


def founding_rules(content: Content) -> list[EventRule]:
    """All that a founding can call on. To read no more makes the short commands a fifth quicker."""
    return event_rules(content) if content.packs else [*content.table("events/frames", EventRule)]


def where_is(content: Content, rule: EventRule) -> str:
    if isinstance(rule, Discovery):
        return content.table("discoveries", Discovery).where(rule)
    return content.table("events", EventRule).where(rule)


class Play(Director):
    def __init__(
        self,
        content: Content,
        record: Record,
        state: State,
        hold: Hold,
        seed: str,
        rules: Iterable[EventRule] = (),
    ) -> None:
        super().__init__(content, record, state, hold, seed, rules or event_rules(content))
        self.deck: Deck = SeededDeck(Stream(seed, "cards", hold.charter.hex))
        self.start = content.table("biomes", Biome)[hold.charter.land[0]].start
        self.rooms = content.table("rooms", Room)

    @staticmethod
    def of(scene: Scene) -> "Play":
        assert isinstance(scene.stage, Play)
        return scene.stage

    def room_at(self, square: Square) -> Room | None:
        return self.rooms.get(square.working_room.id) if square.working_room else None

    def someone(self, *prefers: str) -> Life:
        """A grown dwarf for the day's work: of the right sort and out of office, if any is."""
        adults = self.hold.adults(self.state.year)
        engaged, able = self.engaged(), [life for life in adults if life.is_able] or adults
        free = [life for life in able if not (life.office or life.id in engaged)] or able
        apt = [life for life in free if suits(life, prefers)] or free
        return self.stream.weighted(apt, [4 if life.renown else 1 for life in apt])
