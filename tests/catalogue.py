"""Print the catalogue of seeds: what each command gives, in a few lines and a hash of its bytes."""

import json
import shlex
import sys
from contextlib import chdir
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from click.testing import CliRunner

from delvegen.cli import main

HOLDS = (
    "--seed 7",
    "--seed 'iron gate' --biome volcano --years 30 --length brief --avoid spiders",
    "--seed 2024 --size 12x10 --years 25 --digging simplified --combat simplified",
)
PICTURES = ("world", "arms", "fashion", "dig")
OTHERS = ("roll 3d6+10 --seed 7 -n 6", "roll mottoes --seed 7 -n 2")
SMALL = "--seed 7 --size 12x10 --years 10 --fate standing"
# Run in this order in one folder. Each hash is of what was printed, and of every file so far.
HASHED = (
    f"start {SMALL} --as residents --out hold",
    "start --seed 7 --size 12x10 --as delvers --format md",
    "prompt --campaign hold -n 20",
    "hex 0505 --campaign hold",
    "expedition log --campaign hold",
    "found hold",
    "advance hold --by 2",
    "export hold obsidian",
    "export hold foundry",
    "expedition character --seed 7",
    "expedition fight --seed 7",
    "expedition dive --seed 7",
    "expedition craft --seed 7",
)


def output(command):
    result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
    assert result.exit_code == 0, result.stderr
    return result.stdout_bytes


def digest(data):
    return sha256(data).hexdigest()[:12]


def entry(pins):
    saved = output(f"chronicle {pins} --format json")
    campaign = json.loads(saved)
    hold = campaign["holds"][0]
    counts = ", ".join(f"{len(hold[key])} {key}" for key in ("people", "events", "squares"))
    yield f"delvegen chronicle {pins}"
    yield f"  {hold['name']}, in hex {hold['hex']} of {campaign['world']['name']}, {hold['fate']}"
    yield f"  {hold['arms']['blazon']}"
    yield f"  {counts}"
    yield from (f"    {chapter['title']}" for chapter in hold["chapters"])
    yield f"  json {digest(saved)}, md {digest(output(f'chronicle {pins} --format md'))}"
    drawn = pins.replace("--length brief", "")
    yield "  " + ", ".join(f"{p} {digest(output(f'{p} {drawn} --format svg'))}" for p in PICTURES)
    yield ""


def catalogue():
    for pins in HOLDS:
        yield from entry(pins)
    for command in OTHERS:
        yield f"delvegen {command}"
        yield "  " + "; ".join(output(command).decode().splitlines())
    yield ""
    with TemporaryDirectory() as scratch, chdir(scratch):
        for command in HASHED:
            printed = output(command)
            files = (path for path in sorted(Path().rglob("*.*")) if ".delvegen" not in path.parts)
            files = filter(Path.is_file, files)
            yield f"{digest(printed + b''.join(map(Path.read_bytes, files)))} delvegen {command}"


if __name__ == "__main__":
    sys.stdout.buffer.write("".join(f"{line}\n" for line in catalogue()).encode())
