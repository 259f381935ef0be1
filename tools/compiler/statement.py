"""The whole statement: conditions on aggregates, order and limit."""

from dataclasses import dataclass
from typing import Any

from sqlalchemy import Select, func, literal, or_, select

from ...data.view import View
from ..plan import Condition, Group, Plan
from ..request_checks import MAX_ROWS
from ..terms import Term, type_of
from .aggregates import Aggregator
from .dialects import MYSQL, Sql, text, whole
from .expressions import predicate, settled
from .figures import Figures

NO_NUMBER = -(2**53)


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
        if type_of(condition.term, view.catalog) == "number":
            return func.coalesce(member, whole(NO_NUMBER))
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
    rows = aggregator.listing(needed) if plan.query.list_rows else Figures(aggregator, labels, needed).select()
    table = rows.subquery()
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
    kept = select(*(column[term] for term in terms)).where(table.c.place > skip)
    if last:
        kept = kept.where(table.c.place <= last)
    if is_set:
        return kept
    return kept.order_by(*(key for group in plan.within for key in sort_keys(group, True)), table.c.place)
