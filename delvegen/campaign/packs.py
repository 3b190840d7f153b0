"""The copy of its packs that a campaign keeps in its folder."""

from pathlib import Path

from delvegen.campaign.ledger import HIDDEN
from delvegen.content import Content

_PACKS = f"{HIDDEN}/packs"


def pack_files(content: Content) -> dict[str, bytes]:
    """A copy of the packs, so that the campaign does not depend on where they were."""
    paths = [*content.paths("tables", "", ".yaml"), *content.paths("grammars", "", ".json")]
    return {
        f"{_PACKS}/{number:03}/{path.relative_to(pack).as_posix()}": path.read_bytes()
        for number, pack in enumerate(content.packs, 1)
        for path in paths
        if path.is_relative_to(pack / "tables") or path.is_relative_to(pack / "grammars")
    }


def kept_packs(folder: Path) -> list[Path]:
    return sorted((folder / _PACKS).glob("[0-9][0-9][0-9]"))
