"""The rule of tincture: light on dark and dark on light, never like on like."""

from collections.abc import Collection, Sequence

from delvegen.chance import Stream
from delvegen.culture.arms.coat import Tincture
from delvegen.culture.arms.tables import Heraldry, TinctureEntry


def is_mixed(grounds: Sequence[Tincture]) -> bool:
    return any(ground.light != grounds[0].light for ground in grounds)


def contrasting(
    heraldry: Heraldry,
    stream: Stream,
    grounds: Sequence[Tincture],
    unlike: Collection[Tincture | None] = (),
    furs: bool = False,
) -> Tincture:
    """A tincture that may lie on all of `grounds`, and is none of `unlike` if that can be had.

    Ground that is part light and part dark is neutral, and takes any third tincture.
    """
    mixed = is_mixed(grounds)
    under, unwanted = _lookalikes(heraldry, grounds), _lookalikes(heraldry, unlike)

    def lawful(entry: TinctureEntry) -> bool:
        if entry.kind == "fur" and not (furs and set(entry.blurs_with).isdisjoint(under)):
            return False
        return entry.id not in under and (mixed or entry.light != grounds[0].light)

    table = heraldry.tinctures
    best = table.find(stream, lambda entry: lawful(entry) and entry.id not in unwanted)
    return (best or table.pick(stream, lawful)).fact()


def _lookalikes(heraldry: Heraldry, tinctures: Collection[Tincture | None]) -> list[str]:
    ids = [tincture.id for tincture in tinctures if tincture]
    entries = filter(None, map(heraldry.tinctures.get, ids))
    return ids + [other for entry in entries for other in entry.blurs_with]
