"""Tell a voyage as its Captain's Log."""

from delvegen.story.voyage.captain import Log, tell_voyage
from delvegen.story.voyage.checking import check_expedition

__all__ = ["Log", "check_expedition", "tell_voyage"]
