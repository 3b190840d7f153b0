"""An attack on the hold, from the foe's tactic to the toll."""

from functools import partial

from delvegen.hold.approach import Approach, approach, strength
from delvegen.hold.entries import Room
from delvegen.hold.passages import heart, main_way
from delvegen.hold.play import Play
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.replay import is_at_home
from delvegen.record.state import GATE, Life, Square, Threat
from delvegen.triggers.effects import bystanders, destroy, kill
from delvegen.triggers.rules import Attack
from delvegen.triggers.scene import Scene

_DWARVES_PER_POINT = 5  # of those who are not soldiers
_UNCANNY = ("undead", "monstrosity")  # the foes that spells tell against
_CROWD = 24  # adults, enough for ranks and shifts
_HUGE = 12  # the power of one creature


def attack(scene: Scene, how: Attack) -> None:
    play, threat = Play.of(scene), scene.role(how.foe, Threat)
    if threat and threat.number:
        lair = next((square for square in scene.hold.dug if square.id == threat.lair), None)
        entry = scene.role(how.at, Square) or lair or scene.hold.squares[GATE]
        play.sequels.appendleft(partial(fight, play, threat, entry, scene.event, how.assault))


def fight(play: Play, threat: Threat, entry: Square, cause: Event, assault: bool = False) -> None:
    def opening(kind: str, place: Square) -> Scene:
        scene = play.scene(kind, cause.id)
        scene.cast("foe", threat)
        scene.cast("place", place)
        scene.tag("attack", *_setting(play, threat, place))
        if entry.spot == GATE:
            scene.tag("from_outside")
        else:
            scene.tag("from_below")
            scene.change(c.Muster(threat.id, threat.number, entry.id))
        if threat.foe.faction:
            scene.cast("faction", play.hold.neighbours[threat.foe.faction])
            scene.tag("sent")
        if kind not in ("parley", "siege"):
            scene.change(c.Mark(threat.id, "attacked"))
        return scene

    tactic, way_in = "rush" if assault else threat.foe.tactic, approach(play, threat, entry)
    if tactic == "bargain":
        scene = opening("parley", entry)
    elif tactic == "besiege" and entry.spot == GATE:
        scene = opening("siege", entry)
    elif way_in.barred_by:
        scene = opening("foe_barred", way_in.way[-1])
        scene.event.facts["defence"] = way_in.barred_by.label
    elif tactic == "sneak" and play.stream.below(8) >= 2 + play.hold.stats["watch"]:
        scene = opening("theft", heart(play.hold))
        _plunder(scene, threat)
    else:
        ours = _defence(play, threat) * play.stream.between(65, 135)
        theirs = _offence(threat, way_in) * play.stream.between(65, 135)
        scene = opening("battle_won" if ours >= theirs else "battle_lost", way_in.way[-1])
        _describe(scene, threat, way_in)
        (_win if ours >= theirs else _lose)(scene, threat, 100 * theirs // ours)
    play.finish(scene)


def _setting(play: Play, threat: Threat, place: Square) -> list[str]:
    """The tags that say what a wording may take for granted."""
    adults = len(play.hold.adults(play.state.year))
    earlier = play.state.events.get(threat.marks.get("attacked", ""))
    truths = {
        "returned": earlier is not None and earlier.hold == play.hold.id,
        "indoors": place.spot != GATE,
        "children_near": adults < len(play.hold.people),
        "many_defenders": adults >= _CROWD,
        "huge_foe": threat.foe.power >= _HUGE,
    }
    return [tag for tag, holds in truths.items() if holds]


def _harmful_traps(threat: Threat, way_in: Approach) -> list[Room]:
    return [trap for trap in way_in.traps if not ("fire" in trap.tags and threat.foe.fireproof)]


def _offence(threat: Threat, way_in: Approach) -> int:
    return max(1, strength(threat) - sum(trap.harm for trap in _harmful_traps(threat, way_in)))


def _defence(play: Play, threat: Threat) -> int:
    hold, foe = play.hold, threat.foe
    total = 7 + len(hold.adults(play.state.year)) // _DWARVES_PER_POINT
    for service in (life.service for life in hold.soldiers() if life.service):
        if "fire" in service.unit.tags and foe.fireproof:
            continue
        out_of_reach = foe.tactic in ("fly", "shoot") and "ranged" not in service.unit.tags
        total += service.power // 2 if out_of_reach else service.power
    if foe.monster.is_any(_UNCANNY):
        total += 2 * hold.stats["magic"]
    return max(1, total + hold.stats["might"] + hold.stocks["morale"] // 3)


def _describe(scene: Scene, threat: Threat, way_in: Approach) -> None:
    units = [life.service.unit for life in scene.hold.soldiers() if life.service]
    arms = [each.tags for each in units] + [trap.tags for trap in way_in.traps]
    if harmful := _harmful_traps(threat, way_in):
        scene.event.facts["defence"] = harmful[-1].label
        scene.tag("trapped")
    if way_in.bypassed:
        scene.event.facts["barrier"] = way_in.bypassed.label
        scene.tag("bypassed")
    if threat.foe.fireproof and any("fire" in tags for tags in arms):
        scene.tag("fire_failed")
    scene.tag("garrison" if units else "militia")


def _fallen(scene: Scene, count: int) -> list[Life]:
    """Soldiers fall first."""
    exposed = bystanders(scene, 3 * count)
    exposed.sort(key=lambda life: not (life.service and life.service.power))
    return exposed[: min(count, 1 + len(scene.hold.people) // 12)]


def _win(scene: Scene, threat: Threat, odds: int) -> None:
    stream = scene.stream
    if stream.chance(40 + odds // 2):
        hero = Play.of(scene).someone("soldier", "glory", "bold")
        scene.cast("hero", hero)
        scene.change(c.Mark(hero.id, "hero"))
        scene.tag("heroic", "sung")
    kill(scene, _fallen(scene, stream.between(0, odds * (10 + strength(threat)) // 900)))
    if not threat.foe.faction and stream.chance(80 - odds // 2):
        scene.tag("foe_slain", *([] if threat.foe.number > 1 else ["deed_monster"]))
        destroy(scene, threat)
    else:
        scene.tag("foe_fled")
        left = max(min(2, threat.number), threat.number * 2 // 3)
        scene.change(c.Muster(threat.id, left, threat.lair))


def _lose(scene: Scene, threat: Threat, odds: int) -> None:
    kill(scene, _fallen(scene, scene.stream.between(1, 2 + strength(threat) // 7)))
    rooms = [square for square in main_way(scene.hold) if square.working_room]
    wrecked = scene.stream.sample(rooms, min(2, odds // 130))
    scene.event.facts["rooms"] = [square.room for square in wrecked if square.room]
    for square in wrecked:
        scene.change(c.Ruin(square.id))
    scene.tag(*(["rooms_lost"] if wrecked else []), *(["overwhelming"] if odds > 200 else []))
    _plunder(scene, threat)


def _plunder(scene: Scene, threat: Threat) -> None:
    hold = scene.hold
    scene.stock("goods", -hold.stocks["goods"] // 2)
    relics = [treasure for treasure in hold.relics if is_at_home(hold, treasure.holder)]
    wanted = {scene.state.events[cause].roles.get("relic") for cause in scene.event.causes}
    relics = [treasure for treasure in relics if treasure.id in wanted] or relics
    if relics and scene.stream.chance(60):
        scene.cast("relic", treasure := scene.stream.pick(relics))
        scene.change(c.Pass(treasure.id, threat.id))
        scene.tag("relic_taken")
