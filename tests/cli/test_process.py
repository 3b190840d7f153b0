"""What only a real process shows: pipes, locales, terminals and imports."""

import os
import re
import shlex
import signal
import subprocess
import sys
from contextlib import suppress
from select import select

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


def test_accents_in_names_and_paths_survive_an_ascii_locale(tmp_path):
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    for words in (
        ["chronicle", "--seed", "7", "--years", "1", "--size", "6x6", "--name", "Khazâd"],
        ["export", "outputs/khazâd", "obsidian", "--out", "my vault é"],
    ):
        shown = subprocess.check_output([*DELVEGEN, *words], env=ascii_only, cwd=tmp_path).decode()
    assert "my vault é" in shown and list((tmp_path / "my vault é").rglob("*Khazâd*.md"))


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("roll d6 >&-", ""),
        ("roll d6 >/dev/full", "Error: Cannot write the output: No space left on device.\n"),
        ("--help >/dev/full", "Error: Cannot use the output: No space left on device.\n"),
    ],
)
def test_a_shut_or_full_output_gives_no_traceback(line, message):
    done = subprocess.run(f"{shlex.join(DELVEGEN)} {line}", shell=True, capture_output=True)
    assert (done.stderr.decode(), done.returncode) == (message, bool(message))


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_long_work_shows_progress_on_a_terminal_and_keeps_to_no_color(tmp_path):
    ours, theirs = os.openpty()
    environment = os.environ | {"TERM": "xterm-256color", "NO_COLOR": "1"}
    command = [*DELVEGEN, "fashion", "-n", "1000000", "--out", tmp_path / "many.md"]
    with subprocess.Popen(command, stderr=theirs, env=environment) as process:
        os.close(theirs)
        shown = b""
        while b"0:00:0" not in shown and select([ours], [], [], 30)[0]:
            shown += os.read(ours, 1000)
        process.send_signal(signal.SIGINT)
    os.close(ours)
    assert b"Working" in shown and not re.search(rb"\x1b\[[\d;]*[349]\d(;\d+)*m", shown)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_the_spinner_is_gone_before_a_file_is_announced(tmp_path):
    ours, theirs = os.openpty()
    hasty = "from delvegen.cli import main, progress; progress._PATIENCE = 0; main()"
    command = [sys.executable, "-c", hasty, "roll", "3d6", "-n", "100000", "--out", "many.md"]
    environment = os.environ | {"TERM": "xterm-256color"}
    with subprocess.Popen(command, stderr=theirs, env=environment, cwd=tmp_path):
        os.close(theirs)
        shown = b""
        with suppress(OSError):  # how Linux says that the other end has closed
            while chunk := os.read(ours, 1000):
                shown += chunk
    os.close(ours)
    before, _, after = shown.partition(b"Wrote many.md")
    assert b"Working" in before and after and b"Working" not in after
