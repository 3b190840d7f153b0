"""Everything that a hold pays for does something, and is recorded for a true reason."""

import msgspec
import pytest
from drawn import CONTENT, founded, give, played, resumed
from reports.invariants import breaches

from delvegen import hold
from delvegen.hold.entries import Room, Unit
from delvegen.record import changes as c
from delvegen.record.replay import retrace
from delvegen.record.things import ADULT_AGE
from delvegen.triggers.entries import Technology
from delvegen.triggers.rules import Stat, When

ROOMS, UNITS = CONTENT.table("rooms", Room), CONTENT.table("units", Unit)
TECHNOLOGIES = CONTENT.table("technologies", Technology)


def test_every_room_unit_and_technology_has_an_effect():
    assert [x.id for x in ROOMS if not (x.gives or x.seals or x.stops or x.harm)] == []
    assert [x.id for x in UNITS if not (x.gives or x.power)] == []
    assert [x.id for x in TECHNOLOGIES if not x.gives] == []


def test_a_few_rooms_are_open_at_the_start_and_the_rest_are_earned():
    assert 3 <= sum(room.when == When() for room in ROOMS) <= len(ROOMS) // 5


def course(seed, gives):
    record = founded(seed)
    give(resumed(record), c.Gain(gives))
    hold.advance(CONTENT, record, str(seed), years=50)
    return [(event.kind, event.facts) for event in record.events]


@pytest.mark.parametrize("stat", Stat.__args__)
def test_every_figure_changes_what_happens(stat):
    assert any(course(seed, {stat: 20}) != course(seed, {}) for seed in range(25))


def test_an_old_room_is_not_why_someone_is_hired():
    waits = [
        event.year - state.events[cause].year
        for seed in range(4)
        for event, state in retrace(played(seed)[0])
        for cause in event.causes
        if event.kind == "hired" and state.events[cause].kind == "built"
    ]
    assert waits and max(waits) <= 6


def copies():
    for seed in range(24):
        record, state = played(seed)
        yield msgspec.json.decode(msgspec.json.encode(record), type=type(record)), state


def test_the_invariants_notice_a_child_in_an_adults_part():
    record, child = next(
        (record, life)
        for record, state in copies()
        for life in state.holds["h1"].people.values()
        if 0 < life.age(state.year) < ADULT_AGE
    )
    record.events[-1].cast["miner"] = child.id
    assert any("miner is a child" in fault for fault in breaches(record))


def test_the_invariants_notice_a_relic_in_two_places():
    record, made = next(
        (record, event)
        for record, _ in copies()
        for event in record.events[:-2]
        if any(isinstance(x, c.Make) for x in event.changes) and "relic" in event.about
    )
    theft, sequel = record.events[-2:]
    theft.changes.append(c.Pass(made.about["relic"], "q2"))
    sequel.causes, sequel.about = [made.id], {"relic": made.about["relic"]}
    assert any("is here, and also with q2" in fault for fault in breaches(record))
