import json

import pytest

import delvegen


def test_the_built_in_content_has_no_problems():
    assert delvegen.check() == []


@pytest.mark.parametrize(
    ("name", "text", "problem"),
    [
        ("tables/biomes.yaml", "- {id: fen}", "needs the field"),
        ("tables/biome.yaml", "[]", "never read. There is no subject called 'biome'"),
        ("tables/biomes.json", "[]", "must end in .yaml"),
        ("tables/fashion/trinkets.yaml", "- {id: irn, hex: '#000000'}", "Did you mean 'iron'"),
        ("grammars/world/mine.json", '{"world_land": "#wrld#"}', "Did you mean 'world'"),
        ("grammars/world/mine.json", '{"world_land": "#world.big#"}', "no modifier called 'big'"),
        ("grammars/world/mine.json", '{"world_land": "#world"}', "is broken"),
        ("grammars/arms/mine.json", '{"lonely": "x"}', "Nothing refers to it"),
    ],
)
def test_a_packs_mistake_is_found_and_placed(make_pack, name, text, problem):
    pack = make_pack({name: text})
    assert any(str(pack / name) in found and problem in found for found in delvegen.check([pack]))


def test_an_event_with_no_wording_is_found(make_pack):
    event = "- {id: goose_loose, system: people, arises: chance}"
    problems = delvegen.check([make_pack({"tables/events/mine.yaml": event})])
    assert any("goose_loose" in problem and "wording" in problem for problem in problems)


def test_a_lone_grammar_may_push_its_own_symbols(tmp_path):
    path = tmp_path / "lone.json"
    path.write_text(json.dumps({"origin": "#[who:#name#]line#", "line": "#who#", "name": "Orrim"}))
    assert delvegen.check(files=[path]) == []
