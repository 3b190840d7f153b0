"""Find the faults in `grammars/story/` and `tables/arcs/` without telling a story."""

from collections.abc import Iterator, Mapping

from delvegen.content import Content
from delvegen.errors import unknown
from delvegen.grammar.checking import Survey
from delvegen.grammar.facts import LIST_FORMS, NUMBER_FORMS
from delvegen.grammar.modifiers import MODIFIERS
from delvegen.grammar.rules import Tag
from delvegen.hold import event_rules, where_is
from delvegen.story.arcs import Pattern
from delvegen.story.clock import WHENS
from delvegen.story.endings import ENDING_FACTS
from delvegen.story.moments import GENERAL
from delvegen.story.subjects import KINDS
from delvegen.story.sums import SUMS
from delvegen.triggers.entries import Quirk
from delvegen.triggers.rules import Discovery, EventRule
from delvegen.triggers.web import Web

Offer = Mapping[str, str]  # the kind of each fact, by name

_ENDINGS = ("now", "story", "chain", "back", "open", "last", "title")
# The symbols that the narrator asks for by name, and what it offers each besides the general.
FRAMES: dict[str, Offer] = {
    **{symbol: {**facts, "years": "number"} for symbol, facts in SUMS.items()},
    **{f"when/{name}": {"gap": "number"} for name in WHENS},
    **{f"ending/{name}": ENDING_FACTS for name in _ENDINGS},
    **dict.fromkeys(("fallen/back", "fallen/story", "fallen/last"), ENDING_FACTS),
    **dict.fromkeys(("portrait", "missed"), {"who": "dwarf"}),  # noqa: RUF024
    "chapter/title": {},
    "regained": {"relic": "relic"},
    "book/first": {"founder": "dwarf", "faction": "faction", "come": "number"},
    "dateline": {"span": "words", "writer": "words"},
    "faction/intro": {"faction": "faction"},
    "faction/brief": {"faction": "faction"},
    "pitch": dict.fromkeys(("story", "matter", "ruin"), "words"),
}


def check_story(content: Content) -> list[str]:
    grammar = _Grammar(content)
    web, problems = Web(event_rules(content)), []
    for symbol, offer in FRAMES.items():
        if not grammar.reach(symbol, {**GENERAL, **offer}):
            problems.append(f"grammars/story: The narrator needs the symbol '{symbol}'.")
    for rule in web.rules.values():
        problems += [f"{where_is(content, rule)}: {fault}" for fault in _event(grammar, web, rule)]
    patterns = content.table("arcs", Pattern)
    for pattern in patterns:
        problems += [f"{patterns.where(pattern)}: {fault}" for fault in _arc(grammar, web, pattern)]
    quirks = content.table("quirks", Quirk)
    for quirk in quirks:
        if f"habit+{quirk.id}" not in content.grammar("story"):
            problems.append(f"{quirks.where(quirk)}: It has no wording: add 'habit+{quirk.id}'.")
    return problems + list(grammar.problems())


def _event(grammar: "_Grammar", web: Web, rule: EventRule) -> Iterator[str]:
    supplies, is_find = web.supplies(rule), isinstance(rule, Discovery)
    offer = {**GENERAL, **supplies, **({"find": "words"} if is_find else {})}
    told = 0 if rule.secret else rule.interest
    needed = {"": told > 0, "/log": True, "/recall": told > 1, "/title": told > 2}
    needed["/verse"] = "sung" in rule.tags
    asks = (then for each in web.triggers(rule) for then in each.then if then.decided)
    needed |= {"/question": False, "/choice": any(rule.id in then.one_of for then in asks)}
    needed |= {
        f"/says/{role}": False
        for role, kind in supplies.items()
        if KINDS.get(kind) is KINDS["dwarf"]
    }
    for part, is_needed in needed.items():
        found = grammar.reach(rule.id + part, offer)
        if is_find and not found and (rule.interest < 2 or part == "/log"):
            found = grammar.reach(f"discovery{part}", offer)
        if is_needed and not found:
            yield f"It has no wording: add '{rule.id}{part}' to grammars/story."


def _arc(grammar: "_Grammar", web: Web, pattern: Pattern) -> Iterator[str]:
    offer = {**GENERAL, "years": "number"}
    for beat in pattern.beats:
        missing = (key for key in beat.any_of if key not in web.bearers and not _is_work(key))
        yield from (unknown("event or tag", key, web.bearers) for key in missing)
        rules = (rule for key in beat.any_of for rule in web.bearers.get(key, ()))
        supplies = {name: kind for rule in rules for name, kind in web.supplies(rule).items()}
        for name, role in beat.binds.items():
            offer[name] = supplies.get(role, "words")
            yield from [unknown("role", role, supplies)] * bool(supplies and role not in supplies)
    for part in ("title", "pitch", "open", "close"):
        symbol = f"arc/{pattern.id}/{part}"
        if not grammar.reach(symbol, offer) and part in ("title", "pitch"):
            yield f"It has no wording: add '{symbol}' to grammars/story."


def _is_work(tag: str) -> bool:
    return tag.startswith(("built_", "hired_", "learned_", "appointed_"))


class _Grammar:
    """Follows each symbol with the facts on offer. A tag is sound if it is for any offer."""

    def __init__(self, content: Content) -> None:
        self._survey = survey = Survey.of(content, "story")
        self._tags = {  # by symbol, each with where it stands
            symbol: {t._replace(actions=()): at for at, t in tags if t.symbol not in survey.pushed}
            for symbol, tags in survey.tags.items()
        }
        self._faults: dict[tuple[str, Tag], str] = {}
        self._reached: set[str] = set()

    def reach(self, root: str, offer: Offer) -> bool:
        queue = [root] if root in self._tags else []
        for symbol in queue:
            self._reached.add(symbol)
            for tag in self._tags[symbol]:
                if tag.symbol in self._tags and tag.symbol not in offer and tag.symbol not in queue:
                    queue.append(tag.symbol)
                if self._faults.get((symbol, tag), True):
                    self._faults[symbol, tag] = self._fault(tag, offer)
        return bool(queue)

    def _fault(self, tag: Tag, offer: Offer) -> str:
        if tag.symbol not in offer and tag.symbol not in self._tags:
            return f"#{tag.symbol}# is neither a symbol nor one of its facts."
        kind = offer.get(tag.symbol, "words")
        for name, _ in tag.modifiers:
            subject = KINDS.get(kind)
            forms = (
                subject.forms
                if subject
                else {"number": NUMBER_FORMS, "list": LIST_FORMS}.get(kind, ())
            )
            if name not in forms and name not in MODIFIERS:
                return f"#{tag.symbol}#: {unknown('form', name, (*forms, *MODIFIERS))}"
            is_number = name in forms and name in ("some", "several", "number") and not subject
            kind = (
                subject.kinds.get(name, "words") if subject else "number" if is_number else "words"
            )
        return ""

    def problems(self) -> Iterator[str]:
        yield from self._survey.broken
        for (symbol, tag), fault in self._faults.items():
            if fault:
                yield f"{self._tags[symbol][tag]}: {fault}"
        for symbol, home in self._survey.homes.items():
            if symbol not in self._reached and symbol not in self._survey.pushed:
                yield f"{home}: Nothing uses it."
