"""A capable model that has never seen this program is right in ways of its own. None may cost it the answer."""

import json

import pytest
from scripted import Say, call
from team import YEAR, actions, ask, plan, query

ROWS = [["East", 1200], ["West", 600]]
EAST = {"field": "region", "values": ["East"]}
WEST = {"field": "region", "values": ["West"]}
STRAIGHT = ["ask", "plan", "call", "results", "write", "approve"]


@pytest.mark.parametrize(
    "changed",
    [
        {"metrics": "revenue", "by": "region", "filters": EAST},
        {"filters": [{"field": "region", "op": "=", "value": "East"}]},
        {"filters": [{"field": "region", "operator": "EQ", "values": "East"}]},
        {"filters": json.dumps([EAST]), "period": json.dumps(YEAR)},
        {"filters": [EAST | {"members_of": {}}], "date": "", "compare": {}, "order_by": "", "grain": None},
    ],
)
def test_arguments_with_one_evident_meaning_run_at_once(changed):
    answer, _ = ask("Revenue by region for East in 2024", executor=[query(**changed)], writer=["East had 1,200.00."])
    assert (answer.result.rows, actions(answer)) == (ROWS[:1], STRAIGHT)


def test_typed_replies_may_fill_what_they_do_not_need_with_blanks():
    answer, _ = ask(
        planner=[call("plan", steps=["Run it."], words=[], wrong_links=None)],
        writer=[call("write", text="East had 1,200.00.", table=None)],
        reviewer=[call("verdict", approved=True, reason=None, send_to="")],
    )
    assert (answer.result.rows, actions(answer)) == (ROWS, STRAIGHT)


def test_an_executor_may_fall_silent_once_it_has_its_results():
    answer, _ = ask(planner=[plan("Filter.", "Group.", "Sort.")], executor=[query(), Say("")])
    assert answer.result.rows == ROWS


def test_the_writer_may_pick_the_first_of_two_calls_sent_together():
    answer, _ = ask(
        "Revenue in the East in 2024, and units in the West",
        executor=[[query(by=[], filters=[EAST]), query(metrics=["units"], by=[], filters=[WEST])]],
        writer=[call("write", text="Revenue in the East was 1,200.00.", table="e1")],
    )
    assert (answer.result.rows, actions(answer)) == ([[1200]], STRAIGHT)


def test_a_gloss_on_a_linked_word_does_not_excuse_dropping_it():
    answer, _ = ask(
        "Revenue in the East in 2024",
        planner=[plan(East="the East region")],
        executor=[query(by=[]), query(by=[], filters=[EAST])],
        writer=["It was 1,200.00."],
    )
    assert [item.result.rows for item in answer.evidence] == [[[1200]]]


def test_the_planner_can_dismiss_a_link():
    dismissal = call("plan", steps=["Run it."], wrong_links={"West": "the name of the person who asks"})
    answer, _ = ask("Revenue by region in 2024 for West", planner=[dismissal])
    assert (answer.result.rows, actions(answer)) == (ROWS, STRAIGHT)


def test_an_order_may_name_its_direction():
    answer, _ = ask(executor=[query(order_by="revenue ASC")])
    assert (answer.result.rows, actions(answer)) == (ROWS[::-1], STRAIGHT)


def test_a_minus_for_descending_does_not_turn_a_ranking_over():
    answer, _ = ask("The best region in 2024", executor=[query(order_by="-revenue", limit=1), query(limit=1)])
    assert [item.result.rows for item in answer.evidence] == [ROWS[:1]]


def test_a_plan_in_plain_text_keeps_its_steps():
    answer, _ = ask(
        planner=["Here is the plan.\n1. Look at the products,\n   all of them.\n2. Then the regions."],
        executor=[query(by=["product"]), query()],
    )
    assert (len(answer.evidence), answer.result.rows) == (2, ROWS)


def test_calls_that_a_server_passes_on_as_text_are_calls():
    arguments = {"metrics": ["revenue"], "by": ["region"], "period": YEAR}
    answer, _ = ask(
        executor=[f"<tool_call>\n{json.dumps({'name': 'query_sales', 'arguments': arguments})}\n</tool_call>"],
        writer=[json.dumps({"name": "write", "parameters": {"text": "East had 1,200.00."}})],
    )
    assert (answer.text, actions(answer)) == ("East had 1,200.00.", STRAIGHT)
