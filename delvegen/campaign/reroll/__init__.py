"""Roll one part of a saved campaign again. Only what depends on it changes."""

from delvegen.campaign.reroll.listing import Part, parts
from delvegen.campaign.reroll.rerolling import reroll

__all__ = ["Part", "parts", "reroll"]
