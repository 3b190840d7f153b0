"""This package's templates, under the escaping and filters that every document shares."""

from functools import cache

from jinja2 import Environment, PackageLoader

from delvegen.expedition.rolls import Check
from delvegen.publish import markdown


def page(template: str, **values: object) -> str:
    text = _templates().get_template(f"{template}.md.j2").render(values, shown=_shown)
    return text.rstrip("\n") + "\n"


@cache
def _templates() -> Environment:
    return markdown._templates().overlay(loader=PackageLoader("delvegen.publish.expedition"))


def _shown(check: Check) -> str:
    """A test with all its working: "Blast 60 −5 recoil = 55, rolls 35, by 20"."""
    working = "".join(f" {amount:+} {name}" for name, amount in check.modifiers)
    total = f" = {check.target}" if working else ""
    result = f"by {check.margin}" if check.passed else "fails"
    told = f"{check.ability.title()} {check.score}{working}{total}, rolls {check.roll}, {result}"
    return told.replace(" -", " −")
