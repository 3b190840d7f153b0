"""Tell what a founding coat shows and what it meant, from the reasons that it records."""

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.culture.arms.coat import Arms, Coat, Group, counted
from delvegen.grammar import Fact, Part, Teller, Text, english
from delvegen.grammar.text import sentences

ROOT_SYMBOLS = (
    "arms_shown",
    "arms_differenced",
    "arms_emblem",
    "arms_second",
    "arms_field",
    "arms_line",
    "arms_motto",
    "arms_meaning",
    "arms_why",
)
FACTS = ("hold", "design", "motto", "thing", "count", "meaning", "why")


def describe_arms(content: Content, arms: Arms, stream: Stream, hold: Fact) -> Text:
    """What the shield showed, why it bore its emblem, and one thing more."""
    teller = Teller(content, ["arms"], stream)
    coat, reasons = arms.coat, arms.reasons
    facts: dict[str, Fact] = dict.fromkeys(FACTS)
    facts |= {"hold": hold, "design": design(coat), "motto": arms.motto}

    if coat.difference:  # what the coat meant is the elder hold's story
        marked = facts | {"thing": coat.in_words(coat.difference)}
        return teller.tell("arms_differenced", marked)

    def explain(part: str) -> Text | None:
        entry, thing, count = _subject(coat, part)
        tags = [entry, reasons.get(part, "")]
        meaning = teller.attempt("arms_meaning", facts, tags[1:])
        why = teller.attempt("arms_why", facts, tags)
        known = facts | {"thing": thing, "count": count, "meaning": meaning, "why": why}
        state = "explained" if why else "meant" if meaning else "unexplained"
        return teller.attempt(f"arms_{part}", known, [state])

    asides = [part for part in ("second", "field", "line") if part in reasons]
    last = stream.pick(asides) if asides and stream.chance(55) else "motto"
    told: list[Part] = teller.phrase("arms_shown", facts)
    for sentence in filter(None, (explain("emblem"), explain(last))):
        told += [" ", *sentence]
    return sentences(told)


def design(coat: Coat) -> str:
    """The whole coat in plain words: "a golden anvil and two silver stars on a red field"."""
    field = english.with_article(f"{coat.field.adjective} field")
    if coat.field.kind == "fur":
        field = f"a field of {coat.field.plain}"
    if division := coat.division:
        field = f"a field {division.plain} {coat.field.plain} and {division.second.plain}"
    things = [_short(coat, group) for group in coat.groups if group.on != "ordinary"]
    if not coat.ordinary:
        return f"{english.listed(things)} on {field}"
    ordinary = coat.in_words(coat.ordinary)
    borne = [_short(coat, group) for group in coat.groups if group.on == "ordinary"]
    if not borne:
        return f"{english.listed([*things, ordinary])} on {field}"
    if not things:
        return f"{english.listed(borne)} on {ordinary}, against {field}"
    return f"{english.listed(things)} on {field}, with {english.listed(borne)} on {ordinary}"


def _short(coat: Coat, group: Group) -> str:
    """Counterchanged charges take the field's colours, which are not worth saying twice."""
    if group.tincture:
        return coat.in_words(group)
    return counted(len(group.spots), group.charge.plain, group.charge.plains)


def _subject(coat: Coat, part: str) -> tuple[str, str | None, int]:
    """The entry that a part of the coat was rolled as, its name in prose, and how many."""
    if part in ("emblem", "second"):
        group = coat.groups[part == "second"]
        count, charge = len(group.spots), group.charge
        return charge.id, f"the {charge.plain if count == 1 else charge.plains}", count
    if part == "field":
        return coat.field.id, coat.field.plain, 1
    for lined in (coat.division, coat.ordinary):
        if part == "line" and lined and lined.line:
            return lined.line.id, lined.line.plain, 1
    return "", None, 1
