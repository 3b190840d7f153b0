"""Write the saved campaign that later releases must still open.

    python tests/campaign/saves/make.py

Run it when the format number rises. Once a format has been released, never run it for that one.
"""

import gzip
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

import delvegen
from delvegen.campaign.document import FORMAT

PACK = {
    "tables/events/goose.yaml": (
        "- {id: goose_takes_office, system: life, interest: 5, arises: watch, once: true,"
        " tags: [split], cast: {herder: {}}}"
    ),
    "grammars/story/goose.json": """{
      "goose_takes_office": ["#when# a goose took the high seat, and #herder# could not shift it."],
      "goose_takes_office/log": ["A goose took the high seat."],
      "goose_takes_office/recall": ["the goose"],
      "goose_takes_office/title": ["The Goose"]
    }""",
}


def make():
    """A campaign with a pack's event, a packet, a note, a name set by hand and a second hold."""
    for name, text in PACK.items():
        Path("pack", name).parent.mkdir(parents=True)
        Path("pack", name).write_text(text, encoding="utf-8")
    pins = delvegen.Pins(seed="kept", size=(8, 8), years=15, fate="standing", pack=("pack",))
    folder = delvegen.write_start(delvegen.start(delvegen.Campaign(pins), "residents")).folder
    delvegen.reroll(folder, "name", to="Khazâd's Rest")
    delvegen.note(folder, "Four strangers mended the pump.")
    delvegen.found(folder)
    delvegen.advance(folder, 2)
    return (folder / "campaign.json").read_bytes()


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, chdir(scratch):
        saved = make()
    path = Path(__file__).with_name(f"format-{FORMAT}.json.gz")
    path.write_bytes(gzip.compress(saved, mtime=0))
    print(f"Wrote {path}")
