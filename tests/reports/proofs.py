"""Proofread a chronicle for the faults of English and markup that a pattern can find."""

import re

from delvegen.grammar import plain

_AN = r"(?:heir|honest|hono|hour)"
_A = r"(?:e[uw]|one\b|once|uni|unanim|u[bkrst][aeiou])"
_PLURALS = "dwarves|miners|years|children|days|galleries|bars|levels|weddings|graves|names"
FAULTS = {
    "markup": r"[#\[\]{}_\\|<>*]|\(\(",
    "an id": r"\b[cefhmnpqrw]\d+\b",
    "a doubled word": r"(?i)\b(the|a|an|of|to|and|with|for) \1\b",
    "two articles": r"(?i)\b(the|a|an|our|their|its) (the|an?) (?!time)",
    "a for an": rf"\b[Aa] (?!{_A})(?:[aeiou]|{_AN})\w",
    "an for a": rf"\b[Aa]n (?!{_AN})(?:[b-df-hj-np-tv-z]|{_A})",
    "a plural for one": rf"(?<!-)(?<!and )(?<!no )\bone ({_PLURALS})\b",
    "a singular for none": r"\bno (dwarf|miner|child) were\b",
    "no capital": r"(?:^|\n|[a-z]{2}\. |^“)[a-z]",
    "stray spacing": r"  | [,.;:!?”]|“ |^ | $",
    "doubled stops": r"[,;:][,.;:]|(?<!\.)\.[,;:]|(?<!\.)\.\.(?!\.)",
    "a straight double quote": '"',
    "a doubled possessive": r"'s's|s''",
    "None": r"\bNone\b(?<![.?!“] None)(?<!^None)(?<!“None)(?<!\nNone)(?<!Second to None)",
}
_PATTERNS = {name: re.compile(pattern) for name, pattern in FAULTS.items()}


def misprints(chronicle, names):
    chapters = chronicle.chapters
    prose = [passage for chapter in chapters for passage in chapter.passages if not passage.verse]
    prose += [*chronicle.secrets, *(chapter.epigraph for chapter in chapters if chapter.epigraph)]
    sentences = [plain(each.parts, names) for each in prose] + [plain(chronicle.pitch, names)]
    labels = [chapter.title for chapter in chapters]
    labels += [
        passage.parts for chapter in chapters for passage in chapter.passages if passage.verse
    ]
    labels += [cell for table in chronicle.appendices for row in table.rows for cell in row.cells]
    for text in sentences:
        if not re.search(r"[.!?:]”?$", text):
            yield f"no full stop: ...{text[-50:]}"
        if text.count("“") != text.count("”"):
            yield f"unmatched quotes: {text[:80]}"
    for text in sentences + [plain(each, names) for each in labels]:
        for name, pattern in _PATTERNS.items():
            if match := pattern.search(text):
                yield f"{name}: {text[max(0, match.start() - 40) : match.end() + 30]}"


# These can be told from Markdown's own marks, so they serve for any finished document.
_LEFTOVERS = (
    r"#[a-z_][\w.]*\\?#|\(\(|\{\{|\{%",  # Tracery and Jinja2
    r"object at 0x|\b[A-Z]\w+\(\w+=|(?<=[a-z,] )(?<!Second to )None\b",  # Python
    r"(?<![\w-])(?<!--avoid )(?<!--biome )[a-z]+\\_[a-z]+",  # an id
    r"(?<=[a-z]) [,.;](?!\w)|[,;][,.;]|(?<=[a-z])\.\.(?!\.)|'s's",
    r"\b([Tt]he|[Aa]n?|of|and|with) (?i:\1)\b(?!-)",
    r"\b(?:[Tt]he|[Aa]n?|[Tt]heir) (?:the|an?) (?!time)",
    *(FAULTS[name] for name in ("a for an", "an for a", "a plural for one")),
)
_LEFTOVER = re.compile("|".join(_LEFTOVERS))
_NOT_PROSE = re.compile(r"```.*?```|`[^`\n]*`|\]\([^)\n]*\)|\[\[.*?\]\]", re.DOTALL)


def leftovers(document):
    text = _NOT_PROSE.sub("~", document)
    for match in _LEFTOVER.finditer(text):
        yield f"left over '{match[0]}': {text[max(0, match.start() - 40) : match.end() + 30]!r}"
