"""Bad input gets one clear message, a failing status, and no half-written file."""

import errno
import re
import shlex

import pytest

FILES = {
    "broken.json": '{"origin": ["#a#" "b"]}',
    "unclosed.json": '{"origin": "#a"}',
    "missing.json": '{"origin": "#nmae#", "name": "x"}',
    "endless.json": '{"origin": "#origin#"}',
    "pack/grammars/arms/mine.json": "{",
    "file": "",
}


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("chronicle --biome volcanoe", "no biome called 'volcanoe'. Did you mean 'volcano'"),
        ("chronicle --biome sea", "No hold can be founded"),
        ("chronicle --hex 9999", "no hex '9999' on this 30x20 map.*0101 to 3020"),
        ("chronicle --avoid spider", "Did you mean 'spiders'"),
        ("chronicle --years 0", "founded in year 1"),
        ("chronicle --years 2001", "limit is 2,000"),
        ("chronicle --size 301x20", "limit is 300x300"),
        ("chronicle --name ''", "name is empty"),
        ("chronicle --name 'two\nlines'", "one line"),
        ("chronicle --years 10 --as-of 11", "later than --years 10"),
        ("chronicle --seed 7 --campaign here", "--seed conflicts with --campaign"),
        ("chronicle --years 2 --out file/hold", "Cannot write file/hold"),
        ("chronicle --years 2 --out file", "Cannot write file"),
        ("chronicle --out hold.svg", "end hold.svg with one of: .md, .json"),
        ("chronicle -n 2 --for players", "players never see"),
        ("dig --campaign nowhere", "no campaign in nowhere"),
        ("why nowhere e1", "no campaign in nowhere"),
        ("arms --hold Moria", "no hold called 'Moria'"),
        ("arms --out arms.gif", "Give --format"),
        ("arms --format json --out arms.svg", "does not match"),
        ("arms --format json --out pack", "Cannot write pack"),
        ("arms --pack pack --out arms.md", r"mine\.json, line 1"),
        ("arms --pack nowhere", "not a pack"),
        ("arms -n 0", "at least 1"),
        ("arms -n 1001 --format svg", "limit is 1,000"),
        ("roll", "Give dice"),
        ("roll 3d", "not a dice roll"),
        ("roll 10001d6", "limit is 10,000"),
        ("roll d6 -n 1000001", "limit is 1,000,000"),
        ("roll mottos", "Did you mean 'mottoes'"),
        ("expand nowhere.json", "Cannot read nowhere.json"),
        ("expand broken.json", r"broken\.json, line 1, column 19"),
        ("expand unclosed.json", r"unclosed\.json.*'#a' is broken"),
        ("expand missing.json --out out.md", r"missing\.json.*Did you mean 'name'"),
        ("expand missing.json orign", "Did you mean 'origin'"),
        ("expand endless.json", "limit of 200 levels"),
    ],
)
def test_bad_input_gets_one_clear_message(run, tmp_path, command, message):
    for name, text in FILES.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    before = sorted(tmp_path.rglob("*"))
    result = run(*shlex.split(command), status=1)
    assert re.fullmatch(rf"Error: .*{message}.*\n", result.stderr)
    assert not result.stdout
    assert sorted(tmp_path.rglob("*")) == before


def test_a_read_only_folder_gets_one_clear_message(run, monkeypatch):
    def refuse(*_):  # Permissions would not stop tests that are run as root.
        raise PermissionError(errno.EACCES, "Permission denied")

    monkeypatch.setattr("os.mkdir", refuse)
    message = run("chronicle", "--years", 2, "--name", "Deep", status=1).stderr
    assert message == "Error: Cannot write outputs/deep: Permission denied.\n"


@pytest.mark.parametrize(
    ("command", "message"),
    [("chronical", "Did you mean 'chronicle'"), ("world --size big", "like 30x20")],
)
def test_a_slip_in_the_command_itself_is_named(run, command, message):
    assert message in run(*command.split(), status=2).stderr


def test_check_lists_its_problems_and_fails(run, tmp_path):
    (tmp_path / "missing.json").write_text(FILES["missing.json"])
    result = run("check", "missing.json", status=1)
    assert len(result.stdout.splitlines()) == 2
    assert result.stderr == "Error: Found 2 problems.\n"
