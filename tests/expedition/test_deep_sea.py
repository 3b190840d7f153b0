import pytest

from delvegen.chance import Stream
from delvegen.errors import DelvegenError
from delvegen.expedition import attacks, returning
from delvegen.expedition.attacks import Combatant
from delvegen.expedition.fighters import Ghost
from delvegen.expedition.sea import Dive, drift


@pytest.fixture
def slain(someone):
    fallen = someone(mind=40, hide=0, find=75)
    fallen.body.now, fallen.severed = 0, True
    return fallen


def test_reanimation_gives_35_65_and_95_at_levels_3_7_and_10():
    scores = [returning.servant_score(level) for level in range(1, 11)]
    assert scores == [25, 30, 35, 40, 45, 55, 65, 75, 85, 95]


@pytest.mark.parametrize(("level", "score"), [(3, 35), (7, 65), (10, 95)])
def test_a_reanimated_body_has_its_levels_score_in_everything(book, someone, slain, level, score):
    diver = someone("eye_disk", "relic_of_the_abyss", transcend=300, mind=1000)
    dive = Dive(book, diver, Stream("raise"))
    assert set(returning.reanimate(dive, slain, level).scores.values()) == {score}
    assert any(step.kind in ("obeys", "defies") for step in dive.steps) == (score >= 40)


def test_levels_are_entered_in_order_and_each_failure_costs_10(book, someone, dice):
    dive = Dive(book, someone("eye_disk", transcend=55), dice(99, 99, 39, 59))
    assert dive.descend(2)
    tried = [(step.amount, step.checks[0].target) for step in dive.steps]
    assert tried == [(1, 60), (1, 50), (1, 40), (2, 60)]


def test_the_body_dies_at_the_sixth_level(book, someone, dice):
    dive = Dive(book, someone("eye_disk"), dice(*[1] * 6))
    assert dive.descend(5) and dive.diver.alive
    assert dive.descend(6) and not dive.diver.alive and not dive.diver.severed


def test_sea_weapons_work_only_in_the_sea_where_damage_falls_on_mind(someone, dice):
    one, other = Combatant(someone("eye_disk", "pistol"), 0), Combatant(someone(hide=9), 1)
    assert attacks.choose(one, other, "stone").weapon.id == "pistol"
    swing = attacks.choose(one, other, "shallows")
    step = attacks.attack(one, other, swing, "shallows", 0, dice(50, 99, 2, 2, 2))
    assert [each.ability for each in step.checks] == ["transcend", "transcend"]
    assert (step.what, other.fighter.mind.now, other.fighter.body.now) == ("Eye Disk", 94, 100)


def test_mantras_survive_death_and_relics_do_not(someone):
    diver = someone("relic_of_the_sea", "mantra_of_lesser_truths")
    assert diver.score("transcend") == 60
    diver.severed = True
    assert (diver.score("transcend"), [g.id for g in diver.kit]) == (
        50,
        ["mantra_of_lesser_truths"],
    )


def test_a_slain_mind_loses_5_on_each_failure(slain, dice):
    assert [drift(slain, dice(roll)).left for roll in (39, 40, 99)] == [40, 35, 30]


def test_resurrection_gives_the_build_margin_as_body_and_is_harder_next_time(
    book, someone, slain, dice
):
    for harder in (0, 10):
        slain.body.now, slain.severed = 0, True
        dive = Dive(book, someone("eye_disk"), dice(1, 1, 1, 1, 1, 1, 1, 20, 1))
        assert returning.resurrect(dive, slain, someone(build=70))
        targets = {step.kind: step.checks[0].target for step in dive.steps if step.checks}
        assert targets["captures"] == targets["seats"] == 55 + 40 - harder
        assert slain.body.full == 50 - harder


def test_incarnation_needs_level_6_and_costs_5_mind_a_failure(someone, dice):
    mind = someone(mind=30, transcend=20, build=60)
    mind.body.now = 0
    with pytest.raises(DelvegenError, match="must have reached level 6"):
        returning.incarnate(mind, dice())
    mind.deepest = 6
    returning.incarnate(mind, dice(99, 1, 99, 15, 1))
    assert (mind.mind.now, mind.body.now, mind.returns) == (20, 45, 0)


def test_a_ghost_keeps_its_best_ability_and_a_vault_holds_five(book, someone, slain, dice):
    host = someone("eye_disk", "ego_vault")
    ghost = returning.take_ghost(Dive(book, host, dice(*[1] * 7)), slain)
    assert (ghost.ability, ghost.score, host.score("transcend")) == ("find", 75, 60)
    assert returning.consult(host, "find", dice(1, 74)).checks[-1].passed
    assert returning.consult(host, "find", dice(99)).kind == "quarrels"
    host.ghosts += [Ghost("Lodger", "hide", 1)] * 4
    assert host.score("transcend") == 80
    with pytest.raises(DelvegenError, match="holds 5"):
        returning.take_ghost(Dive(book, host, dice()), slain)


@pytest.mark.parametrize(
    ("words", "rule"),
    [
        (["engineer"], "a dive needs an Eye Disk"),
        (["engineheart+eye_disk"], "no mind that the Deep Sea can touch"),
        (["ascetic+electric_buoy"], "keeps its bearer out"),
        (["--way", "resurrection", "--fallen", "engineheart"], "cannot be raised or made a ghost"),
        (["--way", "ghost", "--fallen", "engineheart"], "cannot be raised or made a ghost"),
        (["--way", "reanimation", "--fallen", "engineheart"], "cannot be raised"),
        (["--way", "incarnation", "--level", "5"], "needs level 6"),
        (["--level", "11"], "has 10 levels"),
    ],
)
def test_a_dive_against_the_rules_names_the_rule(run, words, rule):
    assert rule in run("expedition", "dive", *words, status=1).stderr


@pytest.mark.parametrize("way", ["resurrection", "reanimation", "incarnation", "ghost"])
def test_each_way_back_can_succeed_from_the_command_line(run, way):
    dives = (run("expedition", "dive", "--way", way, "--seed", seed).stdout for seed in range(20))
    assert any("**succeeded**" in dive for dive in dives)
