"""The typed requests that the executor's functions take. Code turns them into SQL; a model never writes any.

Metrics, groups and filtered fields are *formulas*: catalog names and numbers, joined by + - * / and these functions.

On a row: days(from, to), bucket(x, edge, ...), abs(x), zero(x) for 0 where x is blank, and of a date: date, year,
quarter, month, day, weekday, hour.
Over rows: sum, avg, min, max, median, stddev (each also `per=` a field or a time unit, as in
`median(revenue, per=order)`), percentile(x, 0.9), count(x) of distinct values, rows(), corr(x, y), slope(y, x).
Beside a comparison, in `having` and `order_by`: change(metric), growth(metric), before(metric), share(metric).

On a row, a name means a field, or else the inside of a metric that is a sum. Over rows it means a metric, or else the
sum of a measure (the average of a price or a rate).
"""

from __future__ import annotations

from typing import Literal

from pydantic import BaseModel, ConfigDict, PositiveInt

from ..data.periods import Period

Grain = Literal["day", "week", "month", "quarter", "half", "year"]
Operator = Literal[
    "in", "not_in", ">", ">=", "<", "<=", "between", "contains", "not_contains", "starts_with", "blank", "not_blank"
]  # fmt: skip


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Filter(Request):
    """A condition. `not_in` keeps blanks, and `between` includes both ends."""

    field: str
    op: Operator = "in"
    values: list[bool | int | float | str] = []
    members_of: Query | str | None = None  # in place of values: the field's column in that query or evidence id


class Scope(Request):
    """Which rows a request is about, and what they are compared with."""

    by: list[str] = []
    filters: list[Filter] = []
    period: Period | None = None
    date: str | None = None  # the date field that period and grain use, if not the sale date
    compare: Literal["previous", "year_before"] | Period | None = None


class Query(Scope):
    """The arguments of `query_sales`. With no metrics, it lists the distinct values of `by`."""

    metrics: list[str] = []
    grain: Grain | None = None  # with `compare`, each bucket is set against the one before it, or a year before
    having: list[Filter] = []  # conditions on aggregates
    versus: list[Filter] = []  # compare with the rows that these filters pick, in place of those on the same fields
    share: bool = False  # add each group's share of the total, before any limit; per `within` group if that is set
    part: list[Filter] = []  # give the metric on these rows, the metric on all rows, and the share
    order_by: str | None = None  # default: time if there is a grain and no limit, else the first metric
    ascending: bool = False
    limit: PositiveInt | None = None
    skip: int = 0  # the Nth is skip N-1, limit 1
    rank_blanks: bool = False  # the group with no label takes a place under the limit, as parts that add up need
    within: list[str] = []  # names from `by`, or the grain: the limit applies inside each of their groups
    list_rows: bool = False  # one line per row with the fields in `by`, and no aggregation


class Analysis(Scope):
    """The arguments of `analyze`."""

    kind: Literal["why", "bridge", "attainment", "customers", "retention", "concentration", "review"]
    metric: str = "revenue"
    threshold: float = 0.8  # concentration: the share to reach
    only: Literal["new", "returning", "lost"] | None = None  # customers: that status alone


Filter.model_rebuild()
