"""One attack: the choice of weapon, the two tests with their modifiers, and the damage."""

from typing import Literal, NamedTuple

from msgspec import Struct

from delvegen.chance import Dice, Stream
from delvegen.expedition.entries import Ability, Gear
from delvegen.expedition.fighters import Fighter, Pool
from delvegen.expedition.rolls import Modifier, Step, multiple

Realm = Literal["stone", "shallows", "abyss"]

OVERWHELMED, ACTIVE_BONUS = -10, 20
DEFENCES: dict[Ability, Ability] = {"fight": "dodge", "blast": "cover", "transcend": "transcend"}
_FISTS = Gear(id="unarmed", name="bare hands", kind="fight", damage="1d6")
_WILL = Gear(id="unarmed", name="bare will", kind="sea", damage="2d6")


class Combatant(Struct, eq=False):
    """A fighter, and what is true of it only in this fight."""

    fighter: Fighter
    side: int
    close: list["Combatant"] = []
    defences: int = 0  # this round
    defended: bool = False  # successfully, since its last turn
    last_weapon: Gear | None = None  # if it attacked on its last turn
    edges: list[Modifier] = []  # for its next attack
    caught_by: list["Combatant"] = []
    boons: dict[Ability, Modifier] = {}
    slowed: int = 0
    stripped: int = 0
    active: bool = False
    spell: str = ""  # what a mantra has done to its next turn
    heard: list[str] = []  # mantras, each of which works once
    gone: bool = False

    @property
    def standing(self) -> bool:
        return not self.gone and self.fighter.mind.now > 0

    def modifiers(self, ability: Ability) -> list[Modifier]:
        found = [("engine armour", ACTIVE_BONUS * self.active)]
        found.append(("harpooned", -self.slowed if ability == "move" else 0))
        return found + ([self.boons[ability]] if ability in self.boons else [])


class Swing(NamedTuple):
    weapon: Gear
    ability: Ability
    half: bool = False


def choose(one: Combatant, other: Combatant, realm: Realm) -> Swing:
    """The weapon that promises the most damage at this range."""
    fighter, is_close = one.fighter, other in one.close
    armed = [g for g in fighter.kit if g.damage and g.costs_mind < fighter.mind.now]
    swings: list[Swing] = []
    if realm == "stone":
        right: Ability = "fight" if is_close else "blast"
        for gear in [each for each in armed if each.kind != "sea"] or [_FISTS]:
            own: Ability = "fight" if gear.kind == "fight" else "blast"
            swings.append(Swing(gear, own, own != right))
            if "either_range" in gear.qualities:
                swings.append(Swing(gear, right))
    else:
        abilities: list[Ability] = ["transcend"] if realm == "shallows" else list(DEFENCES)[::-1]
        usable = [g for g in armed if g.kind == "sea" and g.id not in other.heard]
        swings = [Swing(gear, ability) for gear in usable or [_WILL] for ability in abilities]
    return max(swings, key=lambda s: fighter.score(s.ability) * sum(s.weapon.span) // (1 + s.half))


def pool_struck(target: Fighter, weapon: Gear, realm: Realm) -> Pool:
    return target.mind if realm != "stone" or "mind" in weapon.qualities else target.body


def wound(target: Combatant, pool: Pool, damage: int) -> tuple[int, int]:
    """The damage that gets through, and the armour that it met. Armour guards only the Body."""
    fighter = target.fighter
    armour = max(0, fighter.armour - target.stripped) if pool is fighter.body else 0
    dealt = 0 if pool is fighter.mind and fighter.mindless else max(0, damage - armour)
    pool.now -= dealt
    return dealt, armour


def attack(
    one: Combatant, other: Combatant, swing: Swing, realm: Realm, dark: int, stream: Stream
) -> Step:
    weapon, ability, half = swing
    attacker, target, defence = one.fighter, other.fighter, DEFENCES[ability]
    modifiers = [
        *one.modifiers(ability),
        *one.edges,
        ("pursuit", 20 if one in other.caught_by else 0),
        ("visibility", 0 if attacker.creature else -dark),
        ("recoil", -weapon.recoil if one.last_weapon is weapon else 0),
        *((gear.name, gear.against.get(ability, 0)) for gear in target.kit),
    ]
    strike = attacker.test(ability, stream, *modifiers, half=half)
    crowded = ("overwhelmed", OVERWHELMED * other.defences)
    guard = target.test(defence, stream, *other.modifiers(defence), crowded)
    one.edges, one.last_weapon = [], weapon
    other.caught_by = [each for each in other.caught_by if each is not one]
    other.defences += 1
    attacker.mind.now -= weapon.costs_mind
    times, checks = multiple(strike, guard), (strike, guard)
    if not times:
        other.defended |= guard.passed
        return Step("misses", attacker.name, target.name, weapon.name, checks)
    rolled = Dice.parse(weapon.damage).roll(stream)
    rolled += attacker.technique.damage if attacker.technique else 0
    pool = pool_struck(target, weapon, realm)
    dealt, armour = wound(other, pool, rolled * times)
    other.slowed = max(other.slowed, weapon.slows)
    target.festering |= "festers" in weapon.qualities
    figures = (dealt, rolled, times, armour, max(0, pool.now), pool.name)
    return Step("hits", attacker.name, target.name, weapon.name, checks, *figures)
