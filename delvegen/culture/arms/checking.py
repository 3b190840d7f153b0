"""Find faults in the tables of arms before a roll meets them."""

from collections.abc import Iterator

from delvegen.content import Content
from delvegen.culture.arms.tables import DEEDS, Heraldry, Layout
from delvegen.errors import unknown


def check_arms(content: Content) -> list[str]:
    heraldry = Heraldry(content)
    layouts, charges = heraldry.layouts, heraldry.charges
    problems = [f"{layouts.where(e)}: {fault}" for e in layouts for fault in _faults(heraldry, e)]
    for charge in charges:
        strange = (unknown("deed", deed, DEEDS) for deed in charge.deeds if deed not in DEEDS)
        problems += [f"{charges.where(charge)}: {fault}" for fault in strange]
    for deed in DEEDS:
        if not any(deed in charge.deeds for charge in charges):
            problems.append(f"No charge in arms/charges suits the deed '{deed}'.")
    for tincture in heraldry.tinctures:
        if tincture.kind != "fur" and tincture.light != (tincture.kind == "metal"):
            where = heraldry.tinctures.where(tincture)
            problems.append(f"{where}: metals are light and colours are not.")
    return problems + list(_unworded(content, heraldry))


def _faults(heraldry: Heraldry, layout: Layout) -> Iterator[str]:
    for division in layout.divisions:
        if division not in heraldry.divisions:
            yield unknown("division", division, heraldry.divisions.ids())
    if layout.ordinary and layout.ordinary not in heraldry.ordinaries:
        yield unknown("ordinary", layout.ordinary, heraldry.ordinaries.ids())
    for slot in layout.slots:
        if slot.on == "ordinary" and not layout.ordinary:
            yield "A slot is on the ordinary, and there is none."
        if slot.on in ("second", "both") and not layout.divisions:
            yield f"A slot is on '{slot.on}', and the field is not divided."


def _unworded(content: Content, heraldry: Heraldry) -> Iterator[str]:
    grammar = content.grammar("arms")
    tables = (heraldry.charges, heraldry.tinctures, heraldry.lines, heraldry.mottoes)
    for tag in sorted({tag for table in tables for entry in table for tag in entry.means}):
        if f"arms_meaning+{tag}" not in grammar:
            yield f"Arms can stand for '{tag}', but there is no wording 'arms_meaning+{tag}'."
