"""Play many fresh holds, and set each figure of the simulation beside its target.

audit.py [HOLDS [FIRST_SEED]]

It fails if a target is missed. The targets are meant for 200 holds or more.
"""

import sys
from collections import Counter
from itertools import permutations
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
from delvegen.triggers.rules import Discovery, EventRule

ROUTINE = ("dig", "birth", "old_age", "passing")
UNPLAYED = ("/heirs/", "/voyages/")  # events that wait for a second hold or an expedition
TABLES = {
    "events": EventRule,
    "discoveries": Discovery,
    "rooms": Room,
    "units": Unit,
    "technologies": Technology,
    "monsters": Monster,
    "relics": RelicForm,
    "arcs": Pattern,
}


def percent(part, whole):
    return 100 * part / max(1, whole)


def share(truths):
    truths = list(truths)
    return percent(sum(truths), len(truths))


def figure(name, value, low=None, high=None, unit="%", note=""):
    """A line of the report, and whether it meets its target."""
    met = (low is None or value >= low) and (high is None or value <= high)
    bounds = [f"at least {low}"] * (low is not None) + [f"at most {high}"] * (high is not None)
    target = f" ({', '.join(bounds)})" if bounds else ""
    return f"{name}: {round(value, 1):g}{unit}{target}{'. ' + note if note else ''}", met


def spread(values):
    low, high = (sorted(values or [0])[len(values) * tenth // 10] for tenth in (1, 9))
    return f"Median {median(values or [0]):g}; tenth to ninetieth percentile {low} to {high}"


def ranked(counts, most=None):
    return ", ".join(f"{name} {count}" for name, count in counts.most_common(most))


def endings(states):
    holds = [state.holds["h1"] for state in states]
    ruins = Counter(each.ruin for each in holds if each.ruin)
    yield figure("Holds that fall", percent(ruins.total(), len(holds)), 25, 50)
    young = share(bool(state.holds["h1"].ruin) and state.year <= 10 for state in states)
    yield figure("Holds that fall in their first ten years", young, high=4.9)
    yield figure("Ways of falling", len(ruins), 8, unit="", note=ranked(ruins))
    commonest = percent(max(ruins.values(), default=0), ruins.total())
    yield figure("Falls that come the commonest way", commonest, high=33)
    yield figure("Holds that split", share("split" in each.latest for each in holds), 1)


def digs(holds):
    depths = [each.deepest for each in holds]
    yield figure("Holds that pass depth 5", share(d > 5 for d in depths), 51, note=spread(depths))
    stopped = share("rock_yields" in each.latest for each in holds)
    yield figure("Holds that Dig Strength stops for three years or more", stopped, 10)
    standing = [each for each in holds if not each.ruin]
    squares = [len(each.dug) for each in standing]
    roomy = share(50 <= each <= 100 for each in squares)
    yield figure("Standing holds of 50 to 100 squares", roomy, 90, note=spread(squares))
    dug = [100 * len(each.dug) // (WIDTH * (each.deepest + 1)) for each in standing]
    airy = share(each < 60 for each in dug)
    yield figure("Standing holds with under 60% of their rock dug", airy, 95, note=spread(dug))
    people = [len(each.people) for each in standing]
    large = share(each >= 100 for each in people)
    yield figure("Standing holds of 100 dwarves or more", large, note=spread(people))


def longest_chain(events):
    """The most events in one chain of causes that crosses at least three systems."""
    chains = {}  # by event, the longest chain that ends in it for each set of systems
    for event in events:
        own = chains[event.id] = {frozenset([event.system]): 1}
        for systems, length in (each for cause in event.causes for each in chains[cause].items()):
            key = systems | {event.system}
            own[key] = max(own.get(key, 0), length + 1)
    return max((n for own in chains.values() for key, n in own.items() if len(key) > 2), default=0)


def causes(histories):
    caused = share(bool(e.causes) for events in histories for e in events if e.kind not in ROUTINE)
    yield figure("Events with a cause, but for digs, births and deaths of old age", caused, 50)
    chains = [longest_chain(events) for events in histories]
    name = "Longest chain of causes across three systems, in the median hold"
    yield figure(name, median(chains), 6, unit="", note=spread(chains))


def opens_a_story(rule):
    """It is worth telling, and neither the rules nor an earlier event made it certain."""
    optional = rule.after.chance < 100 if rule.after else rule.arises not in (None, "rules")
    return optional and rule.interest > 1


def overlap(sets):
    """How much of the first of two sets is in the second, on average."""
    return mean(percent(len(one & other), len(one)) for one, other in permutations(sets, 2))


def variety(rules, histories):
    told = [{event.kind for event in events if event.interest > 1} for events in histories]
    note = spread([len(kinds) for kinds in told]) + " in a hold"
    name = "Of a hold's kinds of notable event, those that another has too"
    yield figure(name, overlap(told), high=30, note=note)
    stories = [{kind for kind in kinds if opens_a_story(rules[kind])} for kinds in told]
    note = spread([len(kinds) for kinds in stories]) + " in a hold"
    name = "Of a hold's storylines, those that another has too"
    yield figure(name, overlap(stories), high=20, note=note)
    counts = Counter(kind for kinds in stories for kind in sorted(kinds))
    commonest = percent(max(counts.values()), len(stories))
    yield figure("Holds with the commonest storyline", commonest, high=35, note=ranked(counts, 5))


def culture(histories):
    marks = {"augment their arms": c.Bear, "change their dress": c.Wear, "gain a relic": c.Make}
    marks |= {"make a song or tale": c.Compose}
    for name, kind in marks.items():
        later = ([x for e in events if e.turn for x in e.changes] for events in histories)
        having = share(any(isinstance(x, kind) for x in changes) for changes in later)
        yield figure(f"Holds that {name}", having, 33)


def entries_used(events):
    for event in events:
        yield from (("events", event.kind), ("discoveries", event.kind))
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


def coverage(content, rules, histories):
    patterns = content.table("arcs", Pattern)
    used = {entry for events in histories for entry in entries_used(events)}
    used |= {("arcs", a.pattern.id) for e in histories for a in sift(Threads(e, rules), patterns)}
    for name, schema in TABLES.items():
        table = content.table(name, schema)
        ids = [each.id for each in table if not any(x in table.where(each) for x in UNPLAYED)]
        unseen = [each for each in ids if (name, each) not in used]
        seen = percent(len(ids) - len(unseen), len(ids))
        note = f"Not seen: {', '.join(unseen)}" if unseen else ""
        yield figure(f"Of {len(ids)} {name}, those that occur", seen, 90, note=note)


def figures(content, played):
    rules = {rule.id: rule for rule in hold.event_rules(content)}
    histories = [record.events for record, _ in played]
    yield from endings([state for _, state in played])
    yield from digs([state.holds["h1"] for _, state in played])
    yield from causes(histories)
    yield from variety(rules, histories)
    yield from culture(histories)
    yield from coverage(content, rules, histories)
    faults = [fault for record, _ in played for fault in breaches(record)]
    yield figure("Impossible happenings", len(faults), high=0, unit="", note="; ".join(faults[:20]))


def report(content, played):
    lines = list(figures(content, played))
    for line, met in lines:
        print("      " if met else "MISSED", line)
    return all(met for _, met in lines)


def audit(count, first):
    content = Content()
    print(f"{count} holds of 80 years, seeds {first} to {first + count - 1}", flush=True)
    return report(content, [play(content, seed) for seed in range(first, first + count)])


if __name__ == "__main__":
    numbers = [int(word) for word in sys.argv[1:]]
    sys.exit(not audit(*numbers[:1] or [200], *numbers[1:2] or [int(fresh_seed())]))
