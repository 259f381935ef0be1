"""Aggregate functions. Where an engine lacks one, window functions stand in, so that it still runs in the database."""

from collections.abc import Sequence

from sqlalchemy import CTE, Double, Subquery, and_, case, distinct, func, select

from ..terms import Aggregate
from .dialects import Sql, whole
from .expressions import number, ratio

MOMENTS = {"stddev": "stddev_samp", "corr": "corr", "slope": "regr_slope"}
HAVE_MOMENTS = ("duckdb", "postgresql", "trino")


def reduce(rows: Subquery, size: int, wanted: list[tuple[Aggregate, list[str]]], dialect: str) -> CTE:
    """Groups by the first `size` columns. Each aggregate comes with the names of its arguments' columns.

    The result is a WITH clause, since SQLite's parser takes only a few levels of subqueries.
    """
    keys: Sequence[Sql] = list(rows.c)[:size]
    helpers = [
        helper.label(f"w{index}_{position}")
        for index, (aggregate, names) in enumerate(wanted)
        for position, helper in enumerate(_windows(aggregate, [rows.c[name] for name in names], keys, dialect))
    ]
    if helpers:
        rows = select(rows, *helpers).subquery()
        keys = list(rows.c)[:size]
    figures = []
    for index, (aggregate, names) in enumerate(wanted):
        own: list[Sql] = [rows.c[helper.name] for helper in helpers if helper.name.startswith(f"w{index}_")]
        figures.append(_function(aggregate, [rows.c[name] for name in names], own).label(f"m{index}"))
    return select(*keys, *figures).group_by(*keys).cte()


def _windows(aggregate: Aggregate, values: list[Sql], keys: Sequence[Sql], dialect: str) -> list[Sql]:
    by = keys or None
    if aggregate.function == "percentile" and dialect != "duckdb":
        blanks_last = case((values[0].is_(None), whole(1)), else_=whole(0))
        place = func.row_number().over(partition_by=by, order_by=[blanks_last, values[0]])
        return [place, func.count(values[0]).over(partition_by=by)]
    if aggregate.function in MOMENTS and dialect not in HAVE_MOMENTS:
        # Distances from the mean, because sums of raw squares cancel out. A row counts if it has every value.
        paired = [case((other.is_not(None), value)) for value, other in zip(values, reversed(values), strict=True)]
        return [value - func.avg(value).over(partition_by=by) for value in paired]
    return []


def _function(aggregate: Aggregate, values: list[Sql], windows: list[Sql]) -> Sql:
    function, first = aggregate.function, values[0]
    if function == "count":
        return func.count(distinct(first))
    if function in ("rows", "listed"):
        return func.count(first)
    if function == "percentile":
        fraction = aggregate.arguments[1]
        assert isinstance(fraction, float)
        if not windows:
            return func.quantile_cont(first, fraction, type_=Double)
        # The two values around the wanted position, each weighted by its nearness to it.
        place, count = windows
        distance = func.abs(place - whole(1) - number(fraction) * (count - whole(1)), type_=Double)
        return func.sum(case((distance < whole(1), first * (whole(1) - distance))), type_=Double)
    if function in MOMENTS and windows:
        return _moment(function, windows[0], windows[-1])
    result: Sql = getattr(func, MOMENTS.get(function, function))(*values, type_=first.type)
    if function in ("corr", "slope"):  # of a constant, some engines give NaN and others NULL
        varying = [func.min(value) < func.max(value) for value in (values if function == "corr" else values[1:])]
        return case((and_(*varying), result))
    return result


def _moment(function: str, y: Sql, x: Sql) -> Sql:
    if function == "stddev":
        return func.sqrt(ratio(func.sum(x * x), func.count(x) - whole(1)), type_=Double)
    spread = func.sum(x * x) if function == "slope" else func.sqrt(func.sum(x * x) * func.sum(y * y))
    return ratio(func.sum(x * y), spread)
