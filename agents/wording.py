"""The pieces of code's sentences: a result's labels, metrics and figures as people read them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from ..data.catalog import Catalog, Cell
from ..errors import BadArgument
from ..language.words import words_for
from ..tools.evidence import Column, Result, Role
from ..tools.formatting import format_cell
from ..tools.formula import Syntax, parse
from .phrases import Phrases

NAMED = 3  # rows that a ranking names
LISTED = 6  # items that a list names


class Row:
    """A row's cells by column. A dict would be slow to build for a long table."""

    __slots__ = ("cells", "places")

    def __init__(self, cells: list[Cell], places: dict[str, int]) -> None:
        self.cells, self.places = cells, places

    def __getitem__(self, column: Column) -> Cell:
        return self.cells[self.places[column.name]]


class Wording:
    def __init__(self, result: Result, catalog: Catalog, phrases: Phrases) -> None:
        self.result, self.catalog, self.phrases = result, catalog, phrases
        places = {column.name: place for place, column in enumerate(result.columns)}
        self.rows = [Row(cells, places) for cells in result.rows]
        self.labels = [column for column in result.columns if column.role in ("label", "time")]
        self.values = [column for column in result.columns if column.role == "value"]
        self.named: list[str] = []  # the labels that were put in words
        self.figures: list[str] = []  # and the figures

    def say(self, name: str, /, **values: object) -> str:
        text = self.phrases.say(name, **values)
        # A label keeps its own case, even at the start of a sentence.
        return text[:1].upper() + text[1:] if self.phrases.sentences[name].startswith("{metric}") else text

    def cell(self, row: Row, column: Column) -> str:
        return self.show(row[column], column)

    def percent(self, fraction: float) -> str:
        return self.show(fraction, Column("", "value", "percent"))

    def show(self, value: Cell, column: Column) -> str:
        text = format_cell(value, column, self.result.currency, self.phrases.language)
        text = self.phrases.time_names(text)[0] if column.role == "time" else text
        (self.named if column in self.labels else self.figures).append(text)
        return text

    def size(self, row: Row, column: Column) -> str:
        """A change without its sign, which the sentence gives in a word."""
        return self.show(abs(self.number(row, column)), replace(column, role="value"))

    def label(self, row: Row) -> str:
        return " / ".join(self.cell(row, column) for column in self.labels)

    def item(self, row: Row, column: Column) -> str:
        return self.say("item", label=self.label(row), value=self.cell(row, column))

    def some(self, items: list[str], count: int) -> str:
        more = [self.say("more", count=f"{count - len(items):,}")] if count > len(items) else []
        return self.phrases.listing([*items, *more])

    def metric(self, column: Column) -> str:
        name = column.about or column.name
        with suppress(BadArgument, KeyError):  # a formula that has no words stays as it is written
            name = self._in_words(parse(name))
        if column.role == "change":
            return self.say("growth" if column.name.endswith("_pct") else "change", x=name)
        return name

    def column(self, role: Role) -> Column:
        return next(column for column in self.result.columns if column.role == role)

    def beside(self, column: Column, suffix: str) -> Column | None:
        return next((other for other in self.result.columns if other.name == column.name + suffix), None)

    def having(self, column: Column) -> list[Row]:
        return [row for row in self.rows if isinstance(row[column], int | float)]

    def number(self, row: Row, column: Column) -> float:
        return float(row[column] or 0)

    def sorted(self, rows: Iterable[Row], column: Column, descending: bool = False) -> list[Row]:
        return sorted(rows, key=lambda row: self.number(row, column), reverse=descending)

    def _in_words(self, formula: Syntax) -> str:
        if isinstance(formula, str):
            return words_for(self.phrases.language).label(formula, self.catalog)
        if isinstance(formula, int | float):
            return f"{formula:g}"
        parts = dict(zip("xy", map(self._in_words, formula.arguments), strict=False))
        text = self.say(formula.function if parts else f"{formula.function}()", **parts)
        return self.say("per", x=text, y=self._in_words(formula.per)) if formula.per else text
