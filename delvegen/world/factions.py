"""The powers around the hold: who leads them, what they want, and how they stand."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar import Name
from delvegen.world.atlas import World
from delvegen.world.journeys import days_from, territories
from delvegen.world.peoples import Circumstance, People, Stance, Want

NEAR, FAR = 7, 14  # hexes


class Leader(Struct, frozen=True):
    name: str
    short: str
    sex: Literal["female", "male"]
    title: str
    age: int


class Relation(Struct, frozen=True):
    faction: str
    stance: int
    reason: str


class Faction(Struct, frozen=True):
    id: str
    name: str
    short: str
    people: str
    folk: str
    one: str
    adjective: str
    seat: str
    hex: str
    days: int  # of travel to the hold
    bearing: str  # from the hold
    leader: Leader
    titles: tuple[str, str]  # female, male
    lifespan: int
    want: str
    wants: str
    goods: tuple[str, ...]
    territory: tuple[str, ...]
    stance: int = 0  # toward the hold, from -5 to 5
    reason: str = ""
    relations: tuple[Relation, ...] = ()


def roll_factions(content: Content, seed: str, world: World) -> tuple[Faction, ...]:
    peoples, wants = content.table("peoples", People), content.table("wants", Want)
    seats = [site for site in world.sites if site.seat]
    days, lands = days_from(world, world.home, seats), territories(world, seats)
    factions: list[Faction] = []
    for number, seat in enumerate(seats, 1):
        stream, people = Stream(seed, "factions", number), peoples[seat.people or ""]
        realm, taken = stream.pick(people.realms), [faction.want for faction in factions]
        own = [want for want in wants if want.id in people.wants] or list(wants)
        want = stream.weighted(own, [1 + w.weight * (1 if w.id in taken else 8) for w in own])
        titles = (realm.female, realm.male)
        factions.append(
            Faction(
                id=f"f{number}",
                name=f"the {realm.name} of {seat.name}",
                short=seat.name,
                people=people.id,
                folk=people.folk,
                one=people.one,
                adjective=people.adjective,
                seat=seat.id,
                hex=seat.hex,
                days=days[seat.hex],
                bearing=world.bearing(world.home, seat.hex),
                leader=_leader(
                    content, people.id, titles, people.lifespan, stream.branch("leader")
                ),
                titles=titles,
                lifespan=people.lifespan,
                want=want.id,
                wants=stream.branch("wording").pick(want.phrases),
                goods=tuple(stream.sample(people.goods, stream.between(2, 3))),
                territory=lands[seat.id],
            )
        )
    return _take_stances(content, Stream(seed, "stances"), world, factions)


def new_leader(content: Content, faction: Faction, stream: Stream) -> Leader:
    return _leader(content, faction.people, faction.titles, faction.lifespan, stream)


def faction_names(factions: tuple[Faction, ...]) -> dict[str, Name]:
    """The names of the factions, and of their first leaders under ids such as "f1.1"."""
    names = {}
    for faction in factions:
        names[faction.id] = Name(faction.name, faction.short)
        names[f"{faction.id}.1"] = Name(faction.leader.name, faction.leader.short)
    return names


def _leader(
    content: Content, people: str, titles: tuple[str, str], lifespan: int, stream: Stream
) -> Leader:
    from delvegen.culture.names import foreigner  # Faker is slow to import.

    sex: Literal["female", "male"] = "female" if stream.chance(50) else "male"
    age = lifespan * stream.between(30, 72) // 100
    name = foreigner(content, people, sex, stream.branch("name"))
    return Leader(name.full, name.short or name.full, sex, titles[sex == "male"], age)


def reaches(world: World, factions: tuple[Faction, ...], start: str) -> dict[str, tuple[int, str]]:
    """The days of travel and the bearing from another hex to each faction."""
    days = days_from(world, start, [world.site(f.seat) for f in factions])
    return {each.id: (days[each.hex], world.bearing(start, each.hex)) for each in factions}


def _take_stances(
    content: Content, stream: Stream, world: World, factions: list[Faction]
) -> tuple[Faction, ...]:
    table, peoples = content.table("stances", Stance), content.table("peoples", People)
    given: list[str] = []

    def choose(one: Faction, other: Faction | None) -> tuple[int, str]:
        parties = [one, other] if other else [one]
        own = stream.branch(*(party.id for party in parties))
        true = _circumstances(world, one, other)
        if not other and peoples[one.people].founders:
            true.add("founders")
        fitting = [
            reason
            for reason in table
            if reason.toward == ("faction" if other else "hold")
            and true.issuperset(reason.when)
            and true.isdisjoint(reason.unless)
            and (not reason.peoples or any(party.people in reason.peoples for party in parties))
            and (not reason.wants or any(party.want in reason.wants for party in parties))
        ]
        fresh = [reason for reason in fitting if reason.id not in given] or fitting
        reason = table.pick(own, lambda entry: any(entry is option for option in fresh))
        given.append(reason.id)
        return own.between(reason.low, reason.high), reason.id

    between = {
        (one.id, other.id): choose(one, other)
        for place, one in enumerate(factions)
        for other in factions[place + 1 :]
    }
    between |= {(other, one): stance for (one, other), stance in between.items()}
    done = []
    for one in factions:
        stance, reason = choose(one, None)
        relations = (Relation(o.id, *between[one.id, o.id]) for o in factions if o is not one)
        done.append(replace(one, stance=stance, reason=reason, relations=tuple(relations)))
    return tuple(done)


def _circumstances(world: World, one: Faction, other: Faction | None) -> set[Circumstance]:
    """What the map and their trades make true between a faction and another, or the hold."""
    there = other.hex if other else world.home
    distance = world.distance(one.hex, there)
    checks: dict[Circumstance, bool] = {
        "near": distance <= NEAR,
        "far": distance >= FAR,
        "downstream": _is_below(world, one.hex, there),
        "upstream": _is_below(world, there, one.hex),
        "same_region": world.hex(one.hex).region == world.hex(there).region,
    }
    if other:
        shared = any(goods in other.goods for goods in one.goods)
        checks |= {"same_want": one.want == other.want, "same_goods": shared}
    return {name for name, holds in checks.items() if holds}


def _is_below(world: World, lower: str, upper: str) -> bool:
    """Whether one river passes both places, within a hex, and `upper` first."""
    grid = world.grid
    above, below = ({grid.ids[c] for c in grid.within(grid.cell(h), 1)} for h in (upper, lower))
    for river in world.rivers:
        if not above.isdisjoint(river.hexes) and not below.isdisjoint(river.hexes):
            passed = [
                place in above for place in river.hexes if (place in above) != (place in below)
            ]
            if passed and passed[0] and not passed[-1]:
                return True
    return False
