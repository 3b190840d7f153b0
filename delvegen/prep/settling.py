"""What a standing hold has: its people, its stores, its places and the rock in front of it."""

from collections.abc import Collection, Iterator

from delvegen.grammar import Fact, Text
from delvegen.hold import event_rules
from delvegen.prep.folk import look, named
from delvegen.prep.future import Future
from delvegen.prep.packet import Item
from delvegen.prep.situation import Situation
from delvegen.record.state import GATE, Square
from delvegen.story.subjects import level
from delvegen.triggers.rules import Discovery
from delvegen.world import Biome, start_rules

_MATERIALS = 8  # the latest are enough to describe a hold by
_RULINGS = 3


def founders(now: Situation) -> Iterator[Item | None]:
    for life in now.hold.people.values():
        traits = ", ".join(trait.replace("_", "-") for trait in life.person.traits)
        yield now.item([named(now, life), [traits], look(now, life)])


def stores(now: Situation) -> Iterator[Item | None]:
    hold = now.hold
    facts: dict[str, Fact] = {
        **{name: str(hold.stocks[name]) for name in ("resources", "goods")},
        "soldiers": len(hold.soldiers()),
        "materials": list[Fact](x.name for x, _ in hold.materials.values())[-_MATERIALS:],
        "relics": [now.subject(r) for r in hold.relics if r.holder in (hold.id, *hold.people)],
    }
    armed = ["armed"] if hold.soldiers() else []
    for part in ("mouths", "stocks", "materials", "relics", "dress", "oddments"):
        yield now.say(f"stores/{part}", now.stream("stores", part), facts, armed)


def places(now: Situation) -> Iterator[Item | None]:
    """Level by level, so that a scene can be set without the picture."""
    lairs = {foe.lair for foe in now.hold.foes}
    notable = [x for x in now.hold.dug if x.room or x.name or x.fluid or x.id in lairs]
    for depth in range(now.hold.deepest + 1):
        squares = [x for x in notable if x.depth == depth]
        rooms: list[Fact] = [*dict.fromkeys(_place(now, square) for square in squares)]
        yield now.say("places", now.stream("places"), {"level": level(depth), "rooms": rooms})


def _place(now: Situation, square: Square) -> Text | None:
    state = square.fluid or ("wrecked" if square.ruined_by else "sound")
    symbol = "place/named" if square.name else "place/plain"
    return now.voice.best(symbol, {"place": now.witness.subject(square)}, [state])


def conditions(now: Situation) -> Iterator[Item | None]:
    """First as rulings for any game system, then as the digging rules have them."""
    stream, tags = now.stream("rules"), [now.hold.charter.digging]
    for _ in range(_RULINGS):
        yield now.say("rules/land", stream)
    biome = now.content.table("biomes", Biome).get(now.hold.charter.land[0])
    # The stores and the materials are listed above, as they stand after the journey.
    rules = start_rules(biome.start)[1 : -1 if biome.start.materials else None] if biome else []
    facts: dict[str, Fact] = {"strength": str(now.hold.dig_strength)}
    facts["rules"] = " ".join(rules) or None
    for part in ("work", "site", "digging"):
        yield now.say(f"rules/{part}", stream, facts, tags)


def squares(now: Situation, future: Future | None) -> Iterator[Item | None]:
    """The GM is also told what each holds."""
    coming = {square.id: rule for square, rule in future.finds()} if future else {}
    for square in now.hold.squares.values():
        if square.dug is None:
            side = "west of" if square.column < GATE[1] else "east of"
            is_hard = (square.dig_value or 0) >= now.hold.dig_strength
            going = "impassable" if square.impassable else "hard" if is_hard else "soft"
            facts: dict[str, Fact] = {
                "side": "below" if square.depth else side,
                "value": None if square.dig_value is None else str(square.dig_value),
            }
            cells = now.cells("square", now.stream("square", square.id), facts, [going])
            if future and not square.impassable:
                find = coming.get(square.id) or _everyday_find(now, square, coming.values())
                coming |= {square.id: find} if find else {}
                cells += [[f"{find.name}."]] if find else []
            yield now.item(cells)


def _everyday_find(
    now: Situation, square: Square, taken: Collection[Discovery]
) -> Discovery | None:
    """For a square that the simulation's miners will leave alone."""
    finds = (
        rule
        for rule in event_rules(now.content)
        if isinstance(rule, Discovery) and rule not in taken
    )
    plain = [x for x in finds if not x.interest and x.depths[0] <= square.depth <= x.depths[1]]
    return now.stream("find", square.id).pick(plain) if plain else None
