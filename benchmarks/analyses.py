"""Each analysis as the customers grow tenfold, beside fetching revenue by customer with SQL written by hand."""

import sys
import tempfile
import time
from datetime import date
from pathlib import Path

import duckdb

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


def measure(customers: int, folder: Path) -> dict[str, float]:
    path = folder / f"{customers}.duckdb"
    with duckdb.connect(path) as database:
        database.execute(TABLES.format(customers=customers))
        started = time.perf_counter()
        database.execute(BY_HAND).fetchall()
        seconds = {"SQL by hand": time.perf_counter() - started}
    settings = load_settings({"cache_dir": folder})
    with open_view([path], settings) as view:
        context = Context(view, date(2025, 1, 15), settings)
        for kind in STUDIES:
            started = time.perf_counter()
            run_analysis(Analysis.model_validate({"kind": kind, "period": {"unit": "year", "year": 2024}}), context)
            seconds[kind] = time.perf_counter() - started
    return seconds


def main() -> None:
    sizes = [10_000] if "--quick" in sys.argv else [10_000, 100_000, 1_000_000]
    with tempfile.TemporaryDirectory() as folder:
        columns = [measure(size, Path(folder)) for size in sizes]
    print(f"{'customers':<14}", *(f"{size:>10,}" for size in sizes))
    for name in columns[0]:
        print(f"{name:<14}", *(f"{column[name]:>8.2f} s" for column in columns))


if __name__ == "__main__":
    main()
