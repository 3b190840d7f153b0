"""The life of a hold: its founding, and then one season after another."""

from delvegen.hold.checking import check_hold
from delvegen.hold.founding import faction_arms, found_hold
from delvegen.hold.heirs import Inherit, Venture, found_another
from delvegen.hold.play import event_rules, where_is
from delvegen.hold.seasons import Calendar, advance

__all__ = [
    "Calendar",
    "Inherit",
    "Venture",
    "advance",
    "check_hold",
    "event_rules",
    "faction_arms",
    "found_another",
    "found_hold",
    "where_is",
]
