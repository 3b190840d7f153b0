"""A character or a creature in play: what it carries, and what it has left."""

from msgspec import Struct

from delvegen.chance import Stream
from delvegen.expedition.entries import ABILITIES, Ability, Bonuses, Creature, Gear, Technique
from delvegen.expedition.rolls import Check, Modifier, check
from delvegen.expedition.rulebook import Rulebook
from delvegen.expedition.sheets import Sheet, natural_scores

GHOST_BONUS = 5


class Pool(Struct):
    """Body or Mind. Recovery reaches only as far as the cap."""

    name: str
    full: int
    cap: int
    now: int

    @classmethod
    def of(cls, name: str, points: int) -> "Pool":
        return cls(name, points, points, points)

    def heal(self, points: int) -> int:
        gained = max(0, min(points, self.cap - self.now))
        self.now += gained
        return gained

    def mend(self, points: int) -> None:
        """A kit or safe rest, which raises the cap too."""
        self.cap = min(self.full, self.cap + points)
        self.heal(points)


class Ghost(Struct, frozen=True):
    name: str
    ability: Ability
    score: int


class Fighter(Struct, kw_only=True, eq=False):
    name: str
    scores: Bonuses
    body: Pool
    mind: Pool
    gear: list[Gear] = []
    hide: int = 0  # armour that it was born in
    studying: Technique | None = None
    knowledge: int = 0
    ghosts: list[Ghost] = []
    creature: Creature | None = None
    mindless: bool = False
    returns: int = 0
    deepest: int = 0
    severed: bool = False  # from the body, by violence
    festering: bool = False

    @property
    def alive(self) -> bool:
        return self.body.now > 0 and self.mind.now > 0

    @property
    def has_corpse(self) -> bool:
        return self.body.now > -self.body.full

    @property
    def technique(self) -> Technique | None:
        """The one being studied, once it is paid for."""
        return self.studying if self.studying and self.knowledge >= self.studying.cost else None

    @property
    def kit(self) -> list[Gear]:
        """The gear that works. A slain mind has only its mantras."""
        return [g for g in self.gear if "mantra" in g.qualities] if self.severed else self.gear

    @property
    def armour(self) -> int:
        learnt = self.technique.armour if self.technique else 0
        return self.hide + learnt + sum(gear.armour for gear in self.kit)

    def bears(self, quality: str) -> Gear | None:
        return next((gear for gear in self.gear if quality in gear.qualities), None)

    def can_use(self, gear: Gear) -> bool:
        return all(self.scores[ability] >= least for ability, least in gear.needs.items())

    def score(self, ability: Ability) -> int:
        score = self.scores[ability] + sum(gear.bonus.get(ability, 0) for gear in self.kit)
        if technique := self.technique:
            score += technique.bonus.get(ability, 0)
        return score + (GHOST_BONUS * len(self.ghosts) if ability == "transcend" else 0)

    def test(
        self, ability: Ability, stream: Stream, *modifiers: Modifier, half: bool = False
    ) -> Check:
        return check(stream, ability, self.score(ability), modifiers, half)


def from_sheet(book: Rulebook, sheet: Sheet) -> Fighter:
    gear = [book.gear[each] for each in dict.fromkeys(sheet.gear)]
    return Fighter(
        name=sheet.name,
        scores=natural_scores(book, sheet),
        body=Pool.of("Body", max(1, sheet.body + sum(each.body for each in gear))),
        mind=Pool.of("Mind", sheet.mind),
        gear=gear,
        studying=book.techniques.get(sheet.technique),
        knowledge=sheet.knowledge,
        mindless=book.archetypes[sheet.archetype].mindless,
        returns=sheet.returns,
        deepest=sheet.deepest,
    )


def from_creature(creature: Creature, name: str = "") -> Fighter:
    attack = Gear(
        id="natural",
        name=creature.attack,
        kind="sea" if creature.sea else "blast" if creature.ranged else "fight",
        damage=creature.damage,
        qualities=("natural", *creature.qualities),
    )
    return Fighter(
        name=name or f"the {creature.name}",
        scores=dict.fromkeys(ABILITIES, creature.skill) | creature.abilities,
        body=Pool.of("Body", creature.body),
        mind=Pool.of("Mind", creature.mind),
        gear=[attack],
        hide=creature.armour,
        creature=creature,
    )


def pack_of(creature: Creature, number: int) -> list[Fighter]:
    if number == 1:
        return [from_creature(creature)]
    return [from_creature(creature, f"{creature.name} {n}") for n in range(1, number + 1)]
