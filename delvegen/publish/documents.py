"""Every document, in every format that it has. Each is a module with up to three functions."""

from collections.abc import Iterable, Iterator
from importlib import import_module
from math import prod
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol, cast, get_args

import msgspec

from delvegen import limits
from delvegen.campaign.edition import Edition
from delvegen.campaign.stages import Campaign
from delvegen.errors import DelvegenError, unknown

if TYPE_CHECKING:
    from delvegen.publish.pictures.canvas import Picture

Format = Literal["md", "json", "svg", "png"]
Reader = Literal["gm", "players"]
Style = Literal["colour", "ink"]


class Traits(NamedTuple):
    drawn: bool = False
    several: bool = False  # takes a count
    founding: bool = False  # shows the founding, unless a year or a saved campaign is given


DOCUMENTS = {
    "chronicle": Traits(),
    "pitches": Traits(several=True),
    "world": Traits(drawn=True, founding=True),
    "factions": Traits(drawn=True, founding=True),
    "arms": Traits(drawn=True, several=True, founding=True),
    "fashion": Traits(drawn=True, several=True, founding=True),
    "dig": Traits(drawn=True),
    "events": Traits(),
    "packet": Traits(),  # for the players, the handout
}


class _Document(Protocol):
    """Those that come in several take the count as a last argument."""

    def markdown(self, edition: Edition, *count: int) -> Iterable[str]: ...
    def data(self, edition: Edition, *count: int) -> object: ...
    def picture(self, edition: Edition, style: Style, *count: int) -> "Picture": ...


def edition_of(campaign: Campaign, hold: str | None = None, reader: Reader = "gm") -> Edition:
    if reader == "gm":
        return Edition(campaign, hold)
    if reader != "players":
        raise DelvegenError(unknown("reader", reader, get_args(Reader)))

    from delvegen.campaign.players import PlayersEdition

    return PlayersEdition(campaign, hold)


def render(
    campaign: Campaign,
    document: str = "chronicle",
    format: Format = "md",
    *,
    hold: str | None = None,
    reader: Reader = "gm",
    style: Style = "colour",
    count: int | None = None,
) -> bytes:
    """One document of a campaign. All but PNG are UTF-8 text."""
    return b"".join(
        render_slowly(
            campaign, document, format, hold=hold, reader=reader, style=style, count=count
        )
    )


def render_slowly(
    campaign: Campaign,
    document: str = "chronicle",
    format: Format = "md",
    *,
    hold: str | None = None,
    reader: Reader = "gm",
    style: Style = "colour",
    count: int | None = None,
) -> Iterable[bytes]:
    """What `render` gives, in pieces, so that memory stays level however large `count` is."""
    traits = _traits(document, format, count)
    if (document, format) == ("world", "png") and prod(campaign.pins.size) > limits.PNG_HEXES:
        raise DelvegenError(
            f"This map has {prod(campaign.pins.size):,} hexes, and for a PNG the limit is"
            f" {limits.PNG_HEXES:,}. Ask for SVG, which is sharp at any size."
        )
    if traits.founding and not campaign.is_dated:
        campaign = campaign.at_founding()
    edition = edition_of(campaign, hold, reader)
    module = cast(_Document, import_module(f"delvegen.publish.{document}"))
    several = () if count is None else (count,)
    if format == "md":
        text = module.markdown(edition, *several)
        return map(str.encode, [text] if isinstance(text, str) else text)
    if format == "json":
        data = module.data(edition, *several)
        return as_json_list(data) if isinstance(data, Iterator) else [as_json(data)]
    return [module.picture(edition, style, *several).encoded(format)]


def as_json(data: object) -> bytes:
    if isinstance(data, bytes):
        return data
    return msgspec.json.format(msgspec.json.encode(data), indent=1) + b"\n"


def as_json_list(items: Iterable[object]) -> Iterator[bytes]:
    """What `as_json` gives for a list of one or more, an item at a time."""
    for number, item in enumerate(items):
        yield (b"," if number else b"[") + as_json([item]).removeprefix(b"[").removesuffix(b"\n]\n")
    yield b"\n]\n"


def _traits(document: str, format: str, count: int | None) -> Traits:
    if document not in DOCUMENTS:
        raise DelvegenError(unknown("document", document, DOCUMENTS))
    traits = DOCUMENTS[document]
    formats = ("md", "json", "svg", "png") if traits.drawn else ("md", "json")
    if format not in formats:
        raise DelvegenError(unknown(f"format of {document}", format, formats))
    if count is not None:
        limits.check_count(count)
        if not traits.several:
            raise DelvegenError(f"A campaign has only one {document} document.")
        if format in ("svg", "png"):
            limits.refuse_above(limits.SHEET, count, "The number of pictures on one sheet")
    return traits
