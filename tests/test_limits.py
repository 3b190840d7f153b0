"""Each limit from both sides, in every command that it applies to."""

import json
import shlex
import subprocess
import sys
from itertools import islice

import pytest
from every_command import takers

import delvegen
from delvegen import limits
from delvegen.cli.output import send

# What a command needs before it will look at its options.
NEEDS = {"hex": "0101", "roll": "d6", "expand": "g.json"}
PAST = [
    (command, f"{option} {value}", limit)
    for option, value, limit in [
        ("-n", 1_000_001, "1,000,000"),
        ("--years", 2001, "2,000"),
        ("--as-of", 2001, "2,000"),
        ("--size", "301x300", "300x300"),
        ("--size", "300x301", "300x300"),
        ("--seed", "7" * 201, "200"),
    ]
    for command in takers(option)
]


@pytest.fixture(autouse=True)
def grammar(tmp_path):
    (tmp_path / "g.json").write_text('{"origin": "x"}')


@pytest.mark.parametrize(("command", "option", "limit"), PAST, ids=lambda word: word[:20])
def test_past_a_limit_is_refused_before_any_work(run, monkeypatch, command, option, limit):
    monkeypatch.setattr("delvegen.hold.advance", None)
    result = run(*shlex.split(f"{command} {NEEDS.get(command, '')} {option}"), status=1)
    assert f"limit is {limit}" in result.stderr and not result.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="caps the address space")
@pytest.mark.parametrize("command", sorted({*takers("-n")} - {"chronicle", "expedition fight"}))
def test_a_million_start_to_come_at_once_in_little_memory(tmp_path, command):
    line = f"{command} {NEEDS.get(command, '')} -n 1000000 --format json"
    capped = f"ulimit -v 500000 -t 20; exec {shlex.quote(sys.executable)} -m delvegen {line}"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(["bash", "-c", capped], cwd=tmp_path, **pipes) as process:
        assert len(list(islice(process.stdout, 300))) == 300
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


def test_pitches_come_one_at_a_time():
    campaign = delvegen.Campaign(delvegen.Pins(seed="7", years=1, size=(6, 6)))
    pieces = delvegen.render_slowly(campaign, "pitches", "json", count=limits.COUNT)
    assert len(json.loads(b"".join(islice(pieces, 2)) + b"]")) == 2


def test_slow_results_are_written_as_they_come(monkeypatch, capsysbinary):
    def slow():
        yield b"first"
        assert capsysbinary.readouterr().out == b"first"

    monkeypatch.setattr("delvegen.cli.output._LONGEST_HELD", -1)
    send(slow(), None)


def test_a_million_fights_are_taken_and_counted_off():
    def stop():
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        delvegen.Expedition("7").odds(count=limits.COUNT, after_each=stop)


@pytest.mark.parametrize("command", ["arms", "fashion"])
def test_a_sheet_takes_a_thousand_pictures_and_no_more(run, command):
    run(command, "-n", 1000, "--format", "svg")
    assert "limit is 1,000" in run(command, "-n", 1001, "--format", "svg", status=1).stderr


def test_a_map_too_large_for_a_png_is_refused_before_it_is_rolled(run, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("delvegen.campaign.stages.roll_world", None)
        refusal = run("world", "--size", "251x100", "--out", "map.png", status=1).stderr
    assert "limit is 25,000" in refusal and "SVG" in refusal
    monkeypatch.setattr(limits, "PNG_HEXES", 36)
    run("world", "--size", "6x6", "--out", "map.png")


def test_markdown_is_read_up_to_its_limit_of_lines(run, tmp_path):
    text = "| d2 | Foe |\n|-|-|\n| 1 | Bats |\n| 2 | Rats |" + "\n" * (limits.MARKDOWN_LINES - 4)
    (tmp_path / "long.md").write_text(f"{text}End.\n")
    run("roll", "long.md")
    (tmp_path / "long.md").write_text(f"{text}\nEnd.\n")
    assert "limit is 250,000" in run("roll", "long.md", status=1).stderr


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("wide.md", "|a" * 5000 + "|\n" + "|-" * 5000 + "|\n" + "|1|\n" * 2000),
        ("wide.csv", "a," * 5000 + "b\n" + "1,x\n" * 2000),
    ],
    ids=["md", "csv"],
)
def test_one_long_row_cannot_make_a_vast_grid(run, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    assert "limit is 10,000,000" in run("roll", name, status=1).stderr


def test_the_widest_world_and_the_most_dice_are_taken(run):
    for size in ("300x6", "6x300"):
        world = json.loads(run("world", "--size", size, "--format", "json").stdout)
        assert len(world["hexes"]) == 1800
    assert run("roll", "10000d1").stdout == "10000\n"
    assert "limit is 10,000" in run("roll", "5000d1+5001d1", status=1).stderr


def test_a_campaign_may_reach_the_last_year_and_not_pass_it(run, monkeypatch):
    assert delvegen.Pins(years=2000, as_of=2000).span == 2000
    run("chronicle", "--years", 2, "--size", "6x6", "--fate", "standing", "--out", "hold")
    assert "limit is 2,000" in run("advance", "hold", "--by", 1999, status=1).stderr
    monkeypatch.setattr(limits, "YEARS", 3)
    run("advance", "hold", "--by", 1)
    for command in ("advance", "found", "play"):
        assert "limit is 3" in run(command, "hold", status=1).stderr


@pytest.mark.parametrize(
    ("words", "name", "text"),
    [
        ("expand", "big.json", '{"origin": "x"}'),
        ("check", "big.json", '{"origin": "x"}'),
        ("roll", "big.txt", "1. Bats\n2. Rats\n"),
    ],
)
def test_a_file_is_read_up_to_ten_megabytes(run, tmp_path, words, name, text):
    (tmp_path / name).write_text(text.ljust(limits.FILE_BYTES))
    run(words, name)
    (tmp_path / name).write_text(text.ljust(limits.FILE_BYTES + 1))
    done = run(words, name, status=1)
    assert "limit is 10,000,000 bytes" in done.stdout + done.stderr


def test_an_expansion_may_take_its_steps_and_no_more(run, tmp_path):
    rules = {"x": "x", "row": "#x#" * 999, "under": "#row#" * 99, "over": "#row#" * 101}
    (tmp_path / "g.json").write_text(json.dumps(rules))
    assert len(run("expand", "g.json", "under").stdout) == 99 * 999 + 1
    assert "limit of 100,000 steps" in run("expand", "g.json", "over", status=1).stderr
