from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from delvegen.cli import completion, options
from delvegen.cli.expedition_source import begin, check_source, note_seed
from delvegen.cli.output import format_of, send_each, show
from delvegen.cli.progress import working

if TYPE_CHECKING:
    from delvegen.campaign.voyages import Expedition

_CHARACTER = completion.of(completion.archetypes, or_files=True)
_FIGHTER = completion.of(completion.fighters, or_files=True)


def _common(function: options.Function) -> options.Function:
    return options.seed(options.avoid(options.pack(options.as_text(function))))


def _trip_and_format(given: dict[str, Any]) -> tuple["Expedition", str]:
    chosen = format_of(given["format"], given["out"], options.TEXT_FORMATS)
    return begin(given), chosen


def _print(data: object, markdown: Callable[[], str], chosen: str, out: Path | None) -> None:
    from delvegen.publish.documents import as_json

    show(as_json(data) if chosen == "json" else markdown().encode(), chosen, out)


@click.command(short_help="Roll a character sheet.")
@options.archetype
@options.count
@_common
def character(archetype: str | None, count: int | None, **given: Any) -> None:
    """Roll a legal sheet, with gear, a look, a past and a technique being learned.

    A sheet saved with --out can be edited, and given to `fight` and `dive`.

    \b
    Examples:
      delvegen expedition character --archetype engineer
      delvegen expedition character -n 4 --out crew.json
    """
    from msgspec import to_builtins

    from delvegen.publish.expedition import rules

    trip, chosen = _trip_and_format(given)
    sheets = trip.characters(archetype, 1 if count is None else count)
    if count is None and chosen == "md":
        show(rules.sheet(trip.book, next(sheets)).encode(), chosen, given["out"])
    else:
        pages = (
            (rules.sheet(trip.book, s) if chosen == "md" else "", to_builtins(s)) for s in sheets
        )
        send_each(pages, chosen, count is not None, given["out"])
    note_seed(trip, given)


@click.command(short_help="Fight blow by blow, or find the odds.")
@click.argument("party", nargs=-1, type=options.WORDS, shell_complete=_FIGHTER)
@click.option(
    "--against",
    multiple=True,
    type=options.WORDS,
    metavar="WHO",
    shell_complete=_FIGHTER,
    help="One of the other side. May be repeated.",
)
@click.option("--close", is_flag=True, help="Start at arm's length, and not at a distance.")
@click.option("--visibility", default=0, metavar="10-50", help="What poor sight costs characters.")
@click.option("--position", default=0, metavar="5-20", help="What the party's ground is worth.")
@click.option("-n", "count", type=int, metavar="COUNT", help="Fight so often, and give the odds.")
@_common
def fight(
    party: tuple[str, ...],
    against: tuple[str, ...],
    close: bool,
    visibility: int,
    position: int,
    count: int | None,
    **given: Any,
) -> None:
    """Fight blow by blow, with every roll and modifier shown. A side that is not named is rolled.

    Each of PARTY, and each --against, is a saved sheet, an archetype or a creature. Add +GEAR to
    arm a character, and :NUMBER for several.

    \b
    Examples:
      delvegen expedition fight --seed 7
      delvegen expedition fight former_soldier+bolt_gun engineer --against plate_crab:3 -n 1000
    """
    from delvegen.expedition.combat import Ground
    from delvegen.publish.expedition import rules

    trip, chosen = _trip_and_format(given)
    sides = party, against, Ground(close, abs(visibility), position)
    with working("Fighting", count) as tally:
        result = trip.fight(*sides) if count is None else trip.odds(*sides, count, tally.add_one)
    _print(result, lambda: rules.fight(result), chosen, given["out"])
    note_seed(trip, given)


@click.command(short_help="Dive in the Deep Sea, or bring someone back from death.")
@click.argument("diver", required=False, type=options.WORDS, shell_complete=_CHARACTER)
@click.option("--level", type=int, metavar="1-10", help="How deep to aim. From 6, the body dies.")
@click.option(
    "--way",
    type=click.Choice(["resurrection", "reanimation", "incarnation", "ghost"], False),
    help="Try this way back from death.",
)
@click.option("--fallen", type=options.WORDS, metavar="WHO", help="The one who has been killed.")
@click.option(
    "--builder",
    type=options.WORDS,
    metavar="WHO",
    help="Who builds the body for a resurrection.  [default: an engineer]",
)
@_common
def dive(
    diver: str | None,
    level: int | None,
    way: Any,
    fallen: str | None,
    builder: str | None,
    **given: Any,
) -> None:
    """Go down through the Deep Sea, past its creatures, for its relics and mantras or for the dead.

    DIVER, --fallen and --builder are each a saved sheet or an archetype, with any +GEAR.

    \b
    Examples:
      delvegen expedition dive --level 5
      delvegen expedition dive ascetic+depth_drive --way resurrection --fallen engineer
    """
    from delvegen.publish.expedition import rules

    trip, chosen = _trip_and_format(given)
    descent = trip.dive(diver, way, level, fallen, builder)
    _print(descent, lambda: rules.dive(trip.book, descent), chosen, given["out"])
    note_seed(trip, given)


@click.command(short_help="Say what some materials can be made into.")
@click.argument(
    "materials", nargs=-1, type=options.WORDS, shell_complete=completion.of(completion.materials)
)
@click.option("--make", default="", type=options.WORDS, metavar="GEAR", help="Try only this.")
@click.option("--list", "listing", is_flag=True, help="List every recipe and material.")
@options.saved("Put this campaign's materials and artefacts on the bench too.")
@options.hold
@_common
def craft(materials: tuple[str, ...], make: str, listing: bool, **given: Any) -> None:
    """Say what can be made and which material serves which part, or what is missing.

    Each of MATERIALS is a name, with :NUMBER for several, or one of your own with its tags.
    With none, a heap is rolled.

    \b
    Examples:
      delvegen expedition craft iron:2 oak sulphur flint
      delvegen expedition craft "tusk=sharp 4+organic 2" bone --make knife
    """
    from delvegen.publish.expedition import rules

    check_source(given, "seed", "avoid", "pack")
    trip, chosen = _trip_and_format(given)
    stock: list[Any] = []
    if given["saved"]:
        from delvegen.campaign.voyages import bench_of

        trip, stock = bench_of(given["saved"], given["hold"])
    if listing:
        _print(rules.armory_data(trip.book), lambda: rules.armory(trip.book), chosen, given["out"])
        return
    survey = trip.craft(materials, make, stock)
    _print(rules.survey_data(survey), lambda: rules.craft(survey), chosen, given["out"])
    if not materials and not make and not given["saved"]:
        note_seed(trip, given)
