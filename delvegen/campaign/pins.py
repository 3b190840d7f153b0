"""What the GM has decided. With the release, these fix every byte of a campaign."""

import shlex
import unicodedata
from typing import Literal, get_args

from msgspec import Struct, field
from msgspec.structs import fields, force_setattr, replace

from delvegen import limits
from delvegen.chance import fresh_seed, read_seed
from delvegen.errors import DelvegenError, unknown

Mode = Literal["standard", "simplified"]
Fate = Literal["standing", "fallen"]
Length = Literal["brief", "standard", "full"]

USUAL_YEARS = 80
_WORDS = {"fate": Fate, "digging": Mode, "combat": Mode, "length": Length}


class Pins(Struct, frozen=True, kw_only=True):
    """Each field is the command-line option of the same name."""

    seed: str = field(default_factory=fresh_seed)
    name: str | None = None
    biome: str | None = None
    hex: str | None = None
    size: tuple[int, int] = (30, 20)
    years: int | None = None
    fate: Fate | None = None
    digging: Mode = "standard"
    combat: Mode = "standard"
    avoid: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    length: Length = "standard"
    as_of: int | None = None

    def __post_init__(self) -> None:
        force_setattr(self, "seed", one_line(read_seed(self.seed), "The seed"))
        force_setattr(self, "avoid", tuple(sorted({topic.lower() for topic in self.avoid})))
        force_setattr(self, "pack", tuple(map(str, self.pack)))
        if self.name is not None:
            force_setattr(self, "name", one_line(self.name.strip(), "The name"))
        for pin, words in _WORDS.items():
            if (word := getattr(self, pin)) is not None and word not in get_args(words):
                raise DelvegenError(unknown(pin, word, get_args(words)))
        for option, years in (("--years", self.years), ("--as-of", self.as_of)):
            if years is not None:
                limits.refuse_above(limits.YEARS, years, option)
                if years < 1:
                    raise DelvegenError(f"{option} is {years}, and a hold is founded in year 1.")
        if self.years and self.as_of and self.as_of > self.years:
            raise DelvegenError(f"--as-of {self.as_of} is later than --years {self.years}.")

    @property
    def span(self) -> int:
        """How many years the whole history runs."""
        return self.years or max(USUAL_YEARS, self.as_of or 0)

    def in_year(self, year: int) -> "Pins":
        """A campaign that was played on may be seen later than its `years`."""
        return replace(self, as_of=year, years=self.years and max(self.years, year))

    def command(self, job: str = "chronicle") -> str:
        words = ["delvegen", job]
        for pin in fields(self):
            value = getattr(self, pin.name)
            if value != pin.default and (job == "chronicle" or pin.name != "length"):
                value = "{}x{}".format(*value) if pin.name == "size" else value
                for each in value if isinstance(value, tuple) else [value]:
                    words += ["--" + pin.name.replace("_", "-"), str(each)]
        return shlex.join(words)


def one_line(text: str, what: str) -> str:
    if not text:
        raise DelvegenError(f"{what} is empty.")
    limits.refuse_above(limits.NAME_LETTERS, len(text), f"{what}'s length")
    for letter in text:
        if unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") or letter in "\ufffe\uffff":
            raise DelvegenError(f"{what} holds {letter!a}. It must be one line of printable text.")
    return text
