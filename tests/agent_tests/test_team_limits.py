"""Each limit stops a run by itself, before the next model call, and is named."""

import os
import signal

import pytest
from scripted import HANG
from team import QUESTION, Watcher, actions, ask, lines, plan, query, team

from asksales.agents.brake import Brake

PRICES = {"prompt_price": 1000, "completion_price": 1000}
ENDLESS = {"planner": [plan(*"abcdefghijklmno")], "executor": [query(limit=n) for n in range(1, 16)]}


@pytest.mark.parametrize(
    ("settings", "calls"),
    [
        ({"max_round": 4}, 2),
        ({"max_replies": 3}, 4),
        ({"max_function_calls": 2}, 4),
        ({"max_tokens": 100}, 1),
        ({"max_cost": 0.01, **PRICES}, 1),
        ({"max_batch_cost": 0.01, **PRICES}, 1),
    ],
)
def test_a_limit_is_named(settings, calls):
    answer, server = ask(settings=settings, **ENDLESS)
    name = next(iter(settings))
    assert (answer.status, answer.stop_reason, answer.result) == ("stopped", name, None)
    assert f"ASKSALES_{name.upper()}" in answer.text
    assert len(server.requests) == calls


def test_a_run_may_use_all_of_a_limit():
    answer, _ = ask(settings={"max_round": 6, "max_replies": 1, "max_function_calls": 1})
    assert answer.status == "answered"


def test_the_wall_time_limit_cuts_a_hanging_call_short():
    answer, _ = ask(planner=[HANG], settings={"max_seconds": 0.3})
    assert (answer.status, answer.stop_reason) == ("stopped", "max_seconds")


def test_a_batch_shares_its_money():
    brake = Brake()
    with team(settings={"max_batch_cost": 100, **PRICES}) as (assistant, server):
        first = assistant.ask(QUESTION, brake=brake)
        assert brake.spent == pytest.approx(first.usage["cost"])
        brake.spend(100)
        assert assistant.ask(QUESTION, brake=brake).stop_reason == "max_batch_cost"
    assert len(server.requests) == 4


@pytest.mark.parametrize("scripts", [{"executor": [query(metrics=["nonsense"])]}, {"planner": [QUESTION]}])
def test_a_repeat_or_an_echo_is_no_progress(scripts):
    answer, server = ask(**scripts)
    assert answer.stop_reason == "no_progress"
    assert len(server.asked(next(iter(scripts)))) == 2


class CtrlC(Watcher):
    def __init__(self, times):
        super().__init__()
        self.times = times

    def working(self, speaker):
        for _ in range(self.times if speaker == "writer" else 0):
            os.kill(os.getpid(), signal.SIGINT)


@pytest.mark.parametrize(("times", "last"), [(1, "write"), (2, "results")])
def test_ctrl_c_once_ends_the_turn_and_twice_stops_at_once(times, last):
    before = signal.getsignal(signal.SIGINT)
    answer, _ = ask(observer=CtrlC(times))
    assert (answer.status, answer.stop_reason, answer.result) == ("stopped", "interrupted", None)
    assert (actions(answer)[-1], lines(answer)[-1]["type"]) == (last, "end")
    assert signal.getsignal(signal.SIGINT) is before
