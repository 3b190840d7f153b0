"""Take fresh seeds through every biome and option, and print how to repeat each fault.

Usage: sweep.py [HOW_MANY [PREFIX]]. The seeds are PREFIX-0, PREFIX-1 and so on, and a seed alone
settles its options. A fault is a crash, a hang, a broken invariant, leftover markup or a misprint.
"""

import json
import re
import shlex
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from functools import lru_cache
from multiprocessing import Pool
from pathlib import Path
from random import Random
from xml.etree import ElementTree

from invariants import breaches
from proofs import leftovers, misprints

import delvegen
from delvegen.chance import fresh_seed
from delvegen.content import Content
from delvegen.world import Biome

PATIENCE = 120  # seconds for one seed, after which it counts as a hang
NAMES = ["Khazâd Ûl", "Last Orders", "Brannock's Rest", "Axes", "Ironhold"]
# Options that are drawn blind may not fit together, and these are the proper answers.
REFUSALS = re.compile(
    r"None of \d+ histories|is still standing, and delvers|conflicts with --as delvers"
    r"|Hex \d+ (cannot be made|is in .*, where no hold)|--venture split needs a standing hold of"
    r"|cannot spare three dwarves for a Bore"
)


@lru_cache(maxsize=4)
def content_without(topics=()):
    return Content((), topics)


def pins_for(seed):
    luck, content = Random(seed), content_without()
    biomes = [biome.id for biome in content.table("biomes", Biome) if biome.habitable]

    def sometimes(share, *choices, usual=None):
        return luck.choice(choices) if luck.random() < share else usual

    size = sometimes(0.5, (6, 6), (8, 20), (12, 9), (16, 12), (20, 7), (45, 30), usual=(30, 20))
    years = sometimes(0.6, 1, 2, 5, 12, 20, 30, 45, 60) or sometimes(0.1, 150, 250)
    place = f"{luck.randint(1, size[0]):02}{luck.randint(1, size[1]):02}"
    biome = sometimes(0.8, *biomes)
    topics = [(topic,) for topic in content.topics()]
    return delvegen.Pins(
        seed=seed,
        name=sometimes(0.1, *NAMES),
        biome=biome,
        hex=sometimes(0.15, place),
        size=size,
        years=years,
        fate=sometimes(0.1, "standing", "fallen" if (years or 80) > 50 else "standing"),
        digging=luck.choice(["standard", "simplified"]),
        combat=luck.choice(["standard", "simplified"]),
        avoid=sometimes(0.1, *topics, *[tuple(content.topics())] * 4, usual=()),
        length=luck.choice(["brief", "standard", "standard", "full"]),
        as_of=sometimes(0.1, luck.randint(1, years or 80)),
    )


class Trial:
    """One seed. Each job yields its faults, and first notes the commands that would repeat it."""

    def __init__(self, seed, scratch):
        self.pins, self.luck, self.scratch = pins_for(seed), Random(f"{seed} jobs"), scratch
        self.content = content_without(self.pins.avoid)
        self.campaign = delvegen.Campaign(self.pins, self.content)
        self.commands = []

    def about_to(self, job, *words):
        self.commands = [f"{self.pins.command(job)} {shlex.join(map(str, words))}"]

    def and_then(self, *words):
        self.commands.append(shlex.join(["delvegen", *map(str, words)]))

    def reader(self):
        return self.luck.choice(["gm", "gm", "players"])

    def chronicle(self):
        reader = self.reader()
        self.about_to("chronicle", "--for", reader, "--format", "md")
        yield from of_campaign(self.campaign)
        yield from of_document(delvegen.render(self.campaign, reader=reader), "md")

    def views(self):
        for document in ("world", "factions", "arms", "fashion", "dig", "events"):
            yield from self.view(document, self.luck.choice(["md", "md", "json"]))

    def pictures(self):
        for document in ("world", "factions", "arms", "fashion", "dig"):
            yield from self.view(document, "svg", style=self.luck.choice(["colour", "ink"]))

    def view(self, document, format, **style):
        reader = self.reader()
        words = [word for value in style.values() for word in ("--style", value)]
        self.about_to(document, "--for", reader, "--format", format, *words)
        made = delvegen.render(self.campaign, document, format, reader=reader, **style)
        yield from of_document(made, format)

    def prompts(self):
        reader = self.reader()
        self.about_to("prompt", "-n", 30, "--for", reader)
        yield from of_document(delvegen.prompts(self.campaign, count=30, reader=reader), "md")
        place = self.luck.choice(self.campaign.world.hexes).id
        self.about_to("hex", place, "--for", reader)
        yield from of_document(delvegen.describe_hex(self.campaign, place, reader=reader), "md")

    def start(self):
        role = self.luck.choice(["settlers", "residents", "delvers"])
        players = self.luck.randint(1, 8)
        self.about_to("start", "--as", role, "--players", players)
        started = delvegen.start(self.campaign, role, players)
        for reader in ("gm", "players"):
            yield from of_document(delvegen.render(started, "packet", reader=reader), "md")

    def voyage(self):
        avoid = [word for topic in self.pins.avoid for word in ("--avoid", topic)]
        self.commands = []
        self.and_then("expedition", "log", "--seed", self.pins.seed, *avoid)
        voyage = delvegen.Expedition(self.pins.seed, content=self.content).voyage()
        for format in ("md", "json", "svg"):
            yield from of_document(delvegen.render_voyage(voyage, format), format)

    def exports(self):
        for target in ("obsidian", "html", "foundry"):
            reader, out = self.reader(), self.scratch / target
            self.about_to("chronicle", "--out", "hold")
            self.and_then("export", "hold", target, "--for", reader)
            delvegen.export(self.campaign, target, out, reader=reader)
            yield from of_folder(out)

    def onward(self):
        self.about_to("chronicle", "--out", "hold")
        folder = delvegen.write_folder(self.campaign, self.scratch / "hold").folder
        is_ruin = bool(self.campaign.state.holds["h1"].ruin)
        if not is_ruin and self.luck.random() < 0.3:
            self.and_then("expedition", "log", "--campaign", "hold")
            is_ruin = bool(delvegen.send_bore(folder).changed.campaign.state.holds["h1"].ruin)
        if is_ruin or self.luck.random() < 0.5:
            venture = self.luck.choice(["fresh", "resettle" if is_ruin else "split"])
            inherit = self.luck.choice(["none", "some", "all"])
            self.and_then("found", "hold", "--venture", venture, "--inherit", inherit)
            delvegen.found(folder, venture, inherit=inherit)
        years = self.luck.choice([1, 10, 30])
        self.and_then("advance", "hold", "--by", years)
        yield from of_campaign(delvegen.advance(folder, years).campaign)
        yield from of_folder(folder)


# The share of seeds that each job takes. They are set so that 5,000 seeds take under 20 minutes.
SHARES = {
    Trial.chronicle: 1,
    Trial.views: 0.2,
    Trial.prompts: 0.2,
    Trial.start: 0.25,
    Trial.voyage: 0.2,
    Trial.pictures: 0.1,
    Trial.onward: 0.06,
    Trial.exports: 0.03,
}


def of_campaign(campaign):
    yield from breaches(campaign.record)
    for chronicle in campaign.chronicles.values():
        yield from misprints(chronicle, campaign.record.names)


def of_document(document, format):
    if format == "json":
        json.loads(document)
    elif format == "svg":
        yield from leftovers("\n".join(ElementTree.fromstring(document).itertext()))
    elif format == "md":
        yield from leftovers(document.decode())


def of_folder(folder):
    for path in sorted(folder.rglob("*.*")):
        if path.is_file() and not any(part[0] == "." for part in path.relative_to(folder).parts):
            faults = of_document(path.read_bytes(), path.suffix[1:])
            yield from (f"{fault} (in {path.name})" for fault in faults)


def _hang(*_):
    raise RuntimeError(f"Still going after {PATIENCE} seconds")


def attempt(seed, jobs=None):
    """A seed's faults, each with its command; and how each job ended, with the time it took."""
    faults, endings = [], []
    before = signal.signal(signal.SIGALRM, _hang)
    with tempfile.TemporaryDirectory() as scratch:
        trial = Trial(seed, Path(scratch))
        for job in jobs or [job for job, share in SHARES.items() if trial.luck.random() < share]:
            found, is_refused, began = [], False, time.process_time()
            signal.alarm(PATIENCE)
            try:
                for fault in job(trial):
                    faults.append((fault, " && ".join(trial.commands)))
            except Exception as error:
                is_refused = isinstance(error, delvegen.DelvegenError) and REFUSALS.search(
                    str(error)
                )
                place = traceback.extract_tb(error.__traceback__)[-1]
                found = [f"{error!r} at {Path(place.filename).name}:{place.lineno}"]
            finally:
                signal.alarm(0)
            faults += [(each, " && ".join(trial.commands)) for each in found if not is_refused]
            endings.append((job.__name__, bool(is_refused), time.process_time() - began))
            if found and job is Trial.chronicle:
                break
    signal.signal(signal.SIGALRM, before)
    return faults, endings


def main(how_many=5000, prefix=None):
    prefix, began = prefix or fresh_seed(), time.monotonic()
    seeds = [f"{prefix}-{number}" for number in range(int(how_many))]
    # Neighbours then share one loading of the content.
    seeds.sort(key=lambda seed: pins_for(seed).avoid)
    runs, refused, seconds, failed = Counter(), Counter(), Counter(), 0
    with Pool() as pool:
        for done, (faults, endings) in enumerate(pool.imap_unordered(attempt, seeds, 4), 1):
            failed += bool(faults)
            for fault, command in dict(faults).items():
                print(f"{fault}\n    {command}", flush=True)
            for job, is_refused, took in endings:
                runs[job] += 1
                refused[job] += is_refused
                seconds[job] += took
            if sys.stderr.isatty():
                print(f"{done:,} of {len(seeds):,}", end="\r", file=sys.stderr)
    print("\n| Job | Runs | Rightly refused | CPU seconds |\n|---|---|---|---|")
    for job, count in runs.most_common():
        print(f"| {job} | {count:,} | {refused[job]} | {seconds[job]:.0f} |")
    took = time.monotonic() - began
    print(
        f"\n{failed} of {len(seeds):,} seeds had a fault, in {took:.0f} s. The prefix was {prefix}."
    )
    return bool(failed)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
