"""The players' edition holds no secret and no seed."""

import json

import pytest
from msgspec.structs import replace

import delvegen
from delvegen import Campaign, DelvegenError, Pins
from delvegen.campaign.players import PlayersEdition
from delvegen.campaign.stages import Played, Told
from delvegen.grammar import Name, Ref
from delvegen.publish.documents import DOCUMENTS
from delvegen.record import changes as c
from delvegen.record.events import Event
from delvegen.story.chronicle import Passage

SEED = "xyzzy"


def with_a_secret(reveals=False):
    """A real campaign, and after its last event a secret killing and a burial."""
    real = Campaign(Pins(seed=SEED, years=6, fate="standing"))
    record, chronicle = real.record, real.chronicles["h1"]
    last, (killer, *_, victim) = record.events[-1], real.state.holds["h1"].people
    when = {"hold": "h1", "turn": last.turn, "year": last.year, "system": "people", "interest": 3}
    deed = Event(
        id=f"e{last.order + 1}",
        kind="plugh_deed",
        cast={"killer": killer},
        changes=[c.Move(victim, "dead"), c.Mark(killer, "plugh"), c.Christen(killer, "n900")],
        secret=True,
        **when,
    )
    burial = Event(
        id=f"e{last.order + 2}",
        kind="plugh_burial",
        about={"plugh": killer},
        causes=[deed.id],
        reveals=reveals,
        **when,
    )
    names = record.names | {"n900": Name("the Plugh")}
    played = Played(replace(record, events=[*record.events, deed, burial], names=names))
    secrets = (Passage(("It was ", Ref("n900"), "."), (deed.id,)),)
    reach = (played.record.turns, len(played.record.events))
    told = Told({"h1": replace(chronicle, secrets=secrets)}, {deed.id: ("plugh",)}, *reach)
    return Campaign(real.pins, real.content, played, told), deed, victim


@pytest.fixture
def secretive(monkeypatch):
    def log(content, record, seed):
        return {event.id: ("plugh" if event.secret else "So.",) for event in record.events}

    monkeypatch.setattr("delvegen.story.log", log)
    return with_a_secret()


def test_no_players_document_holds_the_secret_or_the_seed(secretive):
    campaign, deed, _ = secretive
    campaign.packet = delvegen.start(Campaign(campaign.pins), "residents").packet
    for document in DOCUMENTS.keys() - {"pitches"}:
        for format in ("md", "json", "svg") if DOCUMENTS[document].drawn else ("md", "json"):
            text = delvegen.render(campaign, document, format, reader="players").decode().lower()
            assert not any(mark in text for mark in (SEED, "plugh", f'"{deed.id}"')), document
    for format in ("md", "json"):
        text = delvegen.render(campaign, "chronicle", format).decode()
        assert SEED in text and "It was the Plugh." in text


def test_a_players_folder_has_no_save_and_never_replaces_the_gms(secretive, tmp_path):
    campaign, *_ = secretive
    delvegen.write_folder(campaign, tmp_path / "theirs", reader="players")
    files = [path for path in (tmp_path / "theirs").rglob("*") if path.is_file()]
    assert "campaign.json" not in [path.name for path in files]
    assert not any(
        word in path.read_text("utf-8").lower() for path in files for word in (SEED, "plugh")
    )
    delvegen.write_folder(campaign, tmp_path / "mine")
    with pytest.raises(DelvegenError, match="another campaign or edition"):
        delvegen.write_folder(campaign, tmp_path / "mine", reader="players")


def test_players_see_the_death_but_cannot_ask_why(secretive):
    campaign, deed, victim = secretive
    (hold,) = json.loads(delvegen.render(campaign, "chronicle", "json", reader="players"))["holds"]
    assert next(one for one in hold["people"] if one["id"] == victim)["died"] == deed.year
    assert (hold["events"][-1]["year"], hold["events"][-1]["causes"]) == (deed.year, [])
    with pytest.raises(DelvegenError, match="no event"):
        delvegen.why(campaign, deed.id, reader="players")


def test_a_secret_that_has_come_out_is_a_secret_no_longer():
    campaign, deed, _ = with_a_secret(reveals=True)
    *_, known, burial = PlayersEdition(campaign).events
    assert (known.kind, burial.causes) == (deed.kind, [deed.id])


def test_real_secrets_stay_out_of_the_players_chronicle():
    found = 0
    for seed in range(40):
        campaign = Campaign(Pins(seed=f"secrets {seed}"))
        theirs = delvegen.render(campaign, reader="players").decode()
        for secret in json.loads(delvegen.render(campaign, format="json"))["secrets"]:
            assert secret["text"] not in theirs
            found += 1
        if found > 3:
            break
    assert found
