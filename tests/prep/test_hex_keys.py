import json

import pytest
from prep.packets import CONTENT, rows, started

import delvegen
from delvegen.grammar import Ref
from delvegen.prep.hexes import key_hex, site_item
from delvegen.prep.situation import Situation


def described(run, *words):
    data = json.loads(run("hex", *words, "--format", "json").stdout)
    return data, {section["id"]: section["rows"] for section in data["sections"]}


def test_a_hex_names_its_real_neighbours(run):
    data, sections = described(run, "0507", "--seed", 7)
    world = json.loads(run("world", "--seed", 7, "--format", "json").stdout)
    assert data["neighbours"] == ["0506", "0606", "0607", "0508", "0407", "0406"]
    assert [row[0] for row in sections["around"]] == data["neighbours"]
    assert data["biome"] == next(x["biome"] for x in world["hexes"] if x["id"] == "0507")
    there = described(run, "0506", "--seed", 7)[1]
    assert there["landmark"][0][0] in sections["around"][0][4]


def test_every_hex_has_a_key_and_no_two_near_together_share_a_landmark():
    campaign = delvegen.Campaign(delvegen.Pins(seed="3", size=(12, 10)), CONTENT).at_founding()
    now = Situation(CONTENT, campaign.record, "3", "h1")
    for place in campaign.world.hexes:
        sections = {section.id: section.items for section in key_hex(now, place.id)[1]}
        assert sections["land"] and sections["going"] and all(sections["landmark"][0].cells)
        seen = [item.cells[4][-1].split(". ")[-1] for item in sections["around"]]
        assert len({*seen, sections["landmark"][0].cells[0][-1]}) == len(seen) + 1


def test_the_packet_and_the_hex_command_agree(run):
    row = rows(started("settlers", 4), "hexes")[0]
    _, sections = described(run, row["Hex"], "--seed", 4)
    assert sections["landmark"][0][1] == row["On a closer look"]
    assert row["From the gate"].lower() in sections["going"][0][0]


def test_players_see_a_landmark_and_not_what_is_behind_it(run):
    [[seen, hidden]] = described(run, "0507", "--seed", 7)[1]["landmark"]
    theirs = run("hex", "0507", "--seed", 7, "--for", "players", "--format", "json").stdout
    assert hidden and json.dumps(hidden, ensure_ascii=False) not in theirs
    assert json.dumps(seen, ensure_ascii=False) in theirs


@pytest.mark.parametrize("number", ["9999", "0000", "57", "five", "05-07", ""])
def test_a_hex_that_is_not_on_the_map_is_refused(run, number):
    assert "column then row" in run("hex", number, "--seed", 7, status=1).stderr


@pytest.mark.parametrize("seed", ["1", "2", "3"])
def test_no_two_sites_of_a_world_have_one_trouble_and_none_points_to_itself(seed):
    campaign = delvegen.Campaign(delvegen.Pins(seed=seed), CONTENT).at_founding()
    now = Situation(CONTENT, campaign.record, seed, "h1")
    troubles = []
    for site in campaign.world.sites:
        _, _, trouble, prize = site_item(now, site).cells
        assert site.id not in [part.id for part in (*trouble, *prize) if isinstance(part, Ref)]
        troubles.append(trouble)
    assert len(set(troubles)) == len(troubles) > 20
