"""A dive: down through the levels of the Deep Sea in order, past whatever lives there."""

from delvegen.chance import Stream
from delvegen.errors import DelvegenError
from delvegen.expedition.combat import Combat, Ground
from delvegen.expedition.entries import Creature, Gear
from delvegen.expedition.fighters import Fighter, from_creature
from delvegen.expedition.rolls import Step, check
from delvegen.expedition.rulebook import Rulebook

LEVELS, ABYSS = 10, 6
RETRY, DRAIN = 10, 5
TRAINED = 50  # the Transcend of someone who dives by trade
_MOST_TRIES = 4
_MEETING_PERCENT = 35


def bar_to_diving(fighter: Fighter) -> str:
    """The rule that keeps someone out of the Deep Sea, if any does."""
    if fighter.mindless:
        return "an Engineheart has no mind that the Deep Sea can touch"
    if buoy := fighter.bears("bars_sea"):
        return f"the {buoy.name} keeps its bearer out of the Deep Sea"
    return "" if fighter.bears("opens_sea") else "a dive needs an Eye Disk"


def drift(fallen: Fighter, stream: Stream) -> Step:
    """One turn of a slain mind in the Sea."""
    holding = check(stream, "mind", fallen.mind.now)
    lost = 0 if holding.passed else min(DRAIN, fallen.mind.now)
    fallen.mind.now -= lost
    return Step("drifts", fallen.name, checks=(holding,), amount=lost, left=fallen.mind.now)


class Dive:
    def __init__(self, book: Rulebook, diver: Fighter, stream: Stream) -> None:
        if bar := bar_to_diving(diver):
            raise DelvegenError(f"{diver.name} cannot dive. The rule is that {bar}.")
        self.book, self.diver, self.stream = book, diver, stream
        self.steps: list[Step] = []
        self.level = 0
        self.adrift: Fighter | None = None  # a mind that drains while the diver takes turns
        self.met: list[tuple[Creature, str]] = []  # each, and how the meeting ended
        self.gifts: list[Gear] = []

    @property
    def incarnates(self) -> bool:
        """Whether the diver has brought a mind down to the Abyss."""
        return self.level >= ABYSS and self.diver.mind.now > 0

    def turn(self) -> None:
        fallen = self.adrift
        if fallen and fallen.mind.now > 0 and not fallen.bears("keeps_mind"):
            self.steps.append(drift(fallen, self.stream))

    def descend(self, level: int, meetings: int = _MEETING_PERCENT) -> bool:
        """Go down to a level. False if the diver is stopped, or driven back, on the way."""
        while self.level < level:
            if not self._enter(self.level + 1):
                return False
            if self.stream.chance(meetings) and self.meet() in ("fled", "erased"):
                return False
        return True

    def _enter(self, level: int) -> bool:
        diver = self.diver
        for failures in range(_MOST_TRIES):
            self.turn()
            tried = diver.test("transcend", self.stream, ("failed tries", -RETRY * failures))
            kind = "enters" if tried.passed else "balks"
            self.steps.append(Step(kind, diver.name, checks=(tried,), amount=level))
            if tried.passed:
                self.level, diver.deepest = level, max(level, diver.deepest)
                if level == ABYSS:
                    diver.body.now = 0
                    self.steps.append(Step("departs", diver.name))
                return True
        self.steps.append(Step("gives_up", diver.name, amount=level))
        return False

    def meet(self, hunting: bool = False) -> str:
        """Meet something of this level: granted, subdued, escaped, fled, erased, or nothing."""

        def lives_here(creature: Creature) -> bool:
            return creature.sea == self.level and not (hunting and creature.grants)

        creature = self.book.creatures.find(self.stream, lives_here)
        if creature is None:
            return ""
        self.turn()
        self.steps.append(Step("meets", self.diver.name, creature.name, creature.id))
        outcome = "granted" if self._audience(creature) else self._fight(creature)
        self.met.append((creature, outcome))
        return outcome

    def _audience(self, creature: Creature) -> bool:
        gift, diver = self.book.gear.get(creature.grants), self.diver
        if not gift:
            return False
        plea = diver.test("transcend", self.stream)
        kind = "granted" if plea.passed else "spurned"
        self.steps.append(Step(kind, diver.name, f"the {creature.name}", gift.name, (plea,)))
        if plea.passed and gift not in diver.gear:
            diver.gear.append(gift)
            self.gifts.append(gift)
        return plea.passed

    def _fight(self, creature: Creature) -> str:
        foe, ground = from_creature(creature), Ground(realm="shallows")
        if self.level >= ABYSS:
            ground = Ground(realm="abyss")
        combat = Combat(self.book, [[self.diver], [foe]], ground, self.stream).play()
        self.steps += [step for step in combat.steps if step.kind != "round"]
        if self.diver.mind.now <= 0:
            return "erased"
        self.steps += combat.recover()
        return "subdued" if foe.mind.now <= 0 else "escaped" if combat.winner == 0 else "fled"
