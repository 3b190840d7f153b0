"""What history does to a coat: honours, a daughter's mark, and unions."""

from msgspec.structs import replace

from delvegen.chance import Stream
from delvegen.content import Content
from delvegen.culture.arms.blazon import blazoned
from delvegen.culture.arms.coat import Arms, Augmentation
from delvegen.culture.arms.tables import DEEDS, Heraldry, OrdinaryEntry
from delvegen.culture.arms.tinctures import contrasting
from delvegen.errors import DelvegenError, unknown

MAX_AUGMENTATIONS = 3
_MAX_MARSHALLED = 3


def augment(content: Content, arms: Arms, stream: Stream, deed: str) -> Arms:
    """Add a charge for the deed to the chief of augmentation. A fourth displaces the oldest."""
    if deed not in DEEDS:
        raise DelvegenError(unknown("deed", deed, DEEDS))
    heraldry, coat = Heraldry(content), arms.coat
    borne = [thing.charge.id for thing in coat.groups] + [a.charge.id for a in arms.augmentations]
    charges = heraldry.charges
    fresh = charges.find(stream, lambda entry: deed in entry.deeds and entry.id not in borne)
    charge = fresh or charges.pick(stream, lambda entry: deed in entry.deeds)
    kept = arms.augmentations[1 - MAX_AUGMENTATIONS :]
    beside = [thing.tincture for thing in (coat.ordinary, coat.difference) if thing]
    next_door = [honour.ground for honour in kept[-1:]]
    ground = contrasting(heraldry, stream, coat.grounds, unlike=beside + next_door)
    if ground in next_door:  # with only two metals, it matters most that the chief is parted
        ground = contrasting(heraldry, stream, coat.grounds, unlike=next_door)
    honour = Augmentation(deed, charge.fact(), contrasting(heraldry, stream, [ground]), ground)
    return blazoned(replace(arms, augmentations=(*kept, honour)))


def difference(content: Content, arms: Arms, stream: Stream) -> Arms:
    """The founding coat with a new mark. Honours and unions stay with the hold that won them."""
    heraldry, coat = Heraldry(content), arms.coat

    def fits(mark: OrdinaryEntry) -> bool:
        # A rim has room unless there is one already; any other mark needs the middle clear.
        if not mark.differences or not coat.ordinary:
            return mark.differences
        return (mark.stands == "around") != (coat.ordinary.stands == "around")

    entry = heraldry.ordinaries.pick(stream, fits)
    beside = [thing.tincture for thing in (coat.ordinary, coat.difference) if thing]
    old = coat.difference
    tincture = contrasting(heraldry, stream, coat.grounds, beside[-1:])
    line = None
    if entry.lined and stream.chance(80):
        line = heraldry.lines.pick(stream, lambda e: not old or e.fact() != old.line).fact()
    marked = replace(coat, difference=entry.fact(tincture, line))
    return blazoned(replace(arms, coat=marked, augmentations=(), marshalled=()))


def marshal(arms: Arms, other: Arms) -> Arms:
    """Impale the other's coat, or quarter it after an earlier union. The newest three show."""
    coats = [coat for coat in arms.marshalled if coat != other.coat]
    return blazoned(replace(arms, marshalled=(*coats, other.coat)[-_MAX_MARSHALLED:]))
