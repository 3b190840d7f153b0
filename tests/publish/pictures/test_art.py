import pytest
from msgspec.structs import replace

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.content.yaml_files import read_yaml
from delvegen.culture import fashion_tables
from delvegen.culture.fashion import roll_fashion
from delvegen.errors import DelvegenError
from delvegen.publish.pictures.checking import SUBJECTS, check_art
from delvegen.publish.pictures.drawings import Sketchbook
from delvegen.publish.pictures.plate import draw_plate
from delvegen.publish.pictures.plate_art import Wardrobe
from delvegen.publish.pictures.plate_figure import Figure


@pytest.fixture
def fashion(content):
    return roll_fashion(content, Stream("plate"), ["cold"], ["iron", "wool"])


def test_the_built_in_art_is_sound(content):
    assert check_art(content) == []


@pytest.mark.parametrize(
    ("subject", "art"),
    [("biomes", "biomes"), ("sites", "sites"), ("rooms", "rooms"), ("discoveries", "finds")],
)
def test_every_glyph_in_the_tables_has_its_own_drawing(content, subject, art):
    entries = [
        entry for path in content.paths("tables", subject, ".yaml") for entry in read_yaml(path)
    ]
    glyphs = {entry["glyph"] for entry in entries if "glyph" in entry}
    assert len(glyphs) > 10
    assert glyphs - set(content.table(f"art/{art}", SUBJECTS[art][0]).ids()) == set()


@pytest.mark.parametrize(
    "slot", ["garment", "cloth", "headwear", "footwear", "beard", "hair", "ornament"]
)
def test_every_shape_of_dress_is_drawn_and_looks_like_no_other(content, fashion, slot):
    shapes = {option.shape or option.id for option in fashion_tables.options(content, slot)}
    assert shapes <= set(Wardrobe(content).table(slot).ids())
    bare, looks = replace(fashion, headwear=replace(fashion.headwear, shape="bare")), set()
    for shape in shapes:
        dressed = replace(bare, **{slot: replace(bare.piece(slot), shape=shape)})
        figure = Figure(Sketchbook(content, "colour"), dressed, 0)
        looks.add(repr((figure.sketch(), figure.tiles)))
    assert len(looks) == len(shapes)


def test_every_token_is_drawn_and_shows_on_the_dwarf(content, fashion):
    book = Sketchbook(content, "colour")
    plain = Figure(book, fashion, 0).sketch()
    for trend in (trend for trend in fashion_tables.trends(content) if trend.token):
        assert trend.token.shape in Wardrobe(content).table("token")
        assert (
            Figure(book, replace(fashion, token=trend.token, recent=(trend.id,)), 0).sketch()
            != plain
        )


def test_a_plate_sets_its_ages_side_by_side_in_their_colours(content, fashion, read):
    later = replace(fashion, colour=replace(fashion.colour, hex="#123456", name="odd blue"))
    picture = draw_plate(content, [("Then", fashion), ("Now", later)], "Dress", "colour")
    assert fashion.colour.hex in picture.svg
    assert "#123456" in picture.svg
    assert all(words in read(picture).words for words in ("Then", "Now", "odd blue"))


def test_an_unknown_glyph_borrows_a_charge_or_gets_the_plain_mark(content):
    book = Sketchbook(content, "colour")
    plain, strange, owl = (book.symbol("rooms", glyph, 40) for glyph in ("unknown", "zorb", "owl"))
    assert strange == plain != owl


def test_a_packs_drawing_with_an_unknown_paint_is_reported(make_pack):
    pack = make_pack({"tables/art/rooms.yaml": "- {id: oast, strokes: ['golde M0,0 9,9Z']}"})
    (fault,) = check_art(Content([pack]))
    assert "'oast'" in fault
    assert "'golde'" in fault


def test_a_packs_drawing_cannot_hold_markup(make_pack):
    pack = make_pack({"tables/art/rooms.yaml": """- {id: oast, strokes: ['gold M0,0"/><b>']}"""})
    with pytest.raises(DelvegenError, match="oast"):
        check_art(Content([pack]))
