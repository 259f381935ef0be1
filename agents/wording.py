"""The pieces of code's sentences: a result's labels, metrics and figures as people read them."""

from collections.abc import Iterable
from dataclasses import replace

from ..data.catalog import Catalog, Cell
from ..language.words import words_for
from ..tools.evidence import Column, Result
from ..tools.formatting import format_cell
from .phrases import Phrases

Row = dict[Column, Cell]


class Wording:
    def __init__(self, result: Result, catalog: Catalog, phrases: Phrases) -> None:
        self.result, self.catalog, self.phrases = result, catalog, phrases
        self.rows = [dict(zip(result.columns, row, strict=True)) for row in result.rows]
        self.labels = [column for column in result.columns if column.role in ("label", "time")]
        self.values = [column for column in result.columns if column.role == "value"]
        self.said: list[str] = []  # every label and figure that was asked for

    def say(self, name: str, /, **values: object) -> str:
        text = self.phrases.say(name, **values)
        # A label keeps its own case, even at the start of a sentence.
        return text[:1].upper() + text[1:] if self.phrases.sentences[name].startswith("{metric}") else text

    def cell(self, row: Row, column: Column) -> str:
        self.said.append(format_cell(row[column], column, self.result.currency, self.phrases.language))
        return self.said[-1]

    def label(self, row: Row) -> str:
        return " / ".join(self.cell(row, column) for column in self.labels)

    def item(self, row: Row, column: Column) -> str:
        return self.say("item", label=self.label(row), value=self.cell(row, column))

    def metric(self, column: Column) -> str:
        name = words_for(self.phrases.language).label(column.about or column.name, self.catalog).replace("_", " ")
        if column.role == "change":
            return self.phrases.say("growth_in" if column.name.endswith("_pct") else "change_in", metric=name)
        return name

    def about(self, name: str, row: Row, column: Column, **more: object) -> str:
        """A sentence on one figure, with its change and its share where the row has them."""
        detail = self._change(row, column) + self._share(row, column) if column.role == "value" else ""
        parts = {"label": self.label(row), "metric": self.metric(column), "value": self.cell(row, column)}
        return self.say(name, **parts, detail=detail, **more)

    def beside(self, column: Column, role: str, suffix: str) -> Column | None:
        return next((c for c in self.result.columns if (c.role, c.name) == (role, column.name + suffix)), None)

    def having(self, column: Column) -> list[Row]:
        return [row for row in self.rows if isinstance(row[column], int | float)]

    def number(self, row: Row, column: Column) -> float:
        return float(row[column] or 0)

    def sorted(self, rows: Iterable[Row], column: Column, descending: bool = False) -> list[Row]:
        return sorted(rows, key=lambda row: self.number(row, column), reverse=descending)

    def _change(self, row: Row, column: Column) -> str:
        before, change = self.beside(column, "baseline", "_before"), self.beside(column, "change", "_change")
        if before is None or row[before] is None:
            return ""
        if change is None or row[change] is None:
            return self.say("against", before=self.cell(row, before))
        moved = self.number(row, change)
        if not moved:
            return self.say("flat")
        growth = self.beside(column, "change", "_change_pct")
        if column.format == "percent":
            size = self.say("points", number=self._size(row, change).rstrip("%"))
        else:
            size = self._size(row, growth if growth and row[growth] is not None else change)
        return self.say("rose" if moved > 0 else "fell", change=size, before=self.cell(row, before))

    def _size(self, row: Row, column: Column) -> str:
        """Without its sign, which the sentence gives in a word."""
        unsigned = replace(column, role="value")
        return self.cell({unsigned: abs(self.number(row, column))}, unsigned)

    def _share(self, row: Row, column: Column) -> str:
        share = self.beside(column, "share", "_share")
        if share is None or row[share] is None:
            return ""
        total = next((c for c in self.result.columns if c.name == f"{column.name}_total"), None)
        if total:
            return self.say("share_of", share=self.cell(row, share), total=self.cell(row, total))
        return self.say("share", share=self.cell(row, share))
