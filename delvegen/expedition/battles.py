"""A fight as an event of the voyage: who was hurt, who ended it, and with what."""

from collections import Counter

from delvegen.expedition import mortality, outfitting
from delvegen.expedition.combat import Combat, Ground
from delvegen.expedition.entries import Creature
from delvegen.expedition.fighters import pack_of
from delvegen.expedition.ship import Hand, Ship
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.record.things import Label
from delvegen.triggers.scene import Scene

_TELLING_WOUND = 8
_ALSO_KILLED = ("second", "third", "fourth", "fifth")


def fight(
    ship: Ship,
    kind: str,
    creature: Creature,
    party: list[Hand],
    ground: Ground,
    cause: Event,
    number: int = 0,
) -> Event:
    foes = pack_of(creature, number or max(1, ship.roll(creature.number)))
    side = [*(hand.fighter for hand in party), *ship.servants]
    combat = Combat(ship.book, [side, foes], ground, ship.stream).play()
    left = sum(foe.alive for foe in foes)
    outcome = "slain" if not left else "routed" if combat.winner == 0 else "fled"
    scene = ship.open(kind, cause.id)
    scene.tag(outcome, creature.id, *["ambush"] * ground.close)
    facts = scene.event.facts
    facts |= {"creature": creature.label, "number": len(foes), "left": left}
    facts |= {"rounds": combat.rounds} | {k: v for k, v in cause.facts.items() if k == "site"}
    _credit(scene, combat, party, outcome)
    if left < len(foes):
        outfitting.salvage(ship, scene, creature.yields)
    dead = [hand for hand in party if not hand.fighter.alive]
    dead.sort(key=lambda hand: hand.life.id != scene.event.cast["hurt"])
    for role, hand in zip(_ALSO_KILLED, dead[1:], strict=False):
        scene.cast(role, hand.life)
    scene.tag(*["fatal"] * bool(dead))
    event = ship.finish(scene)
    combat.recover()
    ship.servants = [servant for servant in ship.servants if servant.alive]
    for hand in party:
        hand.fighter.knowledge += 10
    if kind == "fight" and left and not ship.nemesis and (outcome == "fled" or len(foes) == 1):
        ship.nemesis = event
    mortality.mourn(ship, dead, event)
    return event


def _credit(scene: Scene, combat: Combat, party: list[Hand], outcome: str) -> None:
    hands = {hand.fighter.name: hand for hand in party}
    hits = [step for step in combat.steps if step.kind == "hits" and step.amount]
    taken: Counter[str] = Counter()
    for step in hits:
        taken[step.whom] += step.amount
    hurt: Hand | None = max(party, key=lambda h: (not h.fighter.alive, taken[h.fighter.name]))
    if hurt and (taken[hurt.fighter.name] >= _TELLING_WOUND or not hurt.fighter.alive):
        scene.cast("hurt", hurt.life)
        scene.tag("wounds")
        suits = [g for g in hurt.fighter.gear if g.armour and g.id in hurt.origins]
        if suits and hurt.fighter.alive:
            scene.event.facts["suit"] = suits[0].label
            scene.because(hurt.origins[suits[0].id])
    else:
        hurt = None
    last = next((s for s in reversed(hits) if s.who in hands and hands[s.who].fighter.alive), None)
    if not last or outcome == "fled":
        return
    hero = hands[last.who]
    hero.parts += 1
    scene.cast("hero", hero.life)
    weapon = next((gear for gear in hero.fighter.gear if gear.name == last.what), None)
    scene.event.facts["weapon"] = weapon.label if weapon else Label("unarmed", last.what)
    scene.tag(f"by_{weapon.kind if weapon else 'fight'}")
    knack = hero.fighter.technique
    if weapon and weapon.id in hero.origins:
        scene.because(hero.origins[weapon.id])
        scene.event.grounds["weapon"] = hero.origins[weapon.id]
    elif knack and knack.id in hero.origins and knack.ability in ("fight", "blast", "dodge"):
        scene.event.facts["technique"] = knack.label
        scene.because(hero.origins[knack.id])
    if hurt is hero:
        scene.tag("hurt_hero")
    elif hurt and hurt.fighter.alive and 2 * hurt.fighter.body.now <= hurt.fighter.body.full:
        scene.tag("rescue")
        scene.change(c.Mark(hurt.life.id, "debt", hero.life.id))


def showdown(ship: Ship, first: Event, stalking: Event) -> None:
    """What got away comes for the Bore itself, and meets the cannon if the gun deck is sound."""
    label, number = first.facts["creature"], first.facts["left"]
    assert isinstance(label, Label) and isinstance(number, int)
    gunner = ship.best("blast")
    mounted = [ship.book.gear[g] for d in ship.book.decks if not ship.wear[d.id] for g in d.gear]
    guns = [gear for gear in mounted if "mounted" in gear.qualities]
    gunner.fighter.gear += guns
    creature = ship.book.creatures[label.id]
    fight(ship, "showdown", creature, ship.active, Ground(position=10), stalking, number)
    gunner.fighter.gear = [gear for gear in gunner.fighter.gear if gear not in guns]
    ship.locker = [each for each in ship.locker if ship.book.gear[each] not in guns]
