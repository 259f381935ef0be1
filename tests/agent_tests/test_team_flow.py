"""The four agents at work in the real group chat."""

import json

import pytest
from scripted import Fault, Say, call
from team import QUESTION, YEAR, Watcher, actions, approve, ask, messages, plan, query, reject, sales_file, team

from asksales import Assistant, Conversation
from asksales.agents import chat
from asksales.errors import InputError
from asksales.tools.evidence import Result

ROWS = [["East", 1200], ["West", 600]]
EAST = [{"field": "region", "values": ["East"]}]


@pytest.mark.parametrize("service", ["openai", "azure", "deepseek"])
def test_a_one_step_question_takes_one_call_by_each_role(service):
    answer, server = ask(service=service)
    assert (answer.status, answer.stop_reason, answer.result.rows) == ("answered", "approved", ROWS)
    assert answer.text == "East had 1,200.00 and West had 600.00."
    assert [request.agent for request in server.requests] == ["planner", "executor", "writer", "reviewer"]
    assert [message["model_call"] for message in messages(answer)] == [False, True, True, False, True, True]
    assert answer.usage["calls"] == 4
    assert all(used["calls"] == 1 for used in answer.usage["by_agent"].values())


def test_each_question_gets_fresh_autogen_agents(monkeypatch):
    teams, run = [], chat.Team.run
    monkeypatch.setattr(chat.Team, "run", lambda self: teams.append(self) or run(self))
    with team() as (assistant, _):
        assistant.ask(QUESTION)
        assistant.ask(QUESTION)
    first, second = teams
    assert isinstance(first.manager, chat.GroupChatManager)
    assert not set(first.chat.agents) & set(second.chat.agents)
    speakers = [message["name"] for message in second.chat.messages]
    assert speakers == ["user", "planner", "executor", "executor", "writer", "reviewer"]


def test_each_role_has_its_own_prompt_temperature_and_model():
    _, server = ask(settings={"writer_model": "gpt-4o-mini"})
    assert [request.body["temperature"] for request in server.requests] == [0.2, 0, 0.4, 0]
    assert [request.model for request in server.requests] == ["gpt-4o", "gpt-4o", "gpt-4o-mini", "gpt-4o"]
    assert all(r.messages[0]["content"].startswith(f"You are the {r.agent}") for r in server.requests)
    assert [r.agent for r in server.requests if "query_sales" in r.tools] == ["executor"]


def test_a_three_step_plan_feeds_each_result_to_the_next():
    best = {"field": "region", "members_of": "e1"}
    product = {"field": "product", "members_of": "e2"}
    answer, server = ask(
        "In the top region by revenue in 2024, take the top product and show its revenue by month",
        planner=[plan("Find the top region.", "Find its top product.", "Show that by month.")],
        executor=[
            query(limit=1),
            query(by=["product"], filters=[best], limit=1),
            query(by=[], grain="month", filters=[best, product]),
        ],
        writer=["Revenue peaked in 2024-02 at 700.00."],
    )
    assert answer.status == "answered"
    assert [item.result.rows for item in answer.evidence[:2]] == [[["East", 1200]], [["Anvil", 700]]]
    assert [row for row in answer.result.rows if row[1]] == [["2024-02", 700]]
    assert "Anvil" in server.asked("executor")[2].text


def test_the_writer_can_ask_for_more_data():
    prose = "East had 1,200.00 in 2024, against 400.00 in 2023."
    answer, server = ask(
        executor=[query(), query(period={"unit": "year", "year": 2023})],
        writer=[call("need_data", request="The same for 2023."), call("write", text=prose, table="e1")],
    )
    assert actions(answer)[4:] == ["need_data", "call", "results", "write", "approve"]
    assert "The same for 2023." in server.asked("executor")[1].text
    assert (answer.text, answer.result.rows) == (prose, ROWS)


def test_background_data_cannot_become_the_answer():
    answer, _ = ask(
        executor=[query(), query(period={"unit": "year", "year": 2023}), query(order_by="revenue")],
        writer=[
            call("need_data", request="2023"),
            call("write", text="West had 900.00.", table="e2"),
            "See the table.",
        ],
    )
    assert "revise" in actions(answer)
    assert answer.result.rows == ROWS


def test_a_rejection_changes_the_answer():
    watcher = Watcher()
    answer, server = ask(
        "Show the moolah by region in 2024",
        watcher,
        planner=[plan(moolah="what was sold")],
        executor=[query(metrics=["units"]), query()],
        writer=["West had 6.", "East had 1,200.00."],
        reviewer=[reject("Moolah is money, not units."), approve()],
    )
    assert (answer.text, answer.result.rows) == ("East had 1,200.00.", ROWS)
    assert "Moolah is money" in server.asked("executor")[1].text
    assert [event.rows[0] for event in watcher.events if isinstance(event, Result)] == [["West", 6], ["East", 1200]]


def test_a_bad_argument_goes_back_with_the_nearest_names():
    answer, server = ask(executor=[query(metrics=["revenu"]), query()], service="deepseek")
    assert "revenue" in server.asked("executor")[1].messages[-1]["content"]
    assert answer.result.rows == ROWS


def test_a_dropped_filter_is_caught_before_the_query_runs():
    answer, server = ask(
        "Revenue in the East in 2024", executor=[query(by=[]), query(by=[], filters=EAST)], writer=["It was 1,200.00."]
    )
    assert "East" in server.asked("executor")[1].messages[-1]["content"]
    assert [item.result.rows for item in answer.evidence] == [[[1200]]]


def test_a_link_can_be_dismissed_with_a_logged_reason():
    reason = {"West": "the name of the person who asks"}
    answer, _ = ask("Revenue by region in 2024 for West", executor=[query(), query(explained=reason)])
    assert answer.result.rows == ROWS
    assert reason in [message["explained"] for message in messages(answer)]


def test_a_thai_question_that_links_to_nothing_is_answered():
    prose = "East มียอดขาย ๑,๒๐๐"
    answer, server = ask(
        "ยอดขายภาคตะวันออกปีที่แล้วเท่าไหร่",
        planner=[plan(**{"ยอดขายภาคตะวันออกปีที่แล้วเท่าไหร่": "revenue in region East, last year"})],
        executor=[query(by=[], filters=EAST, period={"unit": "year", "offset": -1})],
        writer=[prose],
    )
    assert (answer.result.rows, answer.text) == ([[1200]], prose)
    assert '"East"' in server.asked("executor")[0].text


def test_the_planner_declines_or_asks_back():
    declined, server = ask("What is the weather?", planner=[call("decline", reason="The data has no weather.")])
    assert (declined.status, declined.text, len(server.requests)) == ("declined", "The data has no weather.", 1)
    back = call("ask_back", question="Best by what?", options=["by revenue", "by units"])
    with team(planner=[back, plan()]) as (assistant, server):
        asked = assistant.ask("Best regions in 2024")
        assert (asked.status, asked.result) == ("needs_clarification", None)
        assistant.ask(asked.question, reading=asked.options[0])
    assert "Best regions in 2024 (by revenue)" in server.asked("planner")[1].text


def test_a_function_that_cannot_answer_declines():
    period = {"unit": "year", "year": 2031}
    answer, _ = ask("Revenue by region in 2031", executor=[query(period=period)])
    assert (answer.status, answer.result) == ("declined", None)
    assert "2024" in answer.text


def test_typed_replies_may_come_as_fenced_json():
    answer, _ = ask(planner=['```json\n{"steps": ["Query."]}\n```'], reviewer=['{"approved": true}'])
    assert answer.status == "answered"


def test_a_dead_server_is_a_failed_answer():
    answer, _ = ask(writer=[Fault(500)], settings={"model_retries": 0})
    assert (answer.status, answer.result) == ("failed", None)


def test_round_robin_takes_the_agents_in_order():
    answer, _ = ask(
        settings={"speakers": "round_robin"}, executor=[query(), query(limit=2)], reviewer=[reject("Again."), approve()]
    )
    assert answer.result.rows == ROWS
    assert [(m["speaker"], m["action"]) for m in messages(answer)][5:7] == [("reviewer", "revise"), ("planner", "pass")]


def test_auto_lets_the_model_pick_and_counts_what_that_costs():
    picks = ["planner", "reviewer", "writer", "reviewer"]  # after the wrong pick, the executor speaks unpicked
    answer, server = ask(settings={"speakers": "auto"}, script=picks)
    assert (answer.result.rows, actions(answer).count("pass")) == (ROWS, 1)
    assert answer.usage["by_agent"]["manager"]["calls"] == len(server.asked("")) == 4


def test_a_wide_table_and_a_long_result_stay_within_5000_tokens():
    header = "order_date,customer,revenue," + ",".join(f"custom_attribute_number_{n}" for n in range(200))
    rows = [f"2024-03-01,Customer {i},{i + 100}," + ",".join(f"v{(i + n) % 7}" for n in range(200)) for i in range(300)]
    answer, server = ask(
        "Revenue by customer and custom_attribute_number_187, zzz",
        data=sales_file("\n".join([header, *rows])),
        planner=[plan(zzz="a slip")],
        executor=[query(by=["customer", "custom_attribute_number_187"], period=None)],
        writer=["Customer 299 had 399.00."],
    )
    assert (len(answer.result.rows), answer.usage["calls"]) == (300, 4)
    assert answer.usage["prompt_tokens"] + answer.usage["completion_tokens"] <= 5000
    assert "custom_attribute_number_187" in server.asked("executor")[0].text.partition("Question:")[0]
    assert "of 300 rows" in server.asked("writer")[0].text


def test_the_50th_turn_of_a_chat_costs_about_what_the_3rd_did():
    conversation = Conversation()
    with team() as (assistant, server):
        tokens = [assistant.ask(QUESTION, conversation=conversation).usage["prompt_tokens"] for _ in range(50)]
    assert tokens[0] < tokens[2] <= tokens[49] < tokens[2] * 1.1
    assert "47 earlier questions" in server.requests[-4].text
    assert conversation.previous.calls[0].arguments["period"] == YEAR


def test_old_exchanges_fold_to_their_ids_and_errors():
    answer, server = ask(
        planner=[plan("One.", "Two.", "Three.")],
        executor=[query(metrics=["nonsense"]), query(limit=1), query(limit=2), query()],
        settings={"history_tokens": 10},
    )
    last = server.asked("executor")[-1]
    assert [message["role"] for message in last.messages] == ["system", "user", "assistant", "tool"]
    assert all(kept in last.text for kept in (QUESTION, "Three.", "nonsense", "e1:", "e2:"))
    assert json.loads(last.messages[2]["tool_calls"][0]["function"]["arguments"])["limit"] == 2
    assert answer.status == "answered"


def test_the_executor_may_finish_a_plan_in_fewer_calls():
    answer, _ = ask(planner=[plan("Filter.", "Group.")], executor=[query(), Say("That is all.")])
    assert (answer.result.rows, actions(answer)[4]) == (ROWS, "done")


@pytest.mark.parametrize("question", ["  ", "revenue " * 300])
def test_an_empty_or_endless_question_is_refused(question):
    with Assistant(sales_file()) as assistant, pytest.raises(InputError, match=r"empty|limit is 2,000"):
        assistant.ask(question)
