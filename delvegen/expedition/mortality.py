"""A death on a voyage, and what the crew can do about it."""

from delvegen.expedition import returning
from delvegen.expedition.sea import ABYSS, TRAINED, Dive, drift
from delvegen.expedition.ship import Hand, Ship
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.triggers.scene import Scene

_CARRYING = "1d4"  # turns that pass before a diver can be under
_SERVANT_PERCENT = 35
_TIES = ("love", "debt", "grudge", "friend")


def mourn(ship: Ship, dead: list[Hand], cause: Event) -> None:
    deaths = [(hand, _die(ship, hand, cause)) for hand in dead]
    # Every mind is gone after before any funeral is held.
    lost = [(hand, death) for hand, death in deaths if not _bring_back(ship, hand, death)]
    for hand, death in lost:
        _bury(ship, hand, death)


def _die(ship: Ship, hand: Hand, cause: Event) -> Event:
    fighter, scene = hand.fighter, ship.open("died", cause.id, victim=hand)
    scene.event.facts |= {k: v for k, v in cause.facts.items() if k in ("site", "creature")}
    if fighter.mindless:
        scene.tag("stopped")
    elif fighter.mind.now <= 0:
        scene.tag("erased")
    else:
        scene.tag("killed" if fighter.has_corpse else "destroyed")
    scene.tag(*["twice"] * bool(hand.fate))
    hand.status, hand.fate, fighter.severed = "dead", scene.event.id, True
    scene.remove(hand.life, died=True)
    return ship.finish(scene)


def _heir_to_the_disk(ship: Ship) -> Hand | None:
    """With the diver dead, whoever is least unfit takes up the Eye Disk."""
    able = [hand for hand in ship.active if not hand.fighter.mindless]
    for owner in (hand for hand in ship.crew if hand.status == "dead"):
        if able and (disk := owner.fighter.bears("opens_sea")):
            heir = ship.best("transcend", able)
            owner.fighter.gear.remove(disk)
            heir.fighter.gear.append(disk)
            return ship.diver()
    return None


def _bring_back(ship: Ship, hand: Hand, death: Event) -> bool:
    fallen, stream = hand.fighter, ship.stream
    if returning.bar_to_return(fallen) or not ship.active:
        return False
    if fallen.deepest >= ABYSS:
        returning.incarnate(fallen, stream)
        if fallen.alive:
            _return(ship, ship.open("incarnated", death.id, victim=hand), hand)
        return fallen.alive
    diver = ship.diver() or _heir_to_the_disk(ship)
    if not diver:
        return False
    for _ in range(0 if fallen.bears("keeps_mind") else ship.roll(_CARRYING)):
        drift(fallen, stream)
    dive, builder = Dive(ship.book, diver.fighter, stream), ship.best("build")
    has_room = diver.fighter.bears("vault") and "ghosted" in ship.rules
    kind = "not_raised"
    if returning.bar_to_return(fallen):
        dive.descend(returning.CAPTURE_LEVEL, meetings=0)
    elif has_room:
        kind = "ghosted" if returning.take_ghost(dive, fallen) else kind
    elif returning.resurrect(dive, fallen, builder.fighter):
        kind = "resurrected"
    other = None if builder is diver else builder
    scene = ship.open(kind, death.id, victim=hand, diver=diver, builder=other)
    is_novice = diver.fighter.score("transcend") < TRAINED
    scene.tag(*["novice"] * is_novice, *(each for each in death.tags if each == "destroyed"))
    diver.parts += 1
    if kind == "resurrected":
        _return(ship, scene, hand)
    else:
        was_caught = any(s.kind == "captures" and s.checks[0].passed for s in dive.steps)
        reached = dive.level >= returning.CAPTURE_LEVEL
        miss = "slipped" if was_caught else "too_late" if reached else "out_of_reach"
        scene.tag(*[miss] * (kind == "not_raised"))
        hand.status = "ghost" if kind == "ghosted" else "dead"
        event = ship.finish(scene)
        if not diver.fighter.alive:
            mourn(ship, [diver], event)
    return kind != "not_raised"


def _return(ship: Ship, scene: Scene, hand: Hand) -> None:
    hand.status = "active"
    scene.change(c.Move(hand.life.id, "here"))
    scene.change(c.Mark(hand.life.id, "returned"))
    scene.event.facts["body"] = body = hand.fighter.body.full
    scene.tag("frail" if 2 * body < hand.sheet.body else "hale")
    ship.finish(scene)


def _bury(ship: Ship, hand: Hand, death: Event) -> None:
    is_raised = _reanimate(ship, hand, death)
    scene = ship.open("buried", death.id, victim=hand)
    scene.tag(*death.tags, "walks" if is_raised else "lies")
    bonds = [(tie, each) for tie in _TIES for each in ship.active]
    for tie, other in bonds:
        if ground := other.life.ties.get((tie, hand.life.id)):
            scene.cast("mourner", other.life)
            scene.because(ground)
            scene.event.grounds["mourner"] = ground
            scene.tag(f"tie_{tie}")
            break
    left = [g for g in hand.fighter.gear if {"natural", "mantra"}.isdisjoint(g.qualities)]
    ship.locker += [gear.id for gear in left]
    ship.finish(scene)


def _reanimate(ship: Ship, hand: Hand, death: Event) -> bool:
    """A short-handed crew may put the body to work."""
    diver, corpse = ship.diver(), hand.fighter
    if not diver or corpse.mindless or not corpse.has_corpse or ship.latest("reanimated"):
        return False
    if "reanimated" not in ship.rules or not ship.stream.chance(_SERVANT_PERCENT):
        return False
    mind = diver.fighter.mind
    if 2 * mind.now < mind.full or diver.fighter.score("transcend") < TRAINED:
        return False
    servant = returning.reanimate(Dive(ship.book, diver.fighter, ship.stream), corpse, 1)
    if servant:
        ship.servants.append(servant)
        ship.finish(ship.open("reanimated", death.id, victim=hand, diver=diver))
    elif not diver.fighter.alive:
        mourn(ship, [diver], death)
    return bool(servant)
