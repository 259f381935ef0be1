"""Made-up sales of an electronics seller, from a seed: three whole years, and this one up to today."""

import random
from datetime import date
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any

import duckdb
import yaml

YEARS = 3
CURRENCY = "CNY"

TABLES = {
    "reps": "rep_id INTEGER PRIMARY KEY, rep_name TEXT, region TEXT",
    "products": "product_id INTEGER PRIMARY KEY, product_name TEXT, category TEXT, list_price DOUBLE",
    "customers": "customer_id INTEGER PRIMARY KEY, customer_name TEXT, segment TEXT, city TEXT",
    "temp.unit_costs": "product_id INTEGER, unit_cost DOUBLE",
    "temp.accounts": "customer_id INTEGER, rep_id INTEGER, first_day INTEGER, last_day INTEGER",
}

# An order has up to four lines. Its day is drawn from its customer's active days, later ones more often, and the
# fourth quarter buys in larger quantities. `chance` is a hash, so the result does not depend on the threads.
SALES = """
CREATE TABLE sales AS
WITH lines AS (
    SELECT i, CASE WHEN chance(i // 4, 0) < 0.4 THEN i // 4 * 4
                   WHEN chance(i // 2, 1) < 0.6 THEN i // 2 * 2 ELSE i END AS o,
           1 + floor($customers * pow(chance(o, 2), 1.6))::INTEGER AS customer_id,
           1 + floor($products * chance(i, 3))::INTEGER AS product_id
    FROM range($rows) AS numbers(i)
), priced AS (
    SELECT *, $start + first_day + floor((last_day - first_day + 1) * pow(chance(o, 4), 0.92))::INTEGER AS order_date,
           1 + floor(pow(chance(i, 5), 2) * CASE quarter(order_date) WHEN 4 THEN 11 WHEN 1 THEN 7 ELSE 8 END
                     )::INTEGER AS quantity,
           round(list_price * (1 - 0.02 * ($year - year(order_date)))) AS unit_price,
           [0, 0, 0, 0.05, 0.1, 0.2][1 + floor(6 * chance(i, 6))::INTEGER]::DOUBLE AS discount
    FROM lines JOIN accounts USING (customer_id) JOIN products USING (product_id) JOIN unit_costs USING (product_id)
)
SELECT 100001 + o AS order_id, order_date, customer_id, product_id, rep_id,
       $channels[1 + floor(len($channels) * pow(chance(o, 7), 1.4))::INTEGER] AS channel,
       quantity, unit_price, discount,
       round(quantity * unit_price * (1 - discount), 2) AS revenue, quantity * unit_cost AS cost
FROM priced
"""

# Near each rep's average month of the year, so that some reach it and some do not.
TARGETS = """
CREATE TABLE targets AS
WITH pace AS (
    SELECT rep_id, year(order_date) AS year, sum(revenue) / count(DISTINCT order_date) AS daily,
           count(DISTINCT order_date) AS days
    FROM sales GROUP BY ALL
)
SELECT rep_id, make_date(year, number, 1) AS month,
       round(daily * days / (least($today, make_date(year, 12, 31)) - make_date(year, 1, 1) + 1) * 30.4
             * (0.85 + 0.3 * chance(rep_id * 10000 + year, 8)), -2) AS target
FROM pace, range(1, 13) AS months(number)
ORDER BY ALL
"""

FLAT = """
SELECT order_id, order_date, customer_name, segment, city, region, rep_name, channel, category, product_name,
       quantity, unit_price, discount, revenue, cost
FROM sales JOIN customers USING (customer_id) JOIN reps USING (rep_id) JOIN products USING (product_id)
"""


@cache
def members() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")))


def customer_names() -> dict[str, str]:
    first, second = members()["customers"]
    return {f"{a} {b}": first[a] + second[b] for b, a in product(second, first)}


def sample_aliases() -> dict[str, dict[str, list[str]]]:
    """The Chinese names of values, by field."""
    regions, categories = members()["regions"], members()["categories"]
    return {
        "region": {name: aliases for name, (_, aliases, _) in regions.items()},
        "city": {name: [alias] for _, _, cities in regions.values() for name, alias in cities.items()},
        "rep": {name: [alias] for name, alias in members()["reps"].items()},
        "category": {name: [alias] for name, (alias, _) in categories.items()},
        "product": {name: [facts[0]] for _, products in categories.values() for name, facts in products.items()},
        "customer": {name: [alias] for name, alias in customer_names().items()},
        "channel": members()["channels"],
        "segment": members()["segments"],
    }


def member_rows(days: int, seed: int) -> dict[str, list[tuple[Any, ...]]]:
    chance = random.Random(seed)
    regions = list(members()["regions"].items())
    rows: dict[str, list[tuple[Any, ...]]] = {name: [] for name in TABLES}
    rows["reps"] = [(n + 1, name, regions[n // 2][0]) for n, name in enumerate(members()["reps"])]
    for category, (_, products) in members()["categories"].items():
        for name, (_, price, cost) in products.items():
            rows["products"].append((len(rows["products"]) + 1, name, category, price))
            rows["temp.unit_costs"].append((len(rows["products"]), cost))
    names = list(customer_names())
    chance.shuffle(names)
    reps = range(len(rows["reps"]))
    for n, name in enumerate(names):
        # The largest customers go round the reps, and stay throughout. Of the others, some come late or leave.
        rep = n if n in reps else chance.choices(reps, [regions[r // 2][1][0] for r in reps])[0]
        first, last = 0, days
        if n not in reps and chance.random() < 0.4:
            turn = chance.randrange(days // 8, days - days // 40)
            first, last = (turn, days) if chance.random() < 0.5 else (0, turn)
        city = chance.choice(list(regions[rep // 2][1][2]))
        rows["customers"].append((n + 1, name, chance.choice(list(members()["segments"])), city))
        rows["temp.accounts"].append((n + 1, rep + 1, first, last))
    return rows


def generate(connection: duckdb.DuckDBPyConnection, today: date, rows: int, seed: int) -> None:
    start = date(today.year - YEARS, 1, 1)
    connection.execute("SET enable_progress_bar = false")
    connection.execute(f"CREATE TEMP MACRO chance(n, salt) AS hash(hash(n * 16 + salt) // 2 + {seed:d}) / pow(2, 64)")
    tables = member_rows((today - start).days, seed)
    for name, columns in TABLES.items():
        connection.execute(f"CREATE {'TEMP' if name.startswith('temp.') else ''} TABLE {name} ({columns})")
        connection.execute(f"INSERT INTO {name} VALUES {', '.join(map(repr, tables[name]))}")
    sizes = {"rows": rows, "customers": len(tables["customers"]), "products": len(tables["products"])}
    connection.execute(SALES, sizes | {"start": start, "year": today.year, "channels": list(members()["channels"])})
    connection.execute(TARGETS, {"today": today})


def write_sample(path: Path, today: date, rows: int, seed: int = 1) -> None:
    """A DuckDB file of five tables; or, to a .csv or .parquet path, the sales as one flat table."""
    is_flat = path.suffix in (".csv", ".parquet")
    with duckdb.connect(":memory:" if is_flat else path) as connection:
        generate(connection, today, rows, seed)
        if is_flat:
            connection.execute(f"COPY ({FLAT}) TO $path", {"path": str(path)})
