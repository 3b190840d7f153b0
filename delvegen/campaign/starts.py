"""Bring a campaign to the moment at which play begins, and give it a packet."""

from copy import copy
from typing import get_args

from msgspec.structs import replace

from delvegen import limits
from delvegen.campaign.edition import Edition
from delvegen.campaign.players import PlayersEdition
from delvegen.campaign.stages import Campaign
from delvegen.chance import Stream
from delvegen.errors import DelvegenError, unknown
from delvegen.prep.packet import Role
from delvegen.record.events import FIRST_HOLD, Record
from delvegen.record.things import SEASONS

MOST_PLAYERS = 8
_LATEST_EVE = 60  # the last year in which residents begin, unless they are given one


def start(
    campaign: Campaign,
    role: Role | None = None,
    players: int | None = None,
    hold: str | None = None,
) -> Campaign:
    """The campaign with a packet. One from a seed is played only as far as the role needs.

    What is not given is as in the campaign's own packet, or else settlers and four players. That
    packet is kept, with whatever was rolled again in it, unless it no longer fits.
    """
    from delvegen.prep.starts import Records, prepare

    old = campaign.packet
    role = role or (old.role if old else "settlers")
    players = (old.players if old else 4) if players is None else players
    if role not in get_args(Role):
        raise DelvegenError(unknown("start", role, get_args(Role)))
    limits.refuse_above(MOST_PLAYERS, players, "--players")
    if players < 1:
        raise DelvegenError(f"--players is {players}, and a game needs at least one.")
    campaign = copy(campaign if campaign.is_settled else _played_for(campaign, role))
    edition = Edition(campaign, hold or (old.hold if old else None))
    then = campaign.until(_first_turn(edition, role))
    wanted = (role, players, edition.hold_id, then.record.turns)
    if old and (old.role, old.players, old.hold, old.turns) == wanted:
        return campaign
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
    if role == "delvers":
        if pins.fate == "standing":
            raise DelvegenError("--fate standing conflicts with --as delvers, who need a ruin.")
        return Campaign(replace(pins, fate="fallen"), campaign.content)
    if pins.as_of:
        return campaign
    if pins.fate == "fallen":
        return campaign.as_of(max(1, campaign.year - 1))
    if pins.years:
        return Campaign(replace(pins, fate="standing"), campaign.content)

    from delvegen.prep.eve import eve_of_trouble

    campaign = Campaign(pins.in_year(_LATEST_EVE), campaign.content)
    return campaign.as_of(eve_of_trouble(campaign.record, FIRST_HOLD, Stream(pins.seed, "eve")))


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
        fall = next(event for event in own if "fall" in event.tags)  # the GM's notes may follow it
        return max(own[0].turn + 1, fall.turn // len(SEASONS) * len(SEASONS))
    return edition.record.turns
