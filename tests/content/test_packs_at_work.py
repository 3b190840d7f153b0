"""What a pack does to a campaign, and what `check` says of it, through the command line."""

import json
import re
import shlex
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from delvegen import Campaign, DelvegenError, Pins
from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.content.yaml_files import read_yaml
from delvegen.culture.names import hold_name
from delvegen.story.arcs import Pattern
from delvegen.triggers.entries import Monster

ROOT = Path(__file__).parents[2]
GUIDE = (ROOT / "docs/packs.md").read_text(encoding="utf-8")
GOOSE = dict(re.findall(r"`goose/(\S+)`:\n\n```\w+\n(.*?)```", GUIDE, re.DOTALL))
EVENTS, WORDING = GOOSE
SMALL = ("--size", "10x8", "--years", 12)


def chronicle(run, *packs, format="md", more=()):
    laid = [word for pack in packs for word in ("--pack", pack)]
    return run("chronicle", "--seed", 7, *SMALL, *laid, *more, "--format", format).stdout


def clans(pack):
    campaign = Campaign(Pins(seed="7", size=(10, 8), years=1), Content([pack]))
    names = campaign.record.names
    return {names[each].full.split(" ", 1)[1] for each in campaign.state.holds["h1"].people}


def built_in(name):
    return read_yaml(ROOT / "tables" / name)


def entries(*each):
    return yaml.safe_dump(list(each))


def test_the_guide_adds_an_event_that_the_chronicle_tells(run, tmp_path):
    for name, text in GOOSE.items():
        (tmp_path / "goose" / name).parent.mkdir(parents=True)
        (tmp_path / "goose" / name).write_text(text, encoding="utf-8")
    check, tell = (shlex.split(line) for line in re.findall(r"^delvegen (.*)", GUIDE, re.M))
    assert run(*check).stdout == "No problems found.\n"
    first_chapter = run(*tell).stdout.split("\n## ")[1]
    assert "A goose walked in at the gate" in first_chapter
    for seed in "123456":
        assert "A goose walked" in run(*(seed if word == "7" else word for word in tell)).stdout


def test_a_later_pack_rewords_an_event_and_another_switches_it_off(run, make_pack):
    goose = make_pack(GOOSE)
    swan = make_pack({WORDING: '{"goose_takes_the_gate+replace": ["It was a swan."]}'})
    off = make_pack({EVENTS: "- {id: goose_takes_the_gate, remove: true}"})
    told = chronicle(run, goose, swan)
    assert "It was a swan." in told and "A goose walked" not in told
    assert "goose_takes" not in chronicle(run, goose, off, format="json")


def test_an_arc_is_added_replaced_and_switched_off(run, make_pack):
    leaving = {"id": "goose_goes", "system": "life", "interest": 1}
    beats = [{"any_of": ["goose_takes_the_gate"]}, {"any_of": ["goose_goes"]}]
    arc = {"id": "goose", "name": "The goose", "beats": beats}
    words = {"goose_goes": "The goose left.", "goose_goes/log": "The goose left."}
    words |= {"arc/goose/title": "Honk", "arc/goose/pitch": "a goose ruled"}
    mine = {
        "tables/events/more.yaml": entries(leaving | {"after": beats[0] | {"seasons": 2}}),
        "tables/arcs/goose.yaml": entries(arc),
        "grammars/story/more.json": json.dumps(words),
    }
    pack = make_pack(GOOSE | mine)
    other = make_pack({"tables/arcs/x.yaml": entries(arc | {"name": "Other"})})
    off = make_pack({"tables/arcs/x.yaml": "- {id: goose, remove: true}"})

    def arcs(*packs):
        campaign = Campaign(Pins(seed="7", size=(10, 8), years=6), Content(packs))
        return [arc for chapter in campaign.chronicles["h1"].chapters for arc in chapter.arcs]

    assert "goose" in str(arcs(pack)) and "goose" not in str(arcs(pack, off))
    assert Content([pack, other]).table("arcs", Pattern)["goose"].name == "Other"


def test_a_biome_is_added_replaced_and_switched_off(run, make_pack):
    hills = next(each for each in built_in("biomes.yaml") if each["id"] == "hills")
    downs = hills | {"id": "downs", "name": "the plugh downs", "niche": {"rank": 99}}
    added = make_pack({"tables/biomes.yaml": entries(downs)})
    assert '"downs"' in chronicle(run, added, format="json", more=("--biome", "downs"))
    replaced = make_pack({"tables/biomes.yaml": entries(hills | {"label": "Plugh"})})
    assert "Plugh" in run("world", "--biome", "hills", "--pack", replaced, "--format", "svg").stdout

    def biomes(*packs):
        world = json.loads(run("world", "--seed", 7, *packs, "--format", "json").stdout)
        return {place["biome"] for place in world["hexes"]}

    gone = min(biomes() - {"sea", "lake"})
    off = make_pack({"tables/biomes.yaml": f"- {{id: {gone}, remove: true}}"})
    assert gone not in biomes("--pack", off)


def test_rooms_are_added_replaced_and_switched_off(run, make_pack):
    def rooms(*packs):
        hold = Campaign(Pins(seed="7", size=(10, 8), years=30), Content(packs)).state.holds["h1"]
        return {square.room.id: square.room.name for square in hold.dug if square.room}

    sauna = {"id": "sauna", "name": "sauna", "glyph": "hearth", "weight": 99999}
    added = make_pack({"tables/rooms.yaml": entries(sauna | {"gives": {"cheer": 1}})})
    assert rooms(added)["sauna"] == "sauna"
    replaced = make_pack({"tables/rooms.yaml": entries(sauna | {"name": "steam room"})})
    assert rooms(added, replaced)["sauna"] == "steam room"
    gone = min(rooms())
    assert gone not in rooms(make_pack({"tables/rooms.yaml": f"- {{id: {gone}, remove: true}}"}))


def test_monsters_are_added_changed_and_switched_off(make_pack):
    off = [{"id": each, "remove": True} for each in Content().table("monsters", Monster).ids()]
    emu = {"id": "emu", "name": "emu", "tactic": "rush", "power": 2, "tags": ["beast"]}
    raid = {"id": "emu_seen", "system": "fights", "arises": "watch", "once": True, "interest": 0}
    raid["cast"] = {"foe": {"kind": "foe", "new": True, "monster": ["beast"]}}
    pack = make_pack({"tables/monsters/m.yaml": entries(*off, emu), EVENTS: entries(raid)})
    renamed = make_pack({"tables/monsters/m.yaml": "- {id: emu, change: true, name: moa}"})
    record = Campaign(Pins(seed="7", size=(10, 8), years=20), Content([pack, renamed])).record
    foes = [c.foe for event in record.events for c in event.changes if hasattr(c, "foe")]
    assert {foe.monster.name for foe in foes if hasattr(foe, "monster")} == {"moa"}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("clan.txt", "McTavish\nÓ Dubh\n"),
        ("Clan.CSV", "d6;Clan\r\n1-5;McTavish\r\n6;Ó Dubh\r\n"),
        ("mine.md", "# Clan\n1. McTavish\n2. Ó Dubh\n\n# Relic\n1. Biter\n2. Beater\n"),
        ("mine.yml", "clan: [McTavish, Ó Dubh]"),
    ],
)
def test_a_plain_table_gives_the_clans_their_names(make_pack, name, text):
    pack = make_pack({f"tables/words/names/{name}": text})
    assert clans(pack) == {"McTavish", "Ó Dubh"}


def test_a_list_of_names_is_replaced_thinned_and_switched_off(make_pack):
    first, *rest = Content().words("holds")["tail"]
    pack = make_pack(
        {
            "tables/words/names/given_male+replace.txt": "Bob\nJim",
            "tables/words/holds.yaml": f"tail+remove: [{first}]\nhead_cold+remove: all",
        }
    )
    content = Content([pack])
    assert content.words("names")["given_male"] == ["Bob", "Jim"]
    assert content.words("holds")["tail"] == rest and "head_cold" not in content.words("holds")


def test_check_reports_every_problem_with_its_file_and_entry(run, make_pack):
    moths = """\
- id: moth
  name: Moth #3
  tactic: flap
  power: 1
  power: 2
- {id: wolf, remove: no}
- {id: nay, name: no, tactic: fly, power: 1}
"""
    pack = make_pack(
        {
            "tables/monsters/m.yaml": moths,
            "tables/events/e.yaml": GOOSE[EVENTS].replace("stubborn", "stuborn"),
            "tables/words/names/clans.txt": "McTavish\nMcDuff",
            "tables/words/clan.txt": "McTavish\nMcDuff",
            "rooms.yaml": "[]",
        }
    )
    said = run("check", pack, status=1).stdout
    for problem in (
        r"m\.yaml, line 2, entry 'moth': '#3' is lost",
        r"m\.yaml, line 5, entry 'moth': the key 'power' is there twice",
        r"m\.yaml, entry 'moth', in 'tactic': There is no choice called 'flap'",
        r"m\.yaml, entry 'wolf', 'remove': Expected true or false",
        r"e\.yaml, entry 'goose_takes_the_gate': .*Did you mean 'stubborn'",
        r"e\.yaml, entry 'goose_takes_the_gate': It has no wording",
        r"clans\.txt: .*Did you mean 'clan'",
        r"words/clan\.txt: .*Put it in tables/words/names/",
        r"rooms\.yaml is never read",
    ):
        assert re.search(problem, said), problem
    assert "'nay'" not in said


def test_check_takes_a_lone_table(run, tmp_path):
    (tmp_path / "gap.csv").write_text("d6,Pest\n1-2,Bats\n4-6,Rats")
    assert "no row covers 3" in run("check", "gap.csv", status=1).stdout


@pytest.mark.parametrize("link", ["tables", "tables/words", "tables/words/names/clan.txt"])
def test_no_link_leads_out_of_a_pack(make_pack, link):
    private = make_pack({"tables/words/names/clan.txt": "Plugh\nXyzzy"})
    pack = make_pack({"grammars/story/mine.json": "{}"})
    (pack / link).parent.mkdir(parents=True, exist_ok=True)
    (pack / link).symlink_to(private / link)
    with pytest.raises(DelvegenError, match="outside its pack"):
        Content([pack]).words("names")


def test_a_packs_words_are_never_run(run, make_pack, tmp_path):
    (tmp_path / "private.txt").write_text("Plugh")
    relics = """\
relic+replace:
  - !include private.txt
  - !!python/name:os.getcwd cwd
"""
    clan = r'clan: ["{{ 7*7 }} {0.__class__} #hold# \e]0;x\a<script>"]'
    pack = make_pack({"tables/words/names/mine.yaml": relics + clan})
    assert Content([pack]).words("names")["relic"] == ["private.txt", "cwd"]
    assert clans(pack) == {"{{ 7*7 }} {0.__class__} #hold# ]0;x<script>"}
    assert "<script" not in chronicle(run, pack).replace("\\<", "")


@pytest.mark.parametrize(
    ("name", "entry"),
    [
        ("art/rooms", {"id": "bed", "strokes": ['ink M0,0"/><script>']}),
        ("art/paints", {"id": "ink", "colour": "url(private.svg)"}),
        ("arms/art/charges/x", {"id": "tower", "body": ['M0,0"/><image href="private.png']}),
        ("biomes", {"id": "hills", "change": True, "colour": "url(private.svg#a)"}),
    ],
)
def test_a_drawing_cannot_hold_svg(run, make_pack, name, entry):
    pack = make_pack({f"tables/{name}.yaml": entries(entry)})
    refused = run("chronicle", *SMALL, "--pack", pack, "--out", "mine", status=1)
    assert f"entry '{entry['id']}'" in refused.stderr


FIELDS = st.sampled_from([*Monster.__struct_fields__, "remove", "change", "nmae"])
WORDS = st.sampled_from(["wolf", "rush", "1", "-1", "true", "no", "2d6", "", "all", "#", "a+b"])
VALUES = st.recursive(WORDS, lambda v: st.lists(v, max_size=2) | st.dictionaries(FIELDS, v))
ENTRIES = st.lists(st.fixed_dictionaries({"id": WORDS}, optional={"change": st.just("true")}))


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    pack = tmp_path_factory.mktemp("any")
    (pack / "tables/words").mkdir(parents=True)
    return pack


@settings(max_examples=60)
@given(listed=ENTRIES, fields=st.dictionaries(FIELDS, VALUES, max_size=3), other=VALUES)
def test_check_finds_fault_with_just_those_entries_that_a_run_refuses(
    scratch, listed, fields, other
):
    path, faults = scratch / "tables/monsters.yaml", []
    path.write_text(yaml.safe_dump([entry | fields for entry in listed] or other))
    Content([scratch], complain=faults.append).table("monsters", Monster)
    try:
        Content([scratch]).table("monsters", Monster)
    except DelvegenError as error:
        assert str(error) == faults[0]
    else:
        assert not faults
    assert all(fault.startswith(str(path)) for fault in faults)


ORDERS = st.sampled_from(["tail", "tail+remove", "tail+replace", "head+remove", "x+remove", "+"])


@settings(max_examples=60)
@given(lists=st.dictionaries(ORDERS, VALUES))
def test_any_word_lists_name_a_hold_or_are_refused(scratch, lists):

    (scratch / "tables/words/holds.yaml").write_text(yaml.safe_dump(lists))
    with suppress(DelvegenError):
        assert hold_name(Content([scratch]), Stream(7), ["cold"])
