"""The one way to change a saved campaign.

    with delvegen.change(folder) as sitting:
        hold.advance(sitting.campaign.content, sitting.record, seed, history, 10)
        sitting.save("Played on to year 90")

The folder is locked throughout. However often a sitting saves, `undo` takes it back as one
change, and whatever it has not saved is forgotten.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from delvegen.campaign import folder
from delvegen.campaign.disk import replace_file, writing
from delvegen.campaign.document import campaign_json
from delvegen.campaign.edition import Edition
from delvegen.campaign.ledger import HIDDEN, SAVE, Written, digest
from delvegen.campaign.opening import open_campaign, read_save, revive
from delvegen.campaign.stages import Campaign
from delvegen.errors import DelvegenError
from delvegen.record.events import Record

# Every file that follows from a campaign's save, in a style of picture, by its path.
Publisher = Callable[[Campaign, str], Mapping[str, bytes]]


class Sitting:
    def __init__(self, home: Path, publisher: Publisher) -> None:
        self.home, self._publisher = home, publisher
        self.campaign = open_campaign(home)  # as it was last saved, but for its record
        self.opened = self.campaign.as_told()  # the text that the sitting began with
        self.written = Written(home, {})
        self._changes = self.campaign.changes
        self._has_saved = False

    @property
    def record(self) -> Record:
        """The one record, which the caller adds to. Saving never replaces it."""
        return self.campaign.record

    def save(self, change: str, revised: Campaign | None = None, *, quick: bool = False) -> None:
        """Save the record as it stands, and tell again what is open.

        `change` is a few words for all that the sitting has done so far, and holds no secret.
        A campaign that was `revised` in more than its record is saved in its place. A `quick`
        save keeps the facts alone: the telling is left to the end of the sitting.
        """
        campaign = revised or self.campaign.revised(told=self.opened)
        campaign.changes = (*self._changes, change)
        if revised:
            self.opened = revised.as_told()
        quick = quick and len(self.opened.chronicles) == len(campaign.record.charters)
        if quick:
            campaign.leave_untold()
        self._commit(campaign, quick)

    def undo(self) -> str:
        """Go back to the save before this one, and say which change is gone."""
        path, snapshots = self.home / SAVE, folder.snapshots(self.home)
        with writing(self.home):
            present = path.read_bytes()
            earlier = snapshots.before(present)
        if earlier is None:
            raise DelvegenError(f"There is no change to undo in {self.home}.")
        campaign = revive(earlier, path)
        undone = self.campaign.changes[len(campaign.changes) :]
        files = self._files(campaign)
        with writing(self.home):
            # The save may have been edited by hand, and then no snapshot has it.
            replace_file(self.home / HIDDEN / "undone.json", [present], locked=True)
            folder.replace_save(self.home, earlier, snapshot=False)
            snapshots.drop(earlier)
        self.campaign, self.opened, self._changes = campaign, campaign.as_told(), campaign.changes
        self._has_saved = False
        self._rebuild(files, campaign)
        return undone[-1] if undone else "The last change"

    def mend(self) -> None:
        """Finish whatever a quick save, a kill or a full disk left undone."""
        if folder.is_stale(self.home):
            campaign = open_campaign(self.home)
            if campaign.told == campaign.as_told():
                self._rebuild(self._files(campaign), campaign)
            else:
                self._has_saved = True
                self._commit(campaign, quick=False)

    def _commit(self, campaign: Campaign, quick: bool) -> None:
        # Everything is made before anything is written, so bad content changes nothing.
        saved, files = campaign_json(Edition(campaign)), {} if quick else self._files(campaign)
        folder.replace_save(self.home, saved, snapshot=not self._has_saved)
        campaign.source = digest(saved)
        self.campaign, self._has_saved = campaign, True
        if not quick:
            self._rebuild(files, campaign)

    def _files(self, campaign: Campaign) -> Mapping[str, bytes]:
        return self._publisher(campaign, folder.style_of(self.home))

    def _rebuild(self, files: Mapping[str, bytes], campaign: Campaign) -> None:
        try:
            style = folder.style_of(self.home)
            self.written = folder.follow(self.home, files, style, campaign.source)
        except DelvegenError as error:
            raise DelvegenError(
                f"{error} The change itself is saved, and the next command will mend the rest."
            ) from error


@contextmanager
def changing(place: str | Path, publisher: Publisher, wait: bool = True) -> Iterator[Sitting]:
    path, _ = read_save(place)
    if path.name != SAVE:
        raise DelvegenError(f"To change {path}, put it in a folder of its own as {SAVE}.")
    if not (path.parent / HIDDEN).exists():
        open_campaign(path)  # so that nothing is left beside a file that is refused
    with folder.locked(path.parent, wait):
        sitting = Sitting(path.parent, publisher)
        folder.clear_drafts(path.parent)
        try:
            yield sitting
        except (DelvegenError, KeyboardInterrupt, EOFError):
            with suppress(DelvegenError):
                sitting.mend()
            raise
        sitting.mend()
