"""What a hold wears: first for its climate and materials, then for what befalls it."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.culture import fashion_tables as tables
from delvegen.culture.fashion_check import check_fashion
from delvegen.culture.fashion_tables import (
    MOODS,
    SLOTS,
    STRIKING,
    Fashion,
    Option,
    Piece,
    Rank,
    Slot,
    Trend,
)
from delvegen.culture.fashion_words import FASHION_ROOTS, describe_fashion, sketch_fashion
from delvegen.culture.materials import Material
from delvegen.errors import DelvegenError, unknown

__all__ = [
    "FASHION_ROOTS",
    "MOODS",
    "Fashion",
    "check_fashion",
    "describe_fashion",
    "roll_fashion",
    "shift_fashion",
    "sketch_fashion",
]

_LOCAL_PULL = 4  # how much likelier an option is when its reason is the hold's own
_REMEMBERED = 40  # trends


def roll_fashion(
    content: Content, stream: Stream, tags: Collection[str], materials: Sequence[str]
) -> Fashion:
    truths = {*tags, *materials}
    pieces: dict[str, Any] = {}
    local: list[Slot] = []
    for slot in SLOTS:
        draw = stream.branch(slot)
        taken = pieces["colour"].hue if slot == "trim" else None
        option, reason = _choose(content, slot, truths, taken, draw)
        pieces[slot] = _piece(content, slot, option, option.why[reason], materials, draw)
        if reason != "any" and slot in STRIKING:
            local.append(slot)
    focus = stream.branch("novelty").pick(local or STRIKING)
    rank = _rank(content, materials, stream.branch("rank"))
    return Fashion(
        **pieces, rank=rank, novelty=pieces[focus].name, why=pieces[focus].why, focus=focus
    )


def shift_fashion(
    content: Content,
    fashion: Fashion,
    stream: Stream,
    mood: str,
    tags: Collection[str],
    materials: Sequence[str],
) -> Fashion:
    """The fashion after one trend. The last trend's token is put away; all else stays."""
    if mood not in MOODS:
        raise DelvegenError(unknown("mood", mood, MOODS))
    trend = _trend(content, fashion, stream, mood, tags)
    changes = {
        slot: _piece(
            content, slot, tables.options(content, slot)[key], trend.why, materials, stream
        )
        for slot, key in trend.wear.items()
    }
    novelty, token = trend.novelty, trend.token
    if "ornament" in changes:
        novelty = novelty.replace("{material}", changes["ornament"].source)
    elif token and trend.of:
        material = _material(content, trend.of, materials, stream)
        novelty = novelty.replace("{material}", material.name)
        token = replace(token, hex=tables.trinkets(content)[material.id].hex)
    shifted = replace(
        fashion,
        **changes,
        novelty=novelty,
        why=trend.why,
        focus="token" if token else next(iter(changes)),
        mood=mood,
        token=token,
        recent=(*fashion.recent, trend.id)[-_REMEMBERED:],
    )
    if shifted.colour.hue == shifted.trim.hue:
        # The colour that was put aside takes the other's place, so there are still two.
        return replace(shifted, trim=fashion.colour)
    return shifted


def _choose(
    content: Content, slot: Slot, truths: set[str], taken_hue: str | None, stream: Stream
) -> tuple[Option, str]:
    """An option that the hold has a reason for, and the key of that reason."""
    choices, weights = [], []
    for option in tables.options(content, slot):
        local = [key for key in option.why if truths.issuperset(key.split("+"))]
        if option.weight and option.hue != taken_hue:
            for key in local or option.why.keys() & {"any"}:
                choices.append((option, key))
                weights.append(option.weight * (_LOCAL_PULL if local else 1))
    if not choices:
        raise DelvegenError(f"No {slot} in tables/fashion suits this hold. Give one 'any' reason.")
    return stream.weighted(choices, weights)


def _piece(
    content: Content, slot: Slot, option: Option, why: str, materials: Sequence[str], stream: Stream
) -> Piece:
    piece = Piece(option.id, option.name, why, option.shape or option.id)
    if slot in ("colour", "trim"):
        return replace(piece, shape="", source=option.source, hue=option.hue, hex=option.hex)
    if slot == "ornament":
        material = _material(content, option.of, materials, stream)
        name = option.name.replace("{material}", material.name)
        hex_ = tables.trinkets(content)[material.id].hex
        return replace(piece, name=name, source=material.name, hue=material.colour, hex=hex_)
    return piece


def _wearable(content: Content, kinds: Collection[str], on_hand: Sequence[str]) -> list[Material]:
    """The hold's own materials of these kinds, or failing those what its founders carried."""
    materials = content.table("materials", Material)
    fitting = [
        (material, trinket.carried)
        for trinket in tables.trinkets(content)
        if (material := materials.get(trinket.id)) and material.kind in kinds
    ]
    own = [material for material, _ in fitting if material.id in on_hand]
    if found := own or [material for material, carried in fitting if carried]:
        return found
    raise DelvegenError(f"No carried trinket in tables/fashion is of the kinds {list(kinds)}.")


def _material(
    content: Content, kinds: Collection[str], on_hand: Sequence[str], stream: Stream
) -> Material:
    wearable = _wearable(content, kinds, on_hand)
    return stream.weighted(wearable, [material.worth for material in wearable])


def _rank(content: Content, on_hand: Sequence[str], stream: Stream) -> Rank:
    wearable = _wearable(content, ("metal", "gem", "stone", "animal", "strange"), on_hand)
    finest = max(wearable, key=lambda material: material.worth).name
    ranks = tables.ranks(content).pick(stream)
    worn = (ranks.commoner, ranks.master, ranks.overseer)
    commoner, master, overseer = (text.replace("{material}", finest) for text in worn)
    return Rank(commoner, master, overseer, ranks.why)


def _trend(
    content: Content, fashion: Fashion, stream: Stream, mood: str, tags: Collection[str]
) -> Trend:
    def shows(trend: Trend) -> bool:
        if trend.token:
            return trend.id not in fashion.recent[-1:]
        slot, key = next(iter(trend.wear.items()))
        return fashion.piece(slot).id != key

    table = tables.trends(content)
    apt = [t for t in table if t.mood == mood and t.weight and shows(t)]
    apt = [t for t in apt if t.people in tags] or [t for t in apt if not t.people]
    apt = [t for t in apt if t.id not in fashion.recent] or apt
    if not apt:
        raise DelvegenError(f"tables/fashion/trends has no trend left for the mood '{mood}'.")
    return stream.weighted(apt, [trend.weight for trend in apt])
