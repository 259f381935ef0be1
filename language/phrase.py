"""A question as a row of items, which the grammar's rules join into larger ones."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from .words import Senses

T = TypeVar("T")


class Unclear(Exception):
    """The words are known, but they do not add up to one request."""


@dataclass(eq=False)
class Item:
    """A span of the question, with every sense that it may have."""

    start: int
    end: int
    text: str
    senses: Senses = field(default_factory=dict)

    def __contains__(self, sense: str) -> bool:
        return sense in self.senses

    def __getitem__(self, sense: str) -> Any:
        return self.senses[sense]

    def has(self, senses: str) -> bool:
        """Any of several, written `a|b`."""
        return any(sense in self.senses for sense in senses.split("|"))

    def get(self, sense: str) -> Any:
        return self.senses.get(sense)


NOTHING = Item(0, 0, "")  # stands for an optional item that is absent, and for the question's ends


class Choices:
    """Lets the grammar run once for each way of settling the doubts that it meets."""

    def __init__(self) -> None:
        self._path: list[tuple[int, int]] = []  # for each doubt in turn: the option taken, and how many there are
        self._taken: dict[tuple[object, ...], int] = {}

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

    def advance(self) -> bool:
        """Prepares the next run, if one is left."""
        self._taken = {}
        while self._path:
            taken, count = self._path.pop()
            if taken + 1 < count:
                self._path.append((taken + 1, count))
                return True
        return False


class Phrase:
    def __init__(self, text: str, items: Sequence[Item]) -> None:
        self.text = text
        self.items = list(items)

    def __iter__(self) -> Iterator[Item]:
        """Safe while items are removed."""
        return (item for item in list(self.items) if item in self.items)

    def find(self, senses: str) -> list[Item]:
        return [item for item in self.items if item.has(senses)]

    def take(self, senses: str) -> list[Item]:
        found = self.find(senses)
        self.remove(*found)
        return found

    def remove(self, *items: Item) -> None:
        self.items = [item for item in self.items if item not in items]

    def before(self, item: Item, skip: str = "") -> Item:
        return next((other for other in reversed(self.items) if other.end <= item.start and not other.has(skip)), NOTHING)

    def after(self, item: Item, skip: str = "") -> Item:
        return next((other for other in self.items if other.start >= item.end and not other.has(skip)), NOTHING)

    def between(self, left: Item, right: Item) -> list[Item]:
        return [item for item in self.items if left.end <= item.start and item.end <= right.start]

    def touching(self, left: Item, right: Item) -> bool:
        """Not even a filler stands between them."""
        return left.end <= right.start and not self.text[left.end : right.start].strip(" -\"'“”")

    def join(self, items: Sequence[Item], senses: Senses) -> Item:
        """Puts one item in the place of several. With no senses, they are used up."""
        items = sorted((item for item in items if item is not NOTHING), key=lambda item: item.start)
        joined = Item(items[0].start, items[-1].end, self.text[items[0].start : items[-1].end], senses)
        place = self.items.index(items[0])
        self.remove(*items)
        if senses:
            self.items.insert(place, joined)
        return joined

    def rewrite(self, pattern: str, build: Callable[..., Senses | None]) -> None:
        """Joins each run of items that fits a pattern such as `last number full? unit|grain`.

        `build` gets one item for each term, and returns the senses of the whole, or None to leave the run alone.
        """
        terms = pattern.split()
        index = 0
        while index < len(self.items):
            for matched in self._matches(terms, index):
                if (senses := build(*matched)) is not None:
                    self.join(matched, senses)
                    index -= not senses or sum(item is not NOTHING for item in matched) > 1
                    break
            index += 1

    def _matches(self, terms: list[str], index: int) -> Iterator[list[Item]]:
        if not terms:
            yield []
            return
        if index < len(self.items) and self.items[index].has(terms[0].removesuffix("?")):
            yield from ([self.items[index], *rest] for rest in self._matches(terms[1:], index + 1))
        if terms[0].endswith("?"):
            yield from ([NOTHING, *rest] for rest in self._matches(terms[1:], index))
