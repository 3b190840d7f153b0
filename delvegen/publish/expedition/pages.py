"""An expedition's pages, from `templates/expedition/`."""

from delvegen.expedition.rolls import Check
from delvegen.publish import markdown


def page(template: str, **values: object) -> str:
    return markdown.fill(f"expedition/{template}", None, shown=_shown, **values)


def _shown(check: Check) -> str:
    """A test with all its working: "Blast 60 −5 recoil = 55, rolls 35, by 20"."""
    working = "".join(f" {amount:+} {name}" for name, amount in check.modifiers)
    total = f" = {check.target}" if working else ""
    result = f"by {check.margin}" if check.passed else "fails"
    told = f"{check.ability.title()} {check.score}{working}{total}, rolls {check.roll}, {result}"
    return told.replace(" -", " −")
