"""A fashion in words, through `grammars/fashion/`."""

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.culture.fashion_tables import SLOTS, STRIKING, Fashion
from delvegen.grammar import Fact, Teller, Text

FASHION_ROOTS = ("fashion_description", "fashion_sketch")
FASHION_FACTS = (
    *SLOTS,
    *(f"{slot}_why" for slot in SLOTS),
    *("dye", "trim_dye", "material", "commoner", "master", "overseer", "rank_why"),
    *("novelty", "novelty_why"),
)


def describe_fashion(content: Content, fashion: Fashion, stream: Stream) -> Text:
    """A paragraph on the whole dress, with its reasons."""
    # The sentence on a trend gives its reason, and once is enough.
    told = fashion.why if fashion.mood else None
    tags = [f"{slot}_reasoned" for slot in SLOTS if fashion.piece(slot).why != told]
    if fashion.mood:
        tags.append("trend")
    return Teller(content, ["fashion"], stream).tell("fashion_description", _facts(fashion), tags)


def sketch_fashion(content: Content, fashion: Fashion, stream: Stream) -> Text:
    """A sentence or two in the founders' own voice."""
    # Left to choose, the teller would always take a wording for one piece over a general one.
    slot = stream.pick(STRIKING)
    tags = [f"{slot}_{fashion.piece(slot).id}"] if stream.chance(45) else []
    return Teller(content, ["fashion"], stream).tell("fashion_sketch", _facts(fashion), tags)


def _facts(fashion: Fashion) -> dict[str, Fact]:
    rank = fashion.rank
    values = (
        *(fashion.piece(slot).name for slot in SLOTS),
        *(fashion.piece(slot).why for slot in SLOTS),
        *(fashion.colour.source, fashion.trim.source, fashion.ornament.source),
        *(rank.commoner, rank.master, rank.overseer, rank.why, fashion.novelty, fashion.why),
    )
    return dict(zip(FASHION_FACTS, values, strict=True))
