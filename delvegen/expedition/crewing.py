"""The start of a voyage: a captain, an errand and five hands."""

from typing import NamedTuple

from msgspec.structs import replace

from delvegen.expedition.characters import roll_character, roll_name, roll_past
from delvegen.expedition.entries import Archetype
from delvegen.expedition.fighters import from_sheet
from delvegen.expedition.ship import BORE, HOME, Hand, Ship
from delvegen.grammar import Name
from delvegen.record import changes as c
from delvegen.record.state import Life
from delvegen.record.things import Label, Person, Sex
from delvegen.triggers.newcomers import SEXES
from delvegen.triggers.scene import Scene

CREW = 5
_GROWN = -40  # a year of birth that makes an adult of anyone
_VAULT_PERCENT = 35
_APT = 40  # points in an ability, for its technique to be worth studying
# Casting passes over a keeper, who has to live to write it down.
_CAPTAIN = Label("keeper", "captain")


class Recruit(NamedTuple):
    """A dwarf of a hold."""

    id: str
    name: Name
    sex: Sex
    craft: Label


class Orders(NamedTuple):
    """What a hold settles about a voyage. The first of its dwarves is the captain."""

    home: str
    errand: str
    reason: str  # a noun phrase for the event that led to it
    dwarves: tuple[Recruit, ...]
    bores: tuple[str, ...] = ()  # the names of those that it has sent before


def set_out(ship: Ship, orders: Orders | None) -> None:
    book, stream, names = ship.book, ship.stream, ship.record.names
    bores = [f"the {word}" for word in book.names["bores"].words]
    unused = [bore for bore in bores if not orders or bore not in orders.bores]
    names[BORE] = Name(stream.pick(unused or bores))
    names[HOME] = Name(orders.home if orders else stream.pick(book.names["cities"].words))
    dwarves = list(orders.dwarves) if orders else []
    sex = dwarves[0].sex if dwarves else stream.pick(SEXES)
    name = dwarves[0].name if dwarves else roll_name(book, "city", sex, stream)
    scene = ship.open("set_out")
    captain = _enter(ship, scene, name, sex, _CAPTAIN, "")
    scene.change(c.Appoint(_CAPTAIN, captain.id))
    scene.cast("captain", captain)
    if orders:
        scene.event.facts["reason"] = orders.reason
    ship.finish(scene)
    for dwarf in dwarves[1:CREW]:
        suited = book.archetypes.find(stream, lambda kind: dwarf.craft.is_any(kind.crafts))  # noqa: B023
        _sign_on(ship, suited or book.archetypes.pick(stream, lambda k: k.free_bonus), dwarf)
    for berth in reversed(range(CREW - len(ship.crew))):
        _sign_on(ship, _hire(ship, wants_diver=not berth), None)
    for gear in (book.gear[each] for deck in book.decks for each in deck.gear):
        if "mounted" not in gear.qualities:
            ship.best("build").fighter.gear.append(gear)


def _hire(ship: Ship, wants_diver: bool) -> Archetype:
    kinds, aboard = ship.book.archetypes, [hand.sheet.archetype for hand in ship.crew]
    wanted = kinds.find(
        ship.stream, lambda kind: kind.id not in aboard and ("diver" in kind.tags) == wants_diver
    )
    return wanted or kinds.pick(ship.stream)


def _sign_on(ship: Ship, kind: Archetype, dwarf: Recruit | None) -> None:
    book, stream = ship.book, ship.stream
    sheet = roll_character(book, kind, stream, dwarf.sex if dwarf else None)
    initials = [name.short[:1] for name in ship.record.names.values()]
    name = dwarf.name if dwarf else roll_name(book, kind.names, sheet.sex, stream, initials)
    taken = [hand.life.person.ambition for hand in ship.crew]
    past = roll_past(book, kind, stream, taken, is_dwarf=bool(dwarf))
    sheet = replace(sheet, name=name.full, past=past.summary)
    studied = [hand.sheet.technique for hand in ship.crew]
    if sheet.technique in studied:
        other = book.techniques.find(
            stream, lambda each: each.id not in studied and sheet.points[each.ability] >= _APT
        )
        sheet = replace(sheet, technique=other.id) if other else sheet
    craft = Label("dwarf", dwarf.craft.name) if dwarf else Label(kind.id, kind.called(sheet.sex))
    scene = ship.open("signed_on", ship.latest("set_out"))
    life = _enter(ship, scene, name, sheet.sex, craft, past.id)
    scene.cast("who", life)
    if kind.mindless or kind.names == "corpse":
        scene.change(c.Mark(life.id, "made"))
    scene.change(c.Mark(life.id, f"past_{past.id}"))
    if kind.mindless:
        scene.change(c.Mark(life.id, "machine"))
    if dwarf:
        scene.change(c.Mark(life.id, "of_the_hold"))
    hand = Hand(life=life, sheet=sheet, fighter=from_sheet(book, sheet))
    hand.source = dwarf.id if dwarf else ""
    vault = book.gear.find(stream, lambda gear: "vault" in gear.qualities)
    if vault and "diver" in kind.tags and stream.chance(_VAULT_PERCENT):
        hand.fighter.gear.append(vault)
        scene.tag("vault")
    ship.crew.append(hand)
    ship.finish(scene)


def _enter(ship: Ship, scene: Scene, name: Name, sex: Sex, craft: Label, past: str) -> Life:
    person = Person(ship.state.next_id("p"), sex, _GROWN, craft, ambition=past)
    ship.record.names[person.id] = name
    scene.change(c.Enter(person))
    return ship.state.get(person.id, Life)
