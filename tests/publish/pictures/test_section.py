import pytest
from msgspec.structs import replace

from delvegen import hold as holds
from delvegen.grammar import Name
from delvegen.publish.pictures.section import draw_section
from delvegen.publish.pictures.section_art import skyline_for
from delvegen.publish.pictures.section_caves import Caves
from delvegen.record.replay import replay
from delvegen.record.state import GATE
from delvegen.record.things import Label


@pytest.fixture
def state(record):
    return replay(record)


@pytest.fixture
def draw(content, record, read):
    def one(state, captions=None, record=record):
        return read(draw_section(content, record, state, state.holds["h1"], "ink", captions or {}))

    return one


def test_every_room_is_named_and_every_dig_value_shown(state, draw):
    svg, hold = draw(state), state.holds["h1"]
    rooms = [square.room.name for square in hold.dug if square.room]
    assert len(rooms) > 5
    assert all(name in svg.words.lower() for name in rooms)
    face = next(s for s in hold.squares.values() if s.dug is None and not s.impassable)
    face.dig_value = 977
    assert "977" in draw(state).texts


def test_a_find_is_hidden_until_it_is_dug(state, draw):
    hold, find = state.holds["h1"], Label("x", "a zorb", "the zorbery", "no_such_glyph")
    next(square for square in hold.squares.values() if square.dug is None).find = find
    assert "zorbery" not in draw(state).texts
    hold.dug[-1].find, hold.dug[-1].room = find, None
    assert "zorbery" in draw(state).texts


def test_ruin_flood_and_an_earned_name_are_told_in_words(record, state, draw):
    square = state.holds["h1"].dug[-1]
    square.room, square.ruined_by = Label("x", "oast", glyph="no_such_glyph"), "e1"
    square.fluid, square.name = "treacle", "n999"
    names = record.names | {"n999": Name("Door", after="p999"), "p999": Name("Orrim Ash", "Orrim")}
    svg = draw(state, record=replace(record, names=names))
    assert all(words in svg.words for words in ("Ruined oast", "Treacle", "Orrim's Door"))


def test_an_earlier_year_marks_only_what_had_happened(record, state, draw):
    first, *_, last = (event for event in record.events if "place" in event.about)
    captions = {last.id: "Omega", first.id: "Alpha"}
    then, now = draw(replay(record, until_turn=first.turn), captions), draw(state, captions)
    assert "Alpha" in then.words
    assert "Omega" not in then.words
    assert now.words.index("Alpha") < now.words.index("Omega")


def test_simplified_digging_shows_no_values(content, record, draw):
    simple = holds.found_hold(content, "7", record.world, record.factions, digging="simplified")
    words = draw(replay(simple), record=simple).words
    assert "Gate" in words
    assert "Dig " not in words
    assert "card" not in words


def test_stairs_stand_only_where_dug_squares_touch_vertically():
    caves = Caves(dict.fromkeys([GATE, (1, 5), (1, 6), (2, 6), (2, 7)], "hall"))
    assert list(caves.wells) == [GATE, (1, 5), (2, 6)]


@pytest.mark.parametrize(
    ("land", "skyline"),
    [(("volcano", "high"), "volcano"), (("new", "hot", "high"), "hills"), (("new",), "unknown")],
)
def test_the_skyline_follows_the_biome_and_then_its_tags(content, land, skyline):
    assert skyline_for(content, land).id == skyline
