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
    "None": r"\bNone\b(?<![.?!“] None)(?<!^None)(?<!“None)(?<!\nNone)",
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
