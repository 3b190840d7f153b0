"""The library's calls, once its tables are loaded. Times are the processor's."""

import time
from itertools import count, islice
from statistics import median

from holds import play

import delvegen
from delvegen import hold, story, world
from delvegen.content import Content

HOLDS, LARGE = 10, 100


def timed(job, *arguments, **options):
    start = time.process_time()
    job(*arguments, **options)
    return time.process_time() - start


def large_holds(content, first):
    """Ten holds that are large and standing at sixty years, with their seeds."""
    played = ((str(seed), *play(content, seed, years=60)) for seed in count(first))
    large = (
        (seed, record)
        for seed, record, state in played
        if not state.holds["h1"].ruin and len(state.holds["h1"].people) >= LARGE
    )
    return list(islice(large, HOLDS))


def years_a_second(content, record, seed, years):
    """From where the record stands, the replay of its past included."""
    before = record.turns
    seconds = timed(hold.advance, content, record, seed, years=years)
    return (record.turns - before) / 4 / seconds


def show(what, times):
    print(f"| {what} | {1000 * median(times):.0f} |")


def report(first):
    content, seeds = Content(), [str(seed) for seed in range(first, first + HOLDS)]
    holds = large_holds(content, first)
    print(f"| Call, median of {HOLDS} seeds | ms |\n|---|--:|")
    for size in ((30, 20), (95, 63)):
        times = [timed(world.roll_world, content, seed, size) for seed in seeds]
        show(f"A world of {size[0]}x{size[1]}", times)
    campaigns = [delvegen.Campaign(delvegen.Pins(seed=seed), content) for seed in seeds]
    show("World, founding and 80 years", [timed(getattr, each, "record") for each in campaigns])
    show("Telling them", [timed(getattr, each, "chronicles") for each in campaigns])
    for part, form in [
        ("chronicle", "md"),
        ("chronicle", "json"),
        ("world", "svg"),
        ("dig", "svg"),
    ]:
        times = [timed(delvegen.render, each, part, form) for each in campaigns]
        show(f'`render(campaign, "{part}", "{form}")`', times)
    # Falls are taken out, so that one hold can be followed for ten times the usual span.
    for rule in hold.event_rules(content):
        if any(effect.end for effect in rule.effects) and rule.id != "hold_dwindles":
            content.table("events", type(rule))._entries.pop(rule.id)
    seed, record = holds[0]
    print()
    for years in (20, 80, 640):
        began = record.turns // 4
        speed = years_a_second(content, record, seed, years)
        telling = timed(story.tell, content, record, seed)
        print(f"One hold, years {began} to {record.turns // 4}: {speed:.0f} a second;", end=" ")
        print(f"{1000 * telling:.0f} ms to tell from the founding")
