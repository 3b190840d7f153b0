from itertools import pairwise

import pytest

from delvegen.chance import Dice, Stream
from delvegen.expedition import attacks, wounds
from delvegen.expedition.attacks import Combatant
from delvegen.expedition.combat import Combat, Ground
from delvegen.expedition.entries import Gear
from delvegen.expedition.rolls import check

GUN = Gear(id="gun", name="gun", kind="blast", damage="3d6")
# As the DIG armory prints them, but for the cannon, whose dice cannot give its printed 63.
RANGES = {
    "knife": (3, 18), "cleaver": (4, 16), "mole_claws": (5, 20), "mancatcher": (5, 20),
    "deathless_sabre": (4, 24), "worm_harpoon": (13, 28), "diesel_gauntlets": (21, 40),
    "piledriver_hammer": (25, 40), "tide_rod": (35, 60), "moon_blade": (32, 70),
    "flesh_bore": (43, 76), "sharpened_gravity": (43, 100), "pistol": (4, 24), "rifle": (12, 26),
    "flamethrower": (5, 30), "rapid_rifle": (2, 40), "bolt_gun": (22, 36),
    "mercury_shard_gun": (12, 30), "rocket_launcher": (41, 60), "quad_bolter": (22, 60),
    "cannon": (64, 100), "crystalline_bomb": (42, 80), "blast_cannon": (36, 90),
    "fire_essence_beam": (55, 100), "tide_resonance_engine": (4, 40), "eye_disk": (3, 18),
    "priests_beadchain": (5, 20), "mantra_of_lesser_truths": (2, 40), "relic_of_the_sea": (23, 50),
    "mantra_of_greater_truths": (4, 80), "relic_of_the_abyss": (45, 90),
}  # fmt: skip
ARMOUR = {
    "armored_robe": (25, 5), "soldiers_suit": (35, 10), "hydraulic_bodysuit": (40, 15),
    "worm_suit": (45, 20), "insectoid_exoskeleton": (50, 30), "holy_engine_armor": (60, 40),
    "electric_head": (30, 50),
}  # fmt: skip


def strike(one, other, stream, dark=0):
    return attacks.attack(one, other, attacks.choose(one, other, "stone"), "stone", dark, stream)


@pytest.fixture
def pair(someone):
    return Combatant(someone(GUN, blast=60), 0), Combatant(someone(cover=40, hide=5), 1)


def test_blast_60_against_cover_40_deals_10(pair, dice):
    step = strike(*pair, dice(35, 30, 5, 5, 5))
    assert [each.margin for each in step.checks] == [25, 10]
    assert (step.rolled, step.armour, step.amount, pair[1].fighter.body.now) == (15, 5, 10, 90)


@pytest.mark.parametrize(
    ("attack", "defence", "dealt"),
    [(60, 99, 0), (59, 99, 10), (50, 30, 0), (49, 30, 10), (31, 99, 10), (30, 99, 25),
     (11, 99, 25), (10, 99, 40), (10, 39, 25)],
)  # fmt: skip
def test_a_tie_defends_and_a_lead_multiplies_before_armour(pair, dice, attack, defence, dealt):
    assert strike(*pair, dice(attack, defence, 5, 5, 5)).amount == dealt


def test_a_test_is_strictly_under(dice):
    assert [check(dice(roll), "find", 40).passed for roll in (39, 40)] == [True, False]


@pytest.mark.parametrize(("weapon", "span"), RANGES.items())
def test_each_weapon_has_its_range(book, weapon, span):
    gear, stream = book.gear[weapon], Stream("range")
    rolls = [Dice.parse(gear.damage).roll(stream) for _ in range(50)]
    assert gear.span == span
    assert span[0] <= min(rolls) < max(rolls) <= span[1]


@pytest.mark.parametrize(("suit", "figures"), ARMOUR.items())
def test_each_armour_has_its_endure_and_its_worth(book, suit, figures):
    assert (book.gear[suit].needs["endure"], book.gear[suit].armour) == figures


def test_the_wrong_range_halves_the_total(pair, dice):
    pair[0].close, pair[0].edges = [pair[1]], [("position", 10)]
    assert strike(*pair, dice(99, 99)).checks[0].target == 35


def test_each_defence_after_the_first_is_10_harder(pair, dice):
    assert [strike(*pair, dice(99, 99)).checks[1].target for _ in range(3)] == [40, 30, 20]


@pytest.mark.parametrize(("weapon", "second"), [("rifle", 60), ("bolt_gun", 55), ("cannon", 50)])
def test_recoil_tells_on_a_consecutive_attack(someone, pair, dice, weapon, second):
    gunner = Combatant(someone(weapon, blast=60), 0)
    aims = [strike(gunner, pair[1], dice(99, 99)).checks[0].target for _ in range(2)]
    assert aims == [60, second]


def test_poor_sight_and_a_failed_escape_move_the_attack(pair, dice):
    assert strike(*pair, dice(99, 99), dark=30).checks[0].target == 30
    pair[1].caught_by = [pair[0]]
    assert [strike(*pair, dice(99, 99)).checks[0].target for _ in range(2)] == [80, 60]


def test_nobody_breaks_away_without_a_successful_defence(book, someone):
    tries = 0
    for seed in range(60):
        sides = [[someone("knife", body=40)], [someone("knife", body=40)]]
        sides[1][0].name = "Other"
        steps = Combat(book, sides, Ground(close=True), Stream(str(seed))).play().steps
        steps = [step for step in steps if step.kind != "round"]
        for before, step in pairwise(steps):
            if step.kind in ("escapes", "caught"):
                tries += 1
                assert (before.kind, before.whom) == ("misses", step.who)
                assert before.checks[1].passed
                assert [each.ability for each in step.checks] == ["move", "move"]
    assert tries > 10


def test_twice_the_body_leaves_no_corpse(someone):
    victim = someone(body=30)
    victim.body.now -= 59
    assert victim.has_corpse and not victim.alive
    victim.body.now -= 1
    assert not victim.has_corpse


def test_the_healing_cap_goes_100_80_60_70(someone, dice):
    patient, caps = someone("trauma_kit"), [100]
    for _ in range(2):
        patient.body.now -= 20
        wounds.recover(patient, dice(99))
        caps.append(patient.body.cap)
    wounds.treat(patient)
    assert [*caps, patient.body.cap] == [100, 80, 60, 70]
    patient.body.now -= 5
    wounds.recover(patient, dice(1))
    assert patient.body.now == 70


def test_recovery_heals_both_by_its_margin_and_rest_by_the_hour(someone, dice):
    patient = someone()
    patient.body.now, patient.mind.now = 50, 60
    wounds.recover(patient, dice(38))
    assert (patient.body.now, patient.mind.now) == (62, 72)
    wounds.recover(patient, dice(99))
    wounds.rest(patient, 30)
    assert (patient.body.now, patient.mind.now) == (92, 100)
