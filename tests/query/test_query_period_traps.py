"""Known ways for a period to be silently wrong."""

from datetime import date, datetime, timedelta

import pytest
from query_engines import Asker, noted

from asksales.errors import CannotAnswer


def daily(first, last, amount):
    first, last = date.fromisoformat(first), date.fromisoformat(last)
    return ["order_date revenue", *((first + timedelta(days), amount) for days in range((last - first).days + 1))]


def month(year, number):
    return {"unit": "month", "year": year, "number": number}


def test_months_have_their_own_lengths(load):
    ask = load(sales=daily("2025-03-01", "2025-04-30", 1))
    assert ask("revenue", period=month(2025, 4), compare="previous").rows[0][:3] == [30, 31, -1]
    assert ask("revenue", period={"start": "2025-04-01", "end": "2025-04-30"}, compare="previous").rows[0][:2] == [
        30,
        31,
    ]


def test_the_last_day_counts_until_midnight(load):
    moments = datetime(2025, 1, 1), datetime(2025, 3, 31, 18), datetime(2025, 4, 1)
    ask = load(sales=["order_date revenue", *zip(moments, (1, 2, 4), strict=True)])
    assert ask("revenue", period={"unit": "quarter", "year": 2025, "number": 1}).rows == [[3]]
    assert ask("revenue", grain="quarter").rows == [["2025-Q1", 3], ["2025-Q2", 4]]


def test_a_part_is_never_compared_with_a_whole(load):
    view = load(sales=daily("2024-01-01", "2025-03-15", 100)).context.view
    like = [7400, 7500, -100, pytest.approx(-1 / 75)]
    for today in ("2025-03-15", "2025-03-16", "2027-01-04"):
        ask = Asker(view, today)
        for compare in ("year_before", "previous", {"year": 2024}):
            result = ask("revenue", period={"year": 2025, "to_date": compare == "year_before"}, compare=compare)
            assert result.rows == [like]
            assert "2025-01-01 to 2025-03-15 against 2024-01-01 to 2024-03-15" in result.reading
            assert noted(result, "like is compared with like")
    assert ask("revenue", period={"year": 2024}, compare={"year": 2025}).rows[0][:2] == [7500, 7400]
    assert ask("revenue", grain="year", compare="previous").rows[-1] == ["2025", *like]
    assert [row[:3] for row in ask("revenue", grain="month", compare="previous").rows[-2:]] == [
        ["2025-02", 2800, 3100],
        ["2025-03", 1500, 1500],
    ]
    assert noted(ask("revenue", period={"year": 2025}), "The data ends on 2025-03-15")
    assert noted(ask("revenue", grain="month"), "The data ends on 2025-03-15")


def test_a_quiet_last_day_does_not_shorten_a_finished_year(load):
    result = load(sales=daily("2023-01-03", "2024-12-30", 1))("revenue", period={"year": 2024}, compare="previous")
    assert (result.rows[0][:2], result.notes) == ([365, 363], ())


def test_one_week_can_lie_in_two_years(load):
    ask = load(sales=["order_date revenue", (date(2024, 12, 30), 1), (date(2025, 1, 2), 2)])
    assert ask("revenue", grain="year").rows == [["2024", 1], ["2025", 2]]
    assert ask("revenue", grain="week").rows == [["2025-W01", 3]]


def test_an_empty_month_shows_zero_and_is_compared_with(load):
    ask = load(sales=["order_date revenue", (date(2025, 1, 10), 10), (date(2025, 3, 20), 30)])
    assert ask("revenue", grain="month").rows == [["2025-01", 10], ["2025-02", 0], ["2025-03", 30]]
    assert ask("revenue", grain="month", limit=1, ascending=True).rows == [["2025-02", 0]]
    assert ask("revenue", grain="month", compare="previous").rows == [
        ["2025-01", 10, None, None, None], ["2025-02", 0, 10, -10, -1], ["2025-03", 30, 0, 30, None],
    ]  # fmt: skip
    assert noted(ask("revenue", period=month(2025, 2)), "No rows match")


def test_a_period_outside_the_data_says_where_the_data_is(load):
    ask = load(sales=daily("2024-05-01", "2024-06-30", 1))
    with pytest.raises(CannotAnswer, match="ends on 2024-06-30"):
        ask("revenue", period={"unit": "month", "offset": -1})
    with pytest.raises(CannotAnswer, match="starts on 2024-05-01"):
        ask("revenue", period=month(2024, 6), compare="year_before")


def test_a_monthly_target_is_not_split(load):
    months = [date(2025, number, 1) for number in range(1, 7)]
    ask = load(
        sales=[
            "order_date region product revenue",
            *((day + timedelta(days), "East", "Axe", 40) for day in months for days in (0, 9, 27)),
        ],
        targets=["month region target", *((day, region, 100) for day in months for region in ("East", "West"))],
    )
    assert ask("revenue", "target", by=["region"], period=month(2025, 2)).rows == [["East", 120, 100], ["West", 0, 100]]
    for arguments in ({"grain": "week"}, {"period": {"start": "2025-02-10", "end": "2025-03-31"}}, {"by": ["product"]}):
        with pytest.raises(CannotAnswer):
            ask("target", **arguments)
