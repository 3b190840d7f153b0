"""Events from a pack, played on a real hold."""

import pytest
from drawn import CONTENT, founded, played, resumed
from msgspec.structs import replace

from delvegen import hold
from delvegen.content import Content
from delvegen.errors import DelvegenError
from delvegen.triggers.entries import Quirk
from delvegen.triggers.matters import Matters

QUARREL = """
- id: slight
  system: people
  arises: chance
  weight: 0
  cast: {one: {}, other: {unrelated_to: one}}
  numbers: {pots: 2d6}
  effects: [{tie: {kind: spite, from: one, to: other}}, {resources: -999}]
  then: [{one_of: [retort], seasons: 2}]
- id: retort
  system: people
  keep: [one, other, pots]
- id: revenge
  system: people
  arises: chance
  weight: 0
  cast: {avenger: {has_tie: [spite]}, foe: {target_of: {spite: avenger}}}
  effects: [die: foe]
- id: hearsay
  system: people
  after: {any_of: [revenge]}
  cast: {lost: {same_as: trigger.foe, status: dead}}
"""


@pytest.fixture
def game(make_pack):
    content = Content([make_pack({"tables/events/quarrel.yaml": QUARREL})])
    return resumed(founded(content=content), content=content)


def happen(game, kind):
    event = game.perform(game.plan(game.rules[kind]))
    game.settle()
    return event


def later(game, turns):
    game.state.turn += turns
    for reaction, trigger in game.hold.pending.pop(game.state.turn, ()):
        game.react(reaction, trigger)
    return game.hold.latest.get("retort")


def test_a_sequel_keeps_its_cast_and_numbers_and_names_its_cause(game):
    slight = happen(game, "slight")
    assert later(game, 1) is None
    retort = later(game, 1)
    assert (retort.cast, retort.facts["pots"]) == (slight.cast, slight.facts["pots"])
    assert retort.causes == [slight.id]


def test_the_event_that_left_a_tie_is_the_cause_of_what_it_leads_to(game):
    assert game.plan(game.rules["revenge"]) is None
    slight = happen(game, "slight")
    revenge = happen(game, "revenge")
    assert revenge.causes == [slight.id]
    assert list(revenge.cast.values()) == list(slight.cast.values())


def test_the_dead_are_spoken_of_but_take_no_part(game):
    happen(game, "slight")
    revenge = happen(game, "revenge")
    hearsay = game.hold.latest["hearsay"]
    assert (hearsay.cast, hearsay.about) == ({}, {"lost": revenge.cast["foe"]})
    assert later(game, 2) is None


def test_a_loss_takes_no_more_than_there_is(game):
    held = game.hold.stocks["resources"]
    assert happen(game, "slight").facts["resources"] == held
    assert game.hold.stocks["resources"] == 0


def test_an_event_rests_before_it_comes_again(game):
    happen(game, "slight")
    assert game.plan(game.rules["slight"]) is None
    game.state.turn += 4 * 60
    assert game.plan(game.rules["slight"])


def test_events_that_set_each_other_off_for_ever_are_refused(make_pack):
    loop = "- {id: echo, system: life, arises: watch, rest_years: 0, then: [{one_of: [echo]}]}"
    content = Content([make_pack({"tables/events/loop.yaml": loop})])
    with pytest.raises(DelvegenError, match="echo"):
        hold.advance(content, founded(content=content), "1", years=2)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ("", "Nothing sets it off"),
        ("arises: chance, when: {room: [tavrn]}", "Did you mean 'tavern'"),
        ("arises: chance, effects: [die: smith]", "no role called 'smith'"),
        ("arises: chance, cast: {one: {spouse_of: two}, two: {}}", "no earlier role called 'two'"),
        ("arises: chance, effects: [morale: lots]", "not a dice roll"),
        ("after: {any_of: [flood]}, keep: [baker]", "It keeps 'baker'"),
        ("arises: chance, when: {mark: [cursed_by_nobody]}", "no mark that is ever made"),
    ],
)
def test_check_names_a_fault_with_its_file_and_entry(make_pack, entry, message):
    pack = make_pack({"tables/events/mine.yaml": f"- {{id: mine, system: life, {entry}}}"})
    problems = [
        each for each in hold.check_hold(Content([pack])) if "mine.yaml, entry 'mine'" in each
    ]
    assert len(problems) == 1 and message in problems[0]


def _only_free(game, count):
    """Mark everyone as withdrawn but the officers and so many others, who are returned."""
    adults = [life for life in game.hold.adults(game.state.year) if not life.office]
    unrelated = list({life.person.clan: life for life in adults if not life.spouse}.values())
    for life in adults:
        if life not in unrelated[:count]:
            life.marks["withdrawn"] = "e1"
    return unrelated[:count]


@pytest.mark.parametrize("mark", ["maimed", "withdrawn"])
def test_the_unfit_are_never_picked_by_chance(game, mark):
    unfit, *others = _only_free(game, 3)
    unfit.marks[mark] = "e1"
    plans = [game.plan(game.rules["slight"]) for _ in range(30)]
    picked = {life for plan in plans if plan for life in plan.casting.roles.values()}
    assert picked == set(others)
    assert {game.someone() for _ in range(30)} == set(others)


def test_those_in_mid_story_are_left_to_finish_it(game):
    free = _only_free(game, 4)
    busy = happen(game, "slight").cast.values()
    del game.hold.latest["slight"]  # or it would rest
    plans = [game.plan(game.rules["slight"]) for _ in range(30)]
    picked = {life.id for plan in plans for life in plan.casting.roles.values()}
    assert picked == {life.id for life in free} - {*busy}


def test_more_comes_of_a_matter_that_is_already_great(game):
    first = replace(happen(game, "slight"), turn=1, interest=2, causes=[])
    line = [replace(first, id=f"e{n}", causes=[f"e{n - 1}"] * (n > 1)) for n in range(1, 8)]
    assert Matters([]).chance_after(line[0], 10) == 10
    assert Matters(line[:6]).chance_after(line[6], 10) == 30
    assert Matters(line[:6]).chance_after(replace(first, id="e7"), 10) == 10
    assert Matters(line[:6]).chance_after(line[6], 80) == 80


def test_no_habit_goes_with_a_trait_that_it_belies():
    quirks = CONTENT.table("quirks", Quirk)
    people = [life.person for life in played(1)[1].holds["h1"].people.values()]
    assert any(quirks[person.quirk].excludes for person in people)
    for person in people:
        assert person.traits[1] not in quirks[person.quirk].excludes
