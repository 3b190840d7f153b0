"""Measure how much chronicles repeat each other, and list the worn and the unused wordings.

prose.py [CHRONICLES [FIRST_SEED]]
"""

import re
import sys
from collections import Counter
from statistics import mean, median

from holds import play

from delvegen.chance import fresh_seed
from delvegen.content import Content
from delvegen.story.book import Book

WORDS, MEMORY, LISTED = 3000, 10, 40


def sentences(chronicle):
    """Each sentence as its words, with every name as one and the same word."""
    for passage in (each for chapter in chronicle.chapters for each in chapter.passages):
        text = "".join(part if isinstance(part, str) else "Name" for part in passage.parts)
        for sentence in re.split(r"(?<=[.!?])”?\s+", text):
            yield tuple(re.findall(r"[\w'-]+", sentence.lower()))


def runs_of_four(told):
    words = 0
    for sentence in told:
        words += len(sentence)
        if words <= WORDS:
            yield from zip(*(sentence[start:] for start in range(4)), strict=False)


def seen_before(texts):
    runs = [list(runs_of_four(text)) for text in texts]
    earlier = (set().union(*runs[at - MEMORY : at]) for at in range(MEMORY, len(runs)))
    return mean(
        mean(run in seen for run in own) for seen, own in zip(earlier, runs[MEMORY:], strict=True)
    )


def report(count, first):
    content, texts, uses = Content(), [], Counter()
    for seed in range(first, first + count):
        book = Book(content, play(content, seed)[0], str(seed), "h1", "standard")
        texts.append(list(sentences(book.write())))
        uses += book.narrator.teller.uses
    lengths = sorted(sum(map(len, text)) for text in texts)
    print(f"{count} chronicles, seeds {first} to {first + count - 1}")
    print(f"Words: median {median(lengths):g}, from {lengths[0]} to {lengths[-1]}")
    for end, ordered in (("first", texts), ("last", [text[::-1] for text in texts])):
        print(f"Runs of four words seen in the previous {MEMORY}, {end} {WORDS} words:", end=" ")
        print(f"{seen_before(ordered):.1%}")
    print(f"Sentences repeated within one: {mean(1 - len(set(t)) / len(t) for t in texts):.2%}")
    rules = {(key.split("+")[0], r) for key, rs in content.grammar("story").items() for r in rs}
    print(
        f"Wordings: {len(rules)}, of {sum(len(re.findall('[A-Za-z]+', r)) for _, r in rules)} words"
    )
    # A wording wears by its length, and by the chance of meeting it again within ten chronicles.
    wear = Counter()
    for (symbol, rule), times in uses.items():
        length = len(re.sub(r"#[^#]*#", "x", rule).split())
        wear[symbol] += (
            times * max(0, length - 3) * (1 - (1 - min(1, (times - 1) / count)) ** MEMORY)
        )
    print("Most worn symbols, in words a chronicle that a reader of ten has met:")
    print(", ".join(f"{symbol} {words / count:.0f}" for symbol, words in wear.most_common(LISTED)))
    told = {each for each in rules if not each[0].endswith("/log")}
    unused = Counter(symbol for symbol, rule in told if not uses[symbol, rule])
    print(f"Never used here: {unused.total()} of {len(told)} wordings. Most of all in:")
    print(", ".join(f"{symbol} {n}" for symbol, n in unused.most_common(LISTED // 2)))


if __name__ == "__main__":
    numbers = [int(word) for word in sys.argv[1:]]
    report(*numbers[:1] or [100], *numbers[1:2] or [int(fresh_seed())])
