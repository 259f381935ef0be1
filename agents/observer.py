"""How a caller follows a run, and answers when the team asks. Each method does nothing until it is overridden."""

from dataclasses import dataclass
from typing import Literal

from ..tools.evidence import Result
from .turn import Turn


@dataclass(frozen=True)
class Pause:
    """A question to the person, in TERMINATE and ALWAYS modes."""

    kind: Literal["end", "call"]  # the chat is about to end, or a function is about to run
    text: str  # how the chat ended, or the query or code
    hint: str  # what Enter, text and `exit` do


class Observer:
    def working(self, speaker: str) -> None:
        """This agent's turn begins."""

    def message(self, turn: Turn) -> None:
        """A message was sent, and is in the log."""

    def table(self, result: Result) -> None:
        """The executor's checks passed. It is not approved yet, and a later table may take its place."""

    def interrupted(self) -> None:
        """Ctrl-C was pressed once: the run stops after the current turn."""

    def ask(self, pause: Pause) -> str:
        """What the person typed. EOFError counts as `exit`."""
        return input(f"{pause.text}\n{pause.hint} ")
