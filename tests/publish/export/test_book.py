"""The book as text, and then in a real browser, where there is one."""

import os
import re
import shutil
from collections import Counter

import pytest

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
BROWSER = os.environ.get("DELVEGEN_BROWSER") or next(filter(None, map(shutil.which, BROWSERS)), "")
DESK, PHONE = {"width": 1280, "height": 900}, {"width": 360, "height": 740}


@pytest.mark.parametrize("reader", ["gm", "players"])
def test_every_link_leads_to_just_one_place_inside(exported, reader):
    text = exported("html", reader).read_text("utf-8")
    ids = Counter(re.findall(r' id="([^"]*)"', text))
    targets = {*re.findall(r' (?:href|src)="([^"]*)"', text), *re.findall(r"url\((.*?)\)", text)}
    assert len(targets) > 100 and max(ids.values()) == 1
    assert [each for each in targets if each[1:] not in ids and each[:5] != "data:"] == []
    assert "<script" not in text


@pytest.fixture(scope="module")
def browser():
    if not BROWSER:
        pytest.skip("There is no Chromium here.")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def opened(browser, exported):
    """The book, offline. It may ask for nothing else, and the browser may have no complaint."""
    page, heard, book = browser.new_page(offline=True), [], exported("html").as_uri()
    page.set_default_timeout(15_000)
    page.on("request", lambda request: heard.append(request.url))
    page.on("console", lambda message: heard.append(message.text))

    def open_at(size):
        page.set_viewport_size(size)
        page.goto(book)
        return page

    yield open_at
    page.close()
    assert [each for each in heard if not each.startswith((book, "data:"))] == []


def test_a_hostile_name_is_shown_as_it_was_typed(opened, saved):
    page = opened(DESK)
    assert page.title() == page.inner_text("h1") == f"The Chronicle of {saved.name}"
    assert page.locator("script").count() == 0
    assert page.evaluate(
        "document.fonts.ready.then(() => document.fonts.check('1em \"EB Garamond\"'))"
    )


def test_names_and_contents_lead_to_their_entries(opened):
    page = opened(DESK)
    name = page.locator(".chapter .plain a[href^='#p']").first
    name.click()
    assert name.inner_text().split()[0].removesuffix("'s") in page.inner_text(":target h3")
    page.click("nav a[href^='#voyage']")
    assert page.inner_text(":target h3").startswith("The Log of")
    assert page.locator(":target img").evaluate("image => image.naturalWidth") > 0


def click_on(page, words):
    """Where some words are drawn, whatever lies over them."""
    words.scroll_into_view_if_needed()
    box = words.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@pytest.mark.parametrize("size", [DESK, PHONE], ids=["desk", "phone"])
def test_hexes_and_rooms_lead_to_their_keys(opened, saved, size):
    page = opened(size)
    numbers = page.locator(".world svg text").filter(has_text=re.compile(r"^\d{4}$")).all()
    for number in (numbers[0], numbers[len(numbers) // 2], numbers[-1]):
        click_on(page, number)
        assert page.inner_text(":target td") == number.text_content()
    rooms = {square.room.name for square in saved.campaign.state.holds["h1"].dug if square.room}
    labels = page.locator("#h1-plan svg text")
    drawn = [text.lower() for text in labels.all_text_contents()]
    assert rooms.intersection(drawn)
    for room in sorted(rooms.intersection(drawn))[:3]:
        click_on(page, labels.nth(drawn.index(room)))
        assert room in page.inner_text(":target td:nth-child(2)").lower()


@pytest.mark.parametrize("size", [DESK, PHONE], ids=["desk", "phone"])
def test_nothing_runs_off_the_side(opened, size):
    assert opened(size).evaluate("document.documentElement.scrollWidth") == size["width"]


def test_it_prints_without_what_is_for_the_screen(opened):
    page = opened({"width": 658, "height": 970})  # what A4 has between its margins
    page.emulate_media(media="print")
    assert page.evaluate("document.documentElement.scrollWidth") == 658
    assert not any(page.locator(each).first.is_visible() for each in (".up", ".index", ".remote"))
    tallest = "Math.max(...[...document.querySelectorAll('figure')].map(x => x.offsetHeight))"
    assert page.evaluate(tallest) < 970
    pages = len(re.findall(rb"/Type /Page\b", page.pdf(format="A4")))
    assert page.locator("section").count() + 2 <= pages < 150
