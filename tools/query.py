"""Runs a typed query."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Any

from ..data.catalog import Cell
from ..errors import CannotAnswer
from .columns import cell, figure_columns, label_cells, label_column
from .compiler.statement import compile_plan
from .context import Context
from .evidence import Result
from .notes import Notes
from .plan import Condition, Group, Plan, Side
from .planning import make_plan
from .reading import reading
from .request import Query
from .request_checks import MAX_ROWS
from .terms import Term

Row = Sequence[Any]
MAX_INLINED = 200  # more members than this stay in the database, as a subquery


def run_query(query: Query, context: Context) -> Result:
    return _run(make_plan(query, context), context)[0]


def _run(asked: Plan, context: Context) -> tuple[Result, Callable[[Term], list[Any]]]:
    """The result, and the database's own values of any term in its rows."""
    view, notes = context.view, Notes(asked)
    plan, earlier_sql = _with_rankings_run(asked, context, notes)
    figures = [pair for figure in plan.figures for pair in figure_columns(figure, plan)]
    statement = compile_plan(plan, [*(term for _, term in figures), *notes.terms], view)
    fetched = view.run(statement.select)
    if len(fetched) - plan.query.skip > MAX_ROWS and (plan.within or not plan.query.limit):
        raise CannotAnswer(f"The result has more than {MAX_ROWS:,} rows. Add a filter or a limit.")
    position = {term: index for index, term in enumerate(statement.terms)}
    kept, tied, blanks = _cut(fetched, plan, position)

    def values(term: Term | None, rows: Sequence[Row] = kept) -> list[Any]:
        return [] if term is None else [row[position[term]] for row in rows]

    # Rows that tie are labelled along with the rest, so that two members with one name are told apart.
    both = [*kept, *tied]
    labels = [label_cells(group, plan, values(group.label, both), values(group.key, both)) for group in plan.groups]
    cells: list[list[Cell]] = [own[: len(kept)] for own in labels]
    cells += [[cell(value, column.format) for value in values(term)] for column, term in figures]
    columns = (*(label_column(group, plan) for group in plan.groups), *(column for column, _ in figures))

    notes.add_ties(list(zip(*(own[len(kept) :] for own in labels), strict=True)))
    notes.add_blank_places(blanks)
    notes.add_namesakes(view)
    notes.add_figures(values, len(kept))
    result = Result(
        columns=columns,
        rows=[list(row) for row in zip(*cells, strict=True)],
        reading=reading(asked),
        sql=";\n\n".join([*earlier_sql, view.sql(statement.select)]),
        notes=notes.texts(),
        currency=plan.currency,
        facts=notes.facts,
    )
    return result, values


def _with_rankings_run(plan: Plan, context: Context, notes: Notes) -> tuple[Plan, list[str]]:
    """Runs each ranking that a filter rests on, so that notes can name its members. They then go in as values."""
    settled: dict[Condition, Condition] = {}
    statements = []
    for condition in plan.conditions:
        if condition.members and condition.members.plan.query.limit:
            result, values = _run(condition.members.plan, context)
            notes.add_members(condition, result)
            members = tuple(dict.fromkeys(values(condition.members.group.terms[-1])))
            if isinstance(condition.term, str) and 0 < len(members) <= MAX_INLINED and None not in members:
                settled[condition] = replace(condition, members=None, values=members)
                statements.append(result.sql or "")

    def with_values(side: Side) -> Side:
        return replace(side, conditions=tuple(settled.get(item, item) for item in side.conditions))

    return replace(plan, side=with_values(plan.side), other=plan.other and with_values(plan.other)), statements


def _cut(rows: Sequence[Row], plan: Plan, position: dict[Term, int]) -> tuple[list[Row], list[Row], list[int]]:
    """The rows inside skip and limit, and those just outside that tie with one inside, and where blanks would rank."""
    query = plan.query
    if not (query.limit or query.skip):
        return list(rows), [], []
    outer = [position[term] for group in plan.within for term in group.terms]
    first = plan.order[0][0] if plan.order else None
    if isinstance(first, Group):
        first = first.label if query.list_rows and query.order_by else None
    rank = None if first is None else position[first]

    def ties(one: Row, other: Row) -> bool:
        if rank is None or one[rank] is None or other[rank] is None:
            return False
        is_float = isinstance(one[rank], float)
        return (
            math.isclose(one[rank], other[rank], rel_tol=1e-12, abs_tol=1e-8)
            if is_float
            else bool(one[rank] == other[rank])
        )

    kept: list[Row] = []
    tied: list[Row] = []
    blanks: list[int] = []
    for _, group in groupby(rows, lambda row: [row[index] for index in outer]):
        own, end = list(group), query.skip + (query.limit or len(rows))
        for place, row in enumerate(own if plan.contenders else ()):
            if all(row[position[term]] is None for term in plan.contenders):
                own.remove(row)
                blanks += [place + 1] if place < end else []
                break
        if inside := own[query.skip : end]:
            kept += inside
            tied += [row for row in own[: query.skip][-1:] if ties(row, inside[0])]
            tied += [row for row in own[end : end + 1] if ties(row, inside[-1])]
    return kept, tied, blanks
