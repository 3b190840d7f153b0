import json
import re

import pytest
from prep.packets import CONTENT, ROLES, many, rows

import delvegen
from delvegen.campaign.edition import Edition
from delvegen.grammar import plain
from delvegen.publish import packet

THEIR_FILES = {"handout.md", "pictures/arms.svg", "pictures/map.svg", "pictures/plan.svg"}
GM_ONLY = {
    "opening": (0,),
    "tonight": (0,),
    "secrets": (0, "Clue"),
    "patron": ("Asks", "Holds back"),
    "threats": ("☐ 2", "☐ 4", "To stop it"),
    "people": ("In the trouble",),
    "factions": ("Agent", "Advantage", "Obstacle", "Next steps"),
    "sites": ("Trouble", "Prize"),
    "hexes": ("On a closer look",),
}


def words(text):
    """So that no escaping, in Markdown, JSON or SVG, can hide a match."""
    return " ".join(re.findall(r"[a-z]+", re.sub(r"&#?\w+;", " ", text.lower())))


def all_that_players_get(campaign):
    files = packet.files(campaign, "players", "colour")
    assert set(files) == THEIR_FILES
    printed = (delvegen.render(campaign, "packet", x, reader="players") for x in ("md", "json"))
    return b"\n".join([*files.values(), *printed]).decode()


def secrets_of(campaign):
    for key, labels in GM_ONLY.items():
        yield from (row[label] for row in rows(campaign, key) for label in labels)
    edition = Edition(campaign)
    for item in campaign.packet.section("secrets").items:
        if item.source.startswith("hidden"):
            yield plain(edition.log[item.events[0]], campaign.record.names)
    if campaign.packet.areas:
        yield from (row["What can be done"] for row in rows(campaign, "areas"))


@pytest.mark.parametrize("role", ROLES)
def test_nothing_secret_reaches_the_players(role):
    for campaign in many(role):
        theirs = all_that_players_get(campaign)
        theirs_in_words = words(theirs)
        assert [text for text in secrets_of(campaign) if words(text) in theirs_in_words] == []
        assert not re.search(r"\(area \d|--seed|\bsecret \d", theirs)


def test_the_search_would_find_a_leak():
    campaign = many("delvers", 1)[0]
    gms = words(packet.files(campaign, "gm", "colour")["packet.md"].decode())
    assert all(words(row["Clue"]) in gms for row in rows(campaign, "secrets"))


def test_the_players_plan_of_a_ruin_shows_nothing_of_its_end():
    for campaign in many("delvers", 5):
        plan = packet.files(campaign, "players", "colour")["pictures/plan.svg"].decode()
        year = int(re.search(r"in year (\d+)", plan)[1])
        assert year <= campaign.year // 2 + 1 and "The ruin" not in plan


@pytest.mark.parametrize("role", ROLES)
def test_the_seed_is_in_no_players_file_or_name(role, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    campaign = delvegen.start(delvegen.Campaign(delvegen.Pins(seed="zqxjkv"), CONTENT), role)
    written = delvegen.write_start(campaign, reader="players")
    paths = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert written.folder / "handout.md" in [path.relative_to(tmp_path) for path in paths]
    assert not any("zqxjkv" in f"{path}{path.read_text('utf-8')}" for path in paths)
    data = json.loads(delvegen.render(campaign, "packet", "json", reader="players"))
    assert data["secrets"] == [] and "sections" not in data
