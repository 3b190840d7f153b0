"""What a heap of materials could be made into."""

import re
from collections.abc import Sequence

from msgspec import Struct

from delvegen import limits
from delvegen.culture.materials import Material
from delvegen.errors import DelvegenError, unknown
from delvegen.expedition import tinker
from delvegen.expedition.rulebook import Rulebook, as_id, look_up

_MOST_MATERIALS = 1_000
_NEAREST = 8


class Survey(Struct, frozen=True):
    heap: list[Material]
    made: list[tinker.Plan]  # each on its own, not all at once
    short: list[tinker.Plan]  # the nearest misses


def read_heap(book: Rulebook, words: Sequence[str]) -> list[Material]:
    """Each word is `iron`, `iron:3`, or a material of one's own: `tusk=sharp 4+organic 2`."""
    by_name = {as_id(each.name): each for each in book.materials}
    by_name |= {each.id: each for each in book.materials}
    heap: list[Material] = []
    for word in words:
        match = re.fullmatch(r"([^=]*?)(?::([0-9]{1,9}))?(?:=(.*))?", word, re.DOTALL)
        assert match, "the pattern admits any text"
        name, number = match[1].strip(), int(match[2] or 1)
        if match[3] is not None:
            tags = dict(tinker.read_ratings(match[3]))
            material = Material(id="own", name=name, kind="strange", colour="", worth=5, tags=tags)
        elif as_id(name) in by_name:
            material = by_name[as_id(name)]
        else:
            hint = "Describe one of your own like this: 'tusk=sharp 4+organic 2'."
            raise DelvegenError(f"{unknown('material', name, by_name)} {hint}")
        limits.refuse_above(_MOST_MATERIALS, len(heap) + number, "The number of materials")
        heap += [material] * number
    return heap


def survey(book: Rulebook, heap: list[Material], wanted: str = "") -> Survey:
    recipes = [gear for gear in book.gear if gear.recipe]
    if wanted:
        named = [gear for gear in book.gear if as_id(gear.name) == as_id(wanted)]
        recipes = named[:1] or [look_up(book.gear, "gear", wanted)]
        if not recipes[0].recipe:
            raise DelvegenError(f"The rule is that the {recipes[0].name} cannot be built.")
    plans = [tinker.plan(gear, heap) for gear in recipes]
    short = sorted((p for p in plans if p.missing), key=lambda p: (len(p.missing), -len(p.parts)))
    return Survey(heap, [plan for plan in plans if not plan.missing], short[:_NEAREST])
