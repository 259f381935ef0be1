"""The program in a real pseudo-terminal: what a person sees, and when."""

import json
import threading
from pathlib import Path

import pytest
from scripted import ScriptedServer, call

QUESTION = "Revenue by region"


def team(**changes):
    scripts = {
        "planner": [call("plan", steps=["revenue by region"])],
        "executor": [call("query_sales", metrics=["revenue"], by=["region"])],
        "writer": [call("write", text="East leads with 1,160.50.")],
        "reviewer": [call("verdict", approved=True)],
    }
    return ScriptedServer(**scripts | changes)


class Held:
    """A reply that waits until the test lets it go."""

    def __init__(self, reply):
        self.reply, self.asked, self.released = reply, threading.Event(), threading.Event()

    def __call__(self, _request):
        self.asked.set()
        self.released.wait(60)
        return self.reply


def last_log():
    return [json.loads(line) for line in max(Path("logs").iterdir()).read_text().splitlines()]


def test_the_table_comes_before_the_review_and_the_approval_after(terminal, sales, serve):
    reviewer = Held(call("verdict", approved=True))
    with serve(team(reviewer=reviewer)):
        screen = terminal(*sales, QUESTION)
        early = screen.until("The reviewer is checking")
        reviewer.released.set()
        late = screen.end()
    assert "1,160.50" in early and "█" in early and "Under review" in early and "East leads" not in early
    assert late.code == 0 and "East leads" in late.out and "Approved" in late.out and "█" not in late.out


def test_a_table_that_was_shown_and_then_rejected_is_withdrawn(terminal, sales, serve):
    with serve(team(reviewer=[call("verdict", approved=False, reason="Not what was asked.")])):
        ran = terminal(*sales, QUESTION).end()
    assert ran.code == 4 and "not approved" in ran.out and "Approved" not in ran.out and "East leads" not in ran.out


def test_no_color_means_no_escape_code(terminal, sales, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    screen = terminal(*sales, QUESTION)
    assert "1,160.50" in screen.end().out and "\x1b" not in screen.raw


@pytest.mark.parametrize("twice", [False, True])
def test_ctrl_c_stops_after_the_turn_or_at_once_and_keeps_the_log(terminal, sales, serve, twice):
    writer = Held(call("write", text="East leads with 1,160.50."))
    with serve(team(writer=writer)) as server:
        screen = terminal(*sales, QUESTION)
        screen.until("The writer is")
        assert writer.asked.wait(60)
        screen.child.sendintr()
        screen.until("Stopping after this turn")
        screen.child.sendintr() if twice else writer.released.set()
        ran = screen.end()
        writer.released.set()
    assert ran.code == 130 and "not approved" in ran.out and "Traceback" not in ran.out
    assert last_log()[-1]["stop_reason"] == "interrupted" and not server.asked("reviewer")
    assert ("writer" in [line.get("speaker") for line in last_log()]) != twice


def test_terminate_streams_each_message_and_sends_text_back_to_the_team(terminal, sales, serve):
    with serve(team()) as server:
        screen = terminal(*sales, QUESTION, "--human-input-mode", "TERMINATE")
        stream = screen.until("exit quits:")
        screen.child.sendline("please check again")
        screen.until("exit quits:")
        screen.child.sendline("")
        assert screen.end().code == 0
    for part in ("planner", "executor", "writer", "reviewer", 'query_sales {"metrics"', "SELECT", "tokens", " s\n"):
        assert part in stream
    assert "please check again" in server.asked("planner")[-1].text


@pytest.mark.parametrize(("keys", "ran_it"), [("\r\r", True), ("exit\r", False), ("\x04", False)])
def test_always_asks_before_a_function_runs(terminal, sales, keys, ran_it):
    screen = terminal(*sales, QUESTION, "--human-input-mode", "ALWAYS")
    before = screen.until("Enter runs it")
    assert "revenue by region" in before and "SELECT" not in before and "1,160.50" not in before
    screen.child.send(keys)
    ran = screen.end()
    assert (ran.code, "1,160.50" in ran.out) == ((0, True) if ran_it else (4, False))


def test_a_chat_suggests_completes_remembers_and_survives_mistakes(terminal, sales):
    screen = terminal(*sales)
    opening = screen.prompt()
    assert "2025-01-10 to 2026-02-10" in opening
    suggested = [line.strip() for line in opening.split("Try:\n")[1].split("\n\n")[0].splitlines()]
    assert len(suggested) >= 2
    for question in suggested:
        assert "Approved" in screen.type(question)

    screen.type("/reset")
    assert "Ask first" in screen.type("/sql")
    assert "Did you mean /export" in screen.type("/exprot")
    screen.child.sendintr()
    screen.until("Ctrl-D")
    screen.prompt()
    for keys, completed in (("reve\t", "nue"), (" for Cha\t", "ir")):
        screen.child.send(keys)
        screen.until(completed)
    assert "60.00" in screen.type("")
    assert "SELECT" in screen.type("/sql")
    assert "it is the data" in screen.type("/export sales.csv")
    screen.type("/export my table.csv")
    assert Path("my table.csv").read_text("utf-8-sig").split() == ["revenue", "60.0"]
    screen.type("revenue for Lamp")
    screen.child.sendeof()
    assert screen.end().code == 0

    again = terminal(*sales)
    again.prompt()
    again.child.send("\x1b[A")
    again.until("revenue for Lamp")
    assert "40.00" in again.type("")


def test_leaving_a_chat_at_once_is_quiet(terminal, sales):
    screen = terminal("chat", *sales)
    screen.prompt()
    screen.child.sendeof()
    ran = screen.end()
    assert ran.code == 0 and "Traceback" not in ran.out
