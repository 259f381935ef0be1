"""A result as people read it: headings, formatted cells, and what a picture of it would show."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from ..data.catalog import Catalog, Cell
from ..language.words import words_for
from ..tools.evidence import Column, Result
from ..tools.formatting import format_cell
from .screen import one_line

# The endings of derived columns, such as revenue_before. A language that is not here gets the English ones.
ENDINGS = {
    "before": {"en": "{} before", "zh": "对比期{}"},
    "change": {"en": "{} change", "zh": "{}变化"},
    "change_pct": {"en": "{} change %", "zh": "{}变化率"},
    "share": {"en": "{} share", "zh": "{}占比"},
    "total": {"en": "{} total", "zh": "{}合计"},
}

Series = list[float | None]


@dataclass(frozen=True)
class Plot:
    """Lines over time if `trend`, else bars. Each series has one value for each label."""

    trend: bool
    column: Column
    labels: list[str]
    series: dict[str, Series]


@dataclass(frozen=True)
class Sheet:
    result: Result
    catalog: Catalog
    language: str = "en"

    def parts(self) -> Iterator[tuple[str, "Sheet"]]:
        """The main table, which has no title, then the further tables of a report."""
        yield "", self
        for title, result in self.result.sections.items():
            yield title, replace(self, result=result)

    def headings(self) -> list[str]:
        """After "revenue", "change" says enough, unless the table has another metric too."""
        figures = [column for column in self.result.columns if is_figure(column)]
        short = len({column.about for column in figures}) == 1
        return [self.heading(column, short and column != figures[0]) for column in self.result.columns]

    def heading(self, column: Column, short: bool = False) -> str:
        name, pattern = column.name, "{}"
        if column.about and (ending := ENDINGS.get(name.replace(f"{column.about}_", "", 1))) and name != column.about:
            name, pattern = "" if short else column.about, ending.get(self.language, ending["en"])
        if self.language != "en":  # names are English already, and a word list takes time to load
            name = words_for(self.language).label(name, self.catalog)
        return one_line(pattern.format(name.replace("_", " "))).strip()

    def cell(self, value: Cell, column: Column) -> str:
        return one_line(format_cell(value, column, self.result.currency, self.language))

    def cells(self, limit: int | None = None) -> list[list[str]]:
        return [list(map(self.cell, row, self.result.columns)) for row in self.result.rows[:limit]]

    @cached_property
    def plot(self) -> Plot | None:
        """None where there are no figures to draw."""
        columns = self.result.columns
        figures = {
            at: values for at, column in enumerate(columns) if is_figure(column) and (values := self._series(at))
        }
        if not figures:
            return None
        first = next((at for at in figures if columns[at].role == "value"), min(figures))
        names = [at for at, column in enumerate(columns) if not is_figure(column)]
        time = next((at for at in names if columns[at].role == "time"), None)
        if time is not None and (trend := self._trend(time, [at for at in names if at != time], first, figures)):
            return trend
        # Bars show the column that the rows are ranked by.
        ranked = [at for at in (first, *figures) if columns[at].role in ("value", "change") and _sorted(figures[at])]
        drawn = next(iter(ranked), first)
        labels = [self._name(row, names) for row in self.result.rows]
        return Plot(False, columns[drawn], labels, self._with_baseline(drawn, figures))

    @property
    def mixes_currencies(self) -> bool:
        """Then lengths cannot be compared."""
        at = next((i for i, item in enumerate(self.result.columns) if item.name == self.catalog.currency_field), None)
        return at is not None and len({row[at] for row in self.result.rows}) > 1

    def _trend(self, time: int, groups: list[int], drawn: int, figures: dict[int, Series]) -> Plot | None:
        rows, columns = self.result.rows, self.result.columns
        ticks = list(dict.fromkeys(row[time] for row in rows))
        points = {(self._name(row, groups), row[time]): value for row, value in zip(rows, figures[drawn], strict=True)}
        names = list(dict.fromkeys(name for name, _ in points))
        in_order = all(str(a) < str(b) for a, b in pairwise(ticks) if b is not None)
        # Periods ranked by a figure, a list of rows, or each month's best product make no line.
        if len(ticks) < 3 or not in_order or len(points) < len(rows) or 2 * len(points) <= len(names) * len(ticks):
            return None
        lines = {name: [points.get((name, tick)) for tick in ticks] for name in names}
        labels = [self.cell(tick, columns[time]) for tick in ticks]
        return Plot(True, columns[drawn], labels, lines if groups else self._with_baseline(drawn, figures))

    def _with_baseline(self, drawn: int, figures: dict[int, Series]) -> dict[str, Series]:
        columns = self.result.columns
        baselines = [
            at for at in figures if columns[at].role == "baseline" and columns[at].about == columns[drawn].about
        ]
        shown = [drawn, *baselines[:1]] if columns[drawn].role == "value" else [drawn]
        return {self.heading(columns[at]): figures[at] for at in shown}

    def _name(self, row: list[Cell], places: list[int]) -> str:
        return " · ".join(self.cell(row[at], self.result.columns[at]) for at in places)

    def _series(self, at: int) -> Series | None:
        values = [float(value) if isinstance(value := row[at], int | float) else None for row in self.result.rows]
        return values if any(value is not None for value in values) else None


def is_figure(column: Column) -> bool:
    return column.role not in ("label", "time")


def _sorted(series: Series) -> bool:
    """Either way round, by value or by size."""
    values = [value for value in series if value is not None]
    return any(order in (sorted(order), sorted(order, reverse=True)) for order in (values, list(map(abs, values))))
