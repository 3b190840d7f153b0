"""What only a real process shows: pipes, locales, terminals and imports."""

import os
import subprocess
import sys

import pytest

DELVEGEN = [sys.executable, "-m", "delvegen"]


def test_a_closed_pipe_is_quiet():
    command = [*DELVEGEN, "roll", "d6", "-n", "1000000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 0


def test_piped_output_is_plain_utf8_in_an_ascii_locale():
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    command = [*DELVEGEN, "world", "--seed", "7", "--name", "Khazâd"]
    text = subprocess.check_output(command, env=ascii_only).decode()
    assert "♥" in text and "Khazâd" in text and "\x1b" not in text


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_terminal_gets_rendered_markdown_and_no_colour_if_asked():
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm-256color", "NO_COLOR": "1", "COLUMNS": "70"}
    subprocess.run([*DELVEGEN, "arms", "--seed", "7"], stdout=theirs, env=environment, check=True)
    shown = os.read(ours, 100_000).decode(errors="replace")
    os.close(ours), os.close(theirs)
    assert "\x1b[1mBlazon:" in shown and "**" not in shown and "38;5" not in shown


@pytest.mark.parametrize("words", [["--help"], ["roll", "3d6"]])
def test_light_commands_import_no_heavy_library(words):
    command = [sys.executable, "-X", "importtime", *DELVEGEN[1:], *words]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "click" in imported
    assert imported.isdisjoint({"faker", "jinja2", "msgspec", "rich", "tracery", "yaml"})
