"""Turn 0: who left home and why, and what they had when they opened the gate."""

from collections.abc import Sequence

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.culture.arms import Arms, roll_arms
from delvegen.culture.fashion import Fashion, roll_fashion
from delvegen.culture.names import first_hold_name
from delvegen.grammar import Name
from delvegen.hold import digging
from delvegen.hold.play import founding_rules
from delvegen.hold.seasons import Game
from delvegen.record import changes as c
from delvegen.record.events import FIRST_HOLD, Charter, Event, Record
from delvegen.record.replay import blank_state
from delvegen.record.state import Life
from delvegen.record.things import Person
from delvegen.triggers import newcomers
from delvegen.triggers.effects import appoint, supply
from delvegen.triggers.entries import Office
from delvegen.triggers.rules import Role
from delvegen.world import Biome, Faction, World, faction_names
from delvegen.world.peoples import People

_CAMP = {"food": 30, "beds": 24}  # what the founders can manage with no rooms at all


def found_hold(
    content: Content,
    seed: str,
    world: World,
    factions: tuple[Faction, ...],
    name: str | None = None,
    digging: str = "standard",
    combat: str = "standard",
) -> Record:
    charter = Charter(FIRST_HOLD, world.home, world.land(world.home), digging, combat)
    names = world.names() | faction_names(factions)
    names[charter.id] = Name(name or first_hold_name(content, seed, charter.land))
    record = Record(world, factions, [charter], names, [], turns=1)
    state = blank_state(record)
    game = Game(content, record, state, state.holds[charter.id], seed, founding_rules(content))
    game.stream = Stream(seed, "founding", charter.id)
    gathering = gather(game)
    plan = game.draw(game.pools.get("departure", []), trigger=gathering)
    arrive(game, gathering, game.perform(plan) if plan else gathering, seed)
    game.settle()
    return record


def faction_arms(content: Content, seed: str, faction: Faction) -> Arms:
    return roll_arms(content, Stream(seed, "arms", faction.id), (faction.people, faction.want))


def gather(game: Game, party: Sequence[Life] = (), *causes: str) -> Event:
    """The founders meet. Those of the `party` come from an earlier hold, and the first leads."""
    scene, hold, start = game.scene("gathering", *causes), game.hold, game.start
    peoples = game.content.table("peoples", People)
    for neighbour in hold.neighbours.values():
        if not neighbour.leader:
            newcomers.new_leader(scene, neighbour, neighbour.faction.leader)
        if peoples[neighbour.faction.people].founders and "faction" not in scene.roles:
            scene.cast("faction", neighbour)
    for life in party:
        scene.change(c.Move(life.id, "here"))
    table = game.content.table("offices", Office)
    founder = party[0] if party else newcomers.new_dwarf(scene, age=game.stream.between(48, 82))
    keeper = newcomers.new_dwarf(scene, age=game.stream.between(35, 70))
    for role, office, life in (("founder", "overseer", founder), ("keeper", "keeper", keeper)):
        scene.cast(role, life)
        appoint(scene, table[office], life)
    for _ in range(2):
        newcomers.new_dwarf(scene, Role(craft=("miner",)))
    newcomers.new_households(scene, game.stream.between(8, 16) - len(party))
    scene.stock("resources", start.resources)
    scene.stock("goods", start.goods)
    scene.change(c.Gain(_CAMP))
    scene.change(c.Gain(dict(start.gives)))
    for material in start.materials:
        supply(scene, material)
    scene.event.facts = {"come": len(hold.people)}
    return game.finish(scene)


def arrive(
    game: Game, gathering: Event, departure: Event, seed: str, arms: Arms | None = None
) -> Event:
    hold, content, scene = game.hold, game.content, game.scene("founding", departure.id)
    for role, thing_id in gathering.roles.items():
        scene.cast(role, game.state.thing(hold, thing_id))
    scene.tag(*(departure.tags if departure is not gathering else ()))
    scene.cast("place", digging.open_gate(scene))
    scene.event.facts["come"] = len(hold.people)
    founder, land = game.state.get(gathering.cast["founder"], Life).person, hold.charter.land
    herald = Stream(seed, "arms", hold.id)
    scene.change(c.Bear(arms or first_arms(content, herald, land, scene.event.tags, founder)))
    scene.change(c.Wear(first_fashion(content, Stream(seed, "fashion", hold.id), land)))
    return game.finish(scene)


def first_arms(
    content: Content, stream: Stream, land: Sequence[str], tags: Sequence[str], founder: Person
) -> Arms:
    """They speak of the land and its riches, of the `tags` of the departure, and of the founder."""
    return roll_arms(content, stream, (*land, *tags, *founder.traits, *_materials(content, land)))


def first_fashion(content: Content, stream: Stream, land: Sequence[str]) -> Fashion:
    return roll_fashion(content, stream, land, _materials(content, land))


def _materials(content: Content, land: Sequence[str]) -> Sequence[str]:
    return content.table("biomes", Biome)[land[0]].start.materials
