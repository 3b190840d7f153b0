import json

import pytest

import delvegen
from delvegen import Campaign, DelvegenError, Pins
from delvegen.chance import Card
from delvegen.grammar import plain


@pytest.fixture(scope="module")
def campaign():
    return Campaign(Pins(seed="why", years=30, fate="standing"))


def answer(campaign, question):
    return json.loads(delvegen.why(campaign, question, "json"))


def ancestry(campaign, event_id):
    found, unread = set(), [event_id]
    while unread:
        found.add(key := unread.pop())
        unread += set(campaign.state.events[key].causes) - found
    return found


def test_an_event_is_traced_to_every_cause_and_no_other(campaign):
    event = max(campaign.record.events, key=lambda event: len(event.causes))
    causes, text = ancestry(campaign, event.id), delvegen.why(campaign, event.id).decode()
    assert {found["id"] for found in answer(campaign, event.id)["events"]} == causes
    assert all(f"**{cause}**" in text for cause in causes)


def test_a_chain_goes_down_to_the_card_that_was_drawn(campaign):
    digs = {event.id: event for event in campaign.record.events if "card" in event.facts}
    find = next(event for event in campaign.record.events if digs.keys() & event.causes[:1])
    card = Card.parse(digs[find.causes[0]].facts["card"])
    assert f"then {card.face}" in delvegen.why(campaign, find.id).decode()


def test_words_are_found_however_they_were_copied(campaign):
    passages = (each for chapter in campaign.chronicles["h1"].chapters for each in chapter.passages)
    passage = max(passages, key=lambda each: len(each.events))
    text = plain(passage.parts, campaign.record.names)
    for words in (text, text[3:90], f"“{text.upper()}”".replace(" ", "\n ").replace("'", "’")):
        (match,) = answer(campaign, words)["matches"]
        assert (match["text"], set(match["events"])) == (text, set(passage.events))


def test_a_name_leads_to_what_its_bearer_did(campaign):
    founder = campaign.record.events[0].cast["founder"]
    name = campaign.record.names[founder]
    for question in (name.full, name.short.lower()):
        match = next(m for m in answer(campaign, question)["matches"] if m["text"] == name.full)
        events = [campaign.state.events[key] for key in match["events"]]
        assert events and all(founder in event.roles.values() for event in events)
    with pytest.raises(DelvegenError, match=f"Did you mean '{name.full}'"):
        delvegen.why(campaign, name.full + "x")


@pytest.mark.parametrize("question", ["e999999", "the purple telephone", "?!"])
def test_what_is_not_there_gets_a_message(campaign, question):
    with pytest.raises(DelvegenError):
        delvegen.why(campaign, question)
