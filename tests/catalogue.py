"""Print the catalogue of seeds: what each command gives, in a few lines and a hash of its bytes."""

import json
import shlex
import sys
from hashlib import sha256

from click.testing import CliRunner

from delvegen.cli import main

HOLDS = (
    "--seed 7",
    "--seed 'iron gate' --biome volcano --years 30 --length brief --avoid spiders",
    "--seed 2024 --size 12x10 --years 25 --digging simplified --combat simplified",
)
PICTURES = ("world", "arms", "fashion", "dig")
OTHERS = ("roll 3d6+10 --seed 7 -n 6", "roll mottoes --seed 7 -n 2")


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


if __name__ == "__main__":
    sys.stdout.buffer.write("".join(f"{line}\n" for line in catalogue()).encode())
