"""State is a replay of the record. One function applies a change, and it reads no table."""

from collections.abc import Iterator

from msgspec.structs import replace

from delvegen.record import changes as c
from delvegen.record.events import Event, Record
from delvegen.record.state import (
    Hold,
    Life,
    Lore,
    Neighbour,
    Square,
    State,
    Thing,
    Threat,
    Treasure,
)
from delvegen.record.things import Gives

STANCE_LIMIT = 10

_SHUT = 2  # seasons for which an event tagged `besieged` keeps the gate shut


def blank_state(record: Record) -> State:
    state = State()
    for charter in record.charters:
        hold = state.holds[charter.id] = Hold(id=charter.id, charter=charter)
        state.things[hold.id] = hold
        for faction in record.factions:
            stances = {relation.faction: relation.stance for relation in faction.relations}
            stances[hold.id] = faction.stance
            days, bearing = charter.reaches.get(faction.id, (faction.days, faction.bearing))
            seen = replace(faction, days=days, bearing=bearing)
            hold.neighbours[faction.id] = Neighbour(id=faction.id, faction=seen, stances=stances)
    return state


def replay(record: Record, until_turn: int | None = None) -> State:
    """The state at the end of a turn, or of the record."""
    state = blank_state(record)
    for event in record.events:
        if until_turn is not None and event.turn > until_turn:
            break
        enact(state, event)
    return state


def retrace(record: Record) -> Iterator[tuple[Event, State]]:
    """Each event, with the state just after it. It is one state, changing as the loop goes."""
    state = blank_state(record)
    for event in record.events:
        enact(state, event)
        yield event, state


def enact(state: State, event: Event) -> None:
    state.turn = event.turn
    for change in event.changes:
        apply(state, event, change)
    remember(state, event)


def remember(state: State, event: Event) -> None:
    """Index a finished event, so that no condition has to search the record."""
    hold = state.holds[event.hold]
    state.events[event.id] = event
    for key in (event.kind, *event.tags):
        hold.latest[key] = event
        hold.tally[key] += 1
    if event.interest > 1:
        for thing_id in event.roles.values():
            state.thing(hold, thing_id).renown += 1
    if "besieged" in event.tags:
        _put_off(hold, event)


def _put_off(hold: Hold, event: Event) -> None:
    """Behind a shut gate, the sequels of every other story must wait."""
    hold.shut_until = event.turn + _SHUT
    for turn in range(event.turn + 1, hold.shut_until + 1):
        for due in hold.pending.pop(turn, ()):
            when = turn if due[1] is event else hold.shut_until + 1
            hold.pending.setdefault(when, []).append(due)


def apply(state: State, event: Event, change: c.Change) -> None:
    hold = state.holds[event.hold]
    match change:
        case c.Stock(stock, by):
            hold.stocks[stock] += by
            _note(hold, event, stock, by)
        case c.Schedule(turn):
            hold.pending.setdefault(turn, []).append((change, event))
        case c.Enter(person):
            life = Life(id=person.id, person=person, status="away" if person.faction else "here")
            _add(state, event, life)
            for parent in person.parents:
                state.get(parent, Life).children.append(person.id)
            if person.faction:
                hold.absent[person.id] = life
            else:
                hold.people[person.id] = life
                state.counts[person.sex] += 1
                state.counts["clans"] = max(state.counts["clans"], person.clan + 1)
                _note(hold, event, "population", 1)
        case c.Survey(place, depth, column, card, dig_value, impassable):
            hold.squares[depth, column] = square = Square(
                id=place,
                depth=depth,
                column=column,
                card=card,
                dig_value=dig_value,
                impassable=impassable,
            )
            _add(state, event, square)
        case c.Move(who):
            _move(hold, event, state.get(who, Life), change)
        case c.Mark(on, mark, toward, lifted):
            thing = state.thing(hold, on)
            if toward and lifted:
                thing.ties.pop((mark, toward), None)
            elif toward:
                thing.ties[mark, toward] = event.id
            elif lifted:
                thing.marks.pop(mark, None)
            else:
                thing.marks[mark] = event.id
        case c.Wed(one, other):
            state.get(one, Life).spouse, state.get(other, Life).spouse = other, one
        case c.Dig(place, dig_strength, by):
            square = state.get(place, Square)
            square.dug, square.dug_with, square.dug_by = event.turn, dig_strength, by
            hold.dug.append(square)
            hold.deepest = max(hold.deepest, square.depth)
        case c.Find(place, find):
            state.get(place, Square).find = find
        case c.Build(place, room, gives):
            square = state.get(place, Square)
            square.room, square.gives, square.ruined_by = room, gives, ""
            square.built_by = event.id
            hold.rooms.update((room.id, *room.tags))
            _give(hold, event, gives, 1)
        case c.Ruin(place):
            _ruin(hold, event, state.get(place, Square))
        case c.Fill(place, fluid):
            square = state.get(place, Square)
            square.fluid, square.filled_by = fluid, event.id
        case c.Appoint(office, who, manner):
            _vacate(hold, event, hold.officer(office.id))
            if who:
                life = hold.people[who]
                _vacate(hold, event, life)
                hold.offices[office.id], life.office, life.manner = who, office, manner
                hold.terms.setdefault(office.id, []).append((who, event.year))
        case c.Enlist(who):
            hold.people[who].service = change
            _give(hold, event, change.gives, 1)
        case c.Gain(gives):
            _give(hold, event, gives, 1)
        case c.Learn(craft, gives):
            hold.known[craft.id] = event.id
            _give(hold, event, gives, 1)
        case c.Supply(material):
            hold.materials[material.id] = (material, event.id)
        case c.Christen(on, name):
            state.things[on].name = name
            state.counts["n"] += 1
        case c.Appear(foe):
            hold.foes.append(Threat(id=foe.id, foe=foe, number=foe.number))
            _add(state, event, hold.foes[-1])
        case c.Muster(foe_id, number, lair):
            threat = state.get(foe_id, Threat)
            threat.number, threat.lair = number, lair
            for each in state.holds.values():  # a foe troubles one hold at a time
                if threat in each.foes and (each is not hold or not number):
                    each.foes.remove(threat)
            if number and threat not in hold.foes:
                hold.foes.append(threat)
        case c.Make(relic):
            hold.relics.append(Treasure(id=relic.id, relic=relic))
            _add(state, event, hold.relics[-1])
        case c.Pass(relic_id, to):
            _pass(hold, event, state.get(relic_id, Treasure), to)
        case c.Compose(work):
            hold.works.append(Lore(id=work.id, work=work))
            _add(state, event, hold.works[-1])
        case c.Stance(faction, toward, by):
            stances = hold.neighbours[faction].stances
            stances[toward] = max(-STANCE_LIMIT, min(STANCE_LIMIT, stances.get(toward, 0) + by))
            _note(hold, event, faction + toward, by)
        case c.Lead(faction, who):
            for each in state.holds.values():
                each.neighbours[faction].leader = who
        case c.Bear(arms):
            hold.arms = arms
        case c.Wear(fashion):
            hold.fashion = fashion
        case c.End(ruin):
            hold.ruin = ruin


def _add(state: State, event: Event, thing: Thing) -> None:
    thing.origin = event.id
    state.things[thing.id] = thing
    state.counts[thing.id[0]] += 1


def _note(hold: Hold, event: Event, measure: str, by: int) -> None:
    if by and event.interest:
        (hold.raised if by > 0 else hold.lowered)[measure] = event.id


def _give(hold: Hold, event: Event, gives: Gives, sign: int) -> None:
    for stat, amount in gives.items():
        hold.stats[stat] += sign * amount
        _note(hold, event, f"stat {stat}", sign * amount)


def _vacate(hold: Hold, event: Event, life: Life | None) -> None:
    if life and life.office:
        del hold.offices[life.office.id]
        hold.vacated[life.office.id] = event.id
        life.office = None


def _discharge(hold: Hold, event: Event, life: Life) -> None:
    if life.service:
        _give(hold, event, life.service.gives, -1)
        hold.vacated[life.service.unit.id] = event.id
        life.service = None


def _move(hold: Hold, event: Event, life: Life, move: c.Move) -> None:
    life.status, life.died = move.to, event.year if move.to == "dead" else None
    if move.to == "here":
        hold.people[life.id] = life
        hold.absent.pop(life.id, None)
    elif life.id in hold.people:
        _vacate(hold, event, life)
        _discharge(hold, event, life)
        del hold.people[life.id]
        if life.renown or life.id in event.cast.values():
            hold.absent[life.id] = life
        _note(hold, event, "population", -1)


def _ruin(hold: Hold, event: Event, square: Square) -> None:
    if room := square.working_room:
        square.ruined_by = event.id
        hold.rooms.subtract((room.id, *room.tags))
        _give(hold, event, square.gives, -1)
        for life in hold.people.values():
            if life.service and life.service.post == square.id:
                _discharge(hold, event, life)


def is_at_home(hold: Hold, holder: str) -> bool:
    return holder == hold.id or holder in hold.people


def _pass(hold: Hold, event: Event, treasure: Treasure, to: str) -> None:
    """A relic's effect counts only while it is in the hold's hands."""
    sign = is_at_home(hold, to) - is_at_home(hold, treasure.holder)
    _give(hold, event, treasure.relic.gives, sign)
    if treasure not in hold.relics:
        hold.relics.append(treasure)
    treasure.holder, treasure.passed_by = to, event.id
    treasure.holders.append(to)
