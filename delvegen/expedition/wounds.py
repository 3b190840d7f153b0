"""Recovery after a fight, kits, and safe rest."""

from delvegen.chance import Stream
from delvegen.expedition.fighters import Fighter
from delvegen.expedition.rolls import Step


def recover(fighter: Fighter, stream: Stream) -> list[Step]:
    """A success heals by its margin. A failure lowers the cap to what is left."""
    hurt = [pool for pool in (fighter.body, fighter.mind) if pool.now < pool.cap]
    if not hurt:
        return []
    checks = () if fighter.festering else (fighter.test("recover", stream),)
    steps = []
    for pool in hurt:
        if checks and checks[0].passed:
            kind, amount = "recovers", pool.heal(checks[0].margin)
        else:
            kind, amount, pool.cap = "capped", 0, pool.now
        steps.append(
            Step(kind, fighter.name, checks=checks, amount=amount, left=pool.now, pool=pool.name)
        )
    return steps


def treat(fighter: Fighter) -> list[Step]:
    """Use up a kit, if the Body's cap has fallen."""
    kit, body = next((gear for gear in fighter.gear if gear.heals), None), fighter.body
    if not kit or body.cap == body.full:
        return []
    fighter.gear.remove(kit)
    body.mend(kit.heals)
    return [Step("treated", fighter.name, what=kit.name, amount=kit.heals, left=body.now)]


def rest(fighter: Fighter, hours: int) -> None:
    """In a safe place the caps lift, and each hour gives 1 Body and 1 Mind."""
    fighter.festering = False
    for pool in (fighter.body, fighter.mind):
        pool.cap = pool.full
        pool.heal(hours)
