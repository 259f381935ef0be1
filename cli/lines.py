"""Trends at the terminal: one line in Braille dots, or a row of blocks for each of several series."""

from itertools import pairwise

from rich.cells import cell_len, set_cell_size
from rich.text import Text

from .screen import Screen
from .sheet import Plot, Series, Sheet

HEIGHT = 7  # rows of text
WIDEST = 80
MOST_SERIES = 12
BLOCKS = "▁▂▃▄▅▆▇█"
BRAILLE = 0x2800
DOTS = ((0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08))  # a character's dots: left and right, from the bottom


def draw_trend(screen: Screen, sheet: Sheet, plot: Plot) -> None:
    heading, room = sheet.heading(plot.column), min(screen.width, WIDEST)
    if heading in plot.series:
        _draw_line(screen, sheet, plot, plot.series[heading], room)
        return
    margin = min(max(map(cell_len, plot.series)), 24)
    if len(plot.series) <= MOST_SERIES and margin + 2 + len(plot.labels) <= room:
        screen.say(f"{heading}, {plot.labels[0]} – {plot.labels[-1]}", "dim")
        low, high = _range([value for series in plot.series.values() for value in series])
        stretch = min(4, (room - margin - 2) // len(plot.labels))
        for name, series in plot.series.items():
            blocks = (" " if value is None else BLOCKS[round((value - low) / (high - low) * 7)] for value in series)
            line = "".join(block * stretch for block in blocks)
            screen.print(Text.assemble(set_cell_size(name, margin), "  ", (line, "blue")))


def _draw_line(screen: Screen, sheet: Sheet, plot: Plot, series: Series, room: int) -> None:
    low, high = _range(series)
    marks = {HEIGHT - 1: sheet.cell(high, plot.column), 0: sheet.cell(low, plot.column)}
    margin = max(map(cell_len, marks.values()))
    width = room - margin - 2
    if width < 10:
        return
    grid = [[BRAILLE] * width for _ in range(HEIGHT)]
    across, up = (2 * width - 1) / (len(series) - 1), (4 * HEIGHT - 1) / (high - low)
    points = [None if value is None else (at * across, (value - low) * up) for at, value in enumerate(series)]
    for start, end in pairwise([*points, None]):
        if start is not None:
            (x0, y0), (x1, y1) = start, end or start
            steps = int(max(x1 - x0, abs(y1 - y0))) + 1
            for step in range(steps + 1):
                x, y = round(x0 + (x1 - x0) * step / steps), round(y0 + (y1 - y0) * step / steps)
                grid[y // 4][x // 2] |= DOTS[x % 2][y % 4]
    for row in reversed(range(HEIGHT)):
        mark = marks.get(row, "")
        axis = " " * (margin - cell_len(mark)) + mark + (" ┤" if mark else " │")
        screen.print(Text.assemble((axis, "dim"), ("".join(map(chr, grid[row])).replace(chr(BRAILLE), " "), "blue")))
    first, last = plot.labels[0], plot.labels[-1]
    screen.say(" " * (margin + 2) + first + " " * max(1, width - cell_len(first + last)) + last, "dim")


def _range(series: Series) -> tuple[float, float]:
    """It includes zero, so that a small wobble looks small."""
    values = [0, *(value for value in series if value is not None)]
    low, high = min(values), max(values)
    return low, high if high > low else low + 1
