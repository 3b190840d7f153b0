"""A table as Foundry VTT's RollTable, with its words in the fields of both v12 and v13."""

from html import escape

from delvegen.content.tablefiles.tables import DieTable


def _as_html(text: str) -> str:
    # An @ starts a link to a document.
    return escape(text, quote=False).replace("@", "&#64;")


def roll_table(table: DieTable, hold: str) -> dict[str, object]:
    results = [
        {"type": "text", "range": [row.low, row.high], "weight": row.high - row.low + 1}
        | dict.fromkeys(("text", "description"), _as_html(row.text))
        | {"drawn": False}
        for row in table.rows
    ]
    return {
        "name": f"{table.name} ({hold})",
        "description": escape(f"From the campaign of {hold}."),
        "formula": f"1d{table.rows[-1].high}",
        "replacement": True,
        "displayRoll": True,
        "results": results,
    }
