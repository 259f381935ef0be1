"""Lets the grammar run once for each way of settling the doubts that it meets."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


class Choices:
    def __init__(self) -> None:
        self._path: list[tuple[int, int]] = []  # for each doubt in turn: the option taken, and how many there are
        self._taken: dict[tuple[str, ...], int] = {}

    def pick(self, options: Sequence[T]) -> T:
        """The same options give the same choice within a run."""
        if len(options) == 1:
            return options[0]
        key = tuple(map(repr, options))
        if key not in self._taken:
            if len(self._taken) == len(self._path):
                self._path.append((0, len(options)))
            self._taken[key] = self._path[len(self._taken)][0]
        return options[self._taken[key]]

    def perhaps(self, doubt: str) -> bool:
        """Yes in one reading, and no in another."""
        return self.pick([doubt, None]) is not None

    def advance(self) -> bool:
        """Prepares the next run, if one is left."""
        self._taken = {}
        while self._path:
            taken, count = self._path.pop()
            if taken + 1 < count:
                self._path.append((taken + 1, count))
                return True
        return False
