"""Turn the effects that a table asks for into changes."""

from collections.abc import Callable
from typing import Any

from delvegen import world
from delvegen.culture import arms, fashion
from delvegen.culture.materials import Material
from delvegen.grammar import Name
from delvegen.record import changes as c
from delvegen.record.state import Life, Neighbour, Square, Thing, Threat, Treasure
from delvegen.record.things import ADULT_AGE
from delvegen.triggers import newcomers
from delvegen.triggers.entries import Office, Technology
from delvegen.triggers.fitting import may_marry
from delvegen.triggers.rules import Appointment, Gift, Marking, Naming, Shift, Tie
from delvegen.triggers.scene import Scene

Handler = Callable[[Scene, Any], object]


def bystanders(scene: Scene, count: int) -> list[Life]:
    """Adults to whom a general misfortune falls. The keeper lives to write of it."""
    adults = scene.hold.adults(scene.state.year)
    keeper, named = scene.hold.officer("keeper"), scene.event.cast.values()
    exposed = [x for x in adults if x.is_able and x is not keeper and x.id not in named]
    # Those in the middle of a story are caught less often, or few stories would finish.
    exposed = [life for life in exposed if not life.renown or scene.stream.chance(35)]
    return scene.stream.sample(exposed, max(0, min(count, len(adults) - 3)))


def kill(scene: Scene, dead: list[Life]) -> None:
    """Record deaths, with the best known of the dead as the `victim`."""
    if dead and "victim" not in scene.roles:
        ruler = scene.hold.officer("overseer")
        known = max(dead, key=lambda life: (life is ruler, life.renown, bool(life.spouse)))
        scene.cast("victim", known)
    for life in dead:
        scene.remove(life, died=True)
    scene.event.facts["dead"] = len(dead)
    scene.tag("deaths" if dead else "no_deaths")


def appoint(scene: Scene, office: Office, life: Life) -> None:
    held = scene.hold.tally[f"appointed_{office.id}"]
    manner = scene.stage.deal(office.id, office.manners, held) if office.manners else ""
    scene.change(c.Appoint(office.label, life.id, manner))
    scene.tag(f"appointed_{office.id}")


def supply(scene: Scene, material_id: str) -> None:
    material = scene.stage.content.table("materials", Material)[material_id]
    scene.event.facts["material"] = label = newcomers.material_label(material)
    scene.change(c.Supply(label))


def _stock(stock: c.StockName) -> Handler:
    def change(scene: Scene, dice: str) -> None:
        scene.event.facts[stock] = scene.stock(stock, scene.stage.roll(dice))

    return change


def _learn(scene: Scene, technology_id: str) -> None:
    technology = scene.stage.content.table("technologies", Technology).get(technology_id)
    if technology and technology.id not in scene.hold.known:
        scene.change(technology.learning)


def _mark(scene: Scene, marking: Marking, lifted: bool = False) -> None:
    if thing := scene.role(marking.on, Thing):
        scene.change(c.Mark(thing.id, marking.name, lifted=lifted))
        is_unfit = isinstance(thing, Life) and not thing.is_able
        if is_unfit and thing is not scene.hold.officer("overseer"):
            _dismiss(scene, marking.on)


def _tie(scene: Scene, tie: Tie, lifted: bool = False) -> None:
    one, other = scene.role(tie.source, Thing), scene.role(tie.to, Thing)
    if one and other:
        scene.change(c.Mark(one.id, tie.kind, other.id, lifted))
        if tie.mutual:
            scene.change(c.Mark(other.id, tie.kind, one.id, lifted))


def _wed(scene: Scene, couple: tuple[str, str]) -> None:
    one, other = (scene.role(role, Life) for role in couple)
    if one and other and may_marry(scene.state, one, other):
        scene.change(c.Wed(one.id, other.id))
        scene.tag("wed")


def _appoint(scene: Scene, appointment: Appointment) -> None:
    life = scene.role(appointment.who, Life)
    if life and life.status == "here":
        appoint(scene, scene.stage.content.table("offices", Office)[appointment.office], life)


def _dismiss(scene: Scene, role: str) -> None:
    if (life := scene.role(role, Life)) and life.office:
        scene.change(c.Mark(life.id, f"was_{life.office.id}"))
        scene.change(c.Appoint(life.office, ""))


def _name(scene: Scene, naming: Naming) -> None:
    if thing := scene.role(naming.of, Thing):
        pile = f"{scene.rule.id} {naming.of}"
        chosen = scene.stage.deal(pile, naming.names, scene.hold.tally[scene.rule.id])
        namesake, name_id = scene.role(naming.after, Life), scene.state.next_id("n")
        scene.stage.record.names[name_id] = Name(chosen, after=namesake.id if namesake else "")
        scene.change(c.Christen(thing.id, name_id))


def _give(scene: Scene, gift: Gift) -> None:
    treasure, holder = scene.role(gift.relic, Treasure), scene.role(gift.to, Thing)
    if treasure and holder:
        scene.change(c.Pass(treasure.id, holder.id))


def _remove(scene: Scene, role: str, died: bool) -> None:
    if life := scene.role(role, Life):
        scene.remove(life, died)
        if died and role == "victim":
            scene.event.facts.setdefault("dead", 1)
            scene.tag("deaths")


def _come_back(scene: Scene, role: str) -> None:
    if (life := scene.role(role, Life)) and life.status == "away" and not life.person.faction:
        scene.change(c.Move(life.id, "here"))


def _deaths(scene: Scene, dice: str) -> None:
    """Healers save some, but never all: an entry that says there were deaths can say so."""
    stricken = scene.stage.roll(dice)
    saved = min(stricken // 2, max(0, scene.hold.stats["healing"]) // 3)
    kill(scene, bystanders(scene, stricken - saved))


def _departures(scene: Scene, dice: str) -> None:
    """Whole households go, so the count is near the roll and not always on it."""
    wanted, people = scene.stage.roll(dice), scene.hold.people
    gone = 0
    for life in bystanders(scene, wanted):
        young = [child for child in life.children if child in people and _is_child(scene, child)]
        household = [people[each] for each in (life.id, life.spouse, *young) if each in people]
        bound = any(each.office or each.id in scene.event.cast.values() for each in household)
        if gone < wanted and life.id in people and not bound:
            for each in household:
                scene.remove(each, died=False)
            gone += len(household)
    scene.event.facts["gone"] = gone


def _is_child(scene: Scene, who: str) -> bool:
    return scene.hold.people[who].age(scene.state.year) < ADULT_AGE


def _arrivals(scene: Scene, dice: str) -> None:
    scene.event.facts["come"] = len(newcomers.new_households(scene, scene.stage.roll(dice)))


def _stance(scene: Scene, shift: Shift) -> None:
    neighbour, toward = scene.role(shift.of, Neighbour), scene.role(shift.toward, Thing)
    if neighbour and toward:
        scene.change(c.Stance(neighbour.id, toward.id, shift.by))


def _new_leader(scene: Scene, role: str) -> None:
    if neighbour := scene.role(role, Neighbour):
        leader = world.new_leader(scene.stage.content, neighbour.faction, scene.stream)
        scene.cast("heir", newcomers.new_leader(scene, neighbour, leader))


def _slay(scene: Scene, role: str) -> None:
    if threat := scene.role(role, Threat):
        destroy(scene, threat)


def destroy(scene: Scene, threat: Threat) -> None:
    scene.change(c.Muster(threat.id, 0))
    for treasure in scene.hold.relics:
        if treasure.holder == threat.id:
            scene.change(c.Pass(treasure.id, scene.hold.id))


def _augment(scene: Scene, deed: str) -> None:
    if scene.hold.arms:
        scene.change(c.Bear(arms.augment(scene.stage.content, scene.hold.arms, scene.stream, deed)))


def _fashion(scene: Scene, mood: str) -> None:
    hold, content = scene.hold, scene.stage.content
    peoples = [each.faction.people for each in scene.roles.values() if isinstance(each, Neighbour)]
    if hold.fashion:
        tags, stuffs = (*hold.charter.land, *peoples), list(hold.materials)
        new = fashion.shift_fashion(content, hold.fashion, scene.stream, mood, tags, stuffs)
        scene.change(c.Wear(new))


def _ruin(scene: Scene, role: str) -> None:
    if (square := scene.role(role, Square)) and square.working_room:
        scene.change(c.Ruin(square.id))


def _end(scene: Scene, ruin: str) -> None:
    scene.tag("fall")
    scene.change(c.End(ruin))


HANDLERS: dict[str, Handler] = {
    "morale": _stock("morale"),
    "resources": _stock("resources"),
    "goods": _stock("goods"),
    "urge": _stock("urge"),
    "gain": lambda scene, gives: scene.change(c.Gain(gives)),
    "material": supply,
    "learn": _learn,
    "mark": _mark,
    "unmark": lambda scene, marking: _mark(scene, marking, lifted=True),
    "tie": _tie,
    "untie": lambda scene, tie: _tie(scene, tie, lifted=True),
    "wed": _wed,
    "appoint": _appoint,
    "dismiss": _dismiss,
    "name": _name,
    "give": _give,
    "die": lambda scene, role: _remove(scene, role, died=True),
    "leave": lambda scene, role: _remove(scene, role, died=False),
    "come_back": _come_back,
    "deaths": _deaths,
    "departures": _departures,
    "arrivals": _arrivals,
    "stance": _stance,
    "new_leader": _new_leader,
    "slay": _slay,
    "augment": _augment,
    "fashion": _fashion,
    "ruin": _ruin,
    "end": _end,
}
