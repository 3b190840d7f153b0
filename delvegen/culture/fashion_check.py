"""Find mistakes in `tables/fashion/` before a hold meets them."""

from collections.abc import Iterator

from delvegen.content import Content
from delvegen.culture import fashion_tables as tables
from delvegen.culture.fashion_tables import MOODS, SLOTS, Trend
from delvegen.culture.materials import Material
from delvegen.errors import unknown


def check_fashion(content: Content) -> list[str]:
    materials = content.table("materials", Material)
    trinkets, trends = tables.trinkets(content), tables.trends(content)
    tables.ranks(content)
    problems = [
        f"{trinkets.where(trinket)}: {unknown('material', trinket.id, materials.ids())}"
        for trinket in trinkets
        if trinket.id not in materials
    ]
    carried = {materials[t.id].kind for t in trinkets if t.carried and t.id in materials}
    for slot in SLOTS:
        if slot != "trim":
            problems += _slot_problems(content, slot, set(carried))
    for trend in trends:
        faults = _trend_problems(content, trend, set(carried))
        problems += [f"{trends.where(trend)}: {fault}" for fault in faults]
    for mood in MOODS:
        if sum(t.mood == mood and t.weight > 0 and not t.people for t in trends) < 2:
            problems.append(f"tables/fashion/trends: the mood '{mood}' needs two general trends.")
    return problems


def _slot_problems(content: Content, slot: tables.Slot, carried: set[str]) -> Iterator[str]:
    table = tables.options(content, slot)
    if not any(option.weight and "any" in option.why for option in table):
        yield f"tables/{table.subject}: some entry must have an 'any' reason."
    for option in table:
        if slot == "colour" and not option.source:
            yield f"{table.where(option)}: a dye needs a 'source'."
        if slot == "ornament" and carried.isdisjoint(option.of):
            yield f"{table.where(option)}: 'of' must list a kind that founders carry."


def _trend_problems(content: Content, trend: Trend, carried: set[str]) -> Iterator[str]:
    if not trend.wear and not trend.token:
        yield "it changes nothing. Give it 'wear' or 'token'."
    for slot, key in trend.wear.items():
        if key not in tables.options(content, slot):
            yield unknown(slot, key, tables.options(content, slot).ids())
    if trend.of and carried.isdisjoint(trend.of):
        yield "'of' must list a kind that founders carry."
    if trend.token and not trend.token.hex and not trend.of:
        yield "its token needs a 'hex', or a material from 'of'."
    filled = "ornament" in trend.wear or (trend.token and trend.of)
    if "{material}" in trend.novelty and not filled:
        yield "{material} needs an ornament, or a token with 'of'."
