import re
import struct

import pytest
from msgspec.structs import replace

from delvegen.grammar import Name
from delvegen.publish.pictures import canvas
from delvegen.publish.pictures.arms import draw_arms
from delvegen.publish.pictures.overworld import HoldMarker, draw_overworld
from delvegen.publish.pictures.plate import draw_plate
from delvegen.publish.pictures.section import draw_section
from delvegen.record.replay import replay

KINDS = ("arms", "overworld", "plate", "section")
AWKWARD = 'Khazâd #3 [the "Old"], <b>*x*</b>|/..'


@pytest.fixture
def draw(content, record):
    state = replay(record)
    hold = state.holds["h1"]

    def one(kind, name="Karak", style="colour"):
        if kind == "arms":
            return draw_arms(content, hold.arms, name, style)
        if kind == "plate":
            return draw_plate(content, [(name, hold.fashion)], name, style)
        if kind == "section":
            named = replace(record, names=record.names | {"h1": Name(name)})
            return draw_section(content, named, state, hold, style, {})
        holds = [HoldMarker(name, record.world.home)]
        return draw_overworld(content, record.world, record.factions, holds, name, style)

    return one


@pytest.mark.parametrize("kind", KINDS)
def test_a_users_name_stays_literal_in_the_picture_and_its_alt_text(draw, read, kind):
    picture = draw(kind, AWKWARD)
    svg = read(picture)
    assert AWKWARD in svg.texts
    assert AWKWARD in picture.alt
    assert svg.all("title")[0].text == picture.alt
    assert not svg.all("b")


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("name", ["", "a\0b\x1b\n\ud800", "W" * 5000])
def test_any_name_gives_a_sound_picture_with_no_line_wider_than_it(draw, read, kind, name):
    svg = read(draw(kind, name))
    width = float(svg.root.get("viewBox").split()[2])
    assert max(float(text.get("textLength", 0)) for text in svg.all("text")) < width


def test_pictures_share_a_page_and_each_refers_only_to_its_own_ids(draw, read):
    seen = []
    for picture in (draw(kind, style=style) for kind in KINDS for style in ("colour", "ink")):
        ids = read(picture).ids
        assert set(re.findall(r'(?:href="|url\()#([\w-]+)', picture.svg)) <= set(ids)
        seen += ids
    assert len(seen) == len(set(seen))


def test_two_pictures_with_the_same_alt_text_have_different_ids(content, record, read):
    state = replay(record)
    hold = state.holds["h1"]
    event = next(event for event in record.events if event.kind == "founding")
    one, other = (
        draw_section(content, record, state, hold, "colour", {event.id: words}) for words in "AB"
    )
    assert one.alt == other.alt
    assert set(read(one).ids).isdisjoint(read(other).ids)


@pytest.mark.parametrize("kind", KINDS)
def test_ink_is_only_black_and_white(draw, kind):
    colours = re.findall(r'(?:fill|stroke|color)="(#\w+)"', draw(kind, style="ink").svg)
    assert set(colours) == {"#000", "#fff"}


def test_a_png_is_twice_the_size_unless_that_is_too_large(draw, monkeypatch):
    picture = draw("arms")
    assert struct.unpack(">II", picture.png()[16:24]) == (600, 744)
    monkeypatch.setattr(canvas, "_MOST_PIXELS", 150 * 186)
    assert struct.unpack(">II", picture.png()[16:24]) == (150, 186)


def test_a_png_shows_its_text(draw):
    assert draw("arms", "Karak").png(1) != draw("arms", "Karaz").png(1)
