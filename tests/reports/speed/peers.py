"""delvegen beside neighborly, worldengine and both Traceries, which it installs out of the way."""

import json
import shutil
import subprocess
import sys
import tempfile
from collections import deque
from pathlib import Path
from statistics import median

import tracery
from speed.commands import TAVERN, story_in
from speed.library import LARGE, large_holds, timed, years_a_second
from tracery.modifiers import base_english

import delvegen
from delvegen import world
from delvegen.content import Content

HOME = Path(tempfile.gettempdir(), "delvegen-peers")
PYPI, NPM = ("neighborly==2.5.0", "attrs", "worldengine==0.20.0"), "tracery-grammar@2.8.4"
SIDE, EXPANSIONS = 200, 200_000
WORLDENGINE = f"""
import time
from worldengine.plates import world_gen
start = time.process_time()
world_gen("peer", {SIDE}, {SIDE}, 1)
print(time.process_time() - start)
"""
JAVASCRIPT = f"""
const tracery = require("tracery-grammar");
// It keeps what each expansion pushes, and can run out of memory unless it is started afresh.
const grammars = Array.from(Array(10), () => tracery.createGrammar(require(process.argv[1])));
for (const grammar of grammars) grammar.addModifiers(tracery.baseEngModifiers);
const start = process.hrtime.bigint(), used = process.cpuUsage();
for (let grammar; (grammar = grammars.pop()); )
  for (let n = 0; n < {EXPANSIONS // 10}; n++) grammar.flatten("#origin#");
// The clock counts a busy machine against it, and the processor's time its helper threads.
const spent = process.cpuUsage(used), elapsed = Number(process.hrtime.bigint() - start) / 1e9;
console.log(Math.min(elapsed, (spent.user + spent.system) / 1e6));
"""


def install():
    if not (HOME / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", HOME], check=True)
        subprocess.run([HOME / "bin/pip", "install", "-qqq", *PYPI], check=True)
        if shutil.which("npm"):
            subprocess.run(["npm", "install", "--silent", "--prefix", HOME, NPM], check=True)
        (HOME / "ready").touch()


def figures(*command):
    return [float(each) for each in subprocess.check_output(command, cwd=HOME).split()]


def row(work, peer, theirs, ours):
    print(f"| {work} | {peer} | {theirs:,.0f} | {ours:,.0f} | {ours / theirs:.1f}× |")


def expansion(path):
    stock = tracery.Grammar(json.loads(path.read_text(encoding="utf-8")))
    stock.add_modifiers(base_english)
    ours = EXPANSIONS / timed(deque, delvegen.expand(path, count=EXPANSIONS), 0)
    # Stock keeps every expansion, so it is spared the full count.
    few = (stock.flatten("#origin#") for _ in range(EXPANSIONS // 10))
    work = f"Expansions of {path.name}"
    row(work, "tracery 0.1.1", EXPANSIONS // 10 / timed(deque, few, 0), ours)
    if (HOME / "node_modules").exists():
        row(work, NPM, EXPANSIONS / figures("node", "-e", JAVASCRIPT, path.resolve())[0], ours)


def report(first, *grammars):
    install()
    content, python = Content(), HOME / "bin/python"
    print("| Work | Peer | Its rate a second | Ours | Ratio |\n|---|---|--:|--:|--:|")
    theirs, people = figures(python, Path(__file__).with_name("neighborly_town.py"))
    holds = large_holds(content, first)
    ours = median(years_a_second(content, record, seed, 20) for seed, record in holds)
    row(f"Years, with {LARGE} or more people", f"neighborly 2.5, with {people:.0f}", theirs, ours)
    times = [timed(world.roll_world, content, str(first + n), (SIDE, SIDE)) for n in range(3)]
    theirs = SIDE**2 / figures(python, "-c", WORLDENGINE)[0]
    row(f"Hexes of a {SIDE}x{SIDE} world", "worldengine 0.20", theirs, SIDE**2 / median(times))
    for path in (story_in(HOME), TAVERN, *grammars):
        expansion(path)
