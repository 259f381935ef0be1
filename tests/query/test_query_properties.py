"""Seeded random requests, each compared with a pandas calculation that shares no code with the compiler."""

import math
import random
from dataclasses import replace

import pandas as pd
import pytest
from query_engines import where
from query_shop import SEEDS, wide


def divide(top, bottom):
    return top / bottom if bottom else math.nan


def profit(rows):
    return rows.revenue.sum() - (rows.quantity * rows.unit_cost).sum()


def once(rows):
    return rows.drop_duplicates("order_id")


TOTALS = {
    "revenue": lambda rows: rows.revenue.sum(),
    "units": lambda rows: rows.quantity.sum(),
    "profit": profit,
    "freight": lambda rows: once(rows).freight.sum(),
    "paid": lambda rows: once(rows).paid.sum(),
    "orders": lambda rows: rows.order_id.nunique(),
    "count(customer)": lambda rows: rows.customer_id.nunique(),
    "count(ordered)": lambda rows: rows.day.nunique(),
    "rows()": len,
    "sum(revenue + freight)": lambda rows: rows.revenue.sum() + once(rows).freight.sum(),
}
METRICS = TOTALS | {
    "margin": lambda rows: divide(profit(rows), rows.revenue.sum()),
    "average_order_value": lambda rows: divide(rows.revenue.sum(), rows.order_id.nunique()),
    "freight / units": lambda rows: divide(once(rows).freight.sum(), rows.quantity.sum()),
    "price": lambda rows: rows.price.mean(),
    "avg(freight)": lambda rows: once(rows).freight.mean(),
    "avg(days(ordered, shipped))": lambda rows: once(rows).wait.mean(),
    "max(revenue)": lambda rows: rows.revenue.max(),
    "median(shipped - ordered)": lambda rows: once(rows).wait.median(),
    "percentile(price, 0.9)": lambda rows: rows.price.quantile(0.9),
    "stddev(quantity)": lambda rows: rows.quantity.std(),
    "median(revenue, per=order)": lambda rows: rows.groupby("order_id").revenue.sum().median(),
    "avg(orders, per=customer)": lambda rows: rows.groupby("customer_id").order_id.nunique().mean(),
    "max(units, per=month)": lambda rows: rows.groupby(rows.day.dt.to_period("M")).quantity.sum().max(),
}
GROUPS = {
    "segment": lambda rows: rows.segment,
    "channel": lambda rows: rows.channel,
    "category": lambda rows: rows.category,
    "product": lambda rows: rows["product"],
    "retired": lambda rows: rows.retired,
    "weekday(ordered)": lambda rows: rows.day.dt.day_name(),
    "quarter(ordered)": lambda rows: rows.day.dt.quarter,
    "bucket(quantity, 3, 7)": lambda rows: rows.quantity.map(
        lambda n: "under 3" if n < 3 else "3 to under 7" if n < 7 else "7 or more"
    ),
}
GRAINS = {
    "week": lambda day: day.dt.strftime("%G-W%V"),
    "month": lambda day: day.dt.strftime("%Y-%m"),
    "quarter": lambda day: day.dt.strftime("%Y-Q") + day.dt.quarter.astype(str),
    "half": lambda day: day.dt.strftime("%Y-H") + ((day.dt.month > 6) + 1).astype(str),
    "year": lambda day: day.dt.strftime("%Y"),
}
FILTERS = [
    (where("category", "toys", "Food"), lambda rows: rows.category.isin(["Toys", "食品"])),
    (where("segment", "Retail", op="not_in"), lambda rows: rows.segment != "Retail"),
    (where("channel", op="blank"), lambda rows: rows.channel.isna()),
    (where("discount", 0.1, op=">"), lambda rows: rows.discount > 0.1),
    (where("discount", 0.2, op="not_in"), lambda rows: rows.discount != 0.2),
    (where("zero(shipped - ordered)", 0), lambda rows: rows.wait.fillna(0) == 0),
    (where("freight", 5, 15, op="between"), lambda rows: rows.freight.between(5, 15)),
    (where("revenue", 100, op=">="), lambda rows: rows.revenue >= 100),
    (where("product", "m 0", op="contains"), lambda rows: rows["product"] < "Item 10"),
    (where("retired", False), lambda rows: ~rows.retired),
    (where("shipped - ordered", 4, op="<="), lambda rows: rows.wait <= 4),
    (where("hour(ordered)", 12, op="<"), lambda rows: rows.ordered.dt.hour < 12),
    (
        where("customer", members_of={"metrics": ["revenue"], "limit": 8}),
        lambda rows: rows.customer_id.isin(rows.groupby("customer_id").revenue.sum().nlargest(8).index),
    ),
    (
        where("order", op="not_in", members_of={"filters": [where("category", "Tools")]}),
        lambda rows: ~rows.order_id.isin(rows.order_id[rows.category == "Tools"]),
    ),
]
# A period, its days, and those of the period before and of a year before.
PERIODS = [
    ({"year": 2024}, "2024-01-01 2024-12-31", "2023-01-01 2023-12-31", "2023-01-01 2023-12-31"),
    ({"unit": "quarter", "offset": -1}, "2025-01-01 2025-03-31", "2024-10-01 2024-12-31", "2024-01-01 2024-03-31"),
    ({"unit": "month", "number": 2}, "2025-02-01 2025-02-28", "2025-01-01 2025-01-31", "2024-02-01 2024-02-29"),
    (
        {"start": "2024-03-11", "end": "2024-06-18"},
        "2024-03-11 2024-06-18",
        "2023-12-02 2024-03-10",
        "2023-03-11 2023-06-18",
    ),
]


class Case:
    def __init__(self, seed, least_groups=0):
        self.pick = pick = random.Random(seed)
        self.by = pick.sample(list(GROUPS), pick.randint(least_groups, 2))
        filters = pick.sample(FILTERS, pick.randint(0, 2))
        self.arguments = {"by": self.by, "filters": [item for item, _ in filters]}
        self.rows = wide()
        for _, test in filters:
            self.rows = self.rows[test(wide())[self.rows.index]]

    def during(self, days):
        return self.rows[self.rows.day.between(*days.split())]

    def groups(self, rows, grain=None):
        labels = [GROUPS[name](rows) for name in self.by] + ([GRAINS[grain](rows.day)] if grain else [])
        if not labels:
            return {(): rows}
        found = rows.groupby(labels, dropna=False)
        return {tuple(None if pd.isna(label) else label for label in key): own for key, own in found}


def check(result, expected, size):
    found = {tuple(row[:size]): [math.nan if cell is None else cell for cell in row[size:]] for row in result.rows}
    assert len(found) == len(result.rows)
    assert found.keys() == expected.keys(), result.reading
    for key, figures in expected.items():
        assert found[key] == pytest.approx(figures, rel=1e-9, abs=1e-7, nan_ok=True), (result.reading, key)


@pytest.mark.parametrize("seed", SEEDS)
def test_figures_by_group(shop, seed):
    case = Case(seed)
    metrics = case.pick.sample(list(METRICS), 3)
    grain = case.pick.choice([None, *GRAINS]) if case.by else None
    period, days, *_ = case.pick.choice([*PERIODS, (None, "2000-01-01 2100-01-01")])
    expected = {
        key: [METRICS[name](rows) for name in metrics] for key, rows in case.groups(case.during(days), grain).items()
    }
    check(shop(*metrics, grain=grain, period=period, **case.arguments), expected, len(case.by) + bool(grain))


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_comparisons(shop, seed):
    case = Case(1000 + seed)
    metric = case.pick.choice([name for name in METRICS if name != "paid"])  # an order may have no payment, so no row
    period, days, previous, year_before = case.pick.choice(PERIODS)
    compare, earlier = case.pick.choice([("previous", previous), ("year_before", year_before)])
    now, before = case.groups(case.during(days)), case.groups(case.during(earlier))
    expected = {}
    for key in now | before:
        new, old = (METRICS[metric](side.get(key, case.rows[:0])) for side in (now, before))
        expected[key] = [new, old, new - old, divide(new - old, abs(old))]
    check(shop(metric, period=period, compare=compare, **case.arguments), expected, len(case.by))


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_shares_and_rankings(shop, seed):
    case = Case(2000 + seed, least_groups=1)
    metric = case.pick.choice([name for name in TOTALS if name != "paid"])
    within, ascending = case.by[:-1], case.pick.random() < 0.5
    limit, skip, least = case.pick.randint(1, 3), case.pick.randint(0, 1), case.pick.randint(0, 10)
    result = shop(
        metric, share=True, within=within, limit=limit, skip=skip, ascending=ascending,
        having=[where("orders", least, op=">")], **case.arguments,
    )  # fmt: skip

    groups = case.groups(case.rows)
    for outer in {key[:-1] for key in groups}:
        own = {key: rows for key, rows in groups.items() if key[:-1] == outer}
        whole = TOTALS[metric](pd.concat(own.values()))
        figures = {
            key: TOTALS[metric](rows)
            for key, rows in own.items()
            if rows.order_id.nunique() > least and key[-1] is not None
        }
        shown = [row for row in result.rows if tuple(row[: len(outer)]) == outer]
        ranking = sorted(figures.values(), reverse=not ascending)
        assert [row[-2] for row in shown] == pytest.approx(ranking[skip : skip + limit])
        for *key, figure, share in shown:
            assert [figure, share] == pytest.approx([figures[tuple(key)], figures[tuple(key)] / whole])


@pytest.mark.parametrize("seed", SEEDS[::5])
def test_a_part_of_the_whole(shop, seed):
    case = Case(3000 + seed)
    metric = case.pick.choice([name for name in TOTALS if name != "paid"])
    part, test = case.pick.choice([pair for pair in FILTERS[3:7] if pair[0] not in case.arguments["filters"]])
    expected = {}
    for key, rows in case.groups(case.rows).items():
        some, whole = TOTALS[metric](rows[test(rows)]), TOTALS[metric](rows)
        expected[key] = [some, divide(some, whole), whole]
    check(shop(metric, part=[part], **case.arguments), expected, len(case.by))


@pytest.mark.parametrize("grain", GRAINS)
def test_each_bucket_is_set_against_the_one_before(shop, grain):
    rows = wide()[wide()["product"] == "Item 03"]
    days = pd.Series(pd.date_range("2023-01-01", "2024-12-31" if grain != "week" else "2024-12-29"))
    series = rows.groupby(GRAINS[grain](rows.day)).quantity.sum().reindex(GRAINS[grain](days).unique(), fill_value=0)
    result = shop(
        "units",
        grain=grain,
        compare="previous",
        period={"end": str(days.max().date())},
        filters=[where("product", "Item 03")],
    )
    assert [row[:2] for row in result.rows] == [list(pair) for pair in series.items()]
    assert [row[2] for row in result.rows] == [None, *series[:-1]]


@pytest.mark.parametrize("metric", ["orders", "freight", "median(revenue, per=order)"])
def test_each_groups_quarter_is_set_against_a_year_before(shop, metric):
    case = Case(0)
    case.by, case.rows = ["category"], wide()
    now = case.groups(case.during("2024-01-01 2025-02-10"), "quarter")
    earlier = case.during("2023-01-01 2024-02-10")
    before = case.groups(earlier.assign(day=earlier.day + pd.DateOffset(years=1)), "quarter")
    period = {"start": "2024-01-01", "end": "2025-02-10"}
    result = shop(metric, by=["category"], grain="quarter", period=period, compare="year_before")
    expected = {key: [METRICS[metric](now[key]), METRICS[metric](before[key])] for key in now}
    check(replace(result, rows=[row[:4] for row in result.rows]), expected, 2)


def test_correlation_and_slope(shop):
    expected = {}
    for category, rows in wide().dropna(subset="wait").groupby("category"):
        expected[category,] = [rows.wait.corr(rows.revenue), rows.revenue.cov(rows.wait) / rows.wait.var()]
    check(shop("corr(shipped - ordered, revenue)", "slope(revenue, shipped - ordered)", by=["category"]), expected, 1)
    assert shop("corr(discount, revenue)", "slope(revenue, discount)", filters=[where("discount", 0.1)]).rows == [
        [None, None]
    ]
