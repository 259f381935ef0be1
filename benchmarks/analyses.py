"""Each analysis as the customers grow tenfold, beside fetching revenue by customer with SQL written by hand."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from pathlib import Path

import duckdb
from harness import Target, duration, print_table, timed, within
from inputs import rows

from asksales.data.source import open_view
from asksales.settings import load_settings
from asksales.tools.analyses import STUDIES, run_analysis
from asksales.tools.context import Context
from asksales.tools.request import Analysis

TABLES = """
CREATE TABLE sales AS SELECT
    i AS order_id, DATE '2023-01-01' + (hash(i, 1) % 731)::INT AS order_date, 'Buyer ' || (i % {customers}) AS customer,
    'Item ' || hash(i, 2) % 500 AS product, 'Rep ' || hash(i, 3) % 20 AS rep, 'Area ' || hash(i, 3) % 5 AS region,
    (1 + hash(i, 4) % 9)::INT AS quantity, round(exp(hash(i, 5) % 700 / 100), 2) AS revenue
FROM range({customers} * 3) rows(i);
CREATE TABLE targets AS SELECT rep, date_trunc('month', order_date)::DATE AS month, sum(revenue) AS target
FROM sales GROUP BY ALL;
"""
BY_HAND = "SELECT customer, sum(revenue) FROM sales WHERE year(order_date) = 2024 GROUP BY 1 ORDER BY 2 DESC"


def measure(customers: int) -> dict[str, float]:
    path, settings = Path(f"{customers}.duckdb"), load_settings({})
    with duckdb.connect(path) as database:
        database.execute(TABLES.format(customers=customers))
        seconds = {"SQL by hand": timed(lambda: database.execute(BY_HAND).fetchall())}
    with open_view([path], settings) as view:
        context = Context(view, date(2025, 1, 15), settings)
        for kind in STUDIES:
            analysis = Analysis.model_validate({"kind": kind, "period": {"unit": "year", "year": 2024}})
            seconds[kind] = timed(partial(run_analysis, analysis, context))
    return seconds


def run(quick: bool) -> Iterator[Target]:
    sizes = [rows(100_000, quick), rows(1_000_000, quick)]
    few, many = map(measure, sizes)
    labels = [f"{size:,} customers" for size in sizes]
    print_table("Analyses", ["Analysis", *labels], ([name, duration(few[name]), duration(many[name])] for name in few))
    kind = max(STUDIES, key=lambda kind: many[kind] / few[kind])
    yield within(f"The steepest growth to {labels[1]} ({kind})", many[kind], labels[0], few[kind], sizes[1] / sizes[0])
