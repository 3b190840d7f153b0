import json
import re
from functools import cache
from itertools import combinations

import pytest

import delvegen
from delvegen import DelvegenError
from delvegen.content import Content
from delvegen.grammar import Ref, plain
from delvegen.prep.prompt_cast import PAST
from delvegen.prep.prompt_checking import check_prompts
from delvegen.prep.prompts import write_prompts
from delvegen.prep.tables import PromptKind
from delvegen.publish.prompts import situation_of

KINDS = Content().table("prep/prompts", PromptKind).ids()
HOOKS = "grammars/prep/prompts/hook.json"
PRONOUNS = re.compile(r"\b(s?he|him|his|hers?|himself|herself)\b")


@cache
def campaign(seed, years=None, avoid=()):
    return delvegen.Campaign(delvegen.Pins(seed=str(seed), years=years, avoid=avoid))


def situation(*pins, reader="gm"):
    return situation_of(campaign(*pins), None, reader, standing=True)[1]


def a_hold(fits):
    return next(seed for seed in range(40) if fits(situation(seed, 50)))


def said(now, kind=None, count=1, about=None):
    return [plain(text, now.record.names) for _, text in write_prompts(now, kind, count, about)]


def named(text):
    return {part.id for part in text if isinstance(part, Ref)}


def wordings(kind):
    return [rule for rules in Content().grammar(f"prep/prompts/{kind}").values() for rule in rules]


def sentences(text):
    return re.findall(r".+?[.?!]”?(?= |$)", text)


def masked(text):
    """The words with every name, the craft before it, and every pronoun taken out."""
    words = "".join("@" if isinstance(part, Ref) else part for part in text).lower()
    return PRONOUNS.sub("@", re.sub(r"the [\w-]+ @", "@", words))


def runs(text, length=4):
    words = re.findall(r"[\w@']+", text)
    return set(zip(*(words[start:] for start in range(length)), strict=False))


def test_the_thirteen_kinds_are_there_and_in_the_help(run):
    asked = (
        "hook dwarf rumour place faction custom arms fashion tale song artefact monster question"
    )
    assert set(asked.split()) <= set(KINDS)
    assert set(KINDS) <= set(re.findall(r"\w+", run("prompt", "--help").stdout))


@pytest.mark.parametrize("kind", KINDS)
def test_every_wording_has_someone_and_two_or_three_sentences(kind):
    for rule in wordings(kind):
        assert re.search(r"#(who|other|veteran|aggrieved|blamed)(\.possessive)?#", rule), rule
        flat = re.sub(r"#[^#]+#", "X", rule.replace("#secret#", "X."))
        assert 2 <= len(sentences(flat)) <= 3, rule
        for role in ("who", "other"):
            assert f"#{role}.the" not in rule or re.search(rf"#{role}(\.possessive)?#", rule), rule


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("pins", [(1,), (2, None, tuple(Content().topics())), (3, 50)], ids=repr)
def test_a_hundred_of_one_kind_share_no_sentence_and_little_else(kind, pins):
    texts = [masked(text) for _, text in write_prompts(situation(*pins), kind, 100)]
    every = [sentence.strip() for text in texts for sentence in sentences(text)]
    assert [each for each in dict.fromkeys(every) if every.count(each) > 1] == []
    # One template with its nouns swapped would share most of its runs of four words.
    for one, other in combinations(map(runs, texts), 2):
        assert len(one & other) < min(len(one), len(other)) / 3, one & other


def test_past_the_supply_the_wordings_come_round_with_a_new_cast():
    now = situation(1)
    many = write_prompts(now, "tale", 400)
    assert len({masked(text) for _, text in many}) < 250 < len({text for _, text in many})
    assert many[:7] == write_prompts(now, "tale", 7)


@pytest.mark.parametrize("pins", [(4,), (4, 50), (5, 50)], ids=repr)
def test_all_of_them_come_out_as_clean_sentences(pins):
    for text in said(situation(*pins), count=1500):
        assert not re.search(r"[#\[\]]|  | [,.]|\b(the|a) the\b|[.?] [a-z]|^[a-z]", text), text
        assert text.endswith((".", "?", "”")), text


def test_a_bare_prompt_plays_no_history_and_reads_one_grammar(monkeypatch):
    read, grammar = [], Content.grammar
    monkeypatch.setattr(Content, "grammar", lambda *both: read.append(both[1]) or grammar(*both))
    monkeypatch.setattr("delvegen.hold.advance", None)
    kind = json.loads(delvegen.prompts(delvegen.Campaign(delvegen.Pins()), format="json"))["kind"]
    assert read == [f"prep/prompts/{kind}"]


def test_a_campaigns_prompts_are_about_its_own_past(run):
    def has_a_past(now):
        at_home = any(each.holder in (now.hold.id, *now.hold.people) for each in now.hold.relics)
        return at_home and now.hold.foes and len(now.history) > 9

    seed = a_hold(has_a_past)
    run("chronicle", "--seed", seed, "--years", 50, "--out", "c")
    rows = json.loads(run("prompt", "--campaign", "c", "-n", 200, "--format", "json").stdout)
    now = situation(seed, 50)
    assert [row["text"] for row in rows] == said(now, count=200)
    founding = set(situation(seed).record.names)
    later = [named(text) - founding for _, text in write_prompts(now, None, 200)]
    assert sum(map(bool, later)) > 150
    assert {relic.id for relic in now.hold.relics} & set().union(*later)


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_has_wordings_for_the_past(kind):
    facts = [set(re.findall(r"#(\w+)", rule)) for rule in wordings(kind)]
    assert sum(bool(PAST & each) for each in facts) >= 10


def test_a_grudge_is_a_real_one(make_pack):
    def grudges(now):
        grown = {life.id for life in now.living}
        ties = ((life.id, *tie) for life in now.living for tie in life.ties)
        return {(one, to) for one, kind, to in ties if kind == "grudge" and to in grown}

    seed = str(a_hold(grudges))
    pack = make_pack({HOOKS: '{"prompt/hook+replace": ["#aggrieved# hates #blamed#."]}'})
    played = delvegen.Campaign(delvegen.Pins(seed=seed, years=50, pack=(str(pack),)))
    now = situation_of(played, None, "gm", standing=True)[1]
    for _, text in write_prompts(now, "hook", 10):
        assert tuple(part.id for part in text if isinstance(part, Ref)) in grudges(now)


def test_about_keeps_to_whatever_is_named():
    now = situation(a_hold(lambda now: now.hold.relics and now.hold.absent), 50)
    dead = next(life for life in now.hold.absent.values() if life.status == "dead")
    things = (now.living[0], now.living[-1], dead, now.hold.relics[0], now.country.sites[-1])
    for thing in (*things, *now.hold.neighbours.values()):
        name = now.record.names[thing.id].full.upper()
        for kind in (None, *KINDS):
            assert all(thing.id in named(text) for _, text in write_prompts(now, kind, 6, name))


def test_an_unknown_name_or_kind_gets_the_nearest(run):
    now = situation(1)
    name = now.record.names[now.living[2].id].full
    assert f"mean '{name}'" in run("prompt", "--seed", 1, "--about", name[:-1], status=1).stderr
    assert "mean 'rumour'" in run("prompt", "rumor", status=1).stderr
    assert "limit" in run("prompt", "-n", 1_000_001, status=1).stderr


def test_only_the_gm_is_prompted_with_a_secret():
    seed = a_hold(lambda now: any(event.interest > 1 for event in now.hidden))
    gm, players = situation(seed, 50), situation(seed, 50, reader="players")
    lines = (plain(gm.log(event.id).say() or (), gm.record.names) for event in gm.hidden)
    # Names are introduced afresh in a prompt, so a secret is known by its longest run of words.
    marks = [max(re.split(r"\b[A-Z][\w']*", line), key=len) for line in lines if line]
    marks = [mark for mark in marks if len(mark) > 20]

    def told(now):
        return [text for text in said(now, count=1600) if any(mark in text for mark in marks)]

    assert told(gm)
    assert not told(players)


def test_a_ruin_is_taken_as_it_last_stood(run):
    assert len(run("prompt", "--seed", 1, "--fate", "fallen", "-n", 9).stdout.splitlines()) == 9


def test_a_pack_may_add_a_kind_whose_rules_use_its_own_symbols(run, make_pack):
    pack = make_pack(
        {
            "tables/prep/prompts.yaml": "- {id: toast}",
            "grammars/prep/prompts/toast.json": '{"prompt/toast": "To #x#!", "x": "#who.full#"}',
        }
    )
    assert re.fullmatch(r"To \w+ \S+!\n", run("prompt", "toast", "--pack", pack).stdout)
    assert check_prompts(Content([pack])) == []


def test_check_finds_a_misspelt_fact_and_a_file_that_is_never_read(make_pack):
    files = {HOOKS: '{"prompt/hook": "#whoo# is lost."}', HOOKS.replace("hook", "hooks"): "{}"}
    found = "\n".join(check_prompts(Content([make_pack(files)])))
    assert "mean 'who'" in found
    assert "hooks.json is never read" in found


def test_a_kind_with_nothing_to_say_is_refused_and_does_not_hang(make_pack):
    pack = make_pack({HOOKS: '{"prompt/hook+replace": ["#relic# is lost."]}'})
    with pytest.raises(DelvegenError, match="No prompt fits"):
        delvegen.prompts(delvegen.Campaign(delvegen.Pins(pack=(str(pack),))), "hook")
