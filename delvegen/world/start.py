"""What a biome gives a hold to start with, and the same as rules to play by."""

from typing import Annotated, Literal

from msgspec import Meta

from delvegen.chance.cards import SUITS
from delvegen.content import Schema
from delvegen.grammar import english

Modifier = Literal[
    "food", "resources", "goods", "dig", "cheer", "might",
    "trade", "healing", "lore", "magic", "peril",
]  # fmt: skip
Suit = Literal["H", "D", "C", "S"]


class ReadsAs(Schema, frozen=True, kw_only=True):
    """Discovery cards of one suit, up to a value, count as another."""

    suit: Suit
    counts_as: Suit
    up_to: Annotated[int, Meta(ge=1, le=13)]


class Start(Schema, frozen=True, kw_only=True):
    resources: Annotated[int, Meta(ge=0)] = 30
    goods: Annotated[int, Meta(ge=0)] = 10
    gives: dict[str, int] = {}  # standing modifiers
    reads_as: ReadsAs | None = None
    liquid: Literal["water", "magma"] = "water"
    fireproof: Annotated[int, Meta(ge=0, le=100)] = 0  # percent of foes
    materials: tuple[str, ...] = ()


_RULES = {
    "food": "The land feeds {size} {more} than usual.",
    "resources": "Each year, {gain} {size}♥.",
    "goods": "Each year, {gain} {size}♦.",
    "dig": "{signed} Dig Strength.",
    "cheer": "{signed} to morale.",
    "might": "{signed} to the hold's strength in a fight.",
    "trade": "{signed} to trade.",
    "healing": "{signed} to healing.",
    "lore": "{signed} to lore.",
    "magic": "{signed} to magic.",
    "peril": "Foes come {often} often ({signed} peril).",
}


def start_rules(start: Start) -> list[str]:
    """The starting conditions, as plain rules to play by."""
    rules = [f"Start with {start.resources}♥ of resources and {start.goods}♦ of trade goods."]
    for modifier, amount in start.gives.items():
        if amount and modifier in _RULES:
            more, gain, often = (
                ("more", "gain", "more") if amount > 0 else ("fewer", "lose", "less")
            )
            signed = english.signed(amount)
            rules.append(
                _RULES[modifier].format(
                    size=abs(amount), signed=signed, more=more, gain=gain, often=often
                )
            )
    if swap := start.reads_as:
        rules.append(
            f"When you dig, a {SUITS[swap.suit]} discovery card of {swap.up_to} or less"
            f" counts as a {SUITS[swap.counts_as]}."
        )
    if start.liquid == "magma":
        rules.append("Every liquid found underground is magma.")
    if start.fireproof:
        rules.append(f"{start.fireproof}% of foes are fireproof.")
    if start.materials:
        rules.append(f"Local materials: {english.listed(list(start.materials))}.")
    return rules
