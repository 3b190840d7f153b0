"""Warmth from latitude and height; rain from the prevailing wind."""

from delvegen.chance import Stream
from delvegen.world.grid import Grid
from delvegen.world.noise import noise

FEET_PER_DEGREE = 520


def temperatures(grid: Grid, stream: Stream, heights: list[int], middle: int) -> list[int]:
    """The year's mean in degrees Celsius. `middle` is that at sea level half-way down the map."""
    span = min(36, 8 + grid.height * 2 // 5)
    latitude = [
        10 * middle + 10 * span * row // grid.height - 5 * span for row in range(grid.height)
    ]
    drift = noise(grid, stream, (8, 18))
    return [
        (tenths + wobble - 10 * feet // FEET_PER_DEGREE) // 10
        for tenths, wobble, feet in zip(latitude * grid.width, drift, heights, strict=True)
    ]


def rainfall(grid: Grid, stream: Stream, heights: list[int], wind: str, usual: int) -> list[int]:
    """Inches a year. Air sheds its water as it climbs, which leaves a shadow behind each range."""
    weather = noise(grid, stream, (30, 8), (6, 15), (3, 5))
    rain = [0] * grid.count
    damp = [100] * grid.height  # percent of what the air can carry
    columns = range(grid.width) if wind == "west" else range(grid.width - 1, -1, -1)
    behind = heights[columns[0] * grid.height :][: grid.height]
    for column in columns:
        top = column * grid.height
        here = heights[top : top + grid.height]
        # Each hex is downwind of two, so shadows blur as they lengthen.
        other = [*damp[1:], damp[-1]] if column % 2 else [damp[0], *damp[:-1]]
        for row, feet in enumerate(here):
            air = (damp[row] + other[row]) // 2
            climb = max(0, feet - behind[row])
            rain[top + row] = max(2, (usual + weather[top + row] + climb // 130) * air // 100)
            damp[row] = min(air + (7 if feet else 30), 112, max(15, 135 - feet // 55))
        behind = here
    return rain
