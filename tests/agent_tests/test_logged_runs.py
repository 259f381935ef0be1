"""The log, and what is done with it: reading, verifying and resuming."""

import json
import stat
import subprocess
import sys
from pathlib import Path

import pytest
from scripted import KEY, Fault
from team import QUESTION, SALES, Watcher, actions, ask, lines, messages, plan, query, sales_file, team

from asksales import Assistant
from asksales.agents import calls
from asksales.errors import InputError, ServiceError
from asksales.runs import header
from asksales.runs.history import find_run, list_runs, read_run

ROWS = [["East", 1200], ["West", 600]]


@pytest.fixture
def ran(monkeypatch):
    """The function calls that really ran."""
    made, run_call = [], calls.run_call
    monkeypatch.setattr(calls, "run_call", lambda call, context: made.append(call) or run_call(call, context))
    return made


def test_each_message_is_in_the_log_as_it_is_sent(tmp_path):
    class Reader(Watcher):
        def message(self, turn):
            self.events.append(find_run(None, tmp_path / "logs").turns[-1].action == turn.action)

        def table(self, result):
            pass

    reader = Reader()
    answer, _ = ask(observer=reader)
    assert reader.events == [True] * 6
    assert [line["type"] for line in lines(answer)] == ["header", *["message"] * 6, "end"]
    assert "SELECT" in messages(answer)[3]["tool_results"][0]["evidence"]["result"]["sql"]
    assert read_run(answer.log).answer == answer


def test_the_log_is_private_and_holds_no_key():
    answer, _ = ask(f"{QUESTION} {KEY}")
    assert stat.S_IMODE(answer.log.stat().st_mode) == 0o600
    assert KEY not in answer.log.read_text()


@pytest.mark.parametrize(
    ("url", "logged"),
    [
        ("postgresql://ann:p@ss/w@db:5432/shop", "postgresql://ann:***@db:5432/shop"),
        ("trino://ann@db/shop?access_token=abc", "trino://ann@db/shop?***"),
        ("trino://db/shop?password=a@b", "trino://db/shop?***"),
        ("sqlite:///shop.db", "sqlite:///shop.db"),
    ],
)
def test_a_url_is_logged_without_its_secrets(url, logged):
    assert header.source_name(url) == logged


def test_a_version_1_log_opens():
    run = read_run(Path(__file__).with_name("log_v1.jsonl"))
    assert (run.header["format"], run.answer.status, run.answer.result.rows) == (1, "answered", ROWS)


def test_reading_a_log_loads_no_heavy_library():
    code = "import sys, asksales.runs.history; print({'autogen', 'pydantic', 'sqlalchemy', 'yaml'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_a_log_cut_at_any_byte_reads_as_a_stopped_run():
    answer, _ = ask()
    whole = answer.log.read_bytes()
    for size in range(whole.index(b"\n") + 1, len(whole) - 1, 97):
        Path("cut.jsonl").write_bytes(whole[:size])
        cut = read_run(Path("cut.jsonl")).answer
        assert (cut.status, cut.stop_reason, cut.result) == ("stopped", "cut_off", None)


@pytest.mark.parametrize("text", ["", "hello\n", "[1]\n", '{"question": "a batch line"}\n', '{"format": 99}\n'])
def test_another_file_gets_one_clear_line(text):
    Path("other.jsonl").write_text(text)
    with pytest.raises(InputError, match=r"not an asksales log|later asksales"):
        read_run(Path("other.jsonl"))


def test_runs_are_found_by_id_path_or_order(tmp_path):
    with team() as (assistant, _):
        first, second = assistant.ask(QUESTION), assistant.ask(QUESTION)
    folder = tmp_path / "logs"
    assert [run.path for run in list_runs(folder)] == [second.log, first.log]
    assert find_run(first.id[-8:], folder).path == find_run(first.log, folder).path == first.log
    with pytest.raises(InputError, match="No run matches"):
        find_run("nothing", folder)


@pytest.mark.parametrize("kept", range(1, 9))
def test_resume_goes_on_from_any_message_and_repeats_no_call(kept, ran):
    def executor(request):
        return query() if request.messages[-1]["role"] == "tool" else query(limit=1)

    with team(planner=[plan("One.", "Two.")], executor=executor, service="deepseek") as (assistant, server):
        first = assistant.ask(QUESTION)
        first.log.write_bytes(b"\n".join(first.log.read_bytes().splitlines()[: kept + 1]) + b'\n{"type": "mess')
        before = read_run(first.log)
        ran.clear()
        server.requests.clear()
        answer = assistant.resume(first.log)
    assert (answer.status, answer.result.rows) == ("answered", ROWS)
    assert [turn.action for turn in before.turns] == actions(answer)[:kept]
    assert len(actions(answer)) == 8
    assert len(ran) == 2 - len(before.evidence)
    assert len(server.requests) == 5 - before.answer.usage["calls"]


def test_resume_goes_on_after_a_limit_or_an_outage():
    writer = [Fault(500), "See the table."]
    with team(writer=writer, settings={"max_round": 4, "model_retries": 0}) as (assistant, _):
        stopped = assistant.ask(QUESTION)
        failed = assistant.resume(stopped.id)
        answer = assistant.resume(failed.id)
    assert [each.status for each in (stopped, failed, answer)] == ["stopped", "failed", "answered"]


def test_resume_tries_again_only_the_call_that_met_an_outage(ran, monkeypatch):
    working = calls.run_call

    def second_fails(call, context):
        if context.evidence:
            raise ServiceError("The database is down.")
        return working(call, context)

    with team(executor=[[query(limit=1), query()]]) as (assistant, _):
        monkeypatch.setattr(calls, "run_call", second_fails)
        failed = assistant.ask(QUESTION)
        monkeypatch.setattr(calls, "run_call", working)
        assert (failed.status, assistant.resume(failed.log).result.rows, len(ran)) == ("failed", ROWS, 2)


def test_resume_refuses_to_mix_results_of_changed_data():
    stopped, _ = ask(settings={"max_round": 4})
    with team(sales_file(SALES.replace("700", "7000"))) as (assistant, _), pytest.raises(InputError, match="changed"):
        assistant.resume(stopped.log)


def test_verify_needs_no_model_and_names_the_first_difference():
    answer, _ = ask("Revenue by region last year", executor=[query(period={"unit": "year", "offset": -1})])
    run = read_run(answer.log)
    with Assistant.for_run(run) as assistant:
        assert assistant.verify(run) is None
    sales_file(SALES.replace("450", "4500"))
    with Assistant.for_run(run) as assistant:
        difference = assistant.verify(run)
    assert difference.startswith("Message 4, from the executor: row 1 of e1 was ['East', 1200")
    assert "4650" in difference


def test_a_log_does_not_decide_where_data_is_sent():
    answer, server = ask()
    assert json.loads(answer.log.read_text().splitlines()[0])["settings"]["base_url"] == server.url
    with Assistant.for_run(read_run(answer.log)) as assistant:
        assert assistant.settings.base_url is None
