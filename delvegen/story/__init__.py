"""Sift events into arcs, and narrate them."""

from delvegen.story.checking import check_story
from delvegen.story.telling import captions, closed_chapters, log, pitch, retell, tell

__all__ = ["captions", "check_story", "closed_chapters", "log", "pitch", "retell", "tell"]
