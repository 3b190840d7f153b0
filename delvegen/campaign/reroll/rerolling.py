"""Find the part, roll it again, save, and say what changed with it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from delvegen.campaign.changing import Sitting
from delvegen.campaign.edition import Edition
from delvegen.campaign.reroll import history, names, regalia, wording
from delvegen.campaign.reroll.draft import Draft
from delvegen.campaign.reroll.listing import SECTIONS, Part, find
from delvegen.campaign.reroll.texts import spelt
from delvegen.campaign.stages import Campaign
from delvegen.errors import DelvegenError
from delvegen.grammar import english

# Each takes the draft, which one of its kind is meant, and any name that was given.
Job = Callable[[Draft, str, Any], list[str]]

_NAMES: dict[str, Job] = {
    "name": names.rename_hold,
    "dwarf": names.rename_dwarf,
    "faction": names.rename_faction,
}
_JOBS: dict[str, Job] = {
    **_NAMES,
    "arms": regalia.reroll_arms,
    "fashion": regalia.reroll_fashion,
    "chapter": wording.reword_chapter,
    "history": history.reroll_history,
    **{kind: partial(wording.reroll_whisper, kind) for kind in SECTIONS},
}
_OF_ONE_HOLD = ("name", "arms", "fashion", "chapter")


def reroll(sitting: Sitting, words: str, to: str | None, hold: str | None) -> list[str]:
    before = sitting.campaign
    edition = Edition(before, hold)
    part = find(edition, words)
    if to is not None and part.kind not in _NAMES:
        raise DelvegenError("--to sets a name. It goes with the part name, dwarf or faction.")
    counted_as = f"{edition.hold_id} {part.key}" if part.kind in _OF_ONE_HOLD else part.key
    draft = Draft(before, edition.hold_id, counted_as)
    said = _JOBS[part.kind](draft, part.which, to)
    after = draft.campaign()
    sitting.save(_change(part, edition, after), after)
    return [*said, *_differences(before, after)]


def _change(part: Part, edition: Edition, after: Campaign) -> str:
    if part.kind in _NAMES:
        old, new = (r.names[part.which or edition.hold_id] for r in (edition.record, after.record))
        return f"Renamed {old.full} to {new.full}"
    if part.kind == "history":
        return f"Rolled the history again from year {part.which}"
    what = f"{part.kind} {part.which}" if part.which else f"the {part.kind}"
    return f"Rolled {what}{f' of {edition.name}' * (part.kind in _OF_ONE_HOLD)} again"


def _differences(before: Campaign, after: Campaign) -> Iterator[str]:
    """Found by comparing the texts, so that nothing which changed can go unsaid."""
    was, now = (spelt((c.chronicles, c.packet), c.record.names) for c in (before, after))
    for hold_id, new in now[0].items():
        old = was[0][hold_id]
        chapters = [
            english.roman(n) for n, x in enumerate(new.chapters, 1) if x not in old.chapters
        ]
        tables = [each.title for each in new.appendices if each not in old.appendices]
        appendix = "appendices" if tables[1:] else "appendix"
        changed = [
            *[f"chapter{'s' * bool(chapters[1:])} {english.listed(chapters)}"] * bool(chapters),
            *[f"the {appendix} on {english.listed(tables).lower()}"] * bool(tables),
            *["what the keepers left out"] * (old.secrets != new.secrets),
        ]
        if changed:
            name = after.record.names[hold_id].full
            yield f"Changed in the chronicle of {name}: {'; '.join(changed)}."
    if (old_packet := was[1]) and (packet := now[1]):
        for whose, sections, earlier in (
            ("GM's packet", packet.sections, old_packet.sections),
            ("players' handout", packet.handout, old_packet.handout),
        ):
            if titles := [each.title or each.id for each in sections if each not in earlier]:
                yield f"Changed in the {whose}: {'; '.join(titles)}."
