"""Bring a campaign to the moment at which play begins, and give it a packet."""

from copy import copy
from typing import get_args

from msgspec.structs import replace

from delvegen import limits
from delvegen.campaign.edition import Edition
from delvegen.campaign.players import PlayersEdition
from delvegen.campaign.stages import FIRST_HOLD, Campaign
from delvegen.errors import DelvegenError, unknown
from delvegen.prep.packet import Role
from delvegen.record.events import Record
from delvegen.record.things import SEASONS

MOST_PLAYERS = 8
_FATES = {"residents": "standing", "delvers": "fallen"}


def start(
    campaign: Campaign, role: Role = "settlers", players: int = 4, hold: str | None = None
) -> Campaign:
    """The campaign with a packet. One from a seed is played only as far as the role needs."""
    from delvegen.prep.starts import Records, prepare

    if role not in get_args(Role):
        raise DelvegenError(unknown("start", role, get_args(Role)))
    limits.refuse_above(MOST_PLAYERS, players, "--players")
    if players < 1:
        raise DelvegenError(f"--players is {players}, and a game needs at least one.")
    campaign = copy(campaign if campaign.is_settled else _played_for(campaign, role))
    edition = Edition(campaign, hold)
    then = campaign.until(_first_turn(edition, role))
    onward = then.record if role == "delvers" else _played_on(campaign, then.record.turns)
    records = Records(then.record, PlayersEdition(then).record, onward)
    seed = campaign.pins.seed
    campaign.packet = prepare(campaign.content, records, seed, edition.hold_id, role, players)
    if campaign.folder:
        campaign.changes += (f"Made a packet for {role}",)
    return campaign


def _played_on(campaign: Campaign, turns: int) -> Record:
    """The record as `advance` would make it, some years after a turn. The campaign is untouched."""
    from delvegen.hold import advance
    from delvegen.prep.future import YEARS

    last = min(turns // len(SEASONS) + YEARS, limits.YEARS)
    record = campaign.until(last * len(SEASONS)).record
    record = replace(record, names=dict(record.names), events=list(record.events))
    if (years := last - record.turns // len(SEASONS)) > 0:
        advance(campaign.content, record, campaign.pins.seed, campaign.played.history, years)
    return record


def _played_for(campaign: Campaign, role: Role) -> Campaign:
    pins = campaign.pins
    if role == "settlers":
        return campaign if pins.years or pins.fate or pins.as_of else campaign.at_founding()
    if pins.fate not in (None, _FATES[role]):
        raise DelvegenError(f"--fate {pins.fate} conflicts with --as {role}.")
    if role == "delvers" or pins.years:
        return Campaign(replace(pins, fate=_FATES[role]), campaign.content)
    if pins.fate or pins.as_of:
        return campaign

    from delvegen.prep.eve import eve_of_trouble

    return campaign.as_of(eve_of_trouble(campaign.record, FIRST_HOLD))


def _first_turn(edition: Edition, role: Role) -> int:
    own = [event for event in edition.events if event.hold == edition.hold_id]
    if role == "settlers":
        return own[0].turn + 1
    if role == "delvers" and not edition.hold.ruin:
        raise DelvegenError(
            f"{edition.name} is still standing, and delvers need a ruin."
            " Start --as residents, or from a seed with no --as-of."
        )
    if role == "residents" and edition.hold.ruin:
        return max(own[0].turn + 1, own[-1].turn - len(SEASONS))
    return edition.record.turns
