"""Make an export, and write it so that the user's edits to an earlier one are kept."""

from functools import partial
from pathlib import Path
from typing import Literal, get_args

import msgspec

from delvegen.campaign import folder
from delvegen.campaign.disk import replace_file, writing
from delvegen.campaign.ledger import HIDDEN, SAVE
from delvegen.campaign.stages import Campaign
from delvegen.errors import DelvegenError, unknown
from delvegen.publish.documents import Reader, Style, as_json, edition_of
from delvegen.publish.export.binding import bind
from delvegen.publish.export.book import book
from delvegen.publish.export.foundry import roll_table
from delvegen.publish.export.play import tables_of
from delvegen.publish.export.vault import unlinked, vault

Target = Literal["obsidian", "html", "foundry"]


class Exported(msgspec.Struct, frozen=True):
    path: Path  # the folder, or the one file
    files: int
    beside: dict[Path, Path]  # each file that the user changed, and where the new version went


def export(
    campaign: Campaign,
    target: Target,
    out: str | Path | None = None,
    *,
    hold: str | None = None,
    reader: Reader = "gm",
    style: Style = "colour",
) -> Exported:
    """Write a vault, a book or RollTables to `out`, or under the campaign's `exports/`."""
    if target not in get_args(Target):
        raise DelvegenError(unknown("export", target, get_args(Target)))
    edition, suffix = edition_of(campaign, hold, reader), "-players" * (reader == "players")
    book_name = f"book{suffix}.html"
    if out is not None:
        path = Path(out)
    elif campaign.folder:
        path = campaign.folder / "exports" / ("" if target == "html" else target + suffix)
    else:
        raise DelvegenError("This campaign has no folder, so say where its export should go.")

    if target == "html":
        is_named = path.suffix.lower() in (".html", ".htm")
        data = book(bind(campaign, hold, reader, style))
        return _one_file(path if is_named else path / book_name, data, is_named)
    if target == "obsidian":
        files = vault(bind(campaign, hold, reader, style))
    else:
        found = tables_of(campaign, edition).items()
        tables = {f"{key}.json": roll_table(table, edition.name) for key, table in found}
        if not tables:
            raise DelvegenError(f"{edition.name} has no table that this reader may see.")
        if path.suffix.lower() == ".json":
            return _one_file(path, as_json(list(tables.values())), is_named=True)
        files = {name: as_json(table) for name, table in tables.items()}
    # One folder never takes both editions, or the GM's files would be left among the players'.
    whose = reader.encode() + msgspec.json.encode(
        [place.elevation for place in edition.world.hexes]
    )
    spent = partial(unlinked, path) if target == "obsidian" else _tables_among
    return Exported(path, len(files), folder.update(path, files, whose, spent).beside)


def _tables_among(names: list[str]) -> list[str]:
    return [name for name in names if name.endswith(".json")]


def _one_file(path: Path, data: bytes, is_named: bool) -> Exported:
    """A file that the user names is replaced, as by any `--out`, unless a ledger watches it."""
    if path.name == SAVE:
        raise DelvegenError(f"{path} is the name of a campaign's save. Choose another --out.")
    with writing(path):
        if is_named and not (path.parent / HIDDEN).is_dir():
            replace_file(path, [data])
            return Exported(path, 1, {})
    beside = folder.refresh(path.parent, {path.name: data}).beside
    return Exported(beside.get(path, path), 1, beside)
