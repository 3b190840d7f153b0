"""Sift events into arcs, and narrate them."""

from delvegen.story.checking import check_story
from delvegen.story.telling import captions, log, pitch, tell

__all__ = ["captions", "check_story", "log", "pitch", "tell"]
