import msgspec
import pytest
from drawn import CONTENT, founded, played
from reports.invariants import breaches

from delvegen import hold
from delvegen.content import Content
from delvegen.hold.entries import Room, Unit
from delvegen.record import changes as c
from delvegen.record.replay import replay
from delvegen.triggers.entries import Monster, Tactic, Technology
from delvegen.triggers.rules import Discovery, EventRule

BIOMES = ("hills", "volcano", "glacier", "marsh")


@pytest.mark.parametrize("seed", range(24))
def test_nothing_impossible_happens(seed):
    assert list(breaches(played(seed // 4, BIOMES[seed % 4])[0])) == []


def test_the_invariants_notice_the_dead_taking_part():
    record = msgspec.json.decode(msgspec.json.encode(played(0)[0]), type=type(played(0)[0]))
    dead = next(x.who for e in record.events for x in e.changes if getattr(x, "to", "") == "dead")
    record.events[-1].cast["ghost"] = dead
    assert any("ghost is dead" in fault for fault in breaches(record))


@pytest.mark.parametrize("seed", range(4))
def test_the_state_is_a_replay_of_the_record(seed):
    record, state = played(seed)
    live, again = state.holds["h1"], replay(record).holds["h1"]
    for field in (
        "stocks",
        "stats",
        "rooms",
        "offices",
        "marks",
        "known",
        "tally",
        "terms",
        "ruin",
    ):
        assert getattr(live, field) == getattr(again, field)
    assert list(live.people) == list(again.people) and list(live.absent) == list(again.absent)


@pytest.mark.parametrize("seed", range(4))
def test_short_advances_give_the_events_of_one_long_one(seed):
    record = founded(seed)
    for _ in range(8):
        hold.advance(CONTENT, record, str(seed), years=10)
    assert record.events == played(seed)[0].events


def test_another_history_has_the_same_founding():
    record = founded(1)
    start = len(record.events)
    hold.advance(CONTENT, record, "1", history=1, years=20)
    usual = played(1)[0].events
    assert record.events[:start] == usual[:start]
    assert record.events != usual[: len(record.events)]


def test_a_greedy_overseer_ignores_more_warnings_than_a_cautious_one():
    ignored = {"greedy": [], "cautious": []}
    for seed in range(40):
        record, state = played(seed)
        for event in record.events:
            if event.kind in ("warning_ignored", "warning_heeded"):
                traits = state.things[event.cast["overseer"]].person.traits
                for kind, ours in (("greedy", "warning_ignored"), ("cautious", "warning_heeded")):
                    if set(traits) & set(CONTENT.table("events", EventRule)[ours].favoured_by):
                        ignored[kind].append(event.kind == "warning_ignored")
    rash, careful = (sum(each) / len(each) for each in ignored.values())
    assert rash > careful + 0.2


def test_a_soldier_whose_barracks_is_lost_is_a_soldier_no_more():
    record, state = played(1)
    for life in state.holds["h1"].people.values():
        assert not life.service or state.things[life.service.post].working_room
    assert any(isinstance(x, c.Enlist) for event in record.events for x in event.changes)


def test_the_tables_are_as_large_as_the_manual_says():
    floors = {Room: ("rooms", 40), Unit: ("units", 20), Technology: ("technologies", 30)}
    floors |= {
        Monster: ("monsters", 50),
        Discovery: ("discoveries", 100),
        EventRule: ("events", 150),
    }
    assert all(len(CONTENT.table(name, schema)) >= n for schema, (name, n) in floors.items())
    monsters = CONTENT.table("monsters", Monster)
    assert {monster.tactic for monster in monsters} == set(Tactic.__args__)
    assert sum("monstrosity" in monster.tags for monster in monsters) >= 12
    ruins = {effect.end for rule in hold.event_rules(CONTENT) for effect in rule.effects}
    assert len(ruins - {None}) >= 8


def test_no_other_story_goes_on_during_a_siege():
    rules = {rule.id: rule for rule in hold.event_rules(CONTENT)}
    sieges = 0
    for seed in range(24):
        events = played(seed)[0].events
        for shut in (event for event in events if "besieged" in event.tags):
            sieges += 1
            during = [event for event in events if event.turn == shut.turn + 1]
            begun = [e.kind for e in during if rules[e.kind].arises in ("chance", "faction")]
            earlier = {event.id for event in events if event.turn < shut.turn}
            carried_on = [e.kind for e in during if rules[e.kind].after and e.causes[0] in earlier]
            assert begun + carried_on == []
    assert sieges


def test_a_founding_needs_no_event_from_outside_the_frames(make_pack):
    whole = Content([make_pack({"tables/quirks.yaml": "[]"})])  # with a pack, all are read
    for seed in range(60):
        assert founded(seed, content=whole) == founded(seed)
