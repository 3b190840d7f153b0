import json
import re
import shlex
from pathlib import Path

import pytest


def test_a_folder_has_the_packet_the_save_and_a_part_for_the_players(run):
    result = run("start", "--seed", 5, "--out", "game")
    assert "## The opening scene" in result.stdout and "Ten secrets" not in result.stdout
    assert Path("game/campaign.json").is_file() and Path("game/chronicle.md").is_file()
    for page in (Path("game/packet.md"), Path("game/players/handout.md")):
        pictures = re.findall(r"\]\((.+\.svg)\)", page.read_text("utf-8"))
        assert pictures and all((page.parent / name).is_file() for name in pictures)


def test_a_format_prints_one_document_and_writes_nothing(run):
    data = json.loads(run("start", "--seed", 5, "--format", "json").stdout)
    page = run("start", "--seed", 5, "--format", "md").stdout
    handout = run("start", "--seed", 5, "--format", "md", "--for", "players").stdout
    assert len(data["secrets"]) == 10 and all(each["text"] in page for each in data["secrets"])
    assert "Hard topics" in handout and "Ten secrets" not in handout
    assert list(Path().iterdir()) == []


def test_a_packet_goes_into_a_saved_campaign_and_can_be_taken_back(run):
    run("chronicle", "--seed", 5, "--years", 12, "--fate", "standing", "--out", "game")
    told = Path("game/chronicle.md").read_bytes()
    run("start", "--campaign", "game", "--as", "residents", "--players", 3)
    saved = run("start", "--campaign", "game", "--format", "md").stdout
    assert "packet for residents" in saved and "Player 3" in saved and "Player 4" not in saved
    assert Path("game/chronicle.md").read_bytes().startswith(told)

    command = shlex.split(re.search(r"^delvegen (start.*)$", saved, re.MULTILINE)[1])
    assert saved.startswith(run(*command, "--format", "md").stdout)

    assert "undo" in run("start", "--campaign", "game", "--as", "settlers").stderr
    run("undo", "game")
    assert "packet for residents" in Path("game/packet.md").read_text("utf-8")
    assert "need a ruin" in run("start", "--campaign", "game", "--as", "delvers", status=1).stderr


def test_residents_of_a_doomed_hold_begin_in_the_year_before_its_end(run):
    pins = ("--seed", 5, "--fate", "fallen", "--format", "json")
    ruin = json.loads(run("start", "--as", "delvers", *pins).stdout)["holds"][0]
    eve = json.loads(run("start", "--as", "residents", *pins).stdout)
    assert (eve["year"], eve["holds"][0]["fate"]) == (ruin["events"][-1]["year"] - 1, "standing")


def test_the_handout_says_what_is_avoided(run):
    words = ("--seed", 5, "--avoid", "spiders", "--for", "players", "--format", "md")
    kept_out, allowed = run("start", *words).stdout.split("## Hard topics")[1].strip().splitlines()
    assert "spiders" in kept_out and "spiders" not in allowed


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("--players", 0), "at least one"),
        (("--players", 9), "8"),
        (("--as", "delvers", "--fate", "standing"), "conflicts"),
    ],
)
def test_bad_options_are_refused_and_write_nothing(run, words, said):
    assert said in run("start", "--seed", 5, *words, status=1).stderr
    assert list(Path().iterdir()) == []
