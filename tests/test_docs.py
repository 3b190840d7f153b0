"""The manual is held to the product: its commands run, and its names, keys and links are real."""

import inspect
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from every_command import COMMANDS

import delvegen

ROOT = Path(__file__).parents[1]
README, DOCS = ROOT / "README.md", ROOT / "docs"
PAGES = [README, ROOT / "CHANGELOG.md", *sorted(DOCS.glob("*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def read(page):
    return page.read_text(encoding="utf-8")


def blocks(page, language):
    return "".join(code for each, code in FENCED.findall(read(page)) if each == language)


def prose(page):
    return re.sub(r"<!--.*?-->", "", FENCED.sub("", read(page)), flags=re.DOTALL)


def spans(text):
    return re.findall(r"`([^`]+)`", text)


def commands(text):
    return [
        shlex.split(line, comments=True) for line in re.findall(r"^ *delvegen (.*)", text, re.M)
    ]


def each_page(language=None):
    pages = [page for page in PAGES if not language or blocks(page, language)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


def json_rows():
    table = read(DOCS / "interfaces.md").split("## JSON from other commands")[1].split("\n## ")[0]
    return re.findall(r"^\| `(.*?)` \| (.*?) \|(.*)\|$", table, re.M)


@pytest.fixture
def checkout(run, tmp_path):
    """Run commands in a scratch folder that has the files which the examples name."""
    for name in ("docs", "outputs/example"):
        shutil.copytree(ROOT / name, tmp_path / name)
    return run


def test_generated_passages_are_current():
    cog = subprocess.run([sys.executable, "-m", "cogapp", "--check", *PAGES], capture_output=True)
    assert cog.returncode == 0, f"Run `make docs`.\n{cog.stdout.decode()}{cog.stderr.decode()}"


@each_page("sh")
def test_the_commands_on_a_page_run(checkout, page):
    for name, text in re.findall(r"in `(\S+)`:\n\n```\w+\n(.*?)```", read(page), re.DOTALL):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    for words in commands(blocks(page, "sh")):
        result = checkout(*words)
        assert result.stdout_bytes or "Wrote" in result.stderr


@each_page()
def test_no_command_is_shown_where_it_would_not_be_run(page):
    for language, code in FENCED.findall(read(page)):
        # The text blocks of commands.md are each command's help, which has its own test.
        if language != "sh" and page.name != "commands.md":
            assert commands(code) == []


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_examples_that_run(checkout, name):
    examples = commands(COMMANDS[name].help)
    assert examples
    for words in examples:
        checkout(*words)


@each_page("bash")
def test_the_shell_setup_turns_completion_on(page):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    script = blocks(page, "bash") + "complete -p delvegen"
    subprocess.run(["bash", "-ec", script], env=os.environ | {"PATH": path}, check=True)


@each_page("python")
def test_the_python_on_a_page_runs(checkout, capsys, page):
    exec(blocks(page, "python"), {})
    assert capsys.readouterr().out


@each_page()
def test_commands_and_options_that_are_named_in_passing_exist(page):
    options = {name for each in COMMANDS.values() for param in each.params for name in param.opts}
    targets = re.search(r"^\.PHONY: (.*)", read(ROOT / "Makefile"), re.M)[1].split()
    for line in spans(prose(page)) + blocks(page, "console").splitlines():
        first, *rest = line.split("#")[0].split() or [""]
        if first == "make":
            assert {word for word in rest if "=" not in word} <= set(targets), line
        elif first == "delvegen" and rest and not rest[0].startswith("-"):
            assert rest[0] in COMMANDS, line
        if first in ("delvegen", *COMMANDS) or first.startswith("--"):
            assert set(re.findall(r"--[a-z-]+", line)) <= {*options, "--help", "--version"}, line


@pytest.mark.parametrize(("command", "keys", "notes"), json_rows(), ids=[r[0] for r in json_rows()])
def test_json_has_the_keys_that_are_listed(checkout, command, keys, notes):
    words = shlex.split(command)
    if any("--years" in param.opts for param in COMMANDS[words[0]].params):
        words += ["--years", "2", "--size", "10x8"]
    data = json.loads(checkout(*words, "--format", "json").stdout)
    given, listed = set(data[0] if isinstance(data, list) else data), set(spans(keys))
    assert listed <= given if notes.startswith(" With ") else listed == given


def test_every_key_of_a_save_is_described():
    described = set(re.findall(r"\w+", read(DOCS / "interfaces.md").split("\n## ")[1]))
    save = json.loads(read(ROOT / "outputs/example/campaign.json"))
    hold = save["holds"][0]
    lists = (hold[key] for key in ("people", "events", "squares", "chapters", "appendices"))
    things = (save, save["world"], hold, *(thing for each in lists for thing in each))
    assert {key for thing in things for key in thing} - described == set()


def test_the_python_interface_is_listed_with_its_true_parameters():
    text = prose(DOCS / "interfaces.md").split("\n## Python")[1]
    listed = dict(re.findall(r"`(\w+)\((.*?)\)`", text))
    assert set(delvegen.__all__) - set(listed) == {"DelvegenError"}
    for name in sorted(set(listed) - {"as_of", "help"}):
        shown = re.findall(r"\w+", listed[name])
        assert list(inspect.signature(getattr(delvegen, name)).parameters)[: len(shown)] == shown


def test_the_architecture_lists_every_package():
    packages = tomllib.loads(read(ROOT / "pyproject.toml"))["tool"]["setuptools"]["packages"]
    listed = {span.rstrip("/") for span in spans(prose(DOCS / "architecture.md"))}
    assert {name.split(".")[-1] for name in packages} - listed == {"delvegen"}


def test_the_readme_leads_to_every_page():
    # tunnels.md is a table for `roll` to read.
    assert [p.name for p in DOCS.glob("*.md") if f"(docs/{p.name})" not in read(README)] == [
        "tunnels.md"
    ]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@each_page()
def test_links_lead_to_files_and_headings(page):
    text = re.sub(r"`[^`]+`", "", prose(page))
    for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text):
        name, _, anchor = target.partition("#")
        path = page.parent / name if name else page
        assert path.exists(), target
        assert not anchor or anchor in anchors(path), target
