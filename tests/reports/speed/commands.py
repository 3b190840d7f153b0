"""Each command as a whole process, at its usual size and at ten times that."""

import compileall
import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

DELVEGEN = str(Path(sys.executable).with_name("delvegen"))
FLOOR = [sys.executable, "-c", "import click, yaml, jinja2, tracery, faker"]
TAVERN = Path(__file__).parents[3] / "docs/tavern.json"
RUNS = 5
# For `play`: a year of seasons one by one, and then five years left to the council.
ANSWERS = "auto 1 season\n" * 4 + "map\nhold\nauto 5 years\nquit\n"
# A command, what makes it ten times the size, and the most floors that it should take.
# They run in this order in one folder, so those that need a campaign find one in c/.
JOBS = [
    ("--help", "", 1),
    ("roll 3d6", "-n 10", 1),
    ("roll 3d6 -n 100000", "-n 1000000", None),
    (f"expand {shlex.quote(str(TAVERN))} -n 10000", "-n 100000", None),
    ("expand story.json -n 100000", "-n 1000000", None),
    ("prompt --seed {}", "-n 10", 2),
    ("arms --seed {}", "-n 10", 2),
    ("fashion --seed {}", "-n 10", 2),
    ("factions --seed {}", "--size 95x63", None),
    ("hex 0507 --seed {}", "--size 95x63", None),
    ("world --seed {} --size 60x40 --format svg", "--size 190x126", 3),
    ("dig --seed {}", "", None),
    ("events --seed {}", "", None),
    ("start --seed {}", "", 8),
    ("start --seed {} --as residents", "", None),
    ("start --seed {} --as delvers", "", 8),
    ("play --seed {} --out p", "", None),
    ("chronicle --seed {}", "--size 95x63", 8),
    ("chronicle --seed {} --years 8 --format md", "--years 80", None),
    ("chronicle --seed {} --years 60 --fate standing --out c", "", None),
    ("why c e40", "", None),
    ("note c 'The party came by.'", "", None),
    ("reroll c arms", "", None),
    ("undo c", "", None),
    ("export c html", "", None),
    ("export c obsidian", "", None),
    ("export c foundry", "", None),
    ("prompt --campaign c", "-n 10", None),
    ("advance c --by 4", "--by 40", None),
    ("found c", "", None),
    ("expedition character --seed {}", "", None),
    ("expedition fight --seed {} -n 100", "-n 1000", None),
    ("expedition dive --seed {}", "", None),
    ("expedition log --seed {} --format md", "", None),
    ("check", "", None),
]


def story_in(folder):
    """Made in another process, since a child's peak of memory counts its parent's size."""
    path = Path(folder, "story.json")
    script = Path(__file__).with_name("plain_story.py")
    path.write_bytes(subprocess.check_output([sys.executable, script]))
    return path


def run(words, folder):
    """Seconds by the clock, and the peak of memory in MB."""
    with tempfile.TemporaryFile() as said, tempfile.TemporaryFile() as typed:
        typed.write(ANSWERS.encode())
        typed.seek(0)
        start = time.perf_counter()
        pipes = {"stdin": typed, "stdout": subprocess.DEVNULL, "stderr": said}
        child = subprocess.Popen(words, cwd=folder, **pipes)
        _, child.returncode, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        if child.returncode:
            said.seek(0)
            sys.exit(f"{shlex.join(words)} failed: {said.read().decode()}")
    return seconds, usage.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)


def report(first):
    # As an install does. With PYTHONDONTWRITEBYTECODE set, each run would compile what has changed.
    compileall.compile_dir(TAVERN.parents[1] / "delvegen", quiet=1)
    floors, usual, large = [], {job: [] for job in JOBS}, {job: [] for job in JOBS}
    for seed in range(first, first + RUNS):
        with tempfile.TemporaryDirectory() as folder:
            story_in(folder)
            for job in JOBS:
                words = [DELVEGEN, *shlex.split(job[0].format(seed))]
                floors.append(run(FLOOR, folder)[0])
                usual[job].append(run(words, folder))
                if job[1]:
                    elsewhere = ["--out", "large"] * (job[0] == "chronicle --seed {}")
                    large[job].append(run([*words, *job[1].split(), *elsewhere], folder))
    floor = median(floors)
    print(f"The floor is {floor:.3f} s. Each figure is the median of {RUNS} seeds.\n")
    print("| Command | Seconds | Floors | Target | MB | Ten times | Time | Memory |")
    print("|---|--:|--:|--:|--:|---|--:|--:|")
    for job in JOBS:
        shown = job[0].replace(" --seed {}", "").replace(str(TAVERN.parents[1]) + "/", "")
        seconds, memory = map(median, zip(*usual[job], strict=True))
        row = [f"`{shown}`", f"{seconds:.2f}", f"{seconds / floor:.1f}", job[2] or ""]
        row.append(f"{memory:.0f}")
        if job[1]:
            longer, more = map(median, zip(*large[job], strict=True))
            row += [f"`{job[1]}`", f"{longer / seconds:.1f}×", f"{more / memory:.1f}×"]
        print("|", " | ".join(map(str, row + [""] * (8 - len(row)))), "|")
