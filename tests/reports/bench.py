"""Time the simulation beside neighborly, and the telling. It installs the peer in a venv.

Times are of the processor, so that other work on the machine matters less.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from holds import play

from delvegen import hold, story
from delvegen.chance import fresh_seed
from delvegen.content import Content

PEER = Path(tempfile.gettempdir(), "delvegen-peer")
HOLDS, LARGE = 10, 100


def timed(job, *arguments, **options):
    start = time.process_time()
    result = job(*arguments, **options)
    return time.process_time() - start, result


def peer():
    if not (PEER / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", PEER], check=True)
        install = [PEER / "bin/pip", "install", "-qq", "neighborly==2.5.0", "attrs"]
        subprocess.run(install, check=True)
        (PEER / "ready").touch()
    script = Path(__file__).with_name("peer.py")
    speed, people = subprocess.check_output([PEER / "bin/python", script], text=True).split()
    return float(speed), people


def large_holds(content, seed):
    """Holds that are large and standing at sixty years, with their seeds."""
    while True:
        seed += 1
        record, state = play(content, seed, years=60)
        if not state.holds["h1"].ruin and len(state.holds["h1"].people) >= LARGE:
            yield str(seed), record


def speed(content, record, seed, years):
    """Years a second from where the record stands, the replay of its past included."""
    before = record.turns
    seconds, _ = timed(hold.advance, content, record, seed, years=years)
    return (record.turns - before) / 4 / seconds


def main():
    content, first = Content(), int(fresh_seed())
    theirs, people = peer()
    print(f"neighborly 2.5: {theirs:.0f} years a second, with {people} people")
    holds = [each for each, _ in zip(large_holds(content, first), range(HOLDS), strict=False)]
    ours = median(speed(content, record, seed, 20) for seed, record in holds)
    print(f"delvegen: {ours:.0f} years a second, with {LARGE} or more: {ours / theirs:.1f} times")
    for length in ("brief", "standard", "full"):
        times = [timed(story.tell, content, r, seed, "h1", length)[0] for seed, r in holds]
        print(f"Telling 80 years, {length}: {1000 * median(times):.0f} ms")
    # Falls are taken out, so that one hold can be followed for ten times the usual span.
    for rule in hold.event_rules(content):
        if any(effect.end for effect in rule.effects) and rule.id != "hold_dwindles":
            content.table("events", type(rule))._entries.pop(rule.id)
    seed, record = holds[0]
    for years in (80, 640):
        began = record.turns // 4
        print(
            f"Years {began} to {began + years}: {speed(content, record, seed, years):.0f} a second"
        )
    seconds, _ = timed(story.tell, content, record, seed)
    print(f"Telling {record.turns // 4} years: {1000 * seconds:.0f} ms")


if __name__ == "__main__":
    main()
