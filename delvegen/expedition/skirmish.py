"""A fight between sides that a GM has named, once or many times over."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from delvegen import limits
from delvegen.chance import Dice, Stream
from delvegen.errors import DelvegenError, unknown
from delvegen.expedition.characters import roll_character
from delvegen.expedition.combat import Combat, Ground
from delvegen.expedition.entries import ABILITIES, Bonuses, Creature
from delvegen.expedition.fighters import Fighter, from_creature, from_sheet
from delvegen.expedition.rolls import Step
from delvegen.expedition.rulebook import Rulebook, as_id, look_up
from delvegen.expedition.sheets import Sheet, legal, read_sheets

Entrant = Sheet | Creature

_MOST_ON_A_SIDE = 50


class Profile(Struct, frozen=True):
    """Someone as they stand at one moment."""

    name: str
    kind: str
    scores: Bonuses
    body: int
    mind: int
    armour: int
    gear: tuple[str, ...]


class Skirmish(Struct, frozen=True):
    sides: list[list[Profile]]
    steps: list[Step]
    rounds: int
    winner: int | None
    recovery: list[Step]


class Odds(Struct, frozen=True):
    sides: list[list[Profile]]
    fights: int
    wins: tuple[int, int]
    draws: int
    rounds: int  # in all
    deaths: dict[str, int]
    escapes: dict[str, int]


def profile(book: Rulebook, entrant: Entrant, fighter: Fighter) -> Profile:
    kind = "creature"
    if isinstance(entrant, Sheet):
        kind = book.archetypes[entrant.archetype].called(entrant.sex)
    gear = tuple(f"{g.name} ({g.damage})" if g.damage else g.name for g in fighter.gear)
    scores = {ability: fighter.score(ability) for ability in ABILITIES}
    pools = fighter.body.now, fighter.mind.now
    return Profile(fighter.name, kind, scores, *pools, fighter.armour, gear)


def enlist(book: Rulebook, word: str, stream: Stream) -> list[Entrant]:
    """A saved sheet, an archetype or a creature, with `+gear` or `:number` after it."""
    try:
        if Path(word).is_file():
            return [*read_sheets(book, Path(word))]
    except (OSError, ValueError):
        raise DelvegenError(f"'{word[:60]}' cannot be the name of a file.") from None
    match = re.fullmatch(r"(.*?)(?::([0-9]{1,9}))?", word, re.DOTALL)
    assert match, "the pattern admits any text"
    name, *extras = match[1].split("+")
    number, gear = int(match[2] or 1), tuple(look_up(book.gear, "gear", g).id for g in extras)
    if not 1 <= number <= _MOST_ON_A_SIDE:
        raise DelvegenError(f"'{word}' asks for {number}. Give from 1 to {_MOST_ON_A_SIDE}.")
    if creature := book.creatures.get(as_id(name)):
        if gear:
            raise DelvegenError(f"'{word}': a creature carries no gear.")
        return [creature] * number
    if kind := book.archetypes.get(as_id(name)):
        sheets = [roll_character(book, kind, stream) for _ in range(number)]
    elif Path(name).suffix or "/" in name:
        sheets = read_sheets(book, Path(name)) * number
    else:
        known = [*book.archetypes.ids(), *book.creatures.ids()]
        raise DelvegenError(unknown("sheet, archetype or creature", name, known))
    return [legal(book, replace(s, gear=(*s.gear, *gear)), f"'{word}'") for s in sheets]


def draw_up(
    book: Rulebook, party: Sequence[str], against: Sequence[str], stream: Stream
) -> list[list[Entrant]]:
    """The two sides. Any that is not named is rolled."""
    party = party or [kind.id for kind in stream.sample(book.archetypes, 3)]
    if not against:
        creature = book.creatures.pick(stream, lambda each: each.band)
        against = [f"{creature.id}:{Dice.parse(creature.number).roll(stream)}"]
    sides = [[e for word in side for e in enlist(book, word, stream)] for side in (party, against)]
    for side in sides:
        limits.refuse_above(_MOST_ON_A_SIDE, len(side), "The number on one side")
        for each in side:
            if isinstance(each, Creature) and each.sea:
                rule = "The rule is that what lives in the Deep Sea is met only on a dive."
                raise DelvegenError(f"The {each.name} cannot fight here. {rule}")
    return sides


def _field(book: Rulebook, sides: list[list[Entrant]]) -> list[list[Fighter]]:
    """Fresh fighters, numbered where they share a name."""
    teams = [
        [from_sheet(book, e) if isinstance(e, Sheet) else from_creature(e) for e in side]
        for side in sides
    ]
    everyone = [fighter for team in teams for fighter in team]
    shared, seen = Counter(fighter.name for fighter in everyone), Counter[str]()
    for fighter in everyone:
        if shared[name := fighter.name] > 1:
            seen[name] += 1
            fighter.name = f"{name.removeprefix('the ')} {seen[name]}"
    return teams


def _profiles(book: Rulebook, sides: list[list[Entrant]]) -> list[list[Profile]]:
    pairs = zip(sides, _field(book, sides), strict=True)
    return [[profile(book, *pair) for pair in zip(*side, strict=True)] for side in pairs]


def check_ground(ground: Ground) -> None:
    if ground.dark and not 10 <= ground.dark <= 50:
        raise DelvegenError("The rule is that poor visibility costs from 10 to 50.")
    if ground.position and not 5 <= ground.position <= 20:
        raise DelvegenError("The rule is that a good position gives from 5 to 20.")


def fight_once(
    book: Rulebook, sides: list[list[Entrant]], ground: Ground, dice: Stream
) -> Skirmish:
    combat = Combat(book, _field(book, sides), ground, dice).play()
    after = combat.recover()
    return Skirmish(_profiles(book, sides), combat.steps, combat.rounds, combat.winner, after)


def fight_often(
    book: Rulebook,
    sides: list[list[Entrant]],
    ground: Ground,
    dice: Stream,
    count: int,
    after_each: Callable[[], None] = lambda: None,
) -> Odds:
    wins, deaths, escapes = Counter[int | None](), Counter[str](), Counter[str]()
    rounds = 0
    for _ in range(count):
        combat = Combat(book, _field(book, sides), ground, dice).play()
        wins[combat.winner] += 1
        rounds += combat.rounds
        for each in combat.all:
            deaths[each.fighter.name] += not each.fighter.alive
            escapes[each.fighter.name] += each.gone and each.fighter.alive
        after_each()
    tallies = (wins[0], wins[1]), wins[None], rounds, dict(deaths), dict(escapes)
    return Odds(_profiles(book, sides), count, *tallies)
