"""Figures from aggregates: arithmetic, comparisons and shares."""

from typing import Any

from sqlalchemy import FromClause, Select, and_, case, func, or_, select, true

from .. import buckets
from ..plan import Side
from ..request_checks import picks_dates
from ..terms import COMPARISONS, Aggregate, Operation, Term, aggregates_in, walk
from .aggregates import Aggregator, Grouped, evaluate
from .dialects import Sql, double, whole
from .expressions import operate, ratio

MAX_BUCKETS = 50_000  # beyond this, empty ones are not filled in


class Figures:
    """Each group's labels and figures, before `having` and the limit."""

    def __init__(self, aggregator: Aggregator, labels: list[Term], terms: list[Term]) -> None:
        self.plan, self.view, self.terms = aggregator.plan, aggregator.view, terms
        plan = self.plan
        figures = [term for term in terms if term not in labels]
        aggregates = dict.fromkeys([*plan.aggregates, *aggregates_in(*figures)])
        sides = [plan.side, *([plan.other] if plan.other else [])]
        self.buckets = self._buckets(plan.side) if plan.time else None
        self.grouped = aggregator.grouped(
            [(item, side) for item in aggregates for side in sides], labels, self._every()
        )
        self.partition = [self.grouped.labels[term] for group in plan.within for term in group.terms]

        # Orders by category overlap, so their whole is not the sum of the groups, and is asked for by itself.
        shared = [
            node for term in figures for node in walk(term) if isinstance(node, Operation) and node.function == "share"
        ]
        apart = [] if plan.query.part else [item for item in aggregates_in(*shared) if not plan.adds_up(item)]
        self.wholes: Grouped | None = None
        if apart:
            outer = [term for group in plan.within for term in group.terms]
            self.wholes = aggregator.grouped([(item, plan.side) for item in apart], outer)

    def select(self) -> Select[Any]:
        labels = self.grouped.labels
        values = [labels[term] if term in labels else self._value(term) for term in self.terms]
        source: FromClause = self.grouped.table
        if self.wholes:
            same = [value.is_not_distinct_from(labels[term]) for term, value in self.wholes.labels.items()]
            source = source.outerjoin(self.wholes.table, and_(true(), *same))
        statement = select(*(value.label(f"c{index}") for index, value in enumerate(values))).select_from(source)
        if self.plan.time and self.plan.query.compare and self.buckets:
            return statement.where(self._in(self.buckets))
        return statement

    def _buckets(self, side: Side) -> range:
        """The time buckets of the side that the data reaches."""
        frame, grain = self.plan.timeframe, self.plan.query.grain
        assert grain
        first, last = (buckets.number(day, grain, frame.first_month) + side.shift for day in frame.covered(side.span))
        return range(first, last + 1, buckets.step(grain))

    def _every(self) -> range | None:
        """A plain time series shows its empty buckets, unless a filter on dates is what emptied them."""
        plan, catalog = self.plan, self.view.catalog
        if not self.buckets or len(self.buckets) > MAX_BUCKETS or len(plan.groups) > 1 or not plan.figures:
            return None
        date = plan.query.date or catalog.date
        return None if any(picks_dates(item, date, catalog) for item in plan.side.conditions) else self.buckets

    def _in(self, wanted: range) -> Sql:
        assert self.plan.time
        return self.grouped.labels[self.plan.time.label].between(whole(wanted.start), whole(wanted.stop - 1))

    def _value(self, term: Term) -> Sql:
        plan, dialect = self.plan, self.view.dialect
        if not isinstance(term, Operation):
            return self._on(plan.side, term)
        if term.function == "found":
            return case((or_(*(self._has_rows(item) for item in term.arguments)), whole(1)), else_=whole(0))
        if term.function not in COMPARISONS:
            return operate(term, [self._value(argument) for argument in term.arguments], dialect)
        inner = term.arguments[0]
        now = self._on(plan.side, inner)
        if term.function == "share" and not plan.query.part:
            return ratio(now, evaluate(inner, self._whole, dialect))
        assert plan.other
        before = self._on(plan.other, inner)
        if plan.time and plan.query.compare:  # before the data starts, a figure is unknown and not 0
            before = case((self._in(self._buckets(plan.other)), before))
        if term.function == "before":
            return before
        if term.function == "change":
            return double(now) - double(before)
        return ratio(now, before) if term.function == "share" else ratio(double(now) - double(before), func.abs(before))

    def _has_rows(self, aggregate: Term) -> Sql:
        assert isinstance(aggregate, Aggregate)
        value = self.grouped.raw[aggregate, self.plan.side]
        return value > whole(0) if aggregate.function in ("count", "rows", "listed") else value.is_not(None)

    def _on(self, side: Side, term: Term) -> Sql:
        return evaluate(term, lambda aggregate: self.grouped.aggregate(aggregate, side), self.view.dialect)

    def _whole(self, aggregate: Aggregate) -> Sql:
        side = self.plan.side
        if self.wholes and (aggregate, side) in self.wholes.raw:
            return self.wholes.aggregate(aggregate, side)
        return func.sum(self.grouped.aggregate(aggregate, side)).over(partition_by=self.partition or None)
