"""A landing: the place, the test that it sets, and whatever lives there."""

from delvegen.expedition import battles, mortality, outfitting
from delvegen.expedition.combat import Ground
from delvegen.expedition.entries import Ability, Site
from delvegen.expedition.returning import consult
from delvegen.expedition.rolls import Modifier
from delvegen.expedition.ship import Hand, Ship
from delvegen.expedition.wounds import recover
from delvegen.record.events import Event
from delvegen.triggers.scene import Scene

_PARTY = 3
_FAIRNESS = 15
_MOST_FIGHTS = 3


def landing_party(ship: Ship, leader: Hand) -> list[Hand]:
    """The diver is the one hope of anyone who is killed, and so is the last to be sent."""
    diver = ship.diver()
    others = [hand for hand in ship.stream.shuffled(ship.active) if hand is not leader]
    return [leader, *sorted(others, key=lambda hand: (hand is diver, hand.parts))[: _PARTY - 1]]


def attempt(ship: Ship, scene: Scene, hand: Hand, ability: Ability, *modifiers: Modifier) -> bool:
    """One test, with a note of whatever made the difference."""
    fighter, facts = hand.fighter, scene.event.facts
    hand.parts += 1
    advice = consult(fighter, ability, ship.stream)
    if advice and advice.kind == "lends":
        tried = advice.checks[-1]
        ghost = next(each for each in ship.crew if each.fighter.name == advice.whom)
        scene.cast("ghost", ghost.life)
        scene.because(ghost.fate)
    else:
        tried = fighter.test(ability, ship.stream, *modifiers)
        aids = [g for g in fighter.gear if g.id in hand.origins and g.bonus.get(ability, 0) > 0]
        knack = fighter.technique
        if tried.passed and aids:
            facts["item"] = aids[0].label
            scene.because(hand.origins[aids[0].id])
        elif tried.passed and knack and ability in knack.bonus and knack.id in hand.origins:
            facts["technique"] = knack.label
            scene.because(hand.origins[knack.id])
    facts |= {"ability": ability, "needed": tried.target, "rolled": tried.roll}
    scene.tag("passed" if tried.passed else "failed")
    return tried.passed


def visit(ship: Ship, site: Site) -> None:
    # What preys on the mind would be no test for a machine, and a diver is kept from harm.
    able = [each for each in ship.active if not (site.dread and each.fighter.mindless)]
    spared = ship.diver() if site.harm and site.test != "transcend" else None
    able = [each for each in able if each is not spared]
    hand = ship.best(site.test, able, fair=_FAIRNESS)
    party = landing_party(ship, hand)
    scene = ship.open("sighted")
    scene.event.facts["site"] = site.label
    trial = _trial(ship, site, hand, ship.finish(scene))
    for each in ship.active:
        each.fighter.knowledge += ship.roll("2d10+5" if each in party else "1d6")
    if not hand.fighter.alive:
        mortality.mourn(ship, [hand], trial)
        return
    recover(hand.fighter, ship.stream)
    fights = ship.hold.tally["fight"]
    odds = (70 if "failed" in trial.tags else 30) + 30 * (fights < site.band - 1)
    if fights < min(_MOST_FIGHTS, site.band + 1) and ship.stream.chance(odds):
        creature = ship.book.creatures.find(
            ship.stream,
            lambda c: c.band == site.band and site.haunt in c.haunts and not ship.latest(c.id),
        )
        if creature:
            ground = Ground(close=ship.stream.chance(30), dark=site.dark)
            battles.fight(ship, "fight", creature, party, ground, trial)


def _trial(ship: Ship, site: Site, hand: Hand, sighting: Event) -> Event:
    scene = ship.open("parley" if site.tribe else "trial", sighting.id, who=hand)
    facts, fighter = scene.event.facts, hand.fighter
    facts["site"] = site.label
    if site.tribe:
        facts["tribe"] = site.tribe
    if attempt(ship, scene, hand, site.test):
        ship.refuel(site.fuel)
        outfitting.salvage(ship, scene, site.material)
        if gear := ship.book.gear.get(site.gear):
            outfitting.issue(scene, gear, hand)
        return ship.finish(scene)
    if site.harm:
        fighter.body.now -= max(0, ship.roll(site.harm) - fighter.armour)
    if site.dread and not fighter.mindless:
        fighter.mind.now -= ship.roll(site.dread)
    if site.strikes:
        ship.strike(scene, site.strikes, ship.roll("1d2"))
    tolls = {"harmed": site.harm, "shaken": site.dread, "struck": site.strikes}
    scene.tag(*(tag for tag, toll in tolls.items() if toll), *["fatal"] * (not fighter.alive))
    return ship.finish(scene)
