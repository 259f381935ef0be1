"""Typed queries on cached data, beside the same SQL written by hand."""

import math
import shutil
from collections.abc import Iterator, Sequence
from datetime import date
from pathlib import Path
from typing import Any

import duckdb
from harness import Target, duration, medians, print_table, within
from inputs import rows

from asksales.data.source import open_view
from asksales.settings import load_settings
from asksales.tools.context import Context
from asksales.tools.query import run_query
from asksales.tools.request import Query

REPEATS = 5
TABLES = """
CREATE TABLE products AS SELECT i AS product_id, 'Product ' || i AS product_name, 'Category ' || i % 12 AS category
    FROM range(2000) AS numbers(i);
CREATE TABLE orders AS SELECT i AS order_id, DATE '2021-01-01' + (hash(i, 1) % 1461)::INT AS order_date,
    'Customer ' || hash(i, 2) % 200000 AS customer,
    ['North', 'South', 'East', 'West'][(hash(i, 3) % 4)::INT + 1] AS region,
    hash(i, 4) % 5000 / 100 AS freight FROM range({rows} // 4) AS numbers(i);
CREATE TABLE lines AS SELECT i // 4 AS order_id, (hash(i, 5) % 2000)::BIGINT AS product_id,
    (hash(i, 6) % 12 + 1)::BIGINT AS quantity, hash(i, 7) % 300000 / 100 AS revenue FROM range({rows}) AS numbers(i);
"""
FLAT = """
CREATE TABLE sales AS SELECT order_id, order_date, customer, region, product_name AS product, category, quantity,
    revenue FROM lines JOIN orders USING (order_id) JOIN products USING (product_id);
DROP TABLE lines; DROP TABLE orders; DROP TABLE products;
"""
LAST_QUARTER = {"unit": "quarter", "offset": -1}
Q4, Q3 = "order_date BETWEEN '2024-10-01' AND '2024-12-31'", "order_date BETWEEN '2024-07-01' AND '2024-09-30'"
EAST = [{"field": "region", "values": ["East"]}]
JOINED = "lines LEFT JOIN orders USING (order_id) LEFT JOIN products USING (product_id)"

# A name, the request, and the SQL. The request is for revenue unless it names metrics.
Cases = list[tuple[str, dict[str, Any], str]]
ON_ONE_TABLE: Cases = [
    ("total", {}, "SELECT sum(revenue) FROM sales"),
    (
        "filtered top 5, with change",
        {"by": ["product"], "filters": EAST, "period": LAST_QUARTER, "compare": "previous", "limit": 5},
        f"""SELECT product, sum(revenue) FILTER ({Q4}) AS now, sum(revenue) FILTER ({Q3}) FROM sales
        WHERE region = 'East' AND order_date BETWEEN '2024-07-01' AND '2024-12-31'
        GROUP BY 1 ORDER BY 2 DESC LIMIT 5""",
    ),
    (
        "by month",
        {"grain": "month"},
        "SELECT date_trunc('month', order_date), sum(revenue) FROM sales GROUP BY 1 ORDER BY 1",
    ),
    (
        "by month, against a year before",
        {"grain": "month", "compare": "year_before"},
        """SELECT date_trunc('month', order_date) AS month, sum(revenue), lag(sum(revenue), 12) OVER (ORDER BY month)
        FROM sales GROUP BY 1 ORDER BY 1""",
    ),
    (
        "share by category",
        {"by": ["category"], "share": True},
        "SELECT category, sum(revenue), sum(revenue) / sum(sum(revenue)) OVER () FROM sales GROUP BY 1 ORDER BY 2 DESC",
    ),
    (
        "top 10 of 200,000 customers",
        {"by": ["customer"], "limit": 10},
        "SELECT customer, sum(revenue) FROM sales GROUP BY 1 ORDER BY 2 DESC LIMIT 10",
    ),
    (
        "top 3 in each region",
        {"by": ["region", "product"], "within": ["region"], "limit": 3},
        """SELECT region, product, sum(revenue) AS total FROM sales GROUP BY 1, 2
        QUALIFY row_number() OVER (PARTITION BY region ORDER BY total DESC) <= 3 ORDER BY 1, 3 DESC""",
    ),
    (
        "average order value by region",
        {"metrics": ["average_order_value"], "by": ["region"]},
        "SELECT region, sum(revenue) / count(DISTINCT order_id) FROM sales GROUP BY 1 ORDER BY 2 DESC",
    ),
    (
        "median order",
        {"metrics": ["median(revenue, per=order)"]},
        "SELECT median(total) FROM (SELECT sum(revenue) AS total FROM sales GROUP BY order_id)",
    ),
    (
        "share of the top 10 customers",
        {"part": [{"field": "customer", "members_of": {"metrics": ["revenue"], "limit": 10}}]},
        """SELECT sum(total), sum(total) / (SELECT sum(revenue) FROM sales)
        FROM (SELECT sum(revenue) AS total FROM sales GROUP BY customer ORDER BY 1 DESC LIMIT 10)""",
    ),
    (
        "orders above a total",
        {
            "metrics": ["orders"],
            "filters": [
                {"field": "order", "members_of": {"having": [{"field": "revenue", "op": ">", "values": [10000]}]}}
            ],
        },
        "SELECT count(*) FROM (SELECT 1 FROM sales GROUP BY order_id HAVING round(sum(revenue), 2) > 10000)",
    ),
]
ON_THREE_TABLES: Cases = [
    (
        "joined, filtered, by category",
        {"by": ["category"], "filters": EAST, "period": LAST_QUARTER},
        f"SELECT category, sum(revenue) FROM {JOINED} WHERE region = 'East' AND {Q4} GROUP BY 1 ORDER BY 2 DESC",
    ),
    (
        "freight of orders with a category",
        {"metrics": ["freight"], "filters": [{"field": "category", "values": ["Category 3"]}]},
        """SELECT sum(freight) FROM orders
        WHERE order_id IN (SELECT order_id FROM lines JOIN products USING (product_id)
            WHERE category = 'Category 3')""",
    ),
]


def first_figure(table: Sequence[Sequence[object]]) -> float:
    return next(cell for cell in table[0] if isinstance(cell, int | float))


def compare(arguments: dict[str, Any], sql: str, context: Context, bare: duckdb.DuckDBPyConnection) -> list[float]:
    query = Query.model_validate({"metrics": ["revenue"], **arguments})
    result, expected = run_query(query, context).rows, bare.sql(sql).fetchall()
    assert len(result) == len(expected) and math.isclose(first_figure(result), first_figure(expected)), sql
    return medians(REPEATS, lambda: run_query(query, context), lambda: bare.sql(sql).fetchall())


def run(quick: bool) -> Iterator[Target]:
    count, settings = rows(10_000_000, quick), load_settings({})
    seconds: dict[str, list[float]] = {}
    for file, script, cases in (("flat", TABLES + FLAT, ON_ONE_TABLE), ("joined", TABLES, ON_THREE_TABLES)):
        path = Path(f"{file}.duckdb")
        with duckdb.connect(path) as writer:
            writer.execute("SET enable_progress_bar = false;" + script.format(rows=count))
        copy = shutil.copy(path, f"bare_{path}")  # one process cannot open a file with two configurations
        with open_view([path], settings) as view, duckdb.connect(copy, read_only=True) as bare:
            context = Context(view, date(2025, 1, 15), settings)
            seconds |= {name: compare(arguments, sql, context, bare) for name, arguments, sql in cases}
    lines = ([name, duration(ours), duration(sql), f"{ours / sql:.2f}"] for name, (ours, sql) in seconds.items())
    print_table(f"Typed queries, {count:,} rows", ["Query", "Typed", "By hand", "Ratio"], lines)
    name, (ours, sql) = max(seconds.items(), key=lambda item: item[1][0] - 1.3 * item[1][1])
    yield within(f"The worst of {len(seconds)} cached queries ({name})", ours, "SQL", sql, 1.3, plus=0.02)
