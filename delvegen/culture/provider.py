"""A Faker provider for dwarves and their neighbours.

fake = Faker()
fake.add_provider(DwarfProvider)
fake.dwarf_name()
"""

import re
from functools import cache
from typing import Any

from faker import Generator
from faker.providers import BaseProvider

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.errors import DelvegenError, unknown

SEXES = ("female", "male")


class DwarfProvider(BaseProvider):
    def __init__(self, generator: Any, content: Content | None = None) -> None:
        super().__init__(generator)
        self._words = (content or Content()).words("names")

    def dwarf_first_name(self, sex: str | None = None) -> str:
        return self._draw(f"given_{self._sex(sex)}")

    def dwarf_clan(self) -> str:
        return self._draw("clan_head") + self._draw("clan_tail")

    def dwarf_name(self, sex: str | None = None) -> str:
        return f"{self.dwarf_first_name(sex)} {self.dwarf_clan()}"

    def relic_name(self) -> str:
        return self._draw("relic")

    def foreign_first_name(self, people: str = "humans", sex: str | None = None) -> str:
        return self._fill(self._draw(self._list_of(people, self._sex(sex))))

    def foreign_name(self, people: str = "humans", sex: str | None = None, first: str = "") -> str:
        """A whole name in the manner of a people, built on `first` if that is given."""
        before, _, after = self._draw(self._list_of(people, "full")).partition("{first}")
        first = first or self.foreign_first_name(people, sex)
        return self._fill(before) + first + self._fill(after)

    def _list_of(self, people: str, part: str) -> str:
        return f"{people}_{part}" if self._words.get(f"{people}_{part}") else f"stranger_{part}"

    def _sex(self, sex: str | None) -> str:
        if sex is not None and sex not in SEXES:
            raise DelvegenError(unknown("sex", sex, SEXES))
        return sex or self._pick(SEXES)

    def _fill(self, pattern: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda blank: self._draw(blank[1]), pattern)

    def _draw(self, name: str) -> str:
        if name.startswith("faker_") and name.removeprefix("faker_") in SEXES:
            return self._pick(_irish(name.removeprefix("faker_")))
        if not self._words.get(name):
            raise DelvegenError(unknown("list of names", name, self._words))
        return self._pick(self._words[name])

    def _pick(self, options: list[str] | tuple[str, ...]) -> str:
        # Faker's own `random_element` rests on methods that change between Python versions.
        return options[int(self.generator.random.random() * len(options))]


def provider_on(content: Content, stream: Stream) -> DwarfProvider:
    """A provider whose every draw comes from the stream."""
    generator = Generator()
    generator.random = stream  # type: ignore[assignment]  # `random()` is all that is called
    return DwarfProvider(generator, content)


@cache
def _irish(sex: str) -> list[str]:
    """Those of Faker's Irish first names that an English reader can say at sight."""
    from faker.providers.person.ga_IE import Provider

    names = Provider.first_names_female if sex == "female" else Provider.first_names_male
    hard = re.compile(r"[bdfgm]h|ao|[aeiou]{3}", re.IGNORECASE)
    return sorted({n for n in names if re.fullmatch("[A-Z][a-z]{3,7}", n) and not hard.search(n)})
