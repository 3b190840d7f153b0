"""The largest inputs that delvegen takes. Below them, time and memory grow with the work."""

from delvegen.errors import DelvegenError

WORLD_SIDE = 300
PNG_HEXES = 25_000
YEARS = 2_000
COUNT = 1_000_000
DICE = 10_000
DIE_SIDES = 1_000_000
FILE_BYTES = 10_000_000
MARKDOWN_LINES = 250_000
TABLE_CELLS = 10_000_000
YAML_NODES = 1_000_000
EXPANSION_STEPS = 100_000
LEVELS = 200
HISTORIES = 50
NAME_LETTERS = 200
SHEET = 1_000


def refuse_above(limit: int, amount: int, what: str) -> None:
    if amount > limit:
        raise DelvegenError(f"{what} is {amount:,}, and the limit is {limit:,}.")


def check_count(count: int) -> None:
    if count < 1:
        raise DelvegenError(f"-n is {count}, and must be at least 1.")
    refuse_above(COUNT, count, "-n")
