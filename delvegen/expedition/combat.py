"""A whole fight, round by round, in the stone or in the Deep Sea."""

from collections.abc import Sequence
from typing import NamedTuple

from delvegen.chance import Dice, Stream
from delvegen.expedition import attacks, wounds
from delvegen.expedition.attacks import Combatant, Realm, Swing
from delvegen.expedition.entries import Ability, Gear
from delvegen.expedition.fighters import Fighter
from delvegen.expedition.rolls import Check, Step, multiple
from delvegen.expedition.rulebook import Rulebook

MOST_ROUNDS = 30
_ACTIVE_DRAIN = 10
_TRICK_PERCENT = 15


class Ground(NamedTuple):
    close: bool = False  # the sides start at arm's length
    dark: int = 0  # from 10 to 50, where sight is poor
    position: int = 0  # from 5 to 20, held by the first side throughout
    realm: Realm = "stone"


class Combat:
    def __init__(
        self, book: Rulebook, sides: Sequence[Sequence[Fighter]], ground: Ground, stream: Stream
    ) -> None:
        self.book, self.ground, self.stream, self.dark = book, ground, stream, ground.dark
        self.all = [Combatant(each, side) for side, team in enumerate(sides) for each in team]
        self.steps: list[Step] = []
        self.rounds = 0
        for one in self.all if ground.close else ():
            one.close = self.foes(one)

    def foes(self, one: Combatant) -> list[Combatant]:
        return [each for each in self.all if each.side != one.side and each.standing]

    @property
    def winner(self) -> int | None:
        """The side that is left on the field, if only one is."""
        sides = {each.side for each in self.all if each.standing}
        return min(sides) if len(sides) == 1 else None

    def play(self) -> "Combat":
        order = sorted(self.stream.shuffled(self.all), key=lambda c: -c.fighter.score("move"))
        for one in order if self.ground.realm == "stone" else ():
            self._prepare(one)
        while self.rounds < MOST_ROUNDS and all(map(self.foes, order)):
            self.rounds += 1
            self.steps.append(Step("round", amount=self.rounds))
            for one in order:
                one.defences = 0
            for one in order:
                if one.standing and self.foes(one):
                    self._turn(one)
                    one.defended = False
        return self

    def recover(self) -> list[Step]:
        """The tests that the surviving characters make afterwards."""
        living = [c.fighter for c in self.all if c.fighter.alive and not c.fighter.creature]
        return [s for f in living for s in (*wounds.recover(f, self.stream), *wounds.treat(f))]

    def _test(self, one: Combatant, ability: Ability) -> Check:
        ability = "transcend" if self.ground.realm == "shallows" else ability
        return one.fighter.test(ability, self.stream, *one.modifiers(ability))

    def _prepare(self, one: Combatant) -> None:
        fighter = one.fighter
        if draught := fighter.bears("draught"):
            ability = max(attacks.DEFENCES, key=lambda a: fighter.score(a) * (a != "transcend"))
            one.boons[ability] = (draught.name, Dice.parse("5d10").roll(self.stream))
            fighter.gear.remove(draught)
        if not self.ground.close and not (self.ground.position and one.side == 0):
            lookout = max(self.foes(one), key=lambda each: each.fighter.score("find"))
            hiding, seeking = self._test(one, "hide"), self._test(lookout, "find")
            if multiple(hiding, seeking):
                edge = min(20, 5 + (hiding.margin - seeking.margin) // 10 * 5)
                one.edges.append(("position", edge))
                names = fighter.name, lookout.fighter.name
                self.steps.append(Step("hides", *names, checks=(hiding, seeking), amount=edge))

    def _turn(self, one: Combatant) -> None:
        fighter, foes = one.fighter, self.foes(one)
        spell, one.spell = one.spell, ""
        if spell:
            self.steps.append(Step(spell, fighter.name))
            if spell == "controlled":
                self._strike(one, one, attacks.choose(one, one, self.ground.realm))
            one.last_weapon = None
            return None
        self._stoke(one)
        near = [each for each in foes if each in one.close]
        if one.defended and self._is_beaten(one):
            return self._break_away(one, near or foes)
        target = self.stream.pick(near or foes)
        swing = attacks.choose(one, target, self.ground.realm)
        if self.ground.realm == "stone" and swing.ability == "fight" and not near:
            run = self._test(one, "move")
            kind = "closes" if run.passed else "closes_late"
            self.steps.append(Step(kind, fighter.name, target.fighter.name, checks=(run,)))
            if run.passed or self.rounds > 1 or "natural" in swing.weapon.qualities:
                one.close.append(target)
                target.close.append(one)
                if not run.passed:
                    return None
                swing = attacks.choose(one, target, "stone")
            else:
                self.steps[-1] = Step("throws", fighter.name, target.fighter.name, checks=(run,))
        if not fighter.creature and target in one.close and self.stream.chance(_TRICK_PERCENT):
            one.edges.append(("dirty trick", self.stream.between(2, 5)))
        beside = [each for each in foes if each is not target and "area" in swing.weapon.qualities]
        for each in (target, *beside):
            one.edges.append(("position", self.ground.position if one.side == 0 else 0))
            self._strike(one, each, swing)
        return None

    def _stoke(self, one: Combatant) -> None:
        """Engine armour runs while its wearer has more than half their Body to feed it."""
        body, suit = one.fighter.body, one.fighter.bears("active")
        one.active = bool(suit) and self.ground.realm == "stone" and 2 * body.now > body.full + 20
        if suit and one.active:
            body.now, body.cap = body.now - _ACTIVE_DRAIN, body.cap - _ACTIVE_DRAIN
            self.steps.append(Step("stokes", one.fighter.name, what=suit.name, left=body.now))

    def _is_beaten(self, one: Combatant) -> bool:
        fighter = one.fighter
        pools = [fighter.mind, fighter.body] if self.ground.realm == "stone" else [fighter.mind]
        friends = [each for each in self.all if each.side == one.side]
        routed = 2 * sum(each.standing for each in friends) < len(friends)
        return routed or any(3 * pool.now <= pool.full for pool in pools)

    def _break_away(self, one: Combatant, foes: list[Combatant]) -> None:
        chaser = max(foes, key=lambda each: each.fighter.score("move"))
        checks = self._test(one, "move"), self._test(chaser, "move")
        one.gone, one.last_weapon = bool(multiple(*checks)), None
        one.caught_by.append(chaser)
        kind = "escapes" if one.gone else "caught"
        self.steps.append(Step(kind, one.fighter.name, chaser.fighter.name, checks=checks))

    def _strike(self, one: Combatant, other: Combatant, swing: Swing) -> None:
        step = attacks.attack(one, other, swing, self.ground.realm, self.dark, self.stream)
        self.steps.append(step)
        weapon = swing.weapon
        if "mantra" in weapon.qualities:
            other.heard.append(weapon.id)
        if step.kind == "hits":
            if "freezes" in weapon.qualities or "controls" in weapon.qualities:
                other.spell = "frozen" if "freezes" in weapon.qualities else "controlled"
            if "reveals" in weapon.qualities and "seen" not in other.heard:
                other.heard.append("seen")
                score = other.fighter.score("transcend")
                self.steps.append(Step("reveals", step.who, step.whom, weapon.name, amount=score))
            self._fall(other, one, weapon)
        if weapon.destructive:
            self._destroy(one, other, weapon)

    def _fall(self, one: Combatant, by: Combatant, weapon: Gear) -> None:
        fighter = one.fighter
        if fighter.mind.now <= 0:
            kind = "erased"
        elif fighter.body.now <= 0 and self.ground.realm == "stone":
            kind = "dies" if fighter.has_corpse else "destroyed"
        else:
            return
        one.gone = fighter.severed = True
        self.steps.append(Step(kind, fighter.name, by.fighter.name, weapon.name))

    def _destroy(self, one: Combatant, target: Combatant, weapon: Gear) -> None:
        roll = self.stream.between(1, 10) + 2 * weapon.destructive
        rows = sorted(self.book.destruction, key=lambda row: row.upto)
        row = next((each for each in rows if roll <= each.upto), rows[-1])
        self.steps.append(Step("destructive", what=row.text, amount=roll))
        self.dark = min(50, self.dark + row.dust)
        target.stripped += row.strips
        for each in self.all if row.splash else ():
            if each.standing and (row.everyone or each.side == target.side):
                body = each.fighter.body
                dealt, _ = attacks.wound(each, body, Dice.parse(row.splash).roll(self.stream))
                left = max(0, body.now)
                self.steps.append(Step("splashed", each.fighter.name, amount=dealt, left=left))
                self._fall(each, one, weapon)
