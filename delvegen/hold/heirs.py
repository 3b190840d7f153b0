"""A later hold: where it stands, and what comes down to it from an earlier one."""

from typing import Literal

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.culture.arms import difference
from delvegen.culture.names import hold_name
from delvegen.errors import DelvegenError
from delvegen.grammar import Name
from delvegen.hold.founding import arrive, gather
from delvegen.hold.legacy import bequeath, reopen
from delvegen.hold.other_holds import party_from
from delvegen.hold.seasons import Calendar, Game
from delvegen.record import changes as c
from delvegen.record.events import Charter, Event, Record
from delvegen.record.state import Hold, Life
from delvegen.record.things import SEASONS
from delvegen.world import Biome
from delvegen.world.factions import reaches
from delvegen.world.home import pinned_biome

Venture = Literal["fresh", "split", "resettle"]
Inherit = Literal["none", "some", "all"]

_FEWEST_TO_SPLIT = 24
_LONG_AFTER = 8  # years
_NEEDS = {
    "split": f"a standing hold of {_FEWEST_TO_SPLIT} dwarves or more",
    "resettle": "an empty ruin",
}
_SHARES: dict[Inherit, int] = {"none": 0, "some": 50, "all": 100}


def found_another(
    content: Content,
    record: Record,
    seed: str,
    history: int = 0,
    venture: Venture = "fresh",
    elder_id: str | None = None,
    inherit: Inherit = "some",
    name: str | None = None,
    biome: str | None = None,
    hex_id: str | None = None,
) -> str:
    """Found a hold in the coming spring, play that season, and return the new hold's id."""
    calendar = Calendar(content, record, seed, history)
    while record.turns % len(SEASONS):
        calendar.step()
    elder, hold_id = _elder(calendar, venture, elder_id), f"h{len(record.charters) + 1}"
    stream, world = Stream(seed, "founding", hold_id), record.world
    if venture == "resettle" and (biome or hex_id):
        raise DelvegenError("A ruin is resettled where it stands. Leave out the biome and hex.")
    site = elder.charter.hex
    if venture != "resettle":
        site = _site(content, record, stream, site, venture == "split", biome, hex_id)
    earned = [x.room.id for x in elder.dug if x.room] + sorted(_units(record, elder))
    unlocked = [each for each in dict.fromkeys(earned) if stream.chance(_SHARES[inherit])]
    land = world.land(site)
    rules, ways = elder.charter, reaches(world, record.factions, site)
    record.charters.append(
        Charter(
            hold_id,
            site,
            land,
            rules.digging,
            rules.combat,
            record.turns,
            elder.id,
            (*unlocked,),
            ways,
        )
    )
    record.names[hold_id] = Name(name or hold_name(content, stream.branch("name"), land))
    calendar = Calendar(content, record, seed, history)
    calendar.state.turn = record.turns
    game, old = calendar.games[hold_id], calendar.games[elder.id]
    game.stream = old.stream = stream
    _settle(game, old, venture, seed, _SHARES[inherit])
    calendar.step()
    return hold_id


def _units(record: Record, hold: Hold) -> set[str]:
    changes = (x for event in record.events if event.hold == hold.id for x in event.changes)
    return {change.unit.id for change in changes if isinstance(change, c.Enlist)}


def _elder(calendar: Calendar, venture: Venture, wanted: str | None) -> Hold:
    holds = list(calendar.state.holds.values())
    lived_in = [hold.charter.hex for hold in holds if not hold.ruin]
    fits = {
        "fresh": holds,
        "split": [each for each in holds if not each.ruin and len(each.people) >= _FEWEST_TO_SPLIT],
        "resettle": [each for each in holds if each.ruin and each.charter.hex not in lived_in],
    }[venture]
    fits = [hold for hold in fits if wanted in (None, hold.id)]
    if not fits:
        lack = f"{calendar.record.names[wanted].full} is not one" if wanted else "there is none"
        raise DelvegenError(f"--venture {venture} needs {_NEEDS[venture]}, and {lack}.")
    return fits[-1]


def _site(
    content: Content,
    record: Record,
    stream: Stream,
    start: str,
    near: bool,
    biome: str | None,
    hex_id: str | None,
) -> str:
    world, biomes = record.world, content.table("biomes", Biome)
    wanted = pinned_biome(biomes, biome).id if biome else None
    taken = {*(site.hex for site in world.sites), *(charter.hex for charter in record.charters)}
    places = [world.hex(hex_id)] if hex_id else world.hexes
    kinds = {region.id: region.biome for region in world.regions}
    free = [
        (place.id, land.weight + 1)
        for place in places
        if place.id not in taken and wanted in (None, place.biome)
        if (land := biomes.get(place.biome)) and land.habitable
    ]
    if not free:
        where = f"Hex {hex_id} is not" if hex_id else "This map has no"
        raise DelvegenError(f"{where} empty {wanted or 'land'} where a hold could be founded.")
    # A daughter hold keeps within a few days of its mother, and strangers keep their distance.
    apart = range(2, 6) if near else range(4, 13)
    free = [each for each in free if world.distance(start, each[0]) in apart] or free
    claimed = {place for faction in record.factions for place in faction.territory}
    free = [each for each in free if each[0] not in claimed] or free
    typical = {place.id for place in places if place.biome == kinds[place.region]}
    free = [each for each in free if each[0] in typical] or free  # which their region's name fits
    return stream.weighted([place for place, _ in free], [weight for _, weight in free])


def _settle(game: Game, old: Game, venture: Venture, seed: str, share: int) -> None:
    elder = old.hold
    party = party_from(game.state, elder, 6 if venture == "split" else 3 if elder.ruin else 0)
    cause = _send_off(old, game.hold, party).id if venture == "split" else ""
    gathering = gather(game, party, cause)
    if venture == "fresh":
        plan = game.draw(game.pools.get("departure", []), trigger=gathering)
        departure = game.perform(plan) if plan else gathering
    else:
        kind = "left_as_daughter_hold" if venture == "split" else "returned_to_ruin"
        scene = game.scene(kind, gathering.id)
        scene.cast("founder", game.hold.people[gathering.cast["founder"]])
        scene.cast("elder", elder)
        if elder.ruin:
            is_soon = game.state.year - elder.latest["fall"].year < _LONG_AFTER
            scene.tag("soon_after" if is_soon else "long_after")
        departure = game.finish(scene)
    borne = elder.arms if venture != "fresh" else None
    arms = difference(game.content, borne, game.stream) if borne else None
    founding = arrive(game, gathering, departure, seed, arms)
    if venture == "resettle":
        reopen(game, elder, founding)
    bequeath(game, old, founding, party, share, is_kin=venture != "fresh")
    game.settle()


def _send_off(old: Game, daughter: Hold, party: list[Life]) -> Event:
    scene = old.scene("daughter_hold_departs")
    if party:
        scene.cast("founder", party[0])
    scene.cast("daughter", daughter)
    scene.event.facts["gone"] = len(party)
    for life in party:
        scene.remove(life, died=False)
    return old.finish(scene)
