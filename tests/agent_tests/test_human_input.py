"""TERMINATE and ALWAYS modes."""

import pytest
from team import QUESTION, Watcher, actions, ask, plan, query, team

TERMINATE, ALWAYS = {"human_input_mode": "TERMINATE"}, {"human_input_mode": "ALWAYS"}


def test_never_asks_nothing():
    watcher = Watcher()
    ask(observer=watcher)
    assert watcher.pauses == []


@pytest.mark.parametrize("typed", [[""], ["exit"], [" Exit "], []])
def test_terminate_asks_once_after_the_reviewer(typed):
    watcher = Watcher(*typed)
    answer, _ = ask(observer=watcher, settings=TERMINATE)
    assert [pause.kind for pause in watcher.pauses] == ["end"]
    assert (answer.status, actions(answer)[-1]) == ("answered", "approve")


def test_text_goes_back_to_the_team():
    watcher = Watcher("by product instead", "")
    scripts = {"executor": [query(), query(by=["product"])], "writer": ["See the table."]}
    with team(settings=TERMINATE, **scripts) as (assistant, server):
        answer = assistant.ask(QUESTION, observer=watcher)
        assert assistant.verify(answer.log) is None
    assert answer.result.rows == [["Anvil", 1150], ["Bolt", 650]]
    assert "by product instead" in server.asked("planner")[1].text


def test_at_a_limit_enter_leaves_it_stopped_and_text_goes_on():
    scripts = {"planner": ["", "", plan()], "settings": TERMINATE}
    watcher = Watcher("")
    assert ask(observer=watcher, **scripts)[0].status == "stopped"
    assert "no progress" in watcher.pauses[0].text
    assert ask(observer=Watcher(QUESTION, ""), **scripts)[0].status == "answered"


def test_always_asks_before_each_call_and_runs_only_those_allowed():
    watcher = Watcher("", "not that one", "y", "")
    calls = [query(limit=1), query(by=["product"])]
    answer, server = ask(observer=watcher, settings=ALWAYS, executor=[calls, query()])
    assert [pause.kind for pause in watcher.pauses] == ["call", "call", "call", "end"]
    assert "by product" in watcher.pauses[1].text
    assert "not that one" in server.asked("executor")[1].text
    assert [item.call.arguments["by"] for item in answer.evidence] == [["region"], ["region"]]


@pytest.mark.parametrize("typed", [["exit"], []])
def test_exit_before_a_call_runs_nothing(typed):
    answer, _ = ask(observer=Watcher(*typed), settings=ALWAYS)
    assert (answer.status, answer.stop_reason, answer.evidence) == ("stopped", "exit", ())


def test_a_query_that_code_composed_can_be_refused_too():
    answer, _ = ask(observer=Watcher("no", ""), settings=ALWAYS | {"model": "none"})
    assert (answer.status, answer.stop_reason, answer.evidence) == ("stopped", "refused", ())
