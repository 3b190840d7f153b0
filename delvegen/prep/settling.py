"""What a standing hold has: its people, its stores and the rock in front of it."""

from collections.abc import Iterator

from delvegen.grammar import Fact, Ref
from delvegen.prep.folk import named, portrait
from delvegen.prep.packet import Item
from delvegen.prep.situation import Situation
from delvegen.record.state import GATE
from delvegen.world import Biome, start_rules


def founders(now: Situation) -> Iterator[Item | None]:
    for life in now.hold.people.values():
        traits = ", ".join(trait.replace("_", "-") for trait in life.person.traits)
        yield now.item([named(now, life), [traits], portrait(now, life)[0]])


def stores(now: Situation) -> Iterator[Item | None]:
    hold = now.hold
    rooms = dict.fromkeys(s.working_room.name for s in hold.dug if s.working_room)
    facts: dict[str, Fact] = {
        **{name: str(hold.stocks[name]) for name in ("resources", "goods")},
        "soldiers": len(hold.soldiers()),
        "materials": [label.name for label, _ in hold.materials.values()],
        "rooms": list(rooms),
        "relics": [Ref(r.id) for r in hold.relics if r.holder in (hold.id, *hold.people)],
    }
    armed = ["armed"] if hold.soldiers() else []
    for part in ("mouths", "stocks", "materials", "rooms", "relics"):
        yield now.say(f"stores/{part}", now.stream("stores"), facts, armed)


def conditions(now: Situation) -> Iterator[Item | None]:
    biome = now.content.table("biomes", Biome).get(now.hold.charter.land[0])
    # The first rule gives the stores before the journey, which has since been paid for.
    for rule in start_rules(biome.start)[1:] if biome else ():
        yield now.item([[rule]])
    facts: dict[str, Fact] = {"strength": str(now.hold.dig_strength)}
    for part in ("digging", "table"):
        yield now.say(f"rules/{part}", now.stream("rules"), facts, [now.hold.charter.digging])


def squares(now: Situation) -> Iterator[Item | None]:
    for square in now.hold.squares.values():
        if square.dug is None:
            side = "west of" if square.column < GATE[1] else "east of"
            is_hard = (square.dig_value or 0) >= now.hold.dig_strength
            going = "impassable" if square.impassable else "hard" if is_hard else "soft"
            facts: dict[str, Fact] = {
                "side": "below" if square.depth else side,
                "value": None if square.dig_value is None else str(square.dig_value),
            }
            yield now.say("square", now.stream("square", square.id), facts, [going])
