"""A seeded, synthetic shop with the awkward parts of real ones, and its catalog, written out and not inferred."""

import os
import random
from datetime import datetime, timedelta
from functools import cache

import pandas as pd

from asksales.data.catalog import Catalog, DefaultFilter, Field, Join, Metric, Table

SEEDS = range(int(os.environ.get("ASKSALES_TEST_SEEDS", 30)))
TODAY = "2025-04-10"
FIRST, LAST = datetime(2023, 1, 1), datetime(2025, 3, 31, 23, 30)


@cache
def make_shop():
    pick = random.Random(7)
    # Customers 1 and 2 share a name, 23 and 24 never order, and 98 and 99 order but are in no table.
    customers = [(n, f"Buyer {max(n, 2):02}", pick.choice(["Retail", "Trade", "NA", None])) for n in range(1, 25)]
    products = [
        (n, f"Item {n:02}", ["Tools", "Toys", "食品"][n % 3], pick.randint(100, 900) / 100, n % 4 == 0)
        for n in range(1, 13)
    ]
    moments = [FIRST, LAST, *(FIRST + (LAST - FIRST) * pick.random() for _ in range(298))]
    orders, lines, payments = [], [], []
    for number, moment in enumerate(moments, 1):
        shipped = moment.date() + timedelta(pick.randint(0, 9)) if pick.random() < 0.9 else None
        customer, freight = pick.choice([*range(1, 23), 98, 99, None]), pick.randint(0, 2000) / 100
        status, channel = pick.choice(["Shipped"] * 6 + ["Cancelled"]), pick.choice(["Web", "Shop", None])
        orders.append((number, customer, moment.replace(microsecond=0), shipped, freight, status, channel))
        for _ in range(pick.randint(1, 4)):
            discount = pick.choice([0.0, 0.1, 0.2, 0.25, None])
            lines.append((number, pick.randint(1, 11), pick.randint(1, 9), pick.randint(500, 4000) / 100, discount))
        payments += [(number, pick.randint(1, 90)) for _ in range(pick.randint(0, 2))]
    return {
        "customers": ["id name segment", *customers],
        "products": ["id name category unit_cost retired", *products],
        "orders": ["id customer_id ordered shipped freight status channel", *orders],
        "sale_lines": ["order_id product_id quantity price discount", *lines],
        "payments": ["order_id paid", *payments],
    }


def frame(name):
    header, *rows = make_shop()[name]
    return pd.DataFrame(rows, columns=header.split())


@cache
def wide():
    """One row per line, joined by pandas."""
    rows = (
        frame("sale_lines")
        .merge(frame("orders").rename(columns={"id": "order_id"}), how="left")
        .merge(frame("customers").rename(columns={"id": "customer_id", "name": "customer"}), how="left")
        .merge(frame("products").rename(columns={"id": "product_id", "name": "product"}), how="left")
    )
    rows["discount"] = rows.discount.fillna(0)
    rows["revenue"] = rows.price * rows.quantity * (1 - rows.discount)
    rows["paid"] = rows.order_id.map(frame("payments").groupby("order_id").paid.sum()).fillna(0)
    rows["day"] = rows.ordered.dt.normalize()
    rows["wait"] = (pd.to_datetime(rows.shipped) - rows.day).dt.days
    return rows


def _text(name, table, column=None, **more):
    return Field(name, table, column or name, "dimension", "text", **more)


def _id(name, table, concept):
    return Field(name, table, "id", "identifier", "number", concept, storage="integer")


def _amount(name, table, concept, format="money", additive=False, storage="float"):
    return Field(name, table, name, "measure", "number", concept, format=format, additive=additive, storage=storage)


CATALOG = Catalog(
    tables=tuple(Table(name, name) for name in ("sale_lines", "orders", "customers", "products", "payments")),
    joins=(
        Join("sale_lines", ("order_id",), "orders", ("id",)),
        Join("sale_lines", ("product_id",), "products", ("id",)),
        Join("orders", ("customer_id",), "customers", ("id",)),
        Join("payments", ("order_id",), "orders", ("id",)),
    ),
    fields=(
        _id("order", "orders", "order"),
        _id("customer_id", "customers", "customer"),
        _text("customer", "customers", "name", concept="customer", key="customer_id"),
        _text("segment", "customers"),
        _text("product", "products", "name"),
        _text("category", "products", aliases={"食品": ("Food",)}),
        _text("status", "orders"),
        _text("channel", "orders", synonyms=("outlet",)),
        Field("retired", "products", "retired", "dimension", "boolean", storage="boolean"),
        Field("ordered", "orders", "ordered", "date", "date", "date", storage="timestamp"),
        Field("shipped", "orders", "shipped", "date", "date", "ship_date", storage="date"),
        _amount("quantity", "sale_lines", "units", "count", True, "integer"),
        _amount("price", "sale_lines", "price"),
        _amount("discount", "sale_lines", "discount_rate", "percent"),
        _amount("unit_cost", "products", "unit_cost"),
        _amount("freight", "orders", "freight", additive=True),
        _amount("paid", "payments", None, additive=True, storage="integer"),
    ),
    metrics=(
        Metric("revenue", "sum(price * quantity * (1 - discount))", "money", "revenue"),
        Metric("units", "sum(quantity)", "count", "units"),
        Metric("profit", "revenue - sum(quantity * unit_cost)", "money", "profit"),
        Metric("margin", "profit / revenue", "percent", "margin"),
        Metric("orders", "count(order)", "count", "orders"),
        Metric("average_order_value", "revenue / orders", "money"),
    ),
    fact="sale_lines",
    dates=dict.fromkeys(("sale_lines", "orders", "payments"), "ordered"),
    fiscal_year_start=4,
    currency="USD",
    cancelled=DefaultFilter("status", ("Cancelled",)),
)
