"""A told packet, as it is saved. It reads the same under any later release."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from delvegen.grammar import Text

Role = Literal["settlers", "residents", "delvers"]
Layout = Literal["prose", "list", "numbered", "table", "die", "entries"]


class Item(Struct, frozen=True, omit_defaults=True):
    cells: tuple[Text, ...]  # one for each of its section's labels; any may be empty
    events: tuple[str, ...] = ()  # those that it rests on
    source: str = ""  # the lead that it was made from
    roll: int = 0  # how many times it has been rolled again


class Section(Struct, frozen=True):
    id: str
    title: str
    layout: Layout
    labels: tuple[str, ...]
    note: str  # how to use it
    items: tuple[Item, ...]


class Packet(Struct, frozen=True):
    role: Role
    players: int
    hold: str
    turns: int  # how much of the record had been played when it begins
    year: int  # in which play begins
    pitch: Text
    sections: tuple[Section, ...]  # the GM's
    handout: tuple[Section, ...]  # all that the players may read
    areas: tuple[str, ...] = ()  # the keyed squares of a ruin, in order
    familiar: tuple[str, ...] = ()  # the people and foes that it describes
    mapped: int = 0  # how much had been played when the players' plan was drawn

    def section(self, section_id: str) -> Section:
        return next(section for section in self.sections if section.id == section_id)

    def area_titles(self) -> list[tuple[str, Text]]:
        """Each keyed square, with what the key calls it."""
        items = self.section("areas").items if self.areas else ()
        return [(square, item.cells[0]) for square, item in zip(self.areas, items, strict=True)]

    def with_section(self, fresh: Section) -> "Packet":
        return replace(
            self, sections=tuple(fresh if s.id == fresh.id else s for s in self.sections)
        )
