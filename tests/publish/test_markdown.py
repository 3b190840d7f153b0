"""Users' text stays text wherever it is written."""

import json
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

import delvegen
from delvegen import Campaign, Pins
from delvegen.publish.escaping import escape

NAME = 'Khazâd #3 [the "Old"], <b>*x*</b>|/..'
PARSER = MarkdownIt("js-default", {"html": True})


def texts(markdown):
    """The text of each paragraph, heading and cell, as a reader would see it."""
    inlines = (token for token in PARSER.parse(markdown) if token.type == "inline")
    return ["".join(c.content for c in t.children if c.type == "text") for t in inlines]


@pytest.fixture(scope="module")
def campaigns():
    return [Campaign(Pins(seed="odd", years=12, name=name)) for name in (NAME, "Zzyzx")]


@given(
    st.text("a1 .)-+=#*_`~[]()<>&;!|\\:/", min_size=1, max_size=12).filter(lambda s: s == s.strip())
)
def test_escaped_text_reads_as_itself_in_a_paragraph_a_heading_or_a_cell(text):
    assert PARSER.parse(escape(text))[0].type == "paragraph_open"
    for frame in ("{}", "# {}", "| {} |\n|---|"):
        assert texts(frame.format(escape(text))) == [text]


@pytest.mark.parametrize(
    "document", "chronicle pitches world factions arms fashion dig events".split()
)
def test_an_odd_name_stands_just_where_a_plain_one_would(campaigns, document):
    odd, plain = (texts(delvegen.render(each, document).decode()) for each in campaigns)
    assert any(NAME in text for text in odd)
    assert odd == [text.replace("Zzyzx", NAME) for text in plain]


def test_an_odd_name_is_literal_in_json(campaigns):
    assert json.loads(delvegen.render(campaigns[0], format="json"))["holds"][0]["name"] == NAME


@pytest.mark.parametrize("document", ["world", "arms", "fashion", "dig"])
def test_an_odd_name_is_literal_in_a_picture(campaigns, document):
    svg = ElementTree.fromstring(delvegen.render(campaigns[0], document, "svg"))
    assert NAME in "".join(svg.itertext())
    assert not any(element.tag.endswith("}b") for element in svg.iter())


def test_an_odd_names_folder_stays_inside_outputs(run, tmp_path):
    run("chronicle", "--seed", "odd", "--years", 3, "--name", NAME)
    (chronicle,) = tmp_path.rglob("chronicle.md")
    assert chronicle.parent.parent == tmp_path / "outputs"
    tokens = PARSER.parse(chronicle.read_text(encoding="utf-8"))
    images = [c for token in tokens for c in token.children or () if c.type == "image"]
    assert len(images) == 4
    assert all(
        image.content and (chronicle.parent / image.attrs["src"]).is_file() for image in images
    )
