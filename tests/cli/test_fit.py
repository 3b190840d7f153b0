"""Help, completion and options are alike in every command."""

import re

import click
import pytest
from click.shell_completion import ShellComplete
from every_command import COMMANDS, LEAVES

from delvegen.cli import main


@pytest.mark.parametrize("name", COMMANDS)
def test_help_has_an_example_of_the_command_and_explains_each_option(run, name):
    assert re.search(rf"Examples:\n(.+\n)* +delvegen {name}\b", run(*name.split(), "-h").stdout)
    assert all(each.help for each in COMMANDS[name].params if isinstance(each, click.Option))


def test_help_lists_every_command_once_with_the_main_job_first(run):
    listed = re.findall(r"^  (\w+)  +[A-Z]", run("--help").stdout, re.MULTILINE)
    assert listed == [name for name in COMMANDS if " " not in name] and listed[0] == "chronicle"


def test_an_option_takes_the_same_values_in_every_command():
    seen = {}
    for command in LEAVES.values():
        for option in (each for each in command.params if isinstance(each, click.Option)):
            # The first two formats are those of text. A command that draws has more.
            choices = getattr(option.type, "choices", ())[:2]
            seen.setdefault(option.opts[0], set()).add((option.type.name, option.metavar, choices))
    assert [name for name, ways in seen.items() if len(ways) > 1] == []


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("chr", "chronicle"),
        ("expedition fi", "fight"),
        ("chronicle --bi", "--biome"),
        ("chronicle --biome vol", "volcano"),
        ("found hold --biome gla", "glacier"),
        ("start --avoid spi", "spiders"),
        ("start --as del", "delvers"),
        ("prompt ru", "rumour"),
        ("export hold ob", "obsidian"),
        ("roll biom", "biomes"),
        ("expedition character --archetype mole", "mole_monk"),
        ("expedition fight --against plate", "plate_crab"),
        ("expedition log --errand cu", "cure"),
        ("expedition craft sulp", "sulphur"),
    ],
)
def test_the_shell_is_offered_the_rest_of_a_word(typed, offered):
    *before, start = typed.split()
    found = ShellComplete(main, {}, "delvegen", "").get_completions(before, start)
    assert offered in [each.value for each in found]
    assert all(each.value.startswith(start) for each in found)


def test_what_is_no_tables_name_is_completed_as_a_file():
    (found,) = ShellComplete(main, {}, "delvegen", "").get_completions(["roll"], "./my")
    assert found.type == "file"


@pytest.mark.parametrize("command", ["arms", "prompt", "expedition craft", "expedition log"])
def test_a_saved_campaign_has_settled_its_topics_and_packs(run, command):
    run("chronicle", "--years", 1, "--size", "6x6", "--avoid", "drink", "--out", "hold")
    words = (*command.split(), "--campaign", "hold")
    for conflict in (("--avoid", "spiders"), ("--pack", "hold")):
        assert "conflicts with --campaign" in run(*words, *conflict, status=1).stderr
    run(*words, "--avoid", "drink")


def test_a_saved_campaign_keeps_its_style_unless_given_another(run, tmp_path):
    run("chronicle", "--years", 1, "--size", "6x6", "--style", "ink", "--out", "hold")
    arms = tmp_path / "hold/pictures/arms.svg"
    ink = arms.read_bytes()
    for command in ("chronicle", "start"):
        run(command, "--campaign", "hold")
        assert arms.read_bytes() == ink
    drawn = ("arms", "--campaign", "hold", "--format", "svg")
    assert run(*drawn).stdout == run(*drawn, "--style", "ink").stdout
    run("chronicle", "--campaign", "hold", "--style", "colour")
    assert arms.read_bytes() != ink
