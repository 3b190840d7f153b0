"""A writer's aids.

preview.py check WORD      the problems in files whose path holds that word
preview.py count WORD      how often those files' events and arcs occur in 100 holds
preview.py tell KIND ...   each kind's wordings, with real facts
preview.py near WORD       every wording in those files that has a recap, both ways
preview.py read SEED       a whole chronicle, with the kind of each event told
"""

import json
import re
import sys
from collections import Counter
from pathlib import Path

from holds import play

from delvegen import hold, story
from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.grammar import plain
from delvegen.story.arcs import Pattern
from delvegen.story.book import Book
from delvegen.story.mentions import Reader
from delvegen.story.narrator import Narrator, tidy, voices

HOLDS = 100


def check(content, word=""):
    problems = hold.check_hold(content) + story.check_story(content)
    print("\n".join(p for p in problems if word in p.split(",")[0]) or "No problems.")


def count(content, word=""):
    occurs, told = Counter(), Counter()
    for seed in range(HOLDS):
        record = play(content, seed)[0]
        book = Book(content, record, str(seed), "h1", "standard")
        occurs.update({event.kind for event in record.events})
        occurs.update({arc.pattern.id for arc in book.selection.arcs})
        told.update({event.kind for event in book.told} | {arc.pattern.id for arc in book.arcs})
    patterns = content.table("arcs", Pattern)
    homes = {rule.id: hold.where_is(content, rule) for rule in hold.event_rules(content)}
    homes |= {pattern.id: patterns.where(pattern) for pattern in patterns}
    ours = [each for each, where in homes.items() if word in where.split(",")[0]]
    print(f"Of {HOLDS} holds, how many have each, and how many chronicles tell it:")
    print(", ".join(f"{each} {occurs[each]}/{told[each]}" for each in ours))


def tell(content, *kinds):
    left = list(kinds)
    for seed in range(3 * HOLDS):
        record = play(content, seed)[0]
        for event in record.events:
            if event.kind in left:
                left.remove(event.kind)
                narrator = Narrator(content, record, Stream(seed), event.hold, routine=True)
                print(f"\n## {event.kind}, seed {seed}, tagged {' '.join(event.tags)}")
                for voice, part in [(v, "") for v in voices(content)] + [
                    ("", "log"),
                    ("", "recall"),
                ]:
                    narrator.voice = voice
                    text = narrator.of(event, part, when=f"that {event.season}") or ("(NONE FITS)",)
                    print(
                        f"{voice or part}:",
                        plain(Reader(record.names).read(tidy(text)), record.names),
                    )
        if not left:
            return
    print("Never occurred:", *left)


def near(content, word=""):
    recap = re.compile(r"#\[far:(.*?)\](?:\[near:(.*?)\])?recap#")
    for path in sorted(Path("grammars/story").rglob("*.json")):
        for key, rules in json.loads(path.read_text()).items() if word in str(path) else ():
            for rule in filter(recap.search, rules):
                ways = (recap.sub(way, rule).replace("\\,", ",") for way in (r"\1", r"\2"))
                print(key, *ways, sep="\n  ")


def read(content, seed):
    record = play(content, seed)[0]
    kinds = {event.id: event.kind for event in record.events}
    for chapter in story.tell(content, record, seed).chapters:
        print(f"\n## {plain(chapter.title, record.names)} {chapter.years} {' '.join(chapter.arcs)}")
        if said := chapter.epigraph:
            print(">", plain((*said.parts, " - ", *said.speaker), record.names))
        for passage in chapter.passages:
            told = " ".join(dict.fromkeys(kinds[each] for each in passage.events))
            print(f"\n{plain(passage.parts, record.names)} [{told}]")


if __name__ == "__main__":
    globals()[sys.argv[1]](Content(), *sys.argv[2:])
