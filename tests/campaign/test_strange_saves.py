"""A save that has been edited by hand is read or refused, and never ends in a traceback."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import delvegen

VALUES = st.sampled_from([None, True, -1, 0, 10**6, 1.5, "", "zz", "h1", "e1", [], ["zz"], {}])
GONE = object()


@pytest.fixture(scope="module")
def save():
    campaign = delvegen.Campaign(delvegen.Pins(seed="strange", years=4, size=(6, 6)))
    return delvegen.render(campaign, format="json")


@pytest.mark.parametrize(
    ("part", "key"),
    [
        ("hexes", "biome"),
        ("hexes", "region"),
        ("regions", "biome"),
        ("regions", "hex"),
        ("sites", "kind"),
        ("sites", "id"),
    ],
)
def test_a_map_that_refers_to_nothing_is_refused(save, tmp_path, part, key):
    whole = json.loads(save)
    whole["world"][part][-1][key] = "zz"
    (tmp_path / "campaign.json").write_text(json.dumps(whole))
    with pytest.raises(delvegen.DelvegenError, match="damaged"):
        delvegen.open_campaign(tmp_path)


@settings(max_examples=150)
@given(data=st.data())
def test_a_save_with_any_one_value_changed_is_read_or_refused(save, tmp_path_factory, data):
    whole = node = json.loads(save)
    while True:
        key = data.draw(st.sampled_from(list(node if isinstance(node, dict) else range(len(node)))))
        if not (isinstance(node[key], dict | list) and node[key] and data.draw(st.integers(0, 7))):
            break
        node = node[key]
    node[key] = data.draw(VALUES | st.just(GONE))
    if node[key] is GONE:
        del node[key]
    folder = tmp_path_factory.mktemp("save")
    (folder / "campaign.json").write_text(json.dumps(whole))
    with suppress(delvegen.DelvegenError):
        campaign = delvegen.open_campaign(folder)
        for document in ("chronicle", "events", "dig", "world", "factions", "arms"):
            assert delvegen.render(campaign, document)
