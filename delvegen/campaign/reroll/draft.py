"""A campaign that is being changed: what each kind of reroll works on."""

from msgspec.structs import replace

from delvegen.campaign.stages import Campaign, Played, Told
from delvegen.chance import Stream


class Draft:
    """It shares nothing that it may change with the campaign, which stays as it was."""

    def __init__(self, campaign: Campaign, hold_id: str, counted_as: str) -> None:
        record = campaign.record
        self.before, self.hold_id, self.content = campaign, hold_id, campaign.content
        self.record = replace(
            record, charters=[*record.charters], names={**record.names}, events=[*record.events]
        )
        self.history, self.packet = campaign.played.history, campaign.packet
        self.chronicles, self.captions = {**campaign.chronicles}, {**campaign.captions}
        self.log, self.by_hand = {**campaign.log}, campaign.by_hand
        self.roll = campaign.rolls.get(counted_as, 0) + 1
        self.stream = Stream(campaign.pins.seed, "reroll", counted_as, self.roll)
        self._rolls = campaign.rolls | {counted_as: self.roll}

    def campaign(self) -> Campaign:
        record = self.record
        told = Told(self.chronicles, self.captions, record.turns, len(record.events), self.log)
        campaign = self.before.revised(Played(record, self.history), told)
        campaign.packet, campaign.rolls = self.packet, self._rolls
        campaign.by_hand = self.by_hand
        return campaign
