"""What a request can say beyond sums by group, and how it is read back."""

import pytest
from query_engines import noted, where
from query_shop import wide

YEAR = {"year": 2024}


def test_two_customers_with_one_name_stay_apart_and_unknown_ones_show_their_id(shop):
    found = dict(map(tuple, shop("revenue", by=["customer"]).rows))
    expected = wide().groupby("customer_id").revenue.sum()
    assert [found["Buyer 02 (1)"], found["Buyer 02 (2)"], found[98]] == pytest.approx(list(expected[[1, 2, 98]]))
    assert sum(found.values()) == pytest.approx(wide().revenue.sum())


def test_a_name_that_two_customers_share_is_pointed_out(shop):
    assert noted(shop("revenue", filters=[where("customer", "Buyer 02")]), "2 members")


def test_a_complement_finds_members_with_no_sales_at_all(shop):
    never = [where("customer", op="not_in", members_of={})]
    assert shop(by=["customer"], filters=never).rows == [["Buyer 23"], ["Buyer 24"]]
    assert shop("count(customer)", filters=never).rows == [[2]]
    assert shop("count(customer)").rows == [[wide().customer_id.nunique()]]
    assert shop(by=["product"], filters=[where("product", op="not_in", members_of={"period": YEAR})]).rows == [
        ["Item 12"]
    ]


def test_customers_of_one_period_who_did_not_come_back(shop):
    rows = wide().dropna(subset="customer_id")
    lost = set(rows.customer_id[rows.day.dt.year == 2024]) - set(rows.customer_id[rows.day >= "2025-03-01"])
    later = where("customer", op="not_in", members_of={"period": {"start": "2025-03-01"}})
    assert shop("count(customer)", period=YEAR, filters=[later]).rows == [[len(lost)]]


def test_earlier_evidence_is_a_filter(shop):
    best = wide().groupby("category").revenue.sum().idxmax()
    shop("revenue", by=["category"], limit=1)
    result = shop("units", filters=[where("category", members_of="e1")])
    assert result.rows == [[wide().quantity[wide().category == best].sum()]]
    assert noted(result, best)


def test_members_can_be_the_second_of_each_group(shop):
    figures = wide().groupby(["category", "product"]).revenue.sum()
    second = sorted(own.nlargest(2).index[1][1] for _, own in figures.groupby("category"))
    inner = {"metrics": ["revenue"], "by": ["category", "product"], "within": ["category"], "skip": 1, "limit": 1}
    assert shop(by=["product"], filters=[where("product", members_of=inner)]).rows == [[name] for name in second]
    inner = {"metrics": ["revenue"], "skip": 9}
    assert shop("count(product)", filters=[where("product", members_of=inner)]).rows == [[2]]


def test_orders_above_a_total_are_counted(shop):
    large = where("order", members_of={"having": [where("revenue", 400, op=">")]})
    assert shop("orders", filters=[large]).rows == [[(wide().groupby("order_id").revenue.sum() > 400).sum()]]


def test_ranking_by_change(shop):
    years = wide().pivot_table("revenue", "product", wide().day.dt.year, "sum")
    change = years[2024] - years[2023]
    compared = {"by": ["product"], "period": YEAR, "compare": {"year": 2023}}
    assert [row[0] for row in shop("revenue", order_by="abs(change(revenue))", limit=3, **compared).rows] == list(
        change.abs().nlargest(3).index
    )
    assert (
        shop("revenue", order_by="revenue_change_pct", limit=1, **compared).rows[0][0]
        == (change / years[2023]).idxmax()
    )
    fallen = shop(having=[where("change(revenue)", 0, op="<")], **compared)
    assert fallen.rows == [[name] for name in change.index[change < 0]]


def test_two_members_side_by_side(shop):
    units = wide()[wide().channel == "Web"].groupby("category").quantity.sum()
    result = shop(
        "units", filters=[where("category", "Toys"), where("channel", "Web")], versus=[where("category", "Tools")]
    )
    assert [column.name for column in result.columns] == ["units", "units_before", "units_change", "units_change_pct"]
    assert result.rows == [
        [units.Toys, units.Tools, units.Toys - units.Tools, pytest.approx(units.Toys / units.Tools - 1)]
    ]
    assert result.reading == "units · channel = Web · category = Toys against category = Tools"


def test_rows_are_listed_at_the_grain_of_their_fields(shop):
    rows = (
        wide()[wide().category == "Toys"]
        .drop_duplicates("order_id")
        .sort_values(["freight", "order_id"], ascending=[False, True])
    )
    result = shop(
        by=["order", "ordered", "freight"], list_rows=True, filters=[where("category", "Toys")], order_by="freight"
    )
    assert result.rows == [[row.order_id, str(row.day.date()), row.freight] for row in rows.itertuples()]
    assert [column.role for column in result.columns] == ["label", "label", "value"]
    assert len(shop("revenue", by=["order"], list_rows=True).rows) == len(wide())


def test_dates_as_figures_and_in_filters(shop):
    assert shop("min(ordered)", "max(ordered)", "units").rows == [["2023-01-01", "2025-03-31", wide().quantity.sum()]]
    day = wide().day[100]
    for op, test in {"in": day.__eq__, "<=": day.__ge__, ">": day.__lt__, "<": day.__gt__}.items():
        assert shop("rows()", filters=[where("ordered", str(day.date()), op=op)]).rows == [[wide().day.map(test).sum()]]
    last = wide().groupby("product").day.max()
    quiet = shop(by=["product"], having=[where("max(ordered)", "2025-03-20", op="<")])
    assert quiet.rows == [[name] for name in last.index[last < "2025-03-20"]]


def test_a_period_can_be_on_another_date(shop):
    result = shop("units", period=YEAR, date="shipped")
    assert result.rows == [[wide().quantity[wide().shipped.map(lambda day: bool(day) and day.year == 2024)].sum()]]
    assert result.reading == "units · shipped 2024-01-01 to 2024-12-31"


def test_fiscal_years(shop):
    expected = wide().groupby(wide().day.dt.to_period("Q-MAR")).quantity.sum()
    result = shop("units", grain="quarter", period={"fiscal": True})
    assert result.rows == [[period.strftime("FY%F-Q%q"), units] for period, units in expected.items()]


def test_days_without_sales_are_filled_in(shop):
    result = shop("orders", grain="day")
    assert len(result.rows) == 821
    assert {day: count for day, count in result.rows if count} == wide().groupby(
        wide().day.astype(str)
    ).order_id.nunique().to_dict()


def test_a_filter_on_dates_adds_no_empty_buckets(shop):
    assert len(shop("units", grain="month", filters=[where("year(ordered)", 2024)]).rows) == 12


def test_filters_that_match_nothing_together_say_so(shop):
    result = shop("revenue", "orders", "price", filters=[where("product", "Item 01"), where("category", "Tools")])
    assert result.rows == [[0, 0, None]]
    assert noted(result, "No rows match")


def test_an_order_with_no_payment_has_paid_zero(shop):
    assert shop("orders", filters=[where("zero(paid)", 0)]).rows == [[wide().order_id[wide().paid == 0].nunique()]]


def test_overlapping_groups_are_pointed_out(shop):
    assert noted(shop("freight", by=["category"]), "may overlap")
    assert not noted(shop("freight", by=["segment"]), "may overlap")


def test_the_reading_is_the_same_before_and_after_running(shop):
    arguments = {
        "by": ["product"], "filters": [where("category", "food")], "limit": 5,
        "period": {"unit": "quarter", "offset": -1}, "compare": "previous",
    }  # fmt: skip
    result = shop("revenue", **arguments)
    assert result.reading == shop.describe("revenue", **arguments)
    assert result.reading == (
        "revenue by product · category = 食品 · 2025-01-01 to 2025-03-31 against 2024-10-01 to 2024-12-31 · top 5"
        " · revenue = price × quantity × (1 - discount)"
    )
    assert "GROUP BY" in result.sql
    assert result.currency == "USD"


def test_a_formula_gets_a_format(shop):
    formulas = ["freight / revenue", "revenue / count(customer)", "units / orders", "discount", "max(quantity)"]
    assert [column.format for column in shop(*formulas).columns] == ["percent", "money", "number", "percent", "count"]
