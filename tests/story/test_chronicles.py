"""What must be true of every chronicle."""

import json
import re
from functools import cache
from itertools import pairwise

import pytest
from drawn import CONTENT, played
from msgspec.structs import replace
from reports.holds import play
from reports.proofs import misprints

from delvegen import story
from delvegen.content import Content
from delvegen.grammar import Name, Ref, plain
from delvegen.record import changes as c
from delvegen.story.book import Book
from delvegen.story.chronicle import Passage
from delvegen.story.narrator import voices
from delvegen.story.threads import revealed

SEEDS = range(10)


@cache
def told(seed, length="standard"):
    record = played(seed)[0]
    return record, story.tell(CONTENT, record, str(seed), "h1", length)


def words(record, chronicle):
    passages = (passage for chapter in chronicle.chapters for passage in chapter.passages)
    return sum(len(plain(passage.parts, record.names).split()) for passage in passages)


@pytest.mark.parametrize("batch", range(10))
def test_three_hundred_chronicles_are_in_right_english(batch):
    faults = []
    for seed in range(30 * batch, 30 * batch + 30):
        record = play(CONTENT, seed)[0]
        book = Book(CONTENT, record, str(seed), "h1", "standard")
        faults += misprints(book.write(), record.names)
        logged = {symbol for symbol, _ in book.narrator.teller.uses}
        faults += [
            f"{event.kind} has no passage that fits seed {seed}, and is told as a line of the log"
            for event in book.told
            if f"{event.kind}/log" in logged and event.kind not in logged
        ]
    assert faults == []


@pytest.mark.parametrize(
    "text",
    ["A owl came.", "We lost one dwarves.", "It was #when#.", "We met p12.", "it ended", "So ."],
)
def test_the_proofreader_notices_a_fault(text):
    record, chronicle = told(0)
    spoilt = replace(chronicle, secrets=(Passage((text,), ()),))
    assert list(misprints(spoilt, record.names))


@pytest.mark.parametrize("seed", SEEDS)
def test_a_cause_is_told_before_what_follows_from_it(seed):
    record, chronicle = told(seed)
    events = {event.id: event for event in record.events}
    order = [each for chapter in chronicle.chapters for each in chapter.told]
    for place, event in enumerate(map(events.get, order)):
        for cause in map(events.get, event.causes if event.kind != "new_keeper" else ()):
            assert cause.id in order[:place] or cause.secret or not cause.interest


@pytest.mark.parametrize("seed", SEEDS)
def test_each_chapter_is_in_the_hand_of_a_keeper_who_was_there(seed):
    record, chronicle = told(seed)
    state = played(seed)[1]
    terms = dict(state.holds["h1"].terms["keeper"])
    for chapter in chronicle.chapters:
        assert terms[chapter.keeper] <= chapter.years[0]
        assert (state.things[chapter.keeper].died or 999) >= chapter.years[1]
    assert {e for ch in chronicle.chapters for p in ch.passages for e in p.events} <= {
        event.id for event in record.events
    }


@pytest.mark.parametrize("seed", SEEDS)
def test_keepers_leave_secrets_out_and_the_gm_is_told_them(seed):
    record, chronicle = told(seed)
    events = {event.id: event for event in record.events}
    secrets = {key for key, event in events.items() if event.secret} - revealed(events)
    passages = [passage for chapter in chronicle.chapters for passage in chapter.passages]
    assert secrets.isdisjoint(each for passage in passages for each in passage.events)
    noted = [each for secret in chronicle.secrets for each in secret.events]
    assert secrets == {each for each in noted if events[each].secret}
    assert len(noted) == len(set(noted))


def test_a_secret_comes_with_the_part_of_its_story_that_no_chapter_told():
    lead_ups = 0
    for seed in range(25):
        book = Book(CONTENT, played(seed)[0], str(seed), "h1", "brief")
        noted = [book.threads.events[secret.events[0]] for secret in book.write().secrets]
        lead_ups += sum(not event.secret for event in noted)
        for secret in noted:
            episode = book.threads.episodes.get(book.threads.root[secret.id], ())
            before = (event for event in episode if event.order < secret.order)
            assert all((event in noted) != (event.id in book.selection.told) for event in before)
    assert lead_ups


@pytest.mark.parametrize("seed", SEEDS)
def test_nobody_is_first_met_by_a_short_name(seed):
    met = set()
    for chapter in told(seed)[1].chapters:
        for part in (part for p in chapter.passages if not p.verse for part in p.parts):
            if isinstance(part, Ref):
                assert part.id in met or part.form == "full"
                met.add(part.id)


@pytest.mark.parametrize("seed", SEEDS)
def test_every_overseer_and_a_fall_are_told(seed):
    record, chronicle = told(seed, "brief")
    order = [each for chapter in chronicle.chapters for each in chapter.told]
    for event in record.events:
        offices = [x.office.id for x in event.changes if isinstance(x, c.Appoint) and x.who]
        if "overseer" in offices and event.turn and not event.secret:
            assert event.id in order
        if "fall" in event.tags:
            assert event.id == order[-1]


def test_length_changes_how_much_is_told():
    standing = [seed for seed in SEEDS if not played(seed)[1].holds["h1"].ruin]
    for seed in standing:
        brief, standard, full = (words(*told(seed, each)) for each in ("brief", "standard", "full"))
        assert brief < standard < full and 3500 <= standard <= 6500
    assert standing


def test_a_name_changes_no_wording():
    record, chronicle = told(1)
    renamed = replace(record, names=record.names | {"h1": Name("Else")})
    assert story.tell(CONTENT, renamed, "1") == chronicle


def test_there_are_six_voices_and_each_can_take_up_the_pen():
    assert len(voices(CONTENT)) >= 6
    assert all(f"new_keeper+{voice}" in CONTENT.grammar("story") for voice in voices(CONTENT))


@pytest.mark.parametrize(
    ("grammar", "message"),
    [
        ('{"flood": ["#minor# ran."]}', "#minor# is neither a symbol nor one of its facts"),
        ('{"flood": ["#miner.thier# hat."]}', "Did you mean 'their'"),
        ('{"flod": ["Wet."]}', "Nothing uses it"),
        ('{"flood": ["#miner ran."]}', "is broken"),
    ],
)
def test_check_names_a_fault_in_a_wording(make_pack, grammar, message):
    content = Content([make_pack({"grammars/story/mine.json": grammar})])
    assert [each for each in story.check_story(content) if "mine.json" in each and message in each]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_ending_looks_back_to_the_founding_and_to_later_days(seed):
    record, chronicle = told(seed)
    founding = next(event.id for event in record.events if event.kind == "founding")
    earlier = {each for chapter in chronicle.chapters for each in chapter.told}
    recalled = {each for p in chronicle.chapters[-1].passages[-4:] for each in p.events}
    assert founding in recalled
    assert recalled & earlier - {founding}


def test_a_neighbour_is_introduced_as_its_own_people_beside_another(make_pack):
    event = """
- id: two_envoys
  system: diplomacy
  interest: 4
  arises: watch
  once: true
  cast: {faction: {kind: faction, people: [dwarves]}, rival: {kind: faction, people: [humans]}}
"""
    wording = """{"two_envoys": ["#faction# met #rival#."], "two_envoys/log": ["Met."]}"""
    files = {"tables/events/mine.yaml": event, "grammars/story/mine.json": wording}
    content = Content([make_pack(files)])
    for seed in range(6):
        record = play(content, seed, years=3)[0]
        met = next(event for event in record.events if event.kind == "two_envoys")
        chronicle = story.tell(content, record, str(seed))
        passages = [p for chapter in chronicle.chapters for p in chapter.passages]
        said = plain(next(p for p in passages if met.id in p.events).parts, record.names)
        assert "human" in said.lower() and "The dwarves of" not in said


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_comes_between_the_events_of_one_season_of_a_story(seed):
    book = Book(CONTENT, played(seed)[0], str(seed), "h1", "standard")
    for chapter in book.write().chapters:
        events = [book.threads.events[each] for each in chapter.told]
        for place, event in enumerate(events):
            cause = book.narrator.cause_of(event)
            if cause in events and cause.turn == event.turn and event.turn:
                between = events[events.index(cause) : place]
                kin = {each.id for each in (cause, *book.threads.descendants(cause))}
                is_one_story = book.threads.root[cause.id] == book.threads.root[event.id]
                assert not is_one_story or all(each.id in kin for each in between)


def test_the_chain_in_an_ending_is_a_true_chain_of_causes():
    chains = 0
    for seed in SEEDS:
        book = Book(CONTENT, played(seed)[0], str(seed), "h1", "standard")
        links = [book.threads.events[x] for x in book.write().chapters[-1].passages[-3].events]
        if not book.fall and len(links) == 3 and all(event.turn for event in links):
            chains += 1
            assert links[1] in book.threads.descendants(links[0])
            assert links[2] in book.threads.descendants(links[1])
            assert links[2].year - links[0].year >= 4
    assert chains


@pytest.mark.parametrize("seed", SEEDS)
def test_a_keepers_chapters_run_to_the_handing_over_of_the_pen(seed):
    for chapter, following in pairwise(told(seed)[1].chapters):
        assert chapter.keeper == following.keeper or chapter.years[1] >= following.years[0]


def test_a_reminder_is_left_out_straight_after_its_cause(make_pack):
    rules = [
        "#[far:#overseer.short#\\, who rules\\,][near:She]recap# sat#[far: down]recap#.",
        "#[far:#overseer.short#\\, who rules\\,][near:She]recap# sat#[far: down]recap#. ",
    ]
    grammar = json.dumps({"founding/log+trial": rules})
    content = Content([make_pack({"grammars/story/trial.json": grammar})])
    narrator = Book(content, played(0)[0], "0", "h1", "brief").narrator
    founding = next(e for e in narrator.threads.events.values() if e.kind == "founding")
    near, far = (
        plain(narrator.of(founding, "log", ["trial", *tags]), narrator.record.names).strip()
        for tags in (["near"], [])
    )
    assert near == "She sat."
    assert far.endswith(", who rules, sat down.")


@pytest.mark.parametrize("seed", SEEDS)
def test_the_log_is_never_in_the_first_person(seed):
    record = played(seed)[0]
    lines = (plain(line, record.names) for line in story.log(CONTENT, record, str(seed)).values())
    assert [line for line in lines if re.search(r"\b(we|us|our)\b", line)] == []
