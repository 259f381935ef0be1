"""A model's calls, checked against the question."""

import pytest

from asksales.language.coverage import check_calls
from asksales.language.ground import ground
from asksales.tools.evidence import Call

QUESTION = "top 3 products by profit for Online sales outside the East in 2025"
ONLINE = {"field": "channel", "values": ["online"]}
NOT_EAST = {"field": "region", "op": "not_in", "values": ["East"]}
RIGHT = {
    "metrics": ["profit", "revenue"],
    "by": ["product"],
    "filters": [NOT_EAST, ONLINE],
    "period": {"start": "2025-01-01", "end": "2025-12-31"},
    "limit": 3,
}


def problems(shop, question, arguments, explained=None):
    return check_calls(ground(question, shop), [Call("query_sales", arguments)], shop, explained)


def test_the_same_request_in_another_form_passes(shop):
    assert problems(shop, QUESTION, RIGHT) == []
    others = {"field": "region", "values": ["West", "North"]}
    assert problems(shop, QUESTION, RIGHT | {"filters": [others, ONLINE]}) == []


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"filters": [NOT_EAST]}, "Online"),
        ({"filters": [ONLINE, NOT_EAST | {"op": "in"}]}, "East"),
        ({"period": {"unit": "year", "year": 2024}}, "2025"),
        ({"limit": 10}, '"3"'),
        ({"metrics": ["revenue"]}, "profit"),
        ({"filters": [NOT_EAST, ONLINE, {"field": "status", "values": ["Shipped"]}]}, "status = Shipped"),
    ],
)
def test_what_is_dropped_or_invented_is_named(shop, change, named):
    (problem,) = problems(shop, QUESTION, RIGHT | change)
    assert named in problem


def test_a_model_may_dismiss_a_link(shop):
    question, arguments = "revenue, for the May meeting", {"metrics": ["revenue"]}
    assert problems(shop, question, arguments) != []
    assert problems(shop, question, arguments, {"May": "names the meeting"}) == []


def test_a_language_with_no_word_list_is_left_to_the_model(shop):
    arguments = {"metrics": ["revenue"], "filters": [ONLINE], "period": {"unit": "year", "offset": -1}}
    assert problems(shop, "ยอดขายออนไลน์ปีที่แล้ว", arguments) == []
