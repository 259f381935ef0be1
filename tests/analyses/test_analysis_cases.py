"""Small cases whose right figures can be worked out by eye."""

from datetime import date, timedelta

import pytest
from query.query_engines import noted, where

from asksales.errors import BadArgument, CannotAnswer

JAN, FEB, MAR = (date(2025, month, 1) for month in (1, 2, 3))
FEBRUARY, MARCH = ({"unit": "month", "year": 2025, "number": month} for month in (2, 3))
REGIONS = [
    "order_date region revenue",
    *[(FEB, "N", 100), (FEB, "S", 200), (FEB, "W", 80)],
    *[(MAR, "N", 150), (MAR, "S", 160), (MAR, "E", 20)],
]
BUYERS = [
    "order_date customer region revenue",
    *[(JAN, "A", "East", 10), (FEB, "C", "East", 20), (FEB, None, "East", 1)],
    *[(MAR, "A", "West", 30), (MAR, "B", "West", 40), (MAR, None, "West", 2)],
]


def test_why_has_new_and_lost_members_and_adds_up(study):
    result = study(sales=REGIONS)("why", by=["region"], period=MARCH)
    assert result.rows == [
        ["W", 0, 80, -80, 1.6],
        ["S", 160, 200, -40, 0.8],
        ["E", 20, 0, 20, -0.4],
        ["N", 150, 100, 50, -1],
    ]
    assert result.facts["total_revenue_change"] == -50


def test_why_states_its_defaults(study_files):
    result = study_files(sales=REGIONS)("why")
    assert result.reading.endswith("by region · 2025-03-01 to 2025-03-31 against 2025-02-01 to 2025-02-28")
    assert noted(result, "No period was named")


def test_why_finds_the_dimension_and_not_the_coarsest_one(study_files):
    rows = [
        (day, f"batch {day:%b}", channel, product, weight * (40 if (day, product) == (MAR, "Bolt") else 100))
        for day in (FEB, MAR)
        for channel, weight in (("Direct", 9), ("Web", 1))
        for product in ("Anvil", "Bolt", "Cog")
    ]
    result = study_files(sales=["order_date batch channel product revenue", *rows])("why", period=MARCH)
    assert (result.columns[0].name, result.rows[0]) == ("product", ["Bolt", 400, 1000, -600, 1])


def test_why_compares_a_running_month_like_for_like(study_files):
    rows = [(FEB + timedelta(days), "N", 100) for days in range(38)]
    result = study_files("2025-03-10", sales=["order_date region revenue", *rows])("why", period=MARCH)
    assert result.rows == [["N", 1000, 1000, 0, None]]
    assert noted(result, "incomplete")


def test_why_a_margin_fell_though_no_members_did(study_files):
    rows = [(FEB, "A", 100, 50), (FEB, "B", 100, 90), (MAR, "A", 100, 50), (MAR, "B", 300, 270)]
    result = study_files(sales=["order_date product revenue cost", *rows])("why", metric="margin", period=MARCH)
    a, b = sorted(result.rows)  # 30% to 20%, as the sales shift from A to B
    assert a == pytest.approx(["A", 0.5, 0.5, -0.05, 0.5])
    assert b == pytest.approx(["B", 0.1, 0.1, -0.05, 0.5])


def test_why_shows_what_members_share(study_files):
    rows = [(1, FEB, "A", 5), (2, MAR, "A", 5), (2, MAR, "B", 5)]
    result = study_files(sales=["order_id order_date product revenue", *rows])("why", metric="orders", by=["product"])
    assert [(row[0], row[3]) for row in result.rows] == [("B", 1), ("A", 0), ("(counted more than once)", -1)]


def test_currencies_are_never_added(study_files):
    rows = [(FEB, "N", "USD", 100), (MAR, "N", "USD", 110), (FEB, "N", "JPY", 100), (MAR, "N", "JPY", 70)]
    analyze = study_files(sales=["order_date region currency revenue", *rows])
    assert analyze("why").rows == [["JPY", "N", 70, 100, -30, 1], ["USD", "N", 110, 100, 10, 1]]
    assert analyze("why", filters=[where("currency", "USD")]).currency == "USD"
    assert [row[:3] for row in analyze("review").rows] == [["JPY", "revenue", 70], ["USD", "revenue", 110]]
    counted = analyze("review", metric="rows()")
    assert [row[:3] for row in counted.rows[1::2]] == [["JPY", "revenue", 70], ["USD", "revenue", 110]]


def test_bridge(study):
    before = [(FEB, "A", 10, 10), (FEB, "B", 10, 20), (FEB, "D", 5, 10)]
    after = [(MAR, "A", 20, 11), (MAR, "B", 10, 20), (MAR, "N", 2, 15)]
    result = study(sales=["order_date product quantity unit_price", *before, *after])("bridge", period=MARCH)
    assert dict(result.rows) == {"price": 20, "volume": 150, "mix": -50, "new": 30, "lost": -50}
    assert result.facts["total_revenue_change"] == 100


def test_new_returning_and_lost_customers(study):
    analyze = study(sales=BUYERS)
    assert analyze("customers", period=MARCH).rows == [[1, 1, 1]]
    assert analyze("customers", period=MARCH, by=["customer"]).rows == [
        ["B", "new", 40],
        ["A", "returning", 30],
        ["C", "lost", 20],
    ]


def test_customers_by_month_group_and_status(study_files):
    analyze = study_files(sales=BUYERS)
    assert analyze("customers", by=["month"]).rows == [
        ["2025-01", 1, 0, None],
        ["2025-02", 1, 0, 1],
        ["2025-03", 1, 1, 1],
    ]
    assert analyze("customers", period=MARCH, by=["region"]).rows == [["West", 1, 1, 0], ["East", 0, 0, 1]]
    # A bought in the East before, and so is not new in the West.
    assert analyze("customers", period=MARCH, filters=[where("region", "West")], only="new").rows == [[1]]


def test_two_customers_with_one_name_are_two(study_files):
    sales = ["order_date customer_id revenue", (FEB, 1, 10), (FEB, 3, 10), (MAR, 2, 10), (MAR, 3, 10)]
    analyze = study_files(sales=sales, customers=["customer_id customer_name", (1, "Acme"), (2, "Acme"), (3, "Bolt")])
    assert analyze("customers", period=MARCH).rows == [[1, 1, 1]]
    assert analyze("retention", period=MARCH).rows[0][:2] == [0.5, 0.5]


def test_retention(study):
    rows = [(FEB, "A", 100), (FEB, "B", 100), (MAR, "A", 120), (MAR, "C", 200)]
    assert study(sales=["order_date customer revenue", *rows])("retention", period=MARCH).rows == [
        [0.6, 0.5, 200, 120, 200]
    ]


def test_retention_by_group_and_month(study_files):
    rows = [(JAN, "A", "Big", 50), (FEB, "A", "Big", 100), (FEB, "B", "Small", 100), (MAR, "A", "Big", 120)]
    analyze = study_files(sales=["order_date customer segment revenue", *rows])
    assert [row[:3] for row in analyze("retention", by=["segment"]).rows] == [["Big", 1.2, 1], ["Small", 0, 0]]
    monthly = analyze("retention", by=["month"])
    assert [row[:3] for row in monthly.rows] == [["2025-02", 2, 1], ["2025-03", 0.6, 0.5]]
    assert noted(monthly, "2025-01: left out")


def test_concentration(study):
    analyze = study(sales=["customer revenue", ("A", 50), ("B", 30), ("C", 10), ("D", 10)])
    result = analyze("concentration")
    assert result.rows == [["A", 50, 0.5, 0.5], ["B", 30, 0.3, 0.8]]
    assert noted(result, "top 2 of 4") and not noted(result, "tie")
    assert noted(analyze("concentration", threshold=0.9), "tie")


def test_review_puts_the_analyses_together(analyst):
    analyze = analyst([])
    last_month = {"unit": "month", "offset": -1}
    review = analyze("review", period=last_month)
    assert len(review.sections) == 6
    change = review.facts["total_revenue_change"]
    assert review.rows[0][3] == change
    assert sum(row[3] for row in review.sections["What drove the change"].rows) == pytest.approx(change)
    for title, kind in (("Price, volume and mix", "bridge"), ("Customers", "customers"), ("Retention", "retention")):
        assert review.sections[title].rows == analyze(kind, period=last_month).rows
    assert (
        review.sections["Attainment"].rows[0][2] == analyze("attainment", period=last_month).facts["total_attainment"]
    )
    assert all(len(section.rows) <= 6 for section in review.sections.values())


def test_review_names_what_it_leaves_out(study_files):
    analyze = study_files(sales=REGIONS)
    review = analyze("review", period=MARCH)
    assert list(review.sections) == ["What drove the change"]
    assert noted(review, "attainment, customers")
    assert analyze("review", period=FEBRUARY).rows == [["revenue", 380]]


def test_the_access_policy_holds(study_files):
    analyze = study_files(catalog="policy: {rows: [{field: region, values: [West]}], masked: [customer]}", sales=BUYERS)
    rows = analyze("concentration", threshold=1).rows
    assert [row[1] for row in rows] == [40, 30, 2]
    assert not {"A", "B"} & {row[0] for row in rows}


@pytest.mark.parametrize(
    ("kind", "arguments", "error", "message"),
    [
        ("bridge", {}, CannotAnswer, "needs quantities"),
        ("attainment", {}, CannotAnswer, "no targets"),
        ("retention", {}, CannotAnswer, "which customer"),
        ("why", {"metric": "median(revenue)"}, CannotAnswer, "no parts that add up"),
        ("why", {"period": FEBRUARY}, CannotAnswer, "data starts on 2025-02-01"),
        ("review", {"period": {"unit": "month", "offset": -1}}, CannotAnswer, "data ends on 2025-03-01"),
        ("why", {"by": ["regoin"]}, BadArgument, "Nearest: region"),
        ("why", {"only": "new"}, BadArgument, "kind customers"),
        ("concentration", {"by": ["region"], "threshold": 80}, BadArgument, "such as 0.8"),
        ("concentration", {"by": ["region"], "compare": "previous"}, BadArgument, "no compare"),
        ("concentration", {"by": ["region"], "metric": "avg(revenue)"}, CannotAnswer, "adds up"),
    ],
)
def test_a_refusal_names_its_cause(study_files, kind, arguments, error, message):
    with pytest.raises(error, match=message):
        study_files(sales=REGIONS)(kind, **arguments)
