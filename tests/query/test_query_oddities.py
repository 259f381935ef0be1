"""However a model combines the arguments, the outcome is a table or a message, and never a crash or bad SQL."""

import random

import pytest
from query_engines import where
from query_shop import SEEDS

from asksales.errors import BadArgument, CannotAnswer

ON_A_ROW = [
    "customer", "customer_id", "category", "order", "retired", "ordered", "shipped", "quantity", "freight", "paid",
    "margin", "year(shipped)", "date(ordered)", "bucket(revenue, 50)", "abs(price - 20)", "status", "zero(paid)",
]  # fmt: skip
OVER_ROWS = [
    "revenue", "margin", "orders", "paid", "freight", "unit_cost", "max(ordered)", "avg(retired)", "count(retired)",
    "days(min(ordered), max(shipped))", "count(year(ordered))", "avg(paid, per=customer)", "bucket(units, 100)",
    "max(avg(units, per=order), per=week)", "corr(units, freight, per=order)", "max(max(ordered), per=product)",
    "sum(1)", "rows()", "-revenue / 0", "count(customer)", "year(max(ordered))", "avg(2, per=order)",
]  # fmt: skip
DERIVED = [
    "change(revenue)",
    "growth(orders)",
    "share(freight)",
    "revenue_before",
    "abs(change(paid)) / 2",
    "month",
    "7",
]
PERIODS = [
    {}, {"year": 2024}, {"unit": "month"}, {"unit": "week", "offset": -20}, {"end": "2023-06-30"},
    {"start": "2025-01-15"}, {"unit": "year", "fiscal": True, "offset": -1}, {"end": "9999-12-31"},
    {"start": "1900-01-01", "end": "2100-12-31"}, {"unit": "day", "count": 45, "rolling": True},
]  # fmt: skip
VALUES = [1, 2.5, True, "Toys", "2024-05-05", "", 10**30]
OPERATORS = ["in", "not_in", ">", "<=", "contains", "between", "blank"]


def odd_filter(pick, names, depth):
    if depth == 0 and pick.random() < 0.25:
        inner = {name: value for name, value in odd_query(pick, 1).items() if name != "by"}
        return where(pick.choice(names), op=pick.choice(["in", "not_in"]), members_of=inner)
    op = pick.choice(OPERATORS)
    return where(pick.choice(names), *pick.sample(VALUES, {"between": 2, "blank": 0}.get(op, 1)), op=op)


def odd_query(pick, depth=0):
    by, is_listing = pick.sample(ON_A_ROW, pick.randint(0, 2)), pick.random() < 0.1
    options = {
        "grain": pick.choice(["week", "month", "year"]),
        "period": pick.choice(PERIODS),
        "compare": pick.choice(["previous", "year_before", *PERIODS]),
        "date": "shipped",
        "filters": [odd_filter(pick, ON_A_ROW, depth)],
        "versus": [odd_filter(pick, ON_A_ROW, depth)],
        "part": [odd_filter(pick, ON_A_ROW, depth)],
        "having": [odd_filter(pick, OVER_ROWS + DERIVED, 1)],
        "order_by": pick.choice(OVER_ROWS + DERIVED + by),
        "share": True,
        "limit": 2,
        "skip": 1,
        "within": by[:1],
    }
    metrics = pick.sample(ON_A_ROW if is_listing else OVER_ROWS, pick.randint(0, 2))
    return {
        "metrics": metrics,
        "by": by,
        "list_rows": is_listing,
        **dict(pick.sample(list(options.items()), pick.randint(0, 4))),
    }


@pytest.mark.parametrize("seed", SEEDS[::10])
def test_any_combination_gives_a_table_or_a_message(shop, seed):
    pick, answered = random.Random(seed), 0
    for _ in range(25):
        arguments = odd_query(pick)
        print(arguments)
        try:
            result = shop(*arguments.pop("metrics"), **arguments)
        except (BadArgument, CannotAnswer):
            continue
        answered += 1
        assert all(len(row) == len(result.columns) for row in result.rows)
        assert len({column.name for column in result.columns}) == len(result.columns)
    assert answered
