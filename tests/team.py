"""Runs the real team against a scripted server, on a small table whose figures can be added up by eye."""

import json
from contextlib import contextmanager
from datetime import date
from pathlib import Path

from scripted import ScriptedServer, call

from asksales import Assistant
from asksales.agents.observer import Observer

TODAY = date(2025, 1, 15)
SALES = """order_id,order_date,region,product,quantity,revenue
1,2023-03-10,East,Anvil,1,400
2,2023-08-02,West,Bolt,2,900
3,2024-02-05,East,Anvil,3,700
4,2024-05-20,East,Bolt,1,500
5,2024-06-11,West,Anvil,2,450
6,2024-12-31,West,Bolt,4,150
"""
QUESTION = "Revenue by region in 2024"  # East 1,200 and West 600
YEAR = {"unit": "year", "year": 2024}


def plan(*steps, **words):
    return call("plan", steps=list(steps) or ["Run one query."], words=words)


def query(**arguments):
    return call("query_sales", **{"metrics": ["revenue"], "by": ["region"], "period": YEAR} | arguments)


def approve():
    return call("verdict", approved=True)


def reject(reason, send_to="executor"):
    return call("verdict", approved=False, reason=reason, send_to=send_to)


def sales_file(text=SALES):
    path = Path("sales.csv")
    if not path.exists() or path.read_text(encoding="utf-8") != text:
        path.write_text(text, encoding="utf-8")
    return path


def scripts(**changed):
    """A team that answers QUESTION in four calls, but for the roles that are given."""
    writer = ["East had 1,200.00 and West had 600.00."]
    return {"planner": [plan()], "executor": [query()], "writer": writer, "reviewer": [approve()]} | changed


@contextmanager
def team(data=None, settings=None, **changed):
    """An Assistant and its server. Keywords are a role's script, or else ScriptedServer's."""
    with ScriptedServer(**scripts(**changed)) as server:
        with Assistant(data or sales_file(), today=TODAY, **server.settings | (settings or {})) as assistant:
            yield assistant, server
        assert all("tool_choice" in why for why in server.refused)  # the client learns this one by trying


def ask(question=QUESTION, observer=None, **options):
    with team(**options) as (assistant, server):
        return assistant.ask(question, observer=observer), server


def lines(answer):
    return [json.loads(line) for line in answer.log.read_bytes().splitlines()]


def messages(answer):
    return [line for line in lines(answer) if line["type"] == "message"]


def actions(answer):
    return [message["action"] for message in messages(answer)]


class Watcher(Observer):
    """Keeps what it is shown, and answers with `typed`. After that, input has ended."""

    def __init__(self, *typed):
        self.typed, self.events, self.pauses = list(typed), [], []

    def message(self, turn):
        self.events.append(turn)

    def table(self, result):
        self.events.append(result)

    def ask(self, pause):
        self.pauses.append(pause)
        if not self.typed:
            raise EOFError
        return self.typed.pop(0)
