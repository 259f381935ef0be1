from datetime import date

import pytest
from query.query_engines import noted, where

from asksales.errors import CannotAnswer

JAN, FEB, MAR = (date(2025, month, 1) for month in (1, 2, 3))
FEBRUARY = {"unit": "month", "year": 2025, "number": 2}
DEALS = ["order_date rep product revenue", (JAN, "Ann", "X", 40), (FEB, "Ann", "X", 40), (MAR, "Ann", "Y", 40)]
QUOTAS = ["rep quota", ("Ann", 100), ("Bob", 100)]
MONTHLY = ["month rep target", *((date(2025, month, 1), rep, 50) for month in range(1, 13) for rep in ("Ann", "Bob"))]


def test_a_rep_without_sales_counts(study):
    result = study(sales=DEALS, quotas=QUOTAS)("attainment")
    assert result.rows == [["Ann", 120, 100, 1.2, 20], ["Bob", 0, 100, 0, -100]]
    assert result.facts["total_attainment"] == 0.6


def test_targets_beyond_the_sales_do_not_count(study):
    analyze = study(sales=DEALS, targets=MONTHLY)
    assert analyze("attainment").rows == [["Ann", 120, 150, 0.8, -30], ["Bob", 0, 150, 0, -150]]
    assert analyze("attainment", period=FEBRUARY).facts["total_attainment"] == 0.4


def test_by_month_and_to_date(study_files):
    analyze = study_files("2025-03-10", sales=DEALS, targets=MONTHLY)
    assert analyze("attainment", by=["month"]).rows == [["2025-01", 40, 100, 0.4, -60], ["2025-02", 40, 100, 0.4, -60]]
    so_far = analyze("attainment", period={"unit": "year", "offset": 0, "to_date": True})
    assert so_far.facts["total_target"] == 300
    assert noted(so_far, "whole target up to 2025-03-31")


def test_sales_without_a_target_are_shown_as_such(study_files):
    result = study_files(sales=[*DEALS, (MAR, "Cy", "X", 30)], quotas=QUOTAS)("attainment")
    assert result.rows[-1] == ["Cy", 30, None, None, None]
    assert result.facts["revenue_without_target"] == 30


def test_a_status_narrows_the_sales_alone(study_files):
    sales = ["order_date rep status revenue", (JAN, "Ann", "Shipped", 70), (FEB, "Ann", "Cancelled", 50)]
    result = study_files(sales=sales, quotas=QUOTAS)("attainment", filters=[where("status", "Shipped")])
    assert [row[:3] for row in result.rows] == [["Ann", 70, 100], ["Bob", 0, 100]]


def test_two_reps_with_one_name_keep_their_own_quotas(study_files):
    reps = ["rep_id rep_name quota", (1, "Ann", 100), (2, "Ann", 50)]
    result = study_files(sales=["order_date rep_id revenue", (JAN, 1, 30), (FEB, 1, 50)], reps=reps)("attainment")
    assert [row[:3] for row in result.rows] == [["Ann (1)", 80, 100], ["Ann (2)", 0, 50]]


@pytest.mark.parametrize(
    ("targets", "arguments", "message"),
    [
        (QUOTAS, {"by": ["product"]}, "not set by product"),
        (QUOTAS, {"filters": [where("product", "X")]}, "not set by product"),
        (QUOTAS, {"period": FEBRUARY}, "targets have no dates"),
        (MONTHLY, {"period": {"start": "2025-01-01", "end": "2025-02-10"}}, "set by month"),
        (MONTHLY, {"by": ["week"]}, "no attainment by week"),
        (["year rep target", (2025, "Ann", 600), (2025, "Bob", 600)], {"period": FEBRUARY}, "set by year"),
        (["date rep target", (date(2024, 1, 1), "Ann", 5), (JAN, "Ann", 6)], {"period": FEBRUARY}, "set by year"),
    ],
)
def test_a_target_is_never_set_against_a_part_of_its_sales(study_files, targets, arguments, message):
    with pytest.raises(CannotAnswer, match=message):
        study_files(sales=DEALS, targets=targets)("attainment", **arguments)


def test_a_revenue_target_is_not_a_target_for_other_metrics(study_files):
    sales = ["order_date rep revenue cost", (JAN, "Ann", 70, 30), (FEB, "Ann", 50, 30)]
    with pytest.raises(CannotAnswer, match="targets are for profit"):
        study_files(sales=sales, quotas=QUOTAS)("attainment", metric="profit")
    assert study_files(sales=sales, profit_targets=QUOTAS)("attainment").rows[0] == ["Ann", 60, 100, 0.6, -40]
