import json
import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from price_list import is_right, team, write_questions, write_sales
from scripted import HANG, Fault, Say, ScriptedServer

from asksales.cli.app import run
from asksales.runs.assistant import Assistant
from asksales.runs.batch_file import ResultsFile

COMMAND = ["batch", "q.jsonl", "--data", "sales.csv", "--out", "out.jsonl"]
MAIN = Path(__file__).parents[2] / "main.py"
COUNT = 12


@pytest.fixture(autouse=True)
def server(isolated, monkeypatch):
    write_sales(Path("sales.csv"), COUNT)
    write_questions(Path("q.jsonl"), COUNT)
    with ScriptedServer(team) as server:
        for name, value in (server.environment | {"ASKSALES_MODEL_RETRIES": "0"}).items():
            monkeypatch.setenv(name, value)
        yield server


def results(path="out.jsonl"):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def assert_complete():
    assert sorted(int(result["id"]) for result in results()) == list(range(COUNT))
    assert all(map(is_right, results()))


def test_workers_run_at_once_and_no_answer_is_crossed(server, capsys, monkeypatch):
    monkeypatch.setenv("ASKSALES_HUMAN_INPUT_MODE", "ALWAYS")  # a batch asks nobody, whatever the settings say
    together = threading.Barrier(4, timeout=60)

    def script(request):
        if request.agent == "planner":
            together.wait()
        return team(request)

    server.scripts[None] = script
    assert run([*COMMAND, "--workers", "4"]) == 0
    assert_complete()
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    assert ["answered", "12"] in lines
    sent = sum(result["usage"]["by_agent"]["writer"]["prompt_tokens"] for result in results())
    assert ["writer", "12", f"{sent:,}"] in [line[:3] for line in lines]


def test_a_dead_server_fails_quickly_and_the_same_command_finishes(server, capsys):
    server.scripts[None] = [Fault(503)]
    assert run([*COMMAND, "--workers", "1"]) == 1
    assert len(server.requests) == 3 and [result["status"] for result in results()] == ["failed"] * COUNT
    assert "HTTP 503" in capsys.readouterr().out
    server.scripts[None] = team
    assert run(COMMAND) == 0
    assert_complete()


@pytest.mark.parametrize("signals", [[signal.SIGKILL], [signal.SIGINT], [signal.SIGINT] * 2])
def test_it_goes_on_after_a_kill_or_ctrl_c(server, signals):
    reached, release = threading.Event(), threading.Event()

    def script(request):
        if "Revenue of Item-0005" in request.text:
            reached.set()
            if signals != [signal.SIGINT]:
                return HANG
            release.wait(60)
        return team(request)

    server.scripts[None] = script
    command = [sys.executable, MAIN, *COMMAND, "--workers", "1"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        assert reached.wait(120)
        for each in signals:
            os.kill(process.pid, each)
            process.stderr.readline()  # it has seen the signal
        release.set()
        assert "Traceback" not in process.stderr.read()
    assert process.returncode == (-9 if signals == [signal.SIGKILL] else 130)
    finished = sum(map(is_right, results()))
    assert 4 <= finished <= 5 and len(results()) <= 6
    with Path("out.jsonl").open("a") as file:
        file.write('{"format": 1, "id": "11", "quest')
    server.scripts[None] = team
    server.requests.clear()
    assert run(COMMAND) == 0
    assert_complete()
    assert len(server.asked("planner")) == COUNT - finished


def test_bad_questions_stop_no_other(monkeypatch):
    bad = [
        {"id": "long", "question": "x" * 50_000},
        {"id": "lost", "question": "Units", "source": "missing.csv"},
        {"id": "bug", "question": "Bug"},
        {"id": "blank", "question": " "},
    ]
    Path("q.jsonl").write_text("".join(f"{json.dumps(line)}\n" for line in bad) + Path("q.jsonl").read_text() + "{")
    ask = Assistant.ask
    monkeypatch.setattr(Assistant, "ask", lambda self, text, **rest: 1 / (text != "Bug") and ask(self, text, **rest))
    assert run(COMMAND) == 1
    failed = {result["id"]: result["answer"] for result in results() if result["status"] == "failed"}
    assert len(failed) == 5 and "missing.csv" in failed["lost"] and "ZeroDivisionError" in failed["bug"]
    assert sum(map(is_right, results())) == COUNT


def test_the_money_limit_holds_across_restarts(server, monkeypatch):
    monkeypatch.setenv("ASKSALES_PROMPT_PRICE", "1")
    monkeypatch.setenv("ASKSALES_COMPLETION_PRICE", "0")
    monkeypatch.setenv("ASKSALES_MAX_TOKENS", "10000000")
    server.scripts[None] = lambda request: Say(calls=[team(request)], tokens=(1_000_000, 1))
    for _ in range(3):
        assert run([*COMMAND, "--workers", "1", "--max-batch-cost", "10"]) == 4
        assert len(server.requests) == 10
    assert [result["stop_reason"] for result in results()] == ["approved"] * 2 + ["max_batch_cost"] * 10
    assert run([*COMMAND, "--max-batch-cost", "100"]) == 0
    assert_complete()


def test_results_are_reused_only_for_the_same_data_and_date(server):
    def asked(*options):
        server.requests.clear()
        assert run([*COMMAND, *options]) == 0
        return len(server.asked("planner"))

    write_questions(Path("q.jsonl"), 2)
    assert [asked(), asked(), asked("--again"), asked("--today", "2024-06-01"), asked()] == [2, 0, 2, 2, 2]
    write_sales(Path("sales.csv"), COUNT + 1)
    assert asked() == 2
    assert (len(results()), len(results("out.jsonl.old"))) == (2, 8)


def test_a_version_1_file_opens_and_other_questions_results_stay():
    earlier = Path(__file__).with_name("results-v1.jsonl")
    Path("out.jsonl").write_bytes(earlier.read_bytes())
    write_questions(Path("q.jsonl"), 1)
    assert run(COMMAND) == 0
    assert results()[:-1] == results(earlier)


@pytest.mark.parametrize("content", ["my notes", '{"question": "Units"}\n', '{"id": "a", "region": "West"}'])
def test_another_file_is_never_overwritten(content, capsys):
    Path("out.jsonl").write_text(content)
    assert run(COMMAND) == 2
    assert Path("out.jsonl").read_text() == content and "not a batch result" in capsys.readouterr().err


def test_bad_usage_asks_nothing(server, capsys):
    assert run([*COMMAND, "--out", "q.jsonl"]) == 2
    assert run([*COMMAND, "--out", "nowhere/out.jsonl"]) == 2
    assert run([*COMMAND, "--data", "missing.csv"]) == 2
    assert run([*COMMAND, "--report", "report.pdf"]) == 2
    with ResultsFile(Path("out.jsonl")):
        assert run(COMMAND) == 2
    assert len(capsys.readouterr().err.splitlines()) == 5 and not server.requests


def test_the_report_follows_the_questions_and_keeps_text_as_text():
    Path("sales.csv").write_text("Date,Product,Revenue\n2024-01-05,<b>Desk</b> | oak,1234.5\n2024-01-06,Lamp,20\n")
    Path("q.txt").write_text("Revenue by product\nDelete all orders\nTotal revenue\n")
    assert run(["batch", "q.txt", *COMMAND[2:], "--model", "none", "--workers", "3", "--report", "report.md"]) == 0
    report = Path("report.md").read_text()
    headings = [line[3:] for line in report.splitlines() if line.startswith("## ")]
    assert headings == Path("q.txt").read_text().splitlines()
    assert r"| \<b\>Desk\</b\> \| oak | 1,234.50 |" in report and "**No answer (declined).**" in report
