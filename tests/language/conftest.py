"""A small shop's sales, with names that are easy to mistake for words and for each other."""

from datetime import date

import numpy as np
import pandas as pd
import pytest

from asksales.data.source import open_view
from asksales.language.ground import ground
from asksales.settings import Settings
from asksales.tools.context import Context
from asksales.tools.functions import run_call

TODAY = date(2026, 2, 10)
PRODUCTS = {"Oak Desk": "Furniture", "Pine Shelf": "Furniture", "Laptop Air": "Computers", "Laptop Pro": "Computers"}


@pytest.fixture(scope="session")
def shop_sales():
    random = np.random.default_rng(11)
    count = 500
    orders = pd.DataFrame(
        {
            "order_id": [f"A{number:04}" for number in range(count)],
            "order_date": pd.Timestamp("2024-01-01") + pd.to_timedelta(random.integers(0, 772, count), "D"),
            "customer": random.choice(
                ["Best", "May", "O'Brien; --", *(f"Firm {letter}x" for letter in "BCDFGHJKLMNPQRSTVWZ")], count
            ),
            "region": random.choice(["East", "West", "North"], count),
            "country": random.choice(["Austria", "Australia", "Iran", "United States"], count),
            "channel": random.choice(["Online", "Store"], count),
            "status": random.choice(["Shipped", "Shipped", "Shipped", "Cancelled"], count),
        }
    )
    lines = orders.loc[orders.index.repeat(random.integers(1, 4, count))].reset_index(drop=True)
    lines["product"] = random.choice(list(PRODUCTS), len(lines))
    lines["category"] = lines["product"].map(PRODUCTS)
    lines["quantity"] = random.integers(1, 9, len(lines))
    lines["discount_rate"] = random.choice([0, 0, 0.1, 0.3], len(lines))
    lines["revenue"] = (lines.quantity * random.uniform(20, 400, len(lines))).round(2)
    lines["profit"] = (lines.revenue * random.uniform(-0.2, 0.5, len(lines))).round(2)
    return lines


@pytest.fixture(scope="session")
def shop_view(shop_sales, tmp_path_factory):
    with open_view([shop_sales], Settings(cache_dir=tmp_path_factory.mktemp("shop"))) as view:
        yield view


@pytest.fixture
def shop(shop_view):
    return Context(shop_view, TODAY, Settings())


@pytest.fixture
def rows(shop):
    """The table that code's own reading of the last question gives, each being a follow-up to the one before."""

    def answer(*questions):
        reading = None
        for question in questions:
            grounding = ground(question, shop, reading)
            assert grounding.outcome == "complete", grounding.reason
            (reading,) = grounding.readings
        return run_call(reading.calls[0], shop).result.rows

    return answer
