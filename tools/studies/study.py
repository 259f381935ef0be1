"""What the analyses share: a scope with its defaults filled in, and typed queries on that scope."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

from ...data.catalog import Catalog, Cell, Concept, Field, Format
from ...data.periods import MONTHS, Period, Span, Unit, end_of, shift
from ...errors import BadArgument, CannotAnswer
from ..context import Context
from ..evidence import Column, Result
from ..formatting import format_cell
from ..formula import UNITS
from ..homes import reaches
from ..planning import make_plan
from ..query import run_query
from ..reading import describe
from ..request import Analysis, Query, Scope
from ..terms import is_total
from ..timeframe import timeframe

Record = dict[str, Any]


class Study(ABC):
    """Making one checks the request and gives its reading. Only `run` computes anything."""

    def __init__(self, analysis: Analysis, context: Context) -> None:
        self.context, self.catalog = context, context.view.catalog
        self.analysis, self.metric = analysis, analysis.metric
        self.notes: list[str] = []
        self.facts: dict[str, float] = {}
        self.statements: list[str] = []
        if analysis.only and analysis.kind != "customers":
            raise BadArgument("only goes with the kind customers.")
        if analysis.period == Period():
            self.update(period=None)
        subject = self.prepare()
        self.plan = make_plan(self.query(self.metric), context)
        self.format = self.plan.figures[0].format
        self.reading = " · ".join([subject, *describe(self.query(self.metric), context).split(" · ")[1:]])

    @abstractmethod
    def prepare(self) -> str:
        """Fills in the defaults, and gives the first part of the reading."""

    @abstractmethod
    def run(self) -> Result: ...

    def sliced_by(self) -> list[str]:
        """The names in `by` for each of whose members the whole study runs once."""
        return []

    def update(self, **changes: Any) -> None:
        self.analysis = self.analysis.model_copy(update=changes)

    def query(self, *metrics: str, **changes: Any) -> Query:
        scope = {name: getattr(self.analysis, name) for name in ("filters", "period", "date", "compare")}
        return Query.model_validate({"metrics": metrics, "rank_blanks": True} | scope | changes)  # blanks are parts too

    def fetch(self, query: Query) -> list[Record]:
        return self._records(run_query(query, self.context))

    def total(self, query: Query) -> Record:
        """The one row of a query with no groups. Its notes, such as on a partial period, hold for the study."""
        result = run_query(query, self.context)
        self.notes += result.notes
        self.facts |= result.facts
        records = self._records(result)
        return records[0] if records else dict.fromkeys((column.name for column in result.columns), 0)

    def _records(self, result: Result) -> list[Record]:
        self.statements += filter(None, [result.sql])
        names = [column.name for column in result.columns]
        return [dict(zip(names, row, strict=True)) for row in result.rows]

    def result(self, columns: Iterable[Column], rows: list[list[Cell]], *notes: str) -> Result:
        return Result(
            columns=tuple(columns),
            rows=rows,
            reading=self.reading,
            sql=";\n\n".join(self.statements),
            notes=tuple(dict.fromkeys(filter(None, [*notes, *self.notes]))),
            currency=self.plan.currency,
            facts=self.facts,
        )

    def show(self, value: float | None, format: Format | None = None, signed: bool = False) -> str:
        column = Column("", "change" if signed else "value", format or self.format)
        return format_cell(value, column, self.plan.currency)

    def movement(self, total: Record) -> str:
        """Keeps the whole metric's change as facts, and words it."""
        names = [self.metric + suffix for suffix in ("", "_before", "_change", "_change_pct")]
        self.facts |= {f"total_{name}": total[name] for name in names if total[name] is not None}
        now, before, change, _ = (total[name] for name in names)
        amounts = f"from {self.show(before)} to {self.show(now)}, a change of {self.show(change, signed=True)}"
        return f"In all, {self.metric} went {amounts}."

    def compare_by_default(self, months: int = 1) -> None:
        """With no period, takes the latest whole months; with no comparison, the period before."""
        if self.analysis.period is None:
            self.update(period=self._latest(months))
            self.notes.append("No period was named, so this is the latest whole one in the data.")
        self.update(compare=self.analysis.compare or "previous")

    def drop_comparison_before_the_data(self) -> None:
        """For a study that has something to say of the data's first period, too."""
        frame = timeframe(self.query(compare=None), self.context)
        assert frame.data
        if self.analysis.compare == "previous" and (frame.span.start or frame.data[0]) <= frame.data[0]:
            self.update(compare=None)

    def _latest(self, months: int) -> Period:
        """So many months if the data has twice as many, so that there is something to compare with; else one."""
        date = self.analysis.date or self.catalog.date
        data = timeframe(Scope(date=self.analysis.date), self.context, "month").data
        assert date and data
        unit: Unit = self.catalog.field_by_name[date].grain or "month"
        day = min(data[1], self.context.today)

        def ending(count: int) -> Period:
            return Period(unit=unit, year=day.year, number=(day.month - 1) // MONTHS[unit] + 1, count=count)

        partial = timeframe(Scope(period=ending(1), date=self.analysis.date), self.context).notes
        if (partial or end_of(day, unit) > self.context.today) and end_of(shift(day, unit, -2), unit) >= data[0]:
            day = shift(day, unit, -1)
        is_long_enough = end_of(shift(day, "month", 1 - 2 * months), "month") >= data[0]
        return ending(max(1, months // MONTHS[unit]) if is_long_enough else 1)

    def require_total(self, functions: tuple[str, ...] = ("sum", "rows", "count")) -> None:
        term = make_plan(Query(metrics=[self.metric]), self.context).figures[0].term
        if not is_total(term, functions):
            raise CannotAnswer(f"This analysis needs an amount that adds up, and {self.metric} does not.")

    def refuse_comparison(self) -> None:
        if self.analysis.compare:
            raise BadArgument(f"The kind {self.analysis.kind} takes no compare. Run it once for each period.")

    def grain(self) -> Unit | None:
        """A time unit in `by`, as in "by month"."""
        return next((unit for unit in UNITS if unit in self.analysis.by), None)


def field_for(catalog: Catalog, *concepts: Concept) -> Field | None:
    """The first of the concepts that each sale has, by its name where it has one and else by its id."""
    found = [
        field
        for concept in concepts
        for field in sorted(catalog.fields, key=lambda field: field.kind != "dimension")
        if field.concept == concept and reaches(catalog.fact, [field.name], catalog)
    ]
    return found[0] if found else None


def metric_for(catalog: Catalog, concept: Concept) -> str | None:
    return next((metric.name for metric in catalog.metrics if metric.concept == concept), None)


def between(span: Span) -> Period:
    return Period(start=span.start, end=span.end)


def ratio(part: float | None, whole: float | None) -> float | None:
    return (part or 0) / whole if whole else None


def labels(names: Iterable[str]) -> list[Column]:
    return [Column(name, "time" if name in UNITS else "label", about=name) for name in names]


def grouped(subject: str, by: Sequence[str]) -> str:
    return f"{subject} by {' and '.join(by)}" if by else subject
