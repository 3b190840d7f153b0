"""Only what depends on a part changes with it."""

import re

import pytest
from kept import chapters, held, rolled, saved
from msgspec.structs import replace

import delvegen
from delvegen import Campaign, DelvegenError
from delvegen.campaign.edition import Edition
from delvegen.campaign.reroll.texts import named_in, rephrased
from delvegen.grammar import Ref
from delvegen.record import changes as c

YEARS = 60


@pytest.fixture
def folder(tmp_path):
    return saved(tmp_path / "c", YEARS)


@pytest.fixture(scope="module")
def started():
    return delvegen.start(rolled(), "residents")


def reroll(folder, part, **options):
    """As it was saved, and not as it was returned."""
    said = delvegen.reroll(folder, part, **options).said
    return "\n".join(said), delvegen.open_campaign(folder)


def text_of(folder):
    """Every generated file, less the list of changes, which names what was renamed."""
    files = (data.decode() for name, data in held(folder).items() if name != "campaign.json")
    return re.sub("That gives it as.*", "", "\n".join(files))


def facts_but(campaign, kind):
    events = campaign.record.events
    return [replace(e, changes=[x for x in e.changes if not isinstance(x, kind)]) for e in events]


def test_a_new_name_is_everywhere_and_moves_no_word_or_fact(started, tmp_path):
    delvegen.write_folder(started, tmp_path)
    dwarf = next(part for part in delvegen.parts(started) if part.kind == "dwarf")
    for part, thing in (("name", "h1"), (dwarf.key, dwarf.which), ("faction:f1", "f1")):
        old = started.record.names[thing]
        said, after = reroll(tmp_path, part)
        text, new = text_of(tmp_path), after.record.names[thing].full
        assert new in said and new in text
        assert not re.search(rf"\b{old.short if thing == 'f1' else old.full}\b", text)
    assert after.record.events == started.record.events
    assert (after.chronicles, after.packet) == (started.chronicles, started.packet)


def test_a_name_set_by_hand_stays_text_and_outlasts_an_advance(run, tmp_path):
    folder = saved(tmp_path / "c")
    founder = rolled().record.names[rolled().state.holds["h1"].terms["overseer"][0][0]].full
    run("reroll", "c", "name", "--to", "#Bob's# <Hole>")
    run("reroll", "c", *founder.split(), "--to", "Zed [Q]")
    run("reroll", "c", "faction", "f1", "--to", "the League of Nine Towns")
    run("advance", "c", "--by", 2)
    text = text_of(folder)
    assert r"# The Chronicle of \#Bob's\# \<Hole\>" in text and r"Zed \[Q\]" in text
    assert "Nine Towns" in text and founder not in text


@pytest.mark.parametrize(("part", "change"), [("arms", c.Bear), ("fashion", c.Wear)])
def test_new_arms_or_dress_change_their_own_words_and_no_others(folder, part, change):
    before = rolled(YEARS)
    said, after = reroll(folder, part)
    assert facts_but(after, change) == facts_but(before, change) and "chapter" in said
    was, now = Edition(before), Edition(after)
    assert after.record.events != before.record.events
    assert [x.novelty for _, x in was.fashions("h1")[1:]] == [
        x.novelty for _, x in now.fashions("h1")[1:]
    ]
    old, new = (each.plain(chapters(each.campaign)[0].regalia[part]) for each in (was, now))
    other = was.plain(chapters(before)[0].regalia["fashion" if part == "arms" else "arms"])
    text = "\n".join(now.plain(p.parts) for p in chapters(after)[0].passages)
    assert new in text and other in text and old not in text

    coats, dress = [arms for _, arms in was.coats("h1")], was.fashions("h1")[0][1]
    phrases = [coats[0].motto, coats[0].emblem, *(arms.latest for arms in coats[1:])]
    phrases = [old, *(phrases if part == "arms" else (dress.novelty, dress.why))]
    for one, two in zip(chapters(before), chapters(after), strict=True):
        for passage, fresh in zip(one.passages, two.passages, strict=True):
            words = was.plain(passage.parts).lower()
            assert passage == fresh or any(each.lower() in words for each in phrases)


def test_a_phrase_is_swapped_whole_in_any_case_and_only_once():
    text = ("Two axes, two axes and two axesmiths. ", Ref("h1"), " had a bee.")
    assert rephrased(text, {"two axes": "a bee", "a bee": "an owl"}) == (
        "A bee, a bee and two axesmiths. ",
        Ref("h1"),
        " had an owl.",
    )


def test_a_daughters_arms_follow_her_mothers(tmp_path):
    delvegen.found(saved(tmp_path, 25, people=30), "split")
    _, after = reroll(tmp_path, "arms")
    (mother, daughter) = (Edition(after).coats(hold)[0][1] for hold in ("h1", "h2"))
    assert mother.blazon != Edition(rolled(25, people=30)).coats("h1")[0][1].blazon
    assert daughter.coat.difference and replace(daughter.coat, difference=None) == mother.coat


def test_a_chapter_is_told_in_other_words_each_time(folder):
    seen = [chapters(rolled(YEARS))]
    for words in ("chapter:2", "Chapter II"):
        said, after = reroll(folder, words)
        first, second, *rest = chapters(after)
        assert [first, *rest] == [seen[0][0], *seen[0][2:]] and second.told == seen[0][1].told
        assert all(second.passages != earlier[1].passages for earlier in seen)
        assert said.endswith(": chapter II.")
        seen.append(chapters(after))
    assert after.record == rolled(YEARS).record


def test_another_history_keeps_the_years_before_it_and_the_gms_notes(folder):
    before = rolled(YEARS)
    year = chapters(before)[2].years[0]
    delvegen.note(folder, "We were here")
    said, after = reroll(folder, f"history:{year}")
    past = [event for event in before.record.events if event.year < year]
    assert after.record.events[: len(past)] == past
    assert after.record.events[len(past) : len(past) + 60] != before.record.events[len(past) :][:60]
    (note,) = (event for event in after.record.events if event.kind == "note")
    assert note.year == YEARS and "We were here" in text_of(folder) and "notes" in said
    assert chapters(after)[0].told == chapters(before)[0].told
    assert (chapters(after)[0] == chapters(before)[0]) == (chapters(before)[0].reach <= len(past))
    assert {key for key in after.record.names if key[0] == "p"} <= after.state.things.keys()


def test_a_chapter_that_foretold_what_is_gone_is_told_again(tmp_path):
    def foretelling(campaign):
        events = campaign.record.events
        for index, chapter in enumerate(chapters(campaign)[:-1]):
            if (year := events[chapter.reach - 1].year) > max(
                each.years[1] for each in chapters(campaign)[: index + 1]
            ):
                yield campaign, index, year

    pins, content = rolled(YEARS).pins, rolled(YEARS).content
    campaigns = (Campaign(replace(pins, seed=str(seed)), content) for seed in range(30))
    before, index, year = next(found for each in campaigns for found in foretelling(each))
    delvegen.write_folder(before, tmp_path)
    _, after = reroll(tmp_path, f"history {year}")
    old, new = chapters(before)[index], chapters(after)[index]
    assert new.told == old.told and new.passages != old.passages
    assert named_in(after.chronicles) <= after.record.names.keys()


def test_a_hold_that_was_founded_in_the_lost_years_goes_with_them(tmp_path):
    delvegen.found(saved(tmp_path), name="Brief")
    said, after = reroll(tmp_path, "history:6")
    assert "Brief was founded later" in said and len(after.record.charters) == 1
    assert not (tmp_path / "hold-2").exists()


@pytest.mark.parametrize(
    ("part", "section", "index"),
    [("rumour:3", "rumours", 2), ("secret 1", "secrets", 0), ("patron", "patron", 0)],
)
def test_one_row_of_the_packet_is_rolled_again(started, tmp_path, part, section, index):
    delvegen.write_folder(started, tmp_path)
    said, after = reroll(tmp_path, part)
    old, new = (each.packet.section(section).items for each in (started, after))
    assert [n for n, item in enumerate(new) if item != old[n]] == [index]
    assert Edition(after).plain(new[index].cells[0]) in said
    assert [s.id for s in after.packet.sections if s not in started.packet.sections] == [section]
    assert after.chronicles == started.chronicles


def test_the_list_shows_every_kind_of_part(run, started, tmp_path):
    before = held(delvegen.write_folder(started, tmp_path / "c").folder)
    keys = [line.split()[0] for line in run("reroll", "c", "--list").stdout.splitlines()]
    kinds = "name arms fashion chapter history faction dwarf rumour secret patron".split()
    assert list(dict.fromkeys(key.partition(":")[0] for key in keys)) == kinds
    assert held(tmp_path / "c") == before


def test_a_part_that_is_not_there_gets_a_message(tmp_path):
    before = held(saved(tmp_path))
    for part, to, message in [
        ("arsm", None, "Did you mean 'arms'"),
        ("", None, "no part"),
        ("chapter", None, "such as chapter:3"),
        ("chapter:99", None, "run from 1 to"),
        ("history:13", None, "from 1 to 12"),
        ("history:soon", None, "no year soon"),
        ("dwarf:Nobody", None, "no dwarf called"),
        ("rumour:1", None, "delvegen start"),
        ("name Bob", None, "use --to"),
        ("arms", "Or", "--to sets a name"),
        ("name", " ", "empty"),
        ("faction:f1", "a\nb", "one line"),
    ]:
        with pytest.raises(DelvegenError, match=message):
            delvegen.reroll(tmp_path, part, to=to)
    assert held(tmp_path) == before
