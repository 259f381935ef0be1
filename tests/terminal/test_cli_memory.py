"""Terms and saved questions, through a chat whose lines are piped in."""

import io
import json
import shutil
import sys
from pathlib import Path

import pytest
from scripted import ScriptedServer, call

MEMORY = Path("config/memory.yaml")


@pytest.fixture
def chat(cli, sales, monkeypatch):
    def converse(*lines, options=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("\n".join(lines)))
        ran = cli(*sales, "--json", *options)
        assert ran.code == 0
        answers = [json.loads(line) for line in ran.out.splitlines()]
        return [answer["table"] and answer["table"]["rows"] for answer in answers], ran.err

    return converse


def test_a_term_is_kept_for_later_runs_until_it_is_forgotten(chat, cli, sales):
    chat("furniture line means Desk and Chair")
    assert "furniture line: Desk and Chair" in MEMORY.read_text()
    rows = cli(*sales, "Revenue for the furniture line by region", "--json").json["table"]["rows"]
    assert sum(row[-1] for row in rows) == 1460.5
    assert chat("/forget Furniture Line", "Revenue for the furniture line")[0] == [None]


def test_a_question_about_a_meaning_defines_nothing(chat):
    assert chat("what margin means here", "毛利是指什么")[0] == [None, None] and not MEMORY.exists()


def test_a_saved_follow_up_needs_a_name_and_moves_with_the_day(chat):
    lines = ("Revenue last month", "by product", "/save", "/save Monday report", "/saved")
    tables, said = chat(*lines, options=["--today", "2026-02-15"])
    assert tables == [[[40]], [["Lamp", 40]]] and "/save NAME" in said
    assert chat("monday  report?", options=["--today", "2026-03-15"])[0] == [[["Desk", 1000]]]


def test_dates_that_a_model_wrote_out_are_not_saved_under_a_relative_question(chat, serve):
    server = ScriptedServer(
        planner=[call("plan", steps=["revenue in January"])],
        executor=[call("query_sales", metrics=["revenue"], period={"start": "2026-01-01", "end": "2026-01-31"})],
        writer=[call("write", text="Revenue was 40.00.")],
        reviewer=[call("verdict", approved=True)],
    )
    with serve(server):
        tables, said = chat("Revenue last month", "/save", options=["--today", "2026-02-15"])
    assert tables == [[[40]]] and "fixed dates" in said and not MEMORY.exists()


def test_a_version_1_file_opens_and_its_question_stays_with_its_data(chat, cli):
    MEMORY.parent.mkdir()
    shutil.copy(Path(__file__).parent / "fixtures" / "memory-v1.yaml", MEMORY)
    assert chat("Monday report", "/reset", "Units of 灯具")[0] == [[["Desk", 1400.5]], [[4]]]
    assert "top 1" not in cli("Monday report").out


@pytest.mark.parametrize("text", ["terms: [unclosed", "version: 2", "terms: {a: [b]}", "- a list"])
def test_a_damaged_file_is_named_and_left_alone(chat, text):
    MEMORY.parent.mkdir()
    MEMORY.write_text(text)
    _, said = chat("/define lights = Lamp")
    assert "Cannot read" in said and "memory.yaml" in said and MEMORY.read_text() == text
