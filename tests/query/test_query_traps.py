"""Known ways for a query to be silently wrong, each on a small database whose catalog is inferred."""

from datetime import date

import pytest
from query_engines import noted, where

from asksales.errors import AskSalesError, BadArgument, CannotAnswer

DAY = date(2025, 1, 10)


def table(result):
    return {row[0]: row[1] for row in result.rows}


def test_payments_and_shipments_do_not_multiply_an_order(load):
    ask = load(
        orders=["order_id order_date revenue", (1, DAY, 10)],
        payments=["payment_id order_id method fee", (1, 1, "Card", 1), (2, 1, "Card", 2)],
        shipments=["shipment_id order_id carrier weight", (1, 1, "Post", 3), (2, 1, "Post", 4)],
    )
    assert ask("revenue", "sum(fee)", "sum(weight)").rows == [[10, 3, 7]]
    assert ask("revenue", "sum(fee)", by=["method", "shipper"]).rows == [["Card", "Post", 10, 3]]


def test_freight_counts_once_by_any_attribute(load):
    ask = load(
        orders=["order_id order_date channel freight", (1, DAY, "Web", 5), (2, DAY, "Shop", 7)],
        order_lines=["order_id category revenue", (1, "Toys", 10), (1, "Toys", 20), (1, "Toys", 30), (2, "Tools", 5)],
    )
    assert ask("freight", "revenue", filters=[where("category", "Toys")]).rows == [[5, 60]]
    assert table(ask("freight", by=["category"])) == {"Toys": 5, "Tools": 7}
    assert table(ask("freight", by=["channel"])) == {"Web": 5, "Shop": 7}


def test_freight_that_a_flat_table_repeats_counts_once(load):
    lines = [
        (order, DAY, product, 10 * order + size, 5 * order)
        for order in range(1, 9)
        for size, product in enumerate("ABC")
    ]
    ask = load(sales=["order_id order_date product revenue freight", *lines])
    assert ask("freight", period={"year": 2025}).rows == [[180]]
    assert table(ask("freight", by=["product"])) == {"A": 180, "B": 180, "C": 180}


def test_an_unknown_customer_is_kept_under_a_blank(load):
    ask = load(
        orders=["order_id customer_id revenue", (1, 1, 100), (2, 2, 100), (3, 9, 100)],
        customers=["customer_id customer_name segment", (1, "Ash", "Retail"), (2, "Elm", "Trade")],
    )
    assert table(ask("revenue", by=["segment"])) == {"Retail": 100, "Trade": 100, None: 100}


def test_orders_that_another_table_does_not_list(load):
    ask = load(
        orders=["order_id revenue", (1, 10), (2, 20), (3, 40)],
        complaints=["order_id reason", (1, "Late"), (1, "Late"), (2, "Broken")],
    )
    assert table(ask("revenue", by=["reason"])) == {"Late": 10, "Broken": 20, None: 40}
    assert ask("revenue", filters=[where("reason", op="blank")]).rows == [[40]]
    assert ask("revenue", filters=[where("reason", "Late", op="not_in")]).rows == [[60]]


def test_two_paths_to_one_table(load):
    ask = load(
        orders=["order_id shipping_address_id billing_address_id revenue", (1, 1, 2, 10), (2, 1, 2, 20)],
        addresses=["address_id country", (1, "DE"), (2, "FR")],
    )
    fields = [field.name for field in ask.context.view.catalog.fields if field.column == "country"]
    (billing,), (shipping,) = ([name for name in fields if word in name] for word in ("bill", "ship"))
    assert ask("revenue", by=[billing]).rows == [["FR", 30]]
    assert ask("revenue", by=[shipping]).rows == [["DE", 30]]
    with pytest.raises(BadArgument, match=f"{billing}.*{shipping}|{shipping}.*{billing}"):
        ask("revenue", by=["country"])


def test_a_blank_is_not_the_text_na_or_none(load):
    ask = load(sales=["region revenue", (None, 1), ("NA", 2), ("None", 4)])
    assert table(ask("revenue", by=["region"])) == {None: 1, "NA": 2, "None": 4}
    assert ask("revenue", filters=[where("region", "NA", op="not_in")]).rows == [[5]]


def test_margin_is_a_ratio_of_sums(load):
    assert load(sales=["revenue cost", (100, 10), (900, 810)])("margin").rows == [[0.18]]


def test_rows_without_a_cost_are_pointed_out(load):
    assert noted(load(sales=["revenue cost", (100, 10), (900, None)])("profit"), "no cost")


def test_lines_are_not_orders(load):
    ask = load(sales=["order_id revenue", (1, 60), (1, 40), (2, 50)])
    assert ask("orders", "average_order_value").rows == [[2, 75]]


def test_a_share_is_taken_before_the_limit_and_a_tie_is_told(load):
    ask = load(sales=["product revenue", ("Axe", 50), ("Bow", 30), ("Cup", 10), ("Dart", 10)])
    two, three = (ask("revenue", by=["product"], share=True, limit=limit) for limit in (2, 3))
    assert two.rows == [["Axe", 50, 0.5], ["Bow", 30, 0.3]]
    assert noted(two, "80.0%")
    assert not noted(two, "tie")
    assert len(three.rows) == 3
    assert noted(three, "tie") and noted(three, "Dart")
    assert noted(ask("revenue", by=["product"], skip=3, limit=1), "Cup")
    assert noted(ask("revenue", filters=[where("product", members_of={"metrics": ["revenue"], "limit": 3})]), "tie")


def test_a_blank_wins_no_ranking(load):
    ask = load(sales=["promotion revenue", (None, 70), ("Spring", 20), ("Autumn", 10)])
    result = ask("revenue", by=["promotion"], limit=1, share=True)
    assert result.rows == [["Spring", 20, 0.2]]
    assert ask("revenue", by=["promotion"], limit=1, rank_blanks=True).rows == [[None, 70]]
    assert noted(result, "no promotion are not ranked; together they would be number 1")
    assert ask("revenue", filters=[where("promotion", members_of={"metrics": ["revenue"], "limit": 1})]).rows == [[20]]


def test_rounding_noise_decides_neither_a_tie_nor_a_condition(load):
    ask = load(sales=["product revenue", ("Axe", 0.3), ("Bow", 0.1), ("Bow", 0.2)])
    assert noted(ask("revenue", by=["product"], limit=1), "tie")
    assert ask("revenue", by=["product"], having=[where("revenue", 0.3, op=">")]).rows == []


def test_price_is_not_revenue(load):
    result = load(sales=["price quantity", (60_000, 50_000), (5, 2)])("revenue", "price")
    assert result.rows == [[3_000_000_010, 30_002.5]]
    assert "average price" in result.reading
    assert "revenue = price × quantity" in result.reading


CANCELLED = ["status revenue", ("Shipped", 100), ("Cancelled", 40), ("Shipped", -10)]


def test_cancelled_orders_count_and_are_pointed_out(load):
    ask = load(sales=CANCELLED)
    result = ask("revenue")
    assert result.rows == [[130]]
    assert noted(result, "Includes 40.00 of revenue from cancelled")
    assert noted(ask("avg(revenue)"), "Includes cancelled")
    assert not ask("revenue", filters=[where("status", "Shipped")]).notes


def test_a_catalog_default_leaves_cancelled_orders_out(load):
    ask = load(
        sales=CANCELLED, catalog="version: 1\ndefault_filters:\n- {field: status, values: [Cancelled], exclude: true}\n"
    )
    result = ask("revenue")
    assert (result.rows, result.notes) == ([[90]], ())
    assert "status ≠ Cancelled (default)" in result.reading
    assert table(ask("revenue", by=["status"])) == {"Shipped": 90, "Cancelled": 40}


def test_currencies_are_never_added(load):
    ask = load(
        sales=[
            "product currency revenue quantity",
            ("Axe", "USD", 100, 1),
            ("Axe", "JPY", 100, 2),
            ("Bow", "JPY", 300, 4),
        ]
    )
    assert ask("revenue").rows == [["JPY", 400], ["USD", 100]]
    assert ask("revenue", by=["product"], limit=1, share=True).rows == [
        ["JPY", "Bow", 300, 0.75],
        ["USD", "Axe", 100, 1],
    ]
    assert ask("units").rows == [[7]]
    dollars = ask("revenue", filters=[where("currency", "usd")])
    assert (dollars.rows, dollars.currency) == ([[100]], "USD")
    with pytest.raises(CannotAnswer, match="currenc"):
        ask("revenue", filters=[where("currency", "USD")], versus=[where("currency", "JPY")])


@pytest.mark.parametrize(("column", "discount"), [("discount", 0.1), ("discount_pct", 10), ("discount_amount", 20)])
def test_discount_forms(load, column, discount):
    assert load(sales=[f"price quantity {column}", (100, 2, discount), (50, 1, None)])("revenue").rows == [[230]]


def test_a_discount_that_nothing_decides_is_asked_about(load):
    ask = load(sales=["price quantity discount", (100, 2, 10), (50, 1, 5)])
    with pytest.raises(AskSalesError, match=r"(?i)discount"):
        ask("revenue")


def test_no_filter_is_dropped_and_none_comes_of_a_value_unasked(load):
    ask = load(
        sales=[
            "channel region customer revenue",
            ("Online", "East", "Best", 10),
            ("Online", "West", "May", 20),
            ("Store", "East", "Ash", 40),
        ]
    )
    assert ask("revenue", filters=[where("channel", "online"), where("region", "East")]).rows == [[10]]
    assert ask("revenue", by=["customer"], limit=1).rows == [["Ash", 40]]


def test_near_names_are_not_taken_for_each_other(load):
    others = [("Austria", f"Town {number}", "B", 1) for number in range(38)]
    ask = load(
        sales=["country city grade revenue", ("France", "Paris", "A+", 30), ("France", "paris", "A-", 20), *others]
    )
    with pytest.raises(BadArgument, match=r"no value 'Australia'\. Nearest: 'Austria'"):
        ask("revenue", filters=[where("country", "Australia")])
    assert ask("revenue", filters=[where("city", "PARIS")]).rows == [[50]]
    assert ask("revenue", by=["city"], limit=1).rows[0][1] == 50
    assert ask("revenue", filters=[where("grade", "a+")]).rows == [[30]]
    with pytest.raises(BadArgument, match="could be any"):
        ask("revenue", filters=[where("grade", "A")])


def test_text_in_a_value_is_matched_literally(load):
    names = ["O'Brien; --", "100% \\ :x", "a_c", "abc"]
    ask = load(sales=["customer revenue", *((name, 2**index) for index, name in enumerate(names))])
    for index, name in enumerate(names):
        assert ask("revenue", filters=[where("customer", name)]).rows == [[2**index]]
        assert ask("revenue", filters=[where("customer", name, op="contains")]).rows == [[2**index]]
