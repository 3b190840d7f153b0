import re

import click
import pytest

import delvegen
from delvegen.cli import main
from delvegen.content import Content
from delvegen.content.topics import Topic, telltale
from delvegen.expedition.entries import Creature
from delvegen.hold import event_rules

TOPICS = Content().table("topics", Topic)
EVERY_TOPIC = [word for topic in TOPICS.ids() for word in ("--avoid", topic)]
ANY_WORD = telltale(TOPICS)
# These take their topics from a saved campaign, or tell nothing of delvegen's own.
WITHOUT = {"advance", "found", "reroll", "note", "undo", "why", "export", "check", "expand"}


def slips(text):
    """The lines that name the avoided topics as such are no slips."""
    lines = (line for line in text.splitlines() if "--avoid" not in line)
    lines = (line for line in lines if TOPICS["spiders"].name not in line)
    return [
        line[max(0, m.start() - 60) : m.end() + 30]
        for line in lines
        for m in ANY_WORD.finditer(line)
    ]


def commands(group=main, path=()):
    for name in group.list_commands(click.Context(group)):
        command = group.get_command(click.Context(group), name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield (*path, name)


@pytest.mark.parametrize("command", [c for c in commands() if c[0] not in WITHOUT], ids=" ".join)
def test_the_help_of_every_command_that_rolls_lists_the_topics(run, command):
    said = " ".join(run(*command, "--help").stdout.split())
    assert "--avoid TOPIC" in said
    assert ", ".join(TOPICS.ids()) in said


def test_an_unknown_topic_gets_the_nearest(run):
    assert "Did you mean 'spiders'" in run("prompt", "--avoid", "spider", status=1).stderr


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Cobwebs hung there.", True),
        ("#[or:mice,rats]or# came.", True),
        ("A Spider's Way", True),
        ("#flood/toll# #flood# #arc/flood# #flood_named#", False),
        ("They made a floodgate, rather.", False),
    ],
)
def test_a_topic_is_given_away_by_whole_words_outside_symbols(text, found):
    assert bool(ANY_WORD.search(text)) == found


def test_a_packs_unmarked_wordings_and_names_are_kept_out(make_pack):
    pack = make_pack(
        {
            "grammars/prep/prompts/hook.json": '{"prompt/hook": ["#who# has found a spider."]}',
            "tables/words/names.yaml": "clan: [Spiderbane, Anvil]",
        }
    )
    for avoid, is_kept in (((), True), (("plague",), True), (("spiders",), False)):
        content = Content([pack], avoid)
        hooks = content.grammar("prep/prompts/hook")["prompt/hook"]
        assert ("#who# has found a spider." in hooks) == is_kept
        assert ("Spiderbane" in content.words("names")["clan"]) == is_kept


@pytest.mark.parametrize("topic", TOPICS.ids())
def test_every_event_that_can_still_happen_can_still_be_told(topic):
    """An event that cannot be told without a topic's words is about it, and needs its mark."""
    content = Content(avoid=[topic])
    left = {}
    for key, rules in content.grammar("story").items():
        symbol, *tags = key.split("+")
        left[symbol] = left.get(symbol, False) or bool(rules and topic not in tags)
    symbols = (rule.id + part for rule in event_rules(content) for part in ("", "/log"))
    assert [symbol for symbol in symbols if not left.get(symbol, True)] == []


@pytest.mark.parametrize("seed", range(3))
def test_no_text_touches_an_avoided_topic(run, seed):
    hold = ("--seed", seed, *EVERY_TOPIC)
    role = ("settlers", "residents", "delvers")[seed]
    run("start", *hold, "--as", role, "--out", "c")
    texts = [
        run(*words, "--campaign", "c").stdout
        for words in (
            *(["chronicle", "--format", "md"], ["events"], ["world"], ["factions"], ["arms"]),
            *(["fashion"], ["dig"], ["hex", "0507"], ["prompt", "-n", 300]),
            ["start", "--as", role, "--format", "md"],
            ["start", "--as", role, "--format", "md", "--for", "players"],
        )
    ]
    texts.append(run("expedition", "log", *hold).stdout)
    assert slips("\n".join(texts)) == []


def test_avoided_events_never_happen_though_they_would_have():
    marked = {rule.id for rule in event_rules(Content()) if rule.topics}

    def happened(seed, avoid):
        campaign = delvegen.Campaign(delvegen.Pins(seed=str(seed), years=50, avoid=avoid))
        return marked.intersection(event.kind for event in campaign.record.events)

    assert any(happened(seed, ()) for seed in range(5))
    assert not any(happened(seed, tuple(TOPICS.ids())) for seed in range(5))


def test_the_same_texts_do_touch_them_when_nothing_is_avoided(run):
    assert slips(run("chronicle", "--seed", 0, "--length", "full", "--format", "md").stdout)


def test_a_saved_campaign_takes_only_the_topics_that_it_was_rolled_with(run):
    run("chronicle", "--seed", 4, "--years", 1, "--avoid", "spiders", "--out", "c")
    assert run("prompt", "--campaign", "c", "--avoid", "spiders").stdout
    refusal = run("prompt", "--campaign", "c", "--avoid", "plague", status=1).stderr
    assert "--avoid plague conflicts" in refusal


def test_a_campaign_keeps_its_topics_out_as_it_goes_on(run):
    run("chronicle", "--seed", 4, "--years", 5, *EVERY_TOPIC, "--out", "c")
    run("advance", "c", "--by", 30)
    assert slips(run("events", "--campaign", "c").stdout) == []
    assert re.search("avoid.*spiders", run("chronicle", "--campaign", "c", "--format", "md").stdout)


def test_every_creature_that_can_still_be_met_keeps_its_words():
    content = Content(avoid=Content().topics())
    creatures = content.table("expedition/creatures", Creature).ids()
    emptied = [key for key, rules in content.grammar("expedition").items() if not rules]
    assert [key for key in emptied if key.partition("+")[2] in creatures] == []
