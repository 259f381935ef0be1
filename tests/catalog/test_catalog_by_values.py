"""Columns under headers that say nothing, or too little."""

import random
from datetime import date, timedelta

import pandas as pd
import pytest
from catalog_helpers import concepts, opened, split, total
from pytest import approx

from asksales.errors import CannotAnswer

GOODS = {"Anvil": 20.5, "Bucket": 7.25, "Chisel": 12.4, "Drill": 88.9, "Easel": 41.15, "Funnel": 3.35}


@pytest.fixture(scope="module")
def lines():
    rng, rows = random.Random(3), []
    for order in range(90):
        buyer = rng.randrange(8)
        for item in rng.sample(list(GOODS), rng.randint(1, 3)):
            row = {"code": f"Z{order:04}", "day": date(2024, 1, 1) + timedelta(order // 3), "item": item}
            row |= {"buyer": f"K{buyer}", "firm": f"Firm {'ABCDEFGH'[buyer]}", "qty": rng.randint(1, 6)}
            rows.append(row | {"price": GOODS[item], "rate": rng.choice([0, 0, 0.1, 0.25])})
    frame = pd.DataFrame(rows)
    frame["gross"] = (frame.price * frame.qty).round(2)
    frame["off"] = (frame.gross * frame.rate).round(2)
    frame["net"] = frame.gross - frame.off
    frame["each"] = (frame.price * 0.6).round(2)
    frame["cost"] = frame.each * frame.qty
    frame["profit"] = frame.net - frame.cost
    frame["cut_price"] = frame.price * (1 - frame.rate)
    return frame


def sheet(lines, **headers):
    headers = {"day": "Date", "item": "Product"} | headers
    return opened(lines[list(headers)].rename(columns=headers))


@pytest.mark.parametrize(
    ("headers", "found"),
    [
        ({"qty": "Maara", "price": "Price", "gross": "Amount"}, {"Maara": "units"}),
        ({"qty": "Maara", "price": "Price", "off": "Discount", "net": "Amount"}, {"Maara": "units"}),
        (
            {"qty": "Maara", "price": "Hinta", "gross": "Summa"},
            {"Maara": "units", "Hinta": "price", "Summa": "revenue"},
        ),
        ({"qty": "Qty", "price": "Price", "rate": "Discount", "net": "Summa"}, {"Summa": "revenue"}),
        ({"gross": "Summa", "off": "Discount", "net": "Amount"}, {"Summa": "gross_revenue"}),
        ({"net": "Amount", "cost": "Kulut", "profit": "Profit"}, {"Kulut": "cost"}),
        ({"qty": "Qty", "net": "Amount", "each": "Kulut", "profit": "Profit"}, {"Kulut": "unit_cost"}),
        ({"qty": "Qty", "price": "Price", "each": "Purchase Price"}, {"Purchase Price": "unit_cost"}),
        ({"qty": "Qty", "price": "Item Cost", "gross": "Total"}, {"Item Cost": "price"}),
        ({"qty": "Qty", "price": "Amount", "gross": "Total"}, {"Amount": "price", "Total": "revenue"}),
        ({"firm": "Sales Manager", "net": "Amount"}, {"Sales Manager": "rep"}),
        ({"net": "Freight", "cost": "Cost"}, {"Freight": "revenue"}),
        ({"net": "Premium", "cost": "Commission"}, {"Premium": "revenue"}),
        ({"code": "Kuitti", "buyer": "Customer ID", "net": "Amount"}, {"Kuitti": "order"}),
        ({"buyer": "Customer ID", "firm": "Yritys", "net": "Amount"}, {"Yritys": "customer"}),
        ({"buyer": "Loyalty Card", "net": "Amount"}, {"Loyalty Card": "customer"}),
        ({"buyer": "Tunnus", "net": "Amount"}, {"Tunnus": None}),
        ({"code": "Tracking No", "net": "Amount"}, {"Tracking No": None}),
        ({"qty": "Qty", "each": "Hinta", "cost": "Commission", "net": "Amount"}, {"Hinta": None, "Commission": None}),
    ],
)
def test_values_show_what_a_column_is(lines, headers, found):
    known = concepts(sheet(lines, **headers))
    assert {header: known.get(header) for header in found} == found


@pytest.mark.parametrize(
    "headers",
    [
        {"gross": "Subtotal", "off": "Discount", "net": "Total"},
        {"gross": "Amount", "rate": "Discount", "net": "Maksettu"},
        {"qty": "Qty", "gross": "Gross Price", "off": "Discount", "net": "Net Price"},
        {"qty": "Qty", "price": "List Price", "rate": "Discount", "cut_price": "Price"},
    ],
)
def test_the_discount_is_taken_off_once(lines, headers):
    assert total(sheet(lines, **headers)) == approx(lines.net.sum(), abs=0.5)


@pytest.mark.parametrize(
    "headers",
    [
        {"qty": "Qty", "price": "Price", "net": "Maksettu"},
        {"qty": "Qty", "cut_price": "Net Price", "rate": "Discount"},
    ],
)
def test_a_computed_revenue_that_may_be_wrong_is_refused(lines, headers):
    view = sheet(lines, **headers)
    with pytest.raises(CannotAnswer, match="concept"):
        total(view)
    assert total(view, "units") == lines.qty.sum()


def test_with_a_price_and_no_quantity_each_row_is_one_unit(lines):
    view = sheet(lines, price="Sold Price", each="Cost Price")
    assert total(view, "units") == len(lines)
    assert total(view, "average_price") == approx(lines.price.mean())
    assert total(view, "profit") == approx((lines.price - lines.each).sum())


def test_a_ledger_account_is_no_customer(lines):
    ledger = lines.assign(account=lines.qty.map(lambda n: ["Product Sales", "Service Income"][n % 2]))
    assert "Account" not in concepts(sheet(ledger, account="Account", net="Amount"))
    assert concepts(sheet(lines, firm="Account", net="Amount"))["Account"] == "customer"


def test_a_code_for_each_day_is_no_order(lines):
    view = sheet(lines.assign(code=[f"Z{day:%j}" for day in lines.day]), code="Kuitti", net="Amount")
    assert "orders" not in view.catalog.metric_by_name


def test_familiar_values_name_a_column(lines):
    frame = lines.assign(how=lines.qty.map(lambda n: ["Cash", "Debit card", "Visa"][n % 3]))
    frame["way"] = lines.qty.map(lambda n: ["空运", "自提"][n % 2])
    known = concepts(sheet(frame, how="Tapa", way="Reitti", net="Amount"))
    assert (known["Tapa"], known["Reitti"]) == ("payment", "ship_mode")


def test_a_department_is_the_category_only_if_each_product_has_one(lines):
    by_product = sheet(lines.assign(dept=lines.item.map(lambda item: "Early" if item < "D" else "Late")), dept="Dept")
    by_buyer = sheet(lines.assign(dept=lines.buyer.map(lambda code: "Low" if code < "K4" else "High")), dept="Dept")
    assert (concepts(by_product).get("Dept"), concepts(by_buyer).get("Dept")) == ("category", None)


def test_a_cost_on_the_list_of_products_reaches_the_sales(lines):
    sales = lines[["day", "item", "qty", "net"]].set_axis(["Date", "Product", "Qty", "Amount"], axis=1)
    costs = lines[["item", "each"]].drop_duplicates().set_axis(["Product", "Ex-works Cost"], axis=1)
    sales.attrs["name"], costs.attrs["name"] = "sales", "lookup"
    expected = lines.groupby("item").profit.sum().to_dict()
    assert split(opened(sales, costs), "product", "profit") == approx(expected)
