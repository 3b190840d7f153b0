"""A fashion in words, through `grammars/fashion/`."""

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.culture.fashion_tables import SLOTS, STRIKING, Fashion
from delvegen.grammar import Fact, Teller, Text, plain
from delvegen.grammar.text import joined

FASHION_ROOTS = ("fashion_description", "fashion_sketch", "fashion_sketch_novelty")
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
    tags.append(f"garment_{fashion.garment.id}")
    if fashion.mood:
        tags.append("trend")
    return Teller(content, ["fashion"], stream).tell("fashion_description", _facts(fashion), tags)


def sketch_fashion(content: Content, fashion: Fashion, stream: Stream) -> Text:
    """A few sentences in the founders' own voice, which always tell of the novelty."""
    # Left to choose, the teller would always take a wording for one piece over a general one.
    focus = [f"{slot}_{fashion.piece(slot).id}" for slot in STRIKING if slot == fashion.focus]
    teller, facts = Teller(content, ["fashion"], stream), _facts(fashion)
    sketch = teller.tell("fashion_sketch", facts, focus if stream.chance(45) else [])
    words = plain(sketch, {})
    if fashion.novelty in words or fashion.why in words:
        return sketch
    return joined((*sketch, " ", *teller.tell("fashion_sketch_novelty", facts)))


def _facts(fashion: Fashion) -> dict[str, Fact]:
    rank = fashion.rank
    values = (
        *(fashion.piece(slot).name for slot in SLOTS),
        *(fashion.piece(slot).why for slot in SLOTS),
        *(fashion.colour.source, fashion.trim.source, fashion.ornament.source),
        *(rank.commoner, rank.master, rank.overseer, rank.why, fashion.novelty, fashion.why),
    )
    return dict(zip(FASHION_FACTS, values, strict=True))
