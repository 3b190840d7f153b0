import pytest

from delvegen.chance import Card, SeededDeck, StackedDeck, Stream
from delvegen.errors import DelvegenError


@pytest.mark.parametrize(("code", "value"), [("AS", 1), ("10H", 10), ("JD", 11), ("KC", 13)])
def test_aces_are_low_and_kings_are_thirteen(code, value):
    assert Card.parse(code.lower()).value == value
    assert Card.parse(code).code == code


@pytest.mark.parametrize("code", ["", "1S", "AX", "11H"])
def test_what_is_not_a_card_is_refused(code):
    with pytest.raises(DelvegenError, match="not a card"):
        Card.parse(code)


def test_a_squares_card_depends_on_its_place_and_not_on_the_order_of_digging():
    places = [(depth, column) for depth in range(40) for column in range(11)]
    down, up = SeededDeck(Stream("7")), SeededDeck(Stream("7"))
    cards = {place: down.draw("survey", *place) for place in places}
    assert {place: up.draw("survey", *place) for place in reversed(places)} == cards
    assert len(set(cards.values())) == 52


def test_a_stacked_deck_deals_in_order_and_then_repeats_its_last_card():
    deck = StackedDeck(["2H", "AS"])
    assert [deck.draw("survey", 0, 0).code for _ in range(3)] == ["2H", "AS", "AS"]
