import pytest

from delvegen.chance import Stream
from delvegen.content import Content, Entry
from delvegen.errors import DelvegenError


class Ale(Entry, frozen=True, kw_only=True):
    name: str = ""


def ales(*packs, avoid=()):
    return Content(packs, avoid).table("ales", Ale)


def test_a_later_pack_adds_replaces_and_removes(make_pack):
    first = make_pack({"tables/ales.yaml": "[{id: mild, name: Mild}, {id: stout}, {id: sour}]"})
    second = make_pack(
        {"tables/ales/mine.yaml": "[{id: mild, name: Dark}, {id: sour, remove: True}, {id: new}]"}
    )
    assert [(ale.id, ale.name) for ale in ales(first, second)] == [
        ("mild", "Dark"),
        ("stout", ""),
        ("new", ""),
    ]


def test_a_pack_adds_to_wordings_and_word_lists(make_pack):
    pack = make_pack(
        {
            "grammars/world/mine.json": '{"world_land": "Flat."}',
            "tables/words/holds.yaml": "tail: [burp]",
        }
    )
    plain, packed = Content(), Content([pack])
    assert packed.grammar("world")["world_land"] == [*plain.grammar("world")["world_land"], "Flat."]
    assert packed.words("holds")["tail"] == [*plain.words("holds")["tail"], "burp"]


def test_entries_that_are_avoided_or_weigh_nothing_are_never_picked(make_pack):
    text = "[{id: webbed, topics: [spiders]}, {id: flat, weight: 0}, {id: mild}]"
    table = ales(make_pack({"tables/ales.yaml": text}), avoid=["spiders"])
    assert {table.pick(Stream(seed)).id for seed in range(40)} == {"mild"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("- {id: mild, nmae: Mild}", "entry 'mild'.*Did you mean 'name'"),
        ("- {id: mild, weight: lots}", "entry 'mild'.*weight"),
        ("- {id: mild, weight: -1}", "entry 'mild'.*weight"),
        ("- {id: Mild Ale}", "only small letters"),
        ("- {name: Mild}", "number 1 has no id"),
        ("- {id: mild}\n- {id: mild}", "'mild' is also in"),
        ("- {id: mild, remove: true}", "no entry to remove"),
        ("mild: Mild", "should be a list"),
    ],
)
def test_a_bad_entry_is_named_with_its_file(make_pack, text, message):
    with pytest.raises(DelvegenError, match=rf"ales\.yaml.*{message}"):
        ales(make_pack({"tables/ales.yaml": text}))


def test_a_misspelt_topic_gets_the_nearest():
    with pytest.raises(DelvegenError, match="Did you mean 'spiders'"):
        Content(avoid=["spider"])


def test_a_folder_with_no_content_is_not_a_pack(tmp_path):
    with pytest.raises(DelvegenError, match="not a pack"):
        Content([tmp_path])


def test_a_pack_cannot_reach_outside_itself(make_pack, tmp_path):
    pack = make_pack({"tables/other.yaml": ""})
    (tmp_path / "private.yaml").write_text("- id: mild")
    (pack / "tables/ales.yaml").symlink_to(tmp_path / "private.yaml")
    with pytest.raises(DelvegenError, match="outside its pack"):
        ales(pack)


@pytest.mark.parametrize("name", [r"mild\n", r"mild\nale", r"mild\r"])
def test_a_line_end_in_an_id_is_refused(make_pack, name):
    with pytest.raises(DelvegenError, match="only small letters a to z, digits and _"):
        ales(make_pack({"tables/ales.yaml": f'[{{id: "{name}"}}]'}))


def test_a_file_is_read_whatever_the_case_of_its_ending(make_pack):
    pack = make_pack({"tables/ales.YAML": "[{id: mild}]", "tables/words/brews/ale.MD": "- Mild"})
    assert ales(pack).ids() == ["mild"]
    assert Content([pack]).words("brews") == {"ale": ["Mild"]}
