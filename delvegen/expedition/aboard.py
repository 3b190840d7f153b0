"""The days between landings: the crew's own affairs, repairs, study and a dive."""

from delvegen.expedition import battles, mortality, outfitting, returning
from delvegen.expedition.ashore import attempt
from delvegen.expedition.sea import ABYSS, TRAINED, Dive
from delvegen.expedition.ship import Ship
from delvegen.record import changes as c

_ABYSS_PERCENT = 40


def fall_due(ship: Ship, everything: bool = False) -> bool:
    """Play the reactions whose day has come."""
    before, pending = len(ship.record.events), ship.hold.pending
    for day in sorted(pending):
        if everything or day <= ship.state.turn:
            for reaction, trigger in pending.pop(day):
                ship.react(reaction, trigger)
    ship.settle()
    return len(ship.record.events) > before


def by_chance(ship: Ship) -> bool:
    plan = ship.draw(ship.pools.get("chance", []))
    return bool(plan and ship.perform(plan))


def confide(ship: Ship) -> bool:
    """The captain learns the story of someone who has had little to do."""
    quiet = [hand for hand in ship.active if "confided" not in hand.life.marks]
    if not quiet:
        return False
    hand = min(ship.stream.shuffled(quiet), key=lambda each: each.parts + each.life.renown)
    scene = ship.open("confided", hand.life.origin, who=hand)
    scene.change(c.Mark(hand.life.id, "confided"))
    return bool(ship.finish(scene))


def hunt(ship: Ship) -> bool:
    """What got away is first heard following, and then arrives."""
    first, stalking = ship.nemesis, ship.hold.latest.get("stalked")
    if not first or ship.latest("showdown"):
        return False
    if stalking:
        battles.showdown(ship, first, stalking)
        return True
    scene = ship.open("stalked", first.id)
    scene.event.facts |= {"creature": first.facts["creature"], "number": first.facts["left"]}
    scene.tag(*(tag for tag in first.tags if tag in ("fled", "routed")))
    return bool(ship.finish(scene))


def repair(ship: Ship) -> bool:
    if ship.battered < 2 or ship.hold.tally["repair"] > 1:
        return False
    hand = ship.best("build")
    deck = ship.worst_deck
    scene = ship.open("repair", ship.blows[deck], who=hand)
    scene.event.facts["deck"] = ship.book.decks[deck].label
    if attempt(ship, scene, hand, "build"):
        ship.mend(scene)
    return bool(ship.finish(scene))


def study(ship: Ship) -> bool:
    """Every lesson is in the record, and the first is enough for the log."""
    for hand in ship.active:
        technique = hand.fighter.technique
        if technique and "learned" not in hand.life.marks:
            scene = ship.open("learned", ship.latest("sighted"), who=hand)
            scene.event.facts["technique"] = technique.label
            scene.change(c.Mark(hand.life.id, "learned"))
            if ship.latest("learned"):
                scene.event.interest = 0
            else:
                hand.origins[technique.id] = scene.event.id
            return bool(ship.finish(scene).interest)
    return False


def tinker(ship: Ship) -> bool:
    tally = ship.hold.tally
    return tally["tinkered"] + tally["botched"] < 2 and outfitting.tinker_with(ship)


def sound(ship: Ship) -> bool:
    """The diver goes down to ask the way."""
    hand, stream = ship.diver(), ship.stream
    if not hand or hand.fighter.score("transcend") < TRAINED:
        return False
    diver = hand.fighter
    dive = Dive(ship.book, diver, stream)
    is_bold = diver.score("build") >= 40 and stream.chance(_ABYSS_PERCENT)
    arrived = dive.descend(ABYSS if is_bold else stream.between(2, 5), meetings=0)
    outcome = dive.meet() if dive.level else ""
    scene = ship.open("dived", ship.latest("sign"), diver=hand)
    facts = scene.event.facts
    facts["level"] = dive.level
    hand.parts += 1
    if dive.met:
        facts["creature"] = dive.met[-1][0].label
    if dive.gifts:
        facts["made"] = dive.gifts[-1].label
    has_seen = arrived and outcome not in ("fled", "erased")
    scene.tag(outcome or "barred", "vision" if has_seen else "blind")
    if dive.incarnates:
        returning.incarnate(diver, stream)
        scene.tag("incarnate" if diver.alive else "unmade")
    scene.tag(*["fatal"] * (not diver.alive))
    event = ship.finish(scene)
    if not diver.alive:
        mortality.mourn(ship, [hand], event)
    return True
