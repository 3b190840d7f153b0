"""Roll on a table: by the odds of its die, then the dice in the result and any "roll twice"."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from delvegen.chance import Dice, Stream
from delvegen.content.tablefiles.odds import odds_of
from delvegen.content.tablefiles.tables import DieTable, Row
from delvegen.errors import DelvegenError

_THROW = r"[0-9]*d(?:[0-9]+|%)(?:k[hl]?[0-9]+)?"
_AMOUNT = r"[0-9]+(?:,[0-9]{3})*(?![0-9]|[-.][0-9a-z])"
_FORMULA = rf"{_THROW}(?: ?[+−] ?{_THROW}|(?: ?[+−x×*] ?|-| - (?=[0-9]+(?:\)|$))){_AMOUNT})*"
# Links and "a d20" are matched so that they are left alone.
_DICE = re.compile(
    rf"`dice: ?(?P<a>{_FORMULA})`|\[\[(?:/r(?:oll)? )?(?P<b>{_FORMULA})\]\](?:\{{[^{{}}]*\}})?"
    rf"|\[\[[^\[\]]*\]\]|\]\([^()]*\)|https?://\S+|\b(?:a|the) d[0-9]+\b"
    rf"|(?<![^\W_])(?P<c>{_FORMULA})(?=(?:[cseg]?p|pp|ft|lbs?|m|km|hp|xp)?(?![^\W_]))(?! table)",
    re.IGNORECASE,
)
_TIMES = {"twice": 2, "two": 2, "thrice": 3, "three": 3, "four": 4}
_AGAIN = re.compile(
    r"(?:^|(?<=[.,;:!(] )|(?<=[(*_])|(?<= and )|(?<= then ))"
    r"(?:re-?roll|roll(?= (?:again|twice|thrice|\w+ (?:more )?times)))(?: again)?"
    r"(?: (?P<word>twice|thrice)| (?P<count>two|three|four|[2-9]|d[2-6]|1d[2-6]) (?:more )?times)?"
    r"(?: more| again)?(?: on (?:the )?(?P<table>[^.,;()]{1,80}?)(?= and |[.,;()]|$))?"
    r"(?:,? \(?(?:and |but )?(?:combin|ignor|re-?roll|us|appl|add|(?:keep|take) both)[^.;]{,200})?"
    r"(?=[*_]*(?:[.!;)]|$))[.!]?",
    re.IGNORECASE,
)
_CHOOSES = re.compile(r"\b(higher|lower|highest|lowest|better|worse|best|worst)\b", re.IGNORECASE)
_THIS_TABLE = re.compile(r"(this|same)?( ?(table|list|chart))?", re.IGNORECASE)


class Roller:
    def __init__(self, table: DieTable, others: Sequence[DieTable] = ()) -> None:
        self._table, self._others, self._odds = table, others, odds_of(table.die)
        self._rollers: dict[str, Roller | None] = {}
        ways = [self._odds.ways(row.low, row.high) for row in table.rows]
        self._any = list(accumulate(ways))
        final = (
            "roll" not in row.text.lower() or not _AGAIN.search(row.text) for row in table.rows
        )
        self._final = list(
            accumulate(w * is_final for w, is_final in zip(ways, final, strict=True))
        )

    def draw(self, stream: Stream) -> tuple[Row, int]:
        """A row as it is written, and the face that gave it."""
        row = self._pick(stream, self._any)
        return row, self._odds.face(row.low, row.high, stream)

    def roll(self, stream: Stream) -> tuple[str, list[int]]:
        """The result, and each roll that was made on the table's die."""
        row, face = self.draw(stream)
        faces, again = [face], _AGAIN.search(row.text)
        roller = again and not _CHOOSES.search(again[0]) and self._roller(again["table"] or "")
        if not again or not roller or not roller._final[-1]:
            return _with_dice_rolled(row.words, stream), faces
        count = (again["word"] or again["count"] or "1").lower()
        results = [f"{row.text[: again.start()]} {row.text[again.end() :]}"]
        results[0] = re.sub(r"(?:\W|_|\band\b|\bthen\b)+$", "", results[0]).strip()
        drawn: list[Row] = []
        for _ in range(_TIMES.get(count) or Dice.parse(count).roll(stream)):
            drawn.append(roller._another(stream, drawn))
            faces.append(roller._odds.face(drawn[-1].low, drawn[-1].high, stream))
        results += [each.words for each in drawn]
        return _with_dice_rolled("; ".join(filter(None, results)), stream), faces

    def _pick(self, stream: Stream, totals: list[int]) -> Row:
        return self._table.rows[bisect_right(totals, stream.below(totals[-1]))]

    def _another(self, stream: Stream, drawn: list[Row]) -> Row:
        """A further result. It never says to roll again, and is a new one if a few tries allow."""
        tries = [self._pick(stream, self._final) for _ in range(8)]
        return next((row for row in tries if row not in drawn), tries[0])

    def _roller(self, name: str) -> "Roller | None":
        if _THIS_TABLE.fullmatch(name):
            return self
        if name not in self._rollers:
            wanted = name.casefold().removesuffix(" table").strip("*_[]")
            found = [table for table in self._others if wanted in table.name.casefold()]
            self._rollers[name] = Roller(found[0]) if len(found) == 1 else None
        return self._rollers[name]


def _with_dice_rolled(text: str, stream: Stream) -> str:
    def rolled(match: re.Match[str]) -> str:
        formula = match["a"] or match["b"] or match["c"]
        try:
            return str(Dice.parse(formula.replace(",", "")).roll(stream)) if formula else match[0]
        except DelvegenError:
            return match[0]

    return _DICE.sub(rolled, text)
