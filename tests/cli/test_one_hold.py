"""The commands that a GM plays from are views of the same hold, and keep an odd name literal."""

import json

import pytest
from markdown_it import MarkdownIt

NAME = 'Khazâd #3 [the "Old"], <b>*x*</b>|/..'
HOLD = ("--seed", "one hold", "--years", 12, "--size", "10x10", "--fate", "standing")


def read(markdown):
    """The words as a reader would see them. None may have turned into HTML."""
    tokens = MarkdownIt("js-default", {"html": True}).parse(markdown)
    pieces = [piece for token in tokens for piece in token.children or ()]
    assert not any(piece.type == "html_inline" for piece in pieces)
    return " ".join(piece.content for piece in pieces if piece.type == "text")


@pytest.mark.parametrize(
    "words",
    ["start --as settlers", "start --as residents --for players", "prompt -n 40", "hex 0505"],
)
def test_an_odd_name_stands_just_where_a_plain_one_would(run, words):
    odd, plain = (
        read(run(*words.split(), *HOLD, "--hex", "0505", "--name", name, "--format", "md").stdout)
        for name in (NAME, "Zzyzx")
    )
    assert NAME in odd and odd == plain.replace("Zzyzx", NAME)


def test_an_odd_name_is_literal_in_every_page_of_a_folder_that_is_played_on(run, tmp_path):
    run("start", "--as", "residents", *HOLD, "--name", NAME)
    (folder,) = (tmp_path / "outputs").iterdir()
    run("expedition", "log", "--campaign", folder)
    run("found", folder)
    assert NAME in read(run("why", folder, NAME).stdout)
    pages = {path: read(path.read_text(encoding="utf-8")) for path in folder.rglob("*.md")}
    assert {path.parent.name for path, text in pages.items() if NAME in text} >= {
        folder.name,
        "players",
        "voyages",
    }
    assert list(tmp_path.iterdir()) == [tmp_path / "outputs"]


def test_a_start_is_the_chronicles_hold_and_prompts_agree_with_its_save(run, tmp_path):
    run("start", "--as", "residents", *HOLD, "--out", "hold")
    started = json.loads((tmp_path / "hold/campaign.json").read_bytes())
    rolled = json.loads(run("chronicle", *HOLD, "--format", "json").stdout)
    assert (started["world"], started["holds"]) == (rolled["world"], rolled["holds"])
    for words in (("prompt", "-n", 10), ("hex", "0505")):
        from_seed = run(*words, *HOLD, "--format", "json").stdout
        assert from_seed == run(*words, "--campaign", "hold", "--format", "json").stdout


def test_a_second_start_never_overwrites_a_packet_that_the_user_changed(run, tmp_path):
    run("start", *HOLD, "--out", "hold")
    (tmp_path / "hold/packet.md").write_text("My own notes")
    assert "packet.new.md" in run("start", *HOLD, "--out", "hold").stderr
    assert (tmp_path / "hold/packet.md").read_text() == "My own notes"


def test_the_chronicle_and_the_list_of_factions_give_a_neighbour_the_same_mood(run):
    run("chronicle", *HOLD, "--out", "hold")
    listed = json.loads(run("factions", "--campaign", "hold", "--format", "json").stdout)
    chronicle = run("chronicle", "--campaign", "hold", "--format", "md").stdout.lower()
    rows = [line.strip("| ").split(" | ") for line in chronicle.splitlines() if line[:2] == "| "]
    told = {row[0]: row[-1] for row in rows if row[-1] not in ("allied", "at war")}
    moods = {each["name"].lower(): each["mood"] for each in listed}
    shared = moods.keys() & told.keys()
    assert shared and all(told[name] == moods[name] for name in shared)


@pytest.mark.parametrize("name", [(), ("--name", "Karak")])
def test_a_map_of_the_founding_marks_the_hold_that_is_founded(run, name):
    world = ("world", "--seed", "one hold", "--size", "10x10", *name, "--format", "svg")
    assert run(*world).stdout == run(*world, "--as-of", 1).stdout
