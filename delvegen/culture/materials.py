"""What things are made of: ores, gems, cloth, and the stranger finds of the deep."""

from typing import Annotated, Literal

from msgspec import Meta, field

from delvegen.content import Entry
from delvegen.errors import unknown

Kind = Literal["metal", "gem", "stone", "wood", "cloth", "animal", "strange"]
Rating = Annotated[int, Meta(ge=1, le=10)]
TINKER_TAGS = (
    "abrasive chemical containing deep elastic energy explosive flammable flexible heavy"
    " intelligent living marking mechanical organic precious projectile protective restorative"
    " sensing sharp shiny size smooth sticky structural temperature toxic transmitting weird"
).split()


class Material(Entry, frozen=True, kw_only=True):
    name: str  # a mass noun that reads after "made of"
    kind: Kind
    colour: str
    worth: Rating
    limp: bool = False  # it keeps no shape, so no relic is made of it
    # 1-5 is mundane and 6-10 beyond it, but heavy and temperature centre on 5.
    tags: dict[str, Rating] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for tag in self.tags:
            if tag not in TINKER_TAGS:
                raise ValueError(unknown("Tinker tag", tag, TINKER_TAGS).removesuffix("."))
