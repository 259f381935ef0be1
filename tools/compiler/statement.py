"""The whole statement: comparisons, shares, conditions on aggregates, order and limit."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import FromClause, Select, and_, case, func, literal, or_, select, true

from ...data.view import View
from .. import buckets
from ..plan import Condition, Group, Plan, Side
from ..request_checks import MAX_ROWS, picks_dates
from ..terms import COMPARISONS, Aggregate, Operation, Term, aggregates_in, type_of, walk
from .aggregates import Aggregator, Grouped, evaluate
from .dialects import MYSQL, Sql, double, text, whole
from .expressions import operate, predicate, ratio, settled

MAX_BUCKETS = 50_000  # beyond this, empty ones are not filled in


@dataclass(frozen=True)
class Statement:
    """Its columns are `terms`, in order. It gives the rows that `skip` passes over, and two beyond a limit:
    one may be blank, and the other shows a tie.
    """

    select: Select[Any]
    terms: list[Term]


def compile_plan(plan: Plan, wanted: list[Term], view: View) -> Statement:
    ranked = [item for item, _ in plan.order if not isinstance(item, Group)]
    terms = list(dict.fromkeys([*(term for group in plan.groups for term in group.terms), *wanted, *ranked]))
    query = plan.query
    last = query.skip + query.limit + 2 if query.limit else None
    statement = _ordered(plan, terms, view, 0, last)
    return Statement(statement if last and not plan.within else statement.limit(query.skip + MAX_ROWS + 1), terms)


def _test(condition: Condition, value: Sql, view: View) -> Sql:
    if condition.members is None:
        return predicate(condition, value, view.catalog)
    plan, query = condition.members.plan, condition.members.plan.query
    last = query.skip + query.limit if query.limit else None
    members = _ordered(plan, condition.members.group.terms[-1:], view, query.skip, last, is_set=True).cte()

    def or_blank(member: Sql) -> Sql:
        """A blank can be a member like any other, and as NULL it would make NOT IN fail for every row."""
        return func.coalesce(text(member), literal(""))

    test = or_blank(value).in_(select(or_blank(members.c[0])))
    return test if condition.op == "in" else ~test


def _ordered(
    plan: Plan, terms: list[Term], view: View, skip: int, last: int | None, is_set: bool = False
) -> Select[Any]:
    """The rows after the first `skip`, up to the `last`th; in each `within` group, if there are such."""
    aggregator = Aggregator(view, plan, lambda condition, value: _test(condition, value, view))
    labels = [term for group in plan.groups for term in group.terms]
    ranked = [item for item, _ in plan.order if not isinstance(item, Group)]
    needed = list(dict.fromkeys([*labels, *terms, *ranked, *(item.term for item in plan.having)]))
    table = (
        aggregator.listing(needed) if plan.query.list_rows else _Figures(aggregator, labels, needed).select()
    ).subquery()
    column: dict[Term, Sql] = dict(zip(needed, table.c, strict=True))

    def sort_keys(item: Term | Group, ascending: bool) -> list[Sql]:
        values = [column[term] for term in item.terms] if isinstance(item, Group) else [column[item]]
        if not isinstance(item, Group) and type_of(item, view.catalog) == "number":
            values = [settled(values[0])]
        if view.dialect in MYSQL:  # has no NULLS LAST
            return [key for value in values for key in (value.is_(None), value if ascending else value.desc())]
        return [(value.asc() if ascending else value.desc()).nulls_last() for value in values]

    order = [key for item in plan.order for key in sort_keys(*item)]
    outer = [key for group in plan.within for key in sort_keys(group, True)]
    statement = select(*(column[term] for term in terms))
    statement = statement.where(*(predicate(item, column[item.term], view.catalog) for item in plan.having))
    if is_set and plan.contenders:
        statement = statement.where(or_(*(column[term].is_not(None) for term in plan.contenders)))
    if not (skip or last):
        return statement if is_set else statement.order_by(*outer, *order)
    if not plan.within:
        return statement.order_by(*order).limit(last and last - skip).offset(skip or None)

    partition = [column[term] for group in plan.within for term in group.terms]
    place = func.row_number().over(partition_by=partition, order_by=order or None)
    table = statement.with_only_columns(*table.c, place.label("place")).subquery()
    column = dict(zip(needed, table.c, strict=False))
    kept = select(*(column[term] for term in terms)).where(
        table.c.place > skip, table.c.place <= last if last else true()
    )
    return (
        kept
        if is_set
        else kept.order_by(*(key for group in plan.within for key in sort_keys(group, True)), table.c.place)
    )


class _Figures:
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
