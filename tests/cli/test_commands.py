"""The commands are views of one hold."""

import json
import re
import shlex

import pytest

HOLD = ("--seed", "one hold", "--years", 20, "--size", "16x12", "--biome", "volcano")


@pytest.fixture
def data(run):
    return lambda *words: json.loads(run(*words, "--format", "json").stdout)


def test_the_commands_agree_about_one_seeds_hold(run, data):
    campaign = data("chronicle", *HOLD)
    (hold,) = campaign["holds"]
    world = data("world", *HOLD)
    assert campaign["world"].items() <= world.items()
    assert [place["biome"] for place in world["hexes"] if place["id"] == hold["hex"]] == ["volcano"]
    assert data("arms", *HOLD)["blazon"] == hold["arms"]["blazon"]
    assert data("dig", *HOLD)["squares"] == hold["squares"]
    assert [event["id"] for event in data("events", *HOLD)["events"]] == [
        event["id"] for event in hold["events"]
    ]
    assert [(one["name"], one["leader"]["name"]) for one in data("factions", *HOLD)] == [
        (one["name"], one["leader"]["name"]) for one in campaign["factions"]
    ]
    worn = next(c for event in hold["events"] for c in event["changes"] if c["change"] == "wear")
    assert worn["fashion"].items() <= data("fashion", *HOLD).items()
    for command in ("chronicle", "world", "factions", "arms", "fashion", "dig", "events"):
        assert hold["name"] in run(command, *HOLD, "--format", "md").stdout


def test_chronicle_writes_a_folder_and_shows_its_opening_and_path(run, tmp_path):
    shown = run("chronicle", *HOLD).stdout
    (folder,) = (tmp_path / "outputs").iterdir()
    *opening, _, path = shown.splitlines()
    assert path.endswith(f"outputs/{folder.name}/chronicle.md")
    assert opening[-1] in (folder / "chronicle.md").read_text(encoding="utf-8")
    printed = run("chronicle", *HOLD, "--format", "json").stdout_bytes
    assert printed == (folder / "campaign.json").read_bytes()


def test_a_format_prints_one_document_and_writes_nothing(run, tmp_path):
    assert "![" not in run("chronicle", *HOLD, "--format", "md").stdout
    assert not list(tmp_path.iterdir())


def test_a_second_run_never_overwrites_a_file_that_the_user_changed(run, tmp_path):
    run("chronicle", *HOLD)
    (mine,) = tmp_path.rglob("chronicle.md")
    original = mine.read_bytes()
    mine.write_text("My own notes")
    assert "chronicle.new.md" in run("chronicle", *HOLD).stderr
    assert mine.read_text() == "My own notes"
    assert mine.with_name("chronicle.new.md").read_bytes() == original


def test_a_saved_campaign_stands_in_for_its_seed_and_mends_its_folder(run, data, tmp_path):
    run("chronicle", *HOLD, "--out", "my hold é")
    for command in ("arms", "fashion", "factions", "dig"):
        assert data(command, "--campaign", "my hold é") == data(command, *HOLD, "--as-of", 20)
        then = data(command, "--campaign", "my hold é", "--as-of", 5)
        assert then == data(command, *HOLD, "--as-of", 5)
    assert "--as-of " in run("arms", "--campaign", "my hold é").stdout
    chronicle = tmp_path / "my hold é/chronicle.md"
    original = chronicle.read_bytes()
    chronicle.unlink()
    run("chronicle", "--campaign", "my hold é")
    assert chronicle.read_bytes() == original


@pytest.mark.parametrize("command", ["chronicle", "world", "arms", "dig"])
def test_a_gms_document_ends_with_the_command_that_makes_it_again(run, command):
    pins = ("--years", 4, "--name", "-it's ```", "--avoid", "drink", "--digging", "simplified")
    first = run(command, *pins, "--format", "md").stdout
    _, *words = shlex.split(first.splitlines()[-2])
    assert run(*words, "--format", "md").stdout == first


def test_each_pitch_comes_with_the_seed_that_gives_it(data):
    pins = ("--years", 10, "--size", "10x10")
    pitches = data("chronicle", "--seed", 7, *pins, "-n", 3)
    assert pitches[0]["seed"] == "7" and len({each["seed"] for each in pitches}) == 3
    assert data("chronicle", "--seed", pitches[2]["seed"], *pins, "-n", 1) == pitches[2:]


@pytest.mark.parametrize("command", ["arms", "fashion"])
def test_the_first_of_several_is_this_holds(data, command):
    first, *others = data(command, *HOLD, "-n", 4)
    assert first == data(command, *HOLD)
    assert len(others) == 3 and first not in others


@pytest.mark.parametrize("command", ["world", "factions", "arms", "fashion", "dig"])
def test_a_files_ending_picks_its_format(run, tmp_path, command):
    starts = {"md": b"# ", "json": (b"{", b"["), "svg": (b"<svg", b"<?xml"), "png": b"\x89PNG"}
    for ending, start in starts.items():
        run(command, "--seed", 7, "--years", 2, "--size", "6x6", "--out", f"new/one.{ending}")
        assert (tmp_path / f"new/one.{ending}").read_bytes().startswith(start)


@pytest.mark.parametrize("digging", ["standard", "simplified"])
def test_the_log_and_the_text_section_show_every_square_that_was_dug(run, data, digging):
    words = ("dig", *HOLD, "--digging", digging)
    dig, text = data(*words), run(*words).stdout
    dug = {(square["depth"], square["column"]) for square in dig["squares"] if square["dug"]}
    assert {(row["depth"], row["column"]) for row in dig["log"]} == dug
    assert all(row["found"] for row in dig["log"] if row["event"])
    rows = re.findall(r"^ +(\d+) (.*)", text, re.MULTILINE)
    drawn = {(int(n), cell.start() // 6) for n, row in rows for cell in re.finditer(r"\[", row)}
    assert drawn == dug
    assert ("Dig Value" in text) == (digging == "standard")


def test_roll_prints_totals_and_lists_a_tables_rows(run, data):
    totals = [int(line) for line in run("roll", "3d6", "+10", "-n", 5, "--seed", 7).stdout.split()]
    assert totals == [
        sum(each["faces"]) + 10 for each in data("roll", "3d6+10", "-n", 5, "--seed", 7)
    ]
    (table,) = data("roll", "biomes", "--list")
    assert table["die"] == f"d{table['rows'][-1]['high']}"


def test_expand_takes_a_symbol_or_a_whole_rule(run, tmp_path):
    (tmp_path / "g.json").write_text('{"origin": "#who.a#", "who": ["heir"]}')
    rules = ((), ("who",), ("two #who.s#",))
    assert [run("expand", "g.json", *rule).stdout for rule in rules] == [
        "an heir\n",
        "heir\n",
        "two heirs\n",
    ]


def test_a_document_is_written_through_a_link_and_not_over_it(run, tmp_path):
    (tmp_path / "real.md").write_text("old")
    (tmp_path / "link.md").symlink_to("real.md")
    run("roll", "7", "--out", "link.md")
    assert (tmp_path / "link.md").is_symlink() and (tmp_path / "real.md").read_text() == "7\n"
