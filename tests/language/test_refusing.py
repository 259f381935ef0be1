"""What code cannot be sure of never becomes a reading that runs."""

import pandas as pd
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from asksales import Assistant
from asksales.language.ground import ground
from asksales.language.words import words_for


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("revenue from loyal customers", "loyal"),
        ("revenue in Iraq", "Iraq"),
        ("revenue for Zebra Ltd last year", "Zebra"),
        ("revenue excluding 2025", "excluding"),
        ("products with above average revenue", "above"),
        ("revenue 7 by region", "7"),
        ("cumulative revenue by month", "cumulative"),
        ("revenue in the first week of March 2025", "first week"),
        ("revenue in the East or Online", "different columns"),
        ("top 2 and bottom 2 products", "both ends"),
        ("revenue on 31 February 2025", "2025-02-31"),
        ("customers who only buy Furniture", "only buy"),
        ("customers who bought every category", "every one"),
        ("who had the best month", "who"),
        ("first order of each customer", "earliest"),
        ("cash sales", "cash"),
        ("广告带来的销售额", "广告"),
    ],
)
def test_a_word_without_a_part_is_named(shop, question, named):
    grounding = ground(question, shop)
    assert grounding.outcome == "unclear"
    assert named in grounding.reason


@pytest.mark.parametrize(
    ("question", "named"),
    [
        ("delete the cancelled orders", "cannot change"),
        ("Raise all prices by 10%", "cannot change"),
        ("把取消的订单删掉", "cannot change"),
        ("top 5 sales reps", "no rep"),
        ("total freight", "no freight"),
        ("revenue in 2019", "starts on 2024-01"),
    ],
)
def test_it_declines_with_what_is_missing(shop, question, named):
    grounding = ground(question, shop)
    assert (grounding.outcome, grounding.readings) == ("declined", ())
    assert named in grounding.reason


def test_two_readings_are_both_offered(shop):
    grounding = ground("top 10 best-selling countries", shop)
    assert grounding.outcome == "ambiguous"
    assert [reading.calls[0].arguments["metrics"] for reading in grounding.readings] == [["revenue"], ["units"]]


def test_a_part_of_two_names_is_asked_back(shop):
    grounding = ground("revenue for Laptop", shop)
    offered = [sorted(reading.calls[0].arguments["filters"][0]["values"]) for reading in grounding.readings]
    assert sorted(offered) == [["Laptop Air"], ["Laptop Air", "Laptop Pro"], ["Laptop Pro"]]


def test_a_missing_name_is_not_offered_as_the_total(shop):
    assert ground("revenue for Zebra last year", shop).readings == ()


@pytest.mark.parametrize(
    ("typed", "meant"), [("Austria", "Austria"), ("australa", "Australia"), ("Asutria", "Austria")]
)
def test_near_names_are_told_apart(shop, typed, meant):
    (reading,) = ground(f"revenue in {typed}", shop).readings
    assert reading.calls[0].arguments["filters"] == [{"field": "country", "values": [meant]}]


def test_a_column_of_its_own_beats_the_usual_meaning_of_a_noun():
    sales = pd.DataFrame(
        {
            "order_id": ["A1", "A2", "A3"],
            "order_date": pd.to_datetime(["2025-01-05", "2025-01-06", "2025-01-07"]),
            "customer": ["Ash", "Birch", "Ash"],
            "ticket_count": [2, 5, 4],
            "revenue": [20.5, 50.5, 40.5],
            "is_member": [True, False, True],
        }
    )
    with Assistant(sales) as assistant:
        assert assistant.ask("how many tickets in 2025").result.rows == [[11]]
        assert assistant.ask("revenue from members").result.rows == [[61]]


def test_a_forecast_needs_code(shop):
    assert ground("forecast revenue by region", shop).needs_code


def test_a_users_own_term_stands_for_its_meaning(shop):
    (own,) = ground("Heartland revenue", shop, terms={"heartland": "East and North"}).readings
    assert own == ground("East and North revenue", shop).readings[0]


KNOWN = (
    sorted(key for key in words_for("en").entries if len(key) < 12) + ["East", "2025", "5", "销售额", "最高", "的"] * 40
)


@settings(
    max_examples=120, derandomize=True, deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture]
)
@given(words=st.lists(st.sampled_from(KNOWN), min_size=1, max_size=7), place=st.integers(0, 7))
def test_no_jumble_of_words_raises_and_a_strange_word_always_stops_it(shop, words, place):
    assert ground(" ".join(words), shop).outcome in ("complete", "ambiguous", "unclear", "declined")
    with_stranger = ground(" ".join([*words[:place], "zyxwort", *words[place:]]), shop)
    assert with_stranger.outcome != "complete" or any(
        "aside" in words_for("en").entries.get(word, {}) for word in words
    )
