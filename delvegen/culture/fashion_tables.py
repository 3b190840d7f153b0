"""The schemas of `tables/fashion/`, and the facts that are rolled from them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct, field

from delvegen.content import Content, Entry, Schema, Table
from delvegen.culture.materials import Kind

Mood = Literal[
    "mourning", "plenty", "scarcity", "foreign", "war", "victory", "piety", "whim", "sickness",
    "defiance",
]  # fmt: skip
Slot = Literal[
    "garment", "cloth", "colour", "trim", "headwear", "footwear", "beard", "hair", "ornament"
]
Hue = Literal[
    "red", "orange", "yellow", "green", "blue", "purple", "brown", "black", "grey", "white"
]
Place = Literal[
    "temple", "brow", "cheeks", "face", "beard", "shoulder", "arm", "cuff", "hand", "belt", "hem",
    "boots", "body",
]  # fmt: skip
Hex = Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")]

MOODS: tuple[Mood, ...] = get_args(Mood)
SLOTS: tuple[Slot, ...] = get_args(Slot)
# The slots that a stranger would remark on.
STRIKING: tuple[Slot, ...] = ("garment", "headwear", "footwear", "beard", "ornament")


class Option(Entry, frozen=True, kw_only=True):
    """One way to fill a slot."""

    name: str
    # Reasons, by what must be true of the hold: a tag, a material, `fur+cold`, or `any`.
    # An option with none is only ever brought in by a trend.
    why: dict[str, str] = field(default_factory=dict)
    shape: str = ""  # what the plate draws, if not the shape named by the id
    of: tuple[Kind, ...] = ()  # what may fill {material} in an ornament's name
    source: str = ""  # this and the next two are for dyes
    hue: Hue = "grey"
    hex: Hex = "#8d8a84"


class Trinket(Entry, frozen=True, kw_only=True):
    """A material that can be worn, under the same id."""

    hex: Hex
    carried: bool = False  # founders have a little of it, wherever they settle


class Ranks(Entry, frozen=True, kw_only=True):
    commoner: str
    master: str
    overseer: str
    why: str


class Token(Schema, frozen=True, kw_only=True):
    """A small thing added to the dress while a trend lasts."""

    shape: str
    at: Place
    hex: Hex | None = None  # left out, it is the colour of the trend's material


class Trend(Entry, frozen=True, kw_only=True):
    mood: Mood
    novelty: str
    why: str
    people: str = ""  # whom a foreign trend copies; left out, it may be anyone
    wear: dict[Slot, str] = field(default_factory=dict)
    token: Token | None = None
    of: tuple[Kind, ...] = ()  # what may fill {material} in the novelty


class Piece(Struct, frozen=True, omit_defaults=True):
    """What fills a slot in one fashion."""

    id: str
    name: str
    why: str  # reads after "because"
    shape: str = ""
    source: str = ""  # a colour's dye, or an ornament's material
    hue: str = ""
    hex: str = ""


class Rank(Struct, frozen=True):
    """Each reads after "wore"."""

    commoner: str
    master: str
    overseer: str
    why: str


class Fashion(Struct, frozen=True, kw_only=True):
    garment: Piece
    cloth: Piece
    colour: Piece
    trim: Piece
    headwear: Piece
    footwear: Piece
    beard: Piece
    hair: Piece
    ornament: Piece
    rank: Rank
    novelty: str  # reads after "took to wearing" and "the fashion for"
    why: str  # the reason for the novelty
    focus: str  # the slot that holds the novelty, or "token"
    mood: str = ""  # empty at the founding
    token: Token | None = None
    recent: tuple[str, ...] = ()  # trends, oldest first, which are slow to come round again

    def piece(self, slot: Slot) -> Piece:
        found: Piece = getattr(self, slot)
        return found


def options(content: Content, slot: Slot) -> Table[Option]:
    return content.table(f"fashion/{'colour' if slot == 'trim' else slot}", Option)


def trends(content: Content) -> Table[Trend]:
    return content.table("fashion/trends", Trend)


def trinkets(content: Content) -> Table[Trinket]:
    return content.table("fashion/trinkets", Trinket)


def ranks(content: Content) -> Table[Ranks]:
    return content.table("fashion/ranks", Ranks)
