import json
import shutil

import pytest

import delvegen
from delvegen import Campaign, DelvegenError, Pins


@pytest.fixture(scope="module")
def campaign():
    return Campaign(Pins(seed="saved", years=25))


@pytest.fixture
def saved(campaign):
    return json.loads(delvegen.render(campaign, "chronicle", "json"))


def test_the_fixed_keys_are_there(saved):
    def has(items, keys):
        return bool(items) and all(set(keys.split()) <= set(item) for item in items)

    (hold,) = saved["holds"]
    assert saved["format"] == 1 and isinstance(saved["secrets"], list)
    assert has(saved["world"]["hexes"], "id biome elevation")
    assert has(saved["world"]["rivers"], "name hexes")
    assert has([hold], "id name hex fate") and hold["arms"]["blazon"]
    assert has(hold["people"], "id name born died")
    assert has(hold["events"], "id year kind causes cast about")
    assert has(hold["squares"], "depth column card dig_value impassable dug")
    assert has([s["dug"] for s in hold["squares"] if s["dug"]], "turn dig_strength by")
    assert has(hold["chapters"], "title passages")
    assert has([p for chapter in hold["chapters"] for p in chapter["passages"]], "parts events")


@pytest.mark.parametrize("document", ["chronicle", "dig", "events"])
@pytest.mark.parametrize("format", ["md", "json"])
def test_a_campaign_reads_the_same_after_a_save_and_a_load(campaign, tmp_path, document, format):
    (tmp_path / "campaign.json").write_bytes(delvegen.render(campaign, "chronicle", "json"))
    loaded = delvegen.open_campaign(tmp_path)
    assert delvegen.render(loaded, document, format) == delvegen.render(campaign, document, format)


def test_a_saved_chronicle_is_never_told_again(saved, tmp_path):
    saved["holds"][0]["chapters"][0]["passages"][0]["parts"] = ["As an older release put it."]
    (tmp_path / "campaign.json").write_text(json.dumps(saved))
    assert b"As an older release put it." in delvegen.render(delvegen.open_campaign(tmp_path))


def test_a_campaign_keeps_its_own_copy_of_its_packs(make_pack, tmp_path):
    pack = make_pack({"tables/topics.yaml": "- {id: geese, name: geese}"})
    campaign = Campaign(Pins(seed="p", years=3, pack=(pack,), avoid=("geese",)))
    delvegen.write_folder(campaign, tmp_path)
    shutil.rmtree(pack)
    assert delvegen.open_campaign(tmp_path).content.avoid == {"geese"}
    shutil.rmtree(tmp_path / ".delvegen")
    assert delvegen.render(delvegen.open_campaign(tmp_path)) == delvegen.render(campaign)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda saved: saved.update(format=2), "format 2.*Upgrade"),
        (lambda saved: saved.update(edition="players"), "players' edition"),
        (lambda saved: saved.pop("world"), "damaged.*world"),
        (lambda saved: saved["holds"].clear(), "damaged"),
        (lambda saved: saved["names"].pop("h1"), "damaged"),
        (lambda saved: saved["holds"][0]["events"].pop(0), "damaged"),
        (lambda saved: saved["holds"][0]["events"][0].update(causes=["e2"]), "damaged"),
        (lambda saved: saved["holds"][0]["events"][0].update(year="one"), "damaged.*year"),
        (lambda saved: saved["world"]["hexes"].pop(), "damaged"),
    ],
)
def test_a_damaged_or_newer_save_gets_a_message(saved, tmp_path, damage, message):
    damage(saved)
    (tmp_path / "campaign.json").write_text(json.dumps(saved))
    with pytest.raises(DelvegenError, match=message):
        delvegen.open_campaign(tmp_path)


@pytest.mark.parametrize("raw", [b"", b"[]", b'{"format": 1, "hol', b"\xff\xfe\x00"])
def test_what_is_not_a_save_gets_a_message(tmp_path, raw):
    (tmp_path / "campaign.json").write_bytes(raw)
    with pytest.raises(DelvegenError, match="damaged"):
        delvegen.open_campaign(tmp_path)
