"""On random sales, with returns and blanks: the parts add up, and the figures match pandas."""

import numpy as np
import pandas as pd
import pytest

from asksales.tools.studies import concentration, why

YEAR = {"unit": "year", "year": 2024}


@pytest.fixture(params=range(4))
def shop(request, analyst):
    draw = np.random.default_rng(request.param)
    size = 300
    order = draw.integers(0, 150, size)
    days = np.append([0, 1095], draw.integers(0, 1096, 148))  # the data spans three whole years
    order[:2] = 0, 1
    sales = pd.DataFrame(
        {
            "order_id": order,
            "order_date": pd.Timestamp("2022-01-01") + pd.to_timedelta(days[order], "D"),
            "customer": draw.choice([None, *(f"Buyer {n}" for n in range(50))], 150)[order],
            "product": draw.choice([None, *(f"Item {n}" for n in range(40))], size),
            "quantity": draw.integers(-2, 9, size),
        }
    )
    sales["revenue"] = (sales.quantity * draw.uniform(5, 50, size)).round(2)
    sales["cost"] = (sales.revenue * draw.uniform(0.3, 1.1, size)).round(2)
    year = sales.order_date.dt.year
    return analyst([sales]), sales[year == 2024], sales[year == 2023], sales[year < 2024]


@pytest.mark.parametrize("members", [5, 200])
def test_the_parts_of_a_change_add_up(shop, monkeypatch, members):
    analyze, now, before, _ = shop
    monkeypatch.setattr(why.Why, "members", members)
    metrics = {
        "revenue": lambda rows: rows.revenue.sum(),
        "orders": lambda rows: rows.order_id.nunique(),
        "margin": lambda rows: 1 - rows.cost.sum() / rows.revenue.sum(),
        "average_order_value": lambda rows: rows.revenue.sum() / rows.order_id.nunique(),
    }
    for metric, of in metrics.items():
        rows = analyze("why", metric=metric, by=["product"], period=YEAR).rows
        assert sum(row[3] for row in rows) == pytest.approx(of(now) - of(before))
        assert len(rows) <= members + 1
        name, value, earlier, *_ = next(row for row in rows if row[0] and row[1] and row[2])
        assert [value, earlier] == pytest.approx([of(side[side["product"] == name]) for side in (now, before)])


def test_the_bridge_adds_up(shop):
    analyze, now, before, _ = shop
    effects = dict(analyze("bridge", period=YEAR).rows)
    assert sum(effects.values()) == pytest.approx(now.revenue.sum() - before.revenue.sum())
    new, old = (side.fillna("").groupby("product")[["revenue", "quantity"]].sum() for side in (now, before))
    both = new.join(old, rsuffix="0").query("quantity > 0 and quantity0 > 0")
    assert effects["price"] == pytest.approx(both.eval("(revenue / quantity - revenue0 / quantity0) * quantity").sum())
    odd = new.join(old, rsuffix="0", how="outer").fillna(0).drop(both.index)
    assert effects["new"] + effects["lost"] + effects.get("other", 0) == pytest.approx(
        (odd.revenue - odd.revenue0).sum()
    )


def test_customers_and_retention_match_pandas(shop):
    analyze, now, before, earlier = shop
    buyers, former, known = (set(side.customer.dropna()) for side in (now, before, earlier))
    assert analyze("customers", period=YEAR).rows == [[len(buyers - known), len(buyers & known), len(former - buyers)]]

    base = before.groupby("customer").revenue.sum().loc[lambda amounts: amounts > 0]
    kept = now.groupby("customer").revenue.sum().reindex(base.index, fill_value=0)
    net, gross = kept.sum() / base.sum(), kept.clip(0, base).sum() / base.sum()
    expected = [net, gross, base.sum(), kept.sum(), now.revenue.sum() - kept.sum()]
    assert analyze("retention", period=YEAR).rows == [pytest.approx(expected)]


@pytest.mark.parametrize("first_try", [3, 1000])
def test_concentration_takes_the_fewest_members(shop, monkeypatch, first_try):
    analyze, now, *_ = shop
    monkeypatch.setattr(concentration, "FIRST_TRY", first_try)
    shares = (
        now.groupby("customer", dropna=False).revenue.sum().sort_values(ascending=False).cumsum() / now.revenue.sum()
    )
    for threshold in (0.05, 0.8, 0.99):
        rows = analyze("concentration", period=YEAR, threshold=threshold).rows
        assert [row[3] for row in rows] == pytest.approx(list(shares[: (shares >= threshold).argmax() + 1]))
