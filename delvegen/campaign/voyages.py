"""The jobs of an expedition, for the command line and for Python."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from delvegen import limits
from delvegen.campaign.pins import Pins
from delvegen.chance import Stream, fresh_seed
from delvegen.content import Content
from delvegen.culture.materials import Material
from delvegen.errors import DelvegenError
from delvegen.expedition import descent, skirmish, workbench
from delvegen.expedition.characters import roll_character
from delvegen.expedition.combat import Ground
from delvegen.expedition.returning import Way
from delvegen.expedition.rulebook import Rulebook, look_up
from delvegen.expedition.sheets import Sheet

if TYPE_CHECKING:
    from delvegen.expedition.crewing import Orders
    from delvegen.expedition.ship import Ship
    from delvegen.story.voyage import Log

_OPEN_GROUND = Ground()


class Voyage(NamedTuple):
    ship: "Ship"  # its record, its crew and its state at the end
    log: "Log"


class Expedition:
    """One seed and one set of tables. Each job has a stream of its own."""

    def __init__(
        self,
        seed: str | int | None = None,
        packs: Iterable[str | Path] = (),
        avoid: Iterable[str] = (),
        content: Content | None = None,
    ) -> None:
        given = fresh_seed() if seed is None else str(seed)
        pins = Pins(seed=given, avoid=tuple(avoid), pack=tuple(map(str, packs)))
        self.seed = pins.seed
        self.book = Rulebook(content or Content(map(Path, pins.pack), pins.avoid))

    def characters(self, archetype: str | None = None, count: int = 1) -> Iterator[Sheet]:
        limits.check_count(count)
        kinds, stream = self.book.archetypes, Stream(self.seed, "characters")
        kind = None if archetype is None else look_up(kinds, "archetype", archetype)
        return (roll_character(self.book, kind or kinds.pick(stream), stream) for _ in range(count))

    def fight(
        self, party: Sequence[str] = (), against: Sequence[str] = (), ground: Ground = _OPEN_GROUND
    ) -> skirmish.Skirmish:
        """Each word is a saved sheet, an archetype or a creature."""
        sides = self._sides(party, against, ground)
        return skirmish.fight_once(self.book, sides, ground, Stream(self.seed, "fight"))

    def odds(
        self,
        party: Sequence[str] = (),
        against: Sequence[str] = (),
        ground: Ground = _OPEN_GROUND,
        count: int = 1000,
        after_each: Callable[[], None] = lambda: None,
    ) -> skirmish.Odds:
        limits.check_count(count)
        sides, dice = self._sides(party, against, ground), Stream(self.seed, "fight")
        return skirmish.fight_often(self.book, sides, ground, dice, count, after_each)

    def dive(
        self,
        diver: str | None = None,
        way: Way | None = None,
        level: int | None = None,
        fallen: str | None = None,
        builder: str | None = None,
    ) -> descent.Descent:
        book, stream = self.book, Stream(self.seed, "dive")
        if fallen and way in (None, "incarnation"):
            raise DelvegenError("--fallen needs --way resurrection, reanimation or ghost.")
        if builder and way != "resurrection":
            raise DelvegenError("--builder needs --way resurrection.")
        diver = diver or book.archetypes.pick(stream, lambda kind: "diver" in kind.tags).id
        sheet = self._one(diver, stream)
        vault = book.gear.find(stream, lambda gear: "vault" in gear.qualities)
        if way == "ghost" and vault and diver in book.archetypes:
            sheet = replace(sheet, gear=(*sheet.gear, vault.id))
        fallen = fallen or book.archetypes.pick(stream, lambda kind: not kind.mindless).id
        handy = book.archetypes.find(stream, lambda kind: kind.leans[:1] == ("build",))
        builder = builder or (handy.id if handy else diver)
        party = descent.Party(sheet, self._one(fallen, stream), self._one(builder, stream))
        return descent.dive_for(book, party, way, level, stream)

    def craft(
        self, materials: Sequence[str] = (), make: str = "", stock: Sequence[Material] = ()
    ) -> workbench.Survey:
        """`stock` is what a hold has. With nothing at all, a heap of a dozen is rolled."""
        book = self.book
        heap = [*stock, *workbench.read_heap(book, materials)]
        if not heap and not make:
            heap = Stream(self.seed, "heap").sample(book.materials, 12)
        return workbench.survey(book, heap, make)

    def voyage(self, errand: str = "", orders: "Orders | None" = None) -> Voyage:
        from delvegen.expedition.voyage import sail
        from delvegen.story.voyage import tell_voyage

        ship = sail(self.book, self.seed, orders, errand)
        return Voyage(ship, tell_voyage(ship, self.seed))

    def _sides(
        self, party: Sequence[str], against: Sequence[str], ground: Ground
    ) -> list[list[skirmish.Entrant]]:
        skirmish.check_ground(ground)
        return skirmish.draw_up(self.book, party, against, Stream(self.seed, "sides"))

    def _one(self, word: str, stream: Stream) -> Sheet:
        match skirmish.enlist(self.book, word, stream):
            case [Sheet() as sheet]:
                return sheet
        raise DelvegenError(f"'{word}' should be one character: a saved sheet or an archetype.")


def bench_of(folder: str | Path, hold: str | None = None) -> tuple[Expedition, list[Material]]:
    """A saved hold's rules, with one piece of each of its materials, and each of its artefacts."""
    from delvegen.campaign.edition import Edition
    from delvegen.campaign.opening import open_campaign

    campaign = open_campaign(folder)
    edition = Edition(campaign, hold)
    trip = Expedition(campaign.pins.seed, content=campaign.content)
    known, names = trip.book.materials, campaign.record.names
    stock = [known[each] for each in edition.hold.materials if each in known]
    for treasure in edition.hold.relics:
        relic, is_held = treasure.relic, treasure.holder in (edition.hold_id, *edition.hold.people)
        if is_held and (material := known.get(relic.material.id)):
            name = f"{names[relic.id].full} ({material.name} {relic.form.name})"
            # Priceless, so that it is broken up only where nothing else will serve.
            stock.append(replace(material, name=name, worth=10))
    return trip, stock
