"""Play many fresh holds and measure the simulation against what docs/figures.md says of it.

audit.py [HOLDS [FIRST_SEED]]
"""

import sys
from collections import Counter
from itertools import pairwise
from statistics import mean, median

from holds import play
from invariants import breaches

from delvegen import hold
from delvegen.chance import fresh_seed
from delvegen.content import Content
from delvegen.hold.entries import Room, Unit
from delvegen.record import changes as c
from delvegen.record.state import WIDTH
from delvegen.story.arcs import Pattern, sift
from delvegen.story.threads import Threads
from delvegen.triggers.entries import Monster, RelicForm, Technology

ROUTINE = ("dig", "birth", "old_age", "passing")


def longest_chain(events):
    """The most events in one chain of causes that crosses at least three systems."""
    chains = {}  # by event, the longest chain that ends in it for each set of systems
    for event in events:
        own = chains[event.id] = {frozenset([event.system]): 1}
        for systems, length in (each for cause in event.causes for each in chains[cause].items()):
            key = systems | {event.system}
            own[key] = max(own.get(key, 0), length + 1)
    return max((n for own in chains.values() for key, n in own.items() if len(key) > 2), default=0)


def entries_used(events):
    for event in events:
        yield "events", event.kind
        for change in event.changes:
            match change:
                case c.Build(room=room):
                    yield "rooms", room.id
                case c.Enlist(unit=unit):
                    yield "units", unit.id
                case c.Learn(craft=craft):
                    yield "technologies", craft.id
                case c.Appear(foe):
                    yield "monsters", foe.monster.id
                case c.Make(relic):
                    yield "relics", relic.form.id


def percent(part, whole):
    return f"{100 * part / max(1, whole):.0f}%"


def spread(values):
    low, high = (sorted(values)[len(values) * tenth // 10] for tenth in (1, 9))
    return f"median {median(values):g}, tenth to ninetieth percentile {low}-{high}"


def audit(count, first):
    content = Content()
    rules = {rule.id: rule for rule in hold.event_rules(content)}
    patterns = content.table("arcs", Pattern)
    played = [play(content, seed) for seed in range(first, first + count)]
    records = [record.events for record, _ in played]
    holds = [state.holds["h1"] for _, state in played]
    ruins = Counter(each.ruin for each in holds if each.ruin)
    standing = [each for each in holds if not each.ruin]
    young = sum(bool(state.holds["h1"].ruin) and state.year <= 10 for _, state in played)
    print(f"{count} holds, seeds {first} to {first + count - 1}")
    print(f"Fell: {percent(ruins.total(), count)}; in the first ten years: {percent(young, count)}")
    print("Ruins:", ", ".join(f"{ruin} {n}" for ruin, n in ruins.most_common()))
    print(f"Commonest ruin: {percent(max(ruins.values(), default=0), ruins.total())} of falls")
    print("Split:", percent(sum("split" in each.latest for each in holds), count))
    print("Passed depth 5:", percent(sum(each.deepest > 5 for each in holds), count))
    stopped = sum("rock_yields" in each.latest for each in holds)
    print("Stopped by hard rock for three years or more:", percent(stopped, count))
    squares = [len(each.dug) for each in standing]
    in_range = percent(sum(50 <= each <= 100 for each in squares), len(squares))
    print(f"Squares of a standing hold: {spread(squares)}; 50 to 100 in {in_range}")
    dug = [100 * len(each.dug) // (WIDTH * (each.deepest + 1)) for each in standing]
    print(
        f"Percent of rock dug: {spread(dug)}; under 60 in {percent(sum(d < 60 for d in dug), len(dug))}"
    )
    print("Population of a standing hold:", spread([len(each.people) for each in standing]))
    counted = [event for events in records for event in events if event.kind not in ROUTINE]
    print("Events with a cause:", percent(sum(bool(e.causes) for e in counted), len(counted)))
    print("Longest chain across three systems:", spread([longest_chain(e) for e in records]))
    kinds = [{event.kind for event in events if event.interest > 1} for events in records]
    shared = mean(len(one & other) / len(one | other) for one, other in pairwise(kinds))
    print(f"Kinds of notable event that two holds share: {shared:.0%} of those in either")
    used = {entry for events in records for entry in entries_used(events)}
    used |= {("arcs", a.pattern.id) for e in records for a in sift(Threads(e, rules), patterns)}
    schemas = {"rooms": Room, "units": Unit, "technologies": Technology, "monsters": Monster}
    schemas |= {"relics": RelicForm, "arcs": Pattern}
    tables = {name: content.table(name, schema).ids() for name, schema in schemas.items()}
    for name, ids in (tables | {"events": list(rules)}).items():
        unseen = [each for each in ids if (name, each) not in used]
        print(f"{name}: {len(ids) - len(unseen)} of {len(ids)} occur.", *unseen)
    faults = [fault for record, _ in played for fault in breaches(record)]
    print(f"Broken invariants: {len(faults)}", *faults[:20], sep="\n")
    return bool(faults)


if __name__ == "__main__":
    numbers = [int(word) for word in sys.argv[1:]]
    sys.exit(audit(*numbers[:1] or [200], *numbers[1:2] or [int(fresh_seed())]))
