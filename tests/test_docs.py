import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from delvegen.cli import COMMANDS, main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def commands(text):
    return [
        shlex.split(line, comments=True) for line in re.findall(r"^ *delvegen (.*)", text, re.M)
    ]


@pytest.fixture
def checkout(run, tmp_path):
    """Run commands in a scratch folder that has the files which the examples name."""
    for name in ("docs", "outputs/example"):
        shutil.copytree(ROOT / name, tmp_path / name)
    return run


def test_generated_passages_are_current():
    cog = subprocess.run([sys.executable, "-m", "cogapp", "--check", *PAGES], capture_output=True)
    assert cog.returncode == 0, f"Run `make docs`.\n{cog.stdout.decode()}{cog.stderr.decode()}"


@pytest.mark.parametrize("page", [p for p in PAGES if blocks(p, "sh")], ids=lambda page: page.name)
def test_the_commands_on_a_page_run(checkout, page):
    for words in commands("".join(blocks(page, "sh"))):
        result = checkout(*words)
        assert result.stdout_bytes or "Wrote" in result.stderr


@pytest.mark.parametrize("name", COMMANDS)
def test_each_commands_help_has_examples_that_run(checkout, name):
    examples = commands(main.get_command(None, name).help)
    assert examples
    for words in examples:
        checkout(*words)


def test_the_python_examples_run(checkout, capsys):
    exec("".join(blocks(ROOT / "docs/interfaces.md", "python")), {})
    assert "The Chronicle of" in capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    text = re.sub(r"```.*?```|`.*?`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]+)', text)
    assert [target for target in targets if not (page.parent / target).exists()] == []
