"""Write a coat's structure in the heralds' language."""

from collections.abc import Sequence

from msgspec.structs import replace

from delvegen.culture.arms.coat import Arms, Augmentation, Coat, Group, Ordinary, Tincture, counted
from delvegen.grammar import english

Phrase = tuple[str, Tincture | None]

_CHIEFS = {
    2: ("per pale", ("in dexter", "in sinister")),
    3: ("tierced per pale", ("in dexter", "in the centre", "in sinister")),
}


def blazoned(arms: Arms) -> Arms:
    """The same arms, with the blazon that their structure gives."""
    own, *others = (_coat(coat) for coat in (arms.coat, *arms.marshalled))
    if len(others) == 1:
        own = f"{own}; impaling {others[0]}"
    elif len(others) == 2:
        own = f"Quarterly: 1 and 4, {own}; 2, {others[0]}; 3, {others[1]}"
    elif others:
        own = f"Quarterly: 1, {own}; 2, {others[0]}; 3, {others[1]}; 4, {others[2]}"
    if arms.augmentations:
        own += f"; {'over all, ' if others else ''}for augmentation, {_chief(arms.augmentations)}"
    return replace(arms, blazon=own)


def _coat(coat: Coat) -> str:
    field = coat.field.name
    if division := coat.division:
        # The line comes before a count of pieces: "barry wavy of six".
        name, of, pieces = division.name.partition(" of ")
        line = f" {division.line.name}" if division.line else ""
        field = f"{name}{line}{of}{pieces} {field} and {division.second.name}"
    text = f"{english.capitalize(field)}, {_bearings(coat)}"
    if coat.difference:
        text += f", and for difference {_run([_ordinary(coat.difference)])}"
    return text


def _bearings(coat: Coat) -> str:
    loose = [group for group in coat.groups if group.on != "ordinary"]
    # The one that the others stand between is named first, whichever is the principal.
    loose.sort(key=lambda group: group.lead == "between")
    charges = [_group(group, follows=index > 0) for index, group in enumerate(loose)]
    if not coat.ordinary:
        return _run(charges)
    borne = _run([_group(group) for group in coat.groups if group.on == "ordinary"])
    ordinary = _ordinary(coat.ordinary, "on " if borne else "")
    if coat.ordinary.stands == "around":
        return _run([*charges, _ordinary(coat.ordinary, "within ")])
    if loose and loose[0].lead == "between":
        return f"{_run([ordinary, *charges])} {borne}".rstrip()
    clauses = [f"{_run([ordinary])} {borne}".rstrip(), _run(charges)]
    if coat.ordinary.stands == "edge":
        clauses.reverse()
    return ", ".join(filter(None, clauses))


def _group(group: Group, follows: bool = False) -> Phrase:
    charges = counted(len(group.spots), group.charge.name, group.charge.names)
    joint = "and" if follows and group.lead != "between" else ""
    return " ".join(filter(None, (joint, group.lead, charges, group.trail))), group.tincture


def _ordinary(ordinary: Ordinary, lead: str = "") -> Phrase:
    line = f" {ordinary.line.name}" if ordinary.line else ""
    return f"{lead}{ordinary.name}{line}", ordinary.tincture


def _run(phrases: Sequence[Phrase]) -> str:
    """Neighbours that share a tincture name it once, after the last of them."""
    words = []
    for index, (text, tincture) in enumerate(phrases, 1):
        words.append(text)
        if index == len(phrases) or phrases[index][1] != tincture:
            words.append(tincture.name if tincture else "counterchanged")
    return " ".join(words)


def _chief(honours: Sequence[Augmentation]) -> str:
    grounds = english.listed([honour.ground.name for honour in honours])
    charges = [english.with_article(f"{h.charge.name} {h.tincture.name}") for h in honours]
    if len(honours) == 1:
        return f"on a chief {grounds} {charges[0]}"
    parted, places = _CHIEFS[len(honours)]
    placed = [f"{place} {charge}" for place, charge in zip(places, charges, strict=True)]
    return f"on a chief {parted} {grounds}, {english.listed(placed)}"
