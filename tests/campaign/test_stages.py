import json

import msgspec
import pytest

import delvegen
from delvegen import Campaign, DelvegenError, Pins
from delvegen.hold import advance


def facts(campaign):
    return msgspec.to_builtins(campaign.record)


def test_naming_the_hold_changes_no_other_fact_and_no_other_word():
    plain, named = (Campaign(Pins(seed="n", years=25, name=name)) for name in (None, "Zzyzx"))
    assert named.record.names["h1"].full == "Zzyzx"
    assert named.chronicles == plain.chronicles
    named.record.names["h1"] = plain.record.names["h1"]
    assert facts(named) == facts(plain)


def test_adding_wordings_changes_the_telling_and_no_fact(make_pack):
    plain = Campaign(Pins(seed="w", years=25))
    files = {}
    for subject in plain.content.subjects("grammars", ".json"):
        more = {
            key: [f"{r} Indeed." for r in rs] for key, rs in plain.content.grammar(subject).items()
        }
        files[f"grammars/{subject}.json"] = json.dumps(more)
    worded = Campaign(Pins(seed="w", years=25, pack=(make_pack(files),)))
    assert b"Indeed." in delvegen.render(worded)
    assert facts(worded) == facts(plain)


@pytest.mark.parametrize("fate", [None, "standing"])
def test_thirty_years_a_save_a_load_and_thirty_more_give_the_events_of_sixty(tmp_path, fate):
    whole = Campaign(Pins(seed="sixty", years=60, fate=fate))
    first = whole.as_of(30) if fate else Campaign(Pins(seed="sixty", years=30))
    delvegen.write_folder(first, tmp_path)
    loaded = delvegen.open_campaign(tmp_path)
    advance(loaded.content, loaded.record, loaded.pins.seed, loaded.played.history, 30)
    assert facts(loaded) == facts(whole)


def test_looking_back_gives_the_hold_as_it_then_was():
    short, long = (Campaign(Pins(seed="back", years=years)) for years in (12, 30))
    assert long.as_of(12).record.events == short.record.events
    assert Campaign(Pins(seed="back", as_of=12)).record.events == short.record.events


def test_a_fate_picks_among_the_histories_of_one_founding(monkeypatch):
    def third_falls(content, record, seed, history, years):
        state = advance(content, record, seed, history, years)
        state.holds["h1"].ruin = "flood" if history == 2 else ""
        return state

    monkeypatch.setattr("delvegen.hold.advance", third_falls)
    free, fated = (Campaign(Pins(seed="f", years=5, fate=fate)) for fate in (None, "fallen"))
    assert (free.played.history, fated.played.history) == (0, 2)
    founding = free.at_founding().record.events
    assert fated.record.events[: len(founding)] == founding
    assert fated.record.events != free.record.events


@pytest.mark.parametrize("fate", ["standing", "fallen"])
def test_a_pinned_fate_is_the_holds_fate(fate):
    campaign = Campaign(Pins(seed="fated", fate=fate))
    assert bool(campaign.state.holds["h1"].ruin) == (fate == "fallen")


def test_a_fate_that_no_history_meets_gets_advice(monkeypatch):
    def never_falls(content, record, seed, history, years):
        return advance(content, record, seed, history, 0)

    monkeypatch.setattr("delvegen.hold.advance", never_falls)
    with pytest.raises(DelvegenError, match=r"None of 50 histories.*more --years"):
        delvegen.render(Campaign(Pins(seed="f", years=1, fate="fallen")))


def test_a_document_runs_only_the_stages_that_it_needs():
    campaign = Campaign(Pins(seed="lazy", years=5))
    delvegen.render(campaign, "arms")
    assert "played" not in vars(campaign)
    delvegen.render(campaign, "dig")
    assert "played" in vars(campaign) and "chronicles" not in vars(campaign)
