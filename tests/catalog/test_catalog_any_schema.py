"""Whatever the headers and values, a source opens, its metrics run or are refused, and its catalog can be written."""

import random
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

import pytest
from catalog_helpers import opened, result

from asksales.data.catalog_file import write_catalog
from asksales.errors import CannotAnswer

TABLES = [
    "sales",
    "orders",
    "order_items",
    "customers",
    "products",
    "targets",
    "payments",
    "dim_date",
    "Sheet1",
    "reps",
]
HEADERS = """
    id, name, order_id, customer_id, product_id, rep_id, ship_to_id, date_key, Order Date, ship_date, month, year,
    quarter, customer, rep, region, country, first_name, last_name, email, status, stage, currency, description,
    category, sales,
    net sales, total, order total, amount, price, qty, discount, discount %, cost, unit cost, profit, margin, freight,
    target, revenue, orders, rate, 销售额, ?
"""
VALUES = [
    [1, 2, 3],
    [0, 0.1, None],
    [10, 250.5, -4, 0],
    ["a", "A ", "b", ""],
    ["2024-01-01", "2024-04-01", None],
    [2023, 2024],
    ["USD", "Won", "Cancelled"],
    [None],
]


def make_source(chance):
    with closing(sqlite3.connect("any.db")) as connection:
        for table in chance.sample(TABLES, chance.randint(1, 4)):
            headers = chance.sample([header.strip() for header in HEADERS.split(",")], chance.randint(1, 14))
            pools = [
                VALUES[0] if "id" in header and chance.random() < 0.8 else chance.choice(VALUES) for header in headers
            ]
            rows = [[pool[n % len(pool)] for pool in pools] for n in range(chance.choice([1, 3, 3, 12]))]
            connection.execute(f"CREATE TABLE {table} ({', '.join(map(repr, headers))})")
            connection.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(headers))})", rows)
        connection.commit()


@pytest.mark.parametrize("seed", range(60, 80))
def test_any_schema(seed):
    make_source(random.Random(seed))
    view = opened("any.db")
    assert len(view.catalog.field_by_name) == len(view.catalog.fields)
    for metric in view.catalog.metrics:
        with suppress(CannotAnswer):
            result(view, metric.name)
    assert view.find(["no such value"]) == {}
    write_catalog(view, Path("written.yaml"))
    assert opened("any.db", catalog=Path("written.yaml").read_text(encoding="utf-8")).catalog == view.catalog
