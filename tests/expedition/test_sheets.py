import json
from pathlib import Path

import pytest

from delvegen import Expedition
from delvegen.expedition.sheets import faults, natural_scores

STARTS = {
    "tunnel_dweller": ({"endure": 5, "dodge": 5}, ["pistol"]),
    "ascetic": ({"transcend": 10}, ["eye_disk", "priests_beadchain"]),
    "engineer": ({"build": 10}, ["cleaver"]),
    "thoughtful_corpse": ({"recover": 10}, ["knife"]),
    "former_soldier": ({"blast": 5, "fight": 5}, ["rifle"]),
    "mole_monk": ({"fight": 5, "transcend": 5}, ["eye_disk", "mole_claws"]),
    "zebol_manhunter": ({"find": 10}, ["mancatcher"]),
    "worm_driver": ({"control": 10}, ["pistol"]),
    "engineheart": ({"endure": 10}, ["pistol"]),
    "quiet_man": ({"hide": 10}, ["knife"]),
    "roa_deathless": ({"fight": 10}, ["deathless_sabre"]),
}


def test_rolled_sheets_are_legal_and_start_as_their_archetypes_do(book):
    sheets = list(Expedition("sheets", content=book.content).characters(count=300))
    assert {sheet.archetype for sheet in sheets} == {*STARTS, "civilian"}
    for sheet in sheets:
        scores = natural_scores(book, sheet)
        bonus = {a: n - sheet.points[a] for a, n in scores.items() if n != sheet.points[a]}
        assert not list(faults(book, sheet))
        assert (sum(sheet.points.values()), sheet.body + sheet.mind) == (400, 100)
        assert max(sheet.points.values()) <= 80
        assert sheet.look and sheet.past and sheet.technique and not sheet.knowledge
        if sheet.archetype == "civilian":
            assert list(bonus.values()) == [10] and sheet.gear in (("knife",), ("pistol",))
        else:
            assert (bonus, list(sheet.gear)) == STARTS[sheet.archetype]


@pytest.mark.parametrize("name", ["crew.json", "crew.md"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_saved_sheets_fight(run, name, newline):
    roll = ("expedition", "character", "--seed", 1, "-n", 2)
    run(*roll, "--out", name)
    Path(name).write_bytes(Path(name).read_bytes().replace(b"\n", newline.encode()))
    names = [sheet["name"] for sheet in json.loads(run(*roll, "--format", "json").stdout)]
    fight = json.loads(run("expedition", "fight", name, "--format", "json").stdout)
    assert [each["name"] for each in fight["sides"][0]] == names


@pytest.mark.parametrize(
    ("edit", "rule"),
    [
        ({"points": {"blast": 400}}, "from 0 to 80 in any one ability"),
        ({"points": {"blast": 80}}, "400 points over the 12"),
        ({"points": {"blats": 80}}, "Did you mean 'blast'"),
        ({"body": 70, "mind": 70}, "100 points over the two"),
        ({"archetype": "enginer"}, "Did you mean 'engineer'"),
        ({"favoured": "hide"}, "no favoured ability"),
        ({"gear": ["cannon"]}, "cannot be carried unaided"),
        ({"gear": ["mole_claws"]}, "only those born with"),
        ({"gear": ["holy_engine_armor"]}, "needs Endure 60"),
        ({"technique": "", "knowledge": 10}, "toward a declared technique"),
    ],
)
def test_an_illegal_sheet_is_told_the_rule(run, edit, rule):
    points = dict.fromkeys(("blast", "fight", "dodge", "cover", "move"), 80)
    sheet = {"name": "Ada", "archetype": "engineer", "points": points, "body": 50, "mind": 50}
    Path("ada.json").write_text(json.dumps(sheet | edit))
    assert rule in run("expedition", "fight", "ada.json", status=1).stderr


def test_the_odds_count_every_fight_and_favour_the_better_armed(run):
    def odds(hero):
        words = (hero, "--against", "slag_bear", "-n", 200, "--seed", 1, "--format", "json")
        return json.loads(run("expedition", "fight", *words).stdout)

    plain, armed = odds("former_soldier"), odds("former_soldier+anti_tank_rifle")
    assert sum(plain["wins"]) + plain["draws"] == 200
    assert armed["wins"][0] > plain["wins"][0]
