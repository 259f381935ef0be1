"""The way to the terminal. Text from data, users and models arrives there as text: no markup, no control codes."""

import os
import re
import sys
from collections.abc import Iterable, Sequence

from rich.box import Box
from rich.console import Console, RenderableType
from rich.table import Column, Table
from rich.text import Text

GAP = 2  # between columns
RULE = Box("    \n    \n ── \n    \n    \n    \n    \n    \n")  # under the headings, and no other line
# Control codes but the line feed, the marks that reverse the direction of text, and halves of surrogate pairs.
CONTROL = re.compile("[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def plain(text: object) -> str:
    """The text with each control code spelt out, so that it shows and does nothing."""
    return CONTROL.sub(lambda found: " " if found[0] in "\t\r" else ascii(found[0])[1:-1], str(text))


def one_line(text: object) -> str:
    return plain(text).replace("\n", " ")


class Screen(Console):
    """Standard output or standard error. A pipe, or NO_COLOR, gets no styles."""

    def __init__(self, stderr: bool = False) -> None:
        colors = None if os.environ.get("NO_COLOR") else "auto"
        super().__init__(stderr=stderr, color_system=colors, markup=False, emoji=False, highlight=False)  # type: ignore[arg-type]
        self.at_terminal = (sys.stderr if stderr else sys.stdout).isatty()
        if not self.at_terminal:
            self.width = 80

    def say(self, text: object = "", style: str = "") -> None:
        """A paragraph: wrapped at a terminal, and one line in a pipe."""
        self.print(Text(plain(text), style), soft_wrap=not self.at_terminal)

    def table(self, columns: Sequence[str | Column], rows: Iterable[Sequence[RenderableType]]) -> None:
        headings = [Column(item, overflow="fold") if isinstance(item, str) else item for item in columns]
        table = Table(*headings, box=RULE, padding=(0, GAP - 1, 0, 0), pad_edge=False, show_edge=False)
        for row in rows:
            table.add_row(*(one_line(cell) if isinstance(cell, str) else cell for cell in row))
        self.print(table)

    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit by itself; the program has one place for that
