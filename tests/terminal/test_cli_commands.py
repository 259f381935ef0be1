"""The commands as a script uses them: output, JSON and exit codes."""

import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from scripted import ScriptedServer, error


def test_an_answer_in_a_pipe_is_plain_and_approved(cli, sales):
    ran = cli(*sales, "Revenue by region")
    assert ran.code == 0 and ran.err == ""
    assert ["East", "1,160.50"] in [line.split() for line in ran.out.splitlines()]
    assert "Approved" in ran.out and "Under review" not in ran.out and "\x1b" not in ran.out and "sample" not in ran.out


def test_json_is_one_object_with_the_designed_keys(cli, sales):
    answer = cli("ask", *sales, "--json", "--today", "2026-03-01", "Revenue", "last", "year").json
    assert (answer["status"], answer["stop_reason"], answer["table"]["rows"]) == ("answered", "approved", [[460.5]])
    assert {"id", "question", "answer", "reading", "evidence", "usage", "seconds"} <= answer.keys()
    assert Path(answer["log"]).is_file()


def test_sample_data_is_named_as_such(cli):
    assert "sample data" in cli("Revenue by region").out
    ran = cli("Revenue by region", "--json")
    assert "sample data" in ran.err and "sample data" in ran.json["data"]


@pytest.mark.parametrize(
    ("args", "code", "status"),
    [
        (["Delete the orders from the West"], 3, "declined"),
        (["Revenue by zodiac sign"], 3, None),
        (["Revenue by region", "--max-round", "2"], 4, "stopped"),
    ],
)
def test_no_table_without_approval(cli, sales, args, code, status):
    ran = cli(*sales, *args, "--json")
    assert ran.code == code and ran.json["table"] is None and status in (None, ran.json["status"])
    ran = cli(*sales, *args)
    assert ran.code == code and "1,160.50" not in ran.out and (ran.out + ran.err).strip()


def test_a_wrong_key_is_one_line_with_the_remedy(cli, sales, serve):
    with serve(ScriptedServer([error(401, "Incorrect API key")])):
        ran = cli(*sales, "Revenue by region")
    assert (ran.code, ran.out) == (1, "") and ran.err.count("\n") == 1 and "OPENAI_API_KEY" in ran.err


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["--data", "absent.csv", "Revenue"], "absent.csv"),
        (["--data", "", "Revenue"], "empty"),
        (["--today", "soon", "Revenue"], "today"),
        (["--speakers", "loud", "Revenue"], "round_robin"),
        (["--jsno", "Revenue"], "--json"),
        (["--export", "out.csv"], "need a question"),
        ([""], "question"),
        (["catalgo"], "Did you mean 'catalog'"),
        (["replay"], "No run"),
        (["resume", "nothing"], "No run matches"),
        (["query"], "--metric"),
        (["query", "-m", "revnue"], "revenue"),
        (["query", "{broken"], "not valid JSON"),
        (["query", "[1]"], "JSON object"),
        (["query", "top products"], "leave out `query`"),
        (["query", "-m", "revenue", "--where", "region"], "FIELD=VALUE"),
        (["query", "-m", "revenue", "--period", "spring"], "2025-Q3"),
        (["query", "-m", "revenue", "--period", "2025-13"], "no month number 13"),
    ],
)
def test_bad_usage_is_one_line_and_exit_2(cli, args, cause):
    ran = cli(*args)
    assert ran.code == 2 and ran.err.count("\n") == 1 and cause in ran.err


@pytest.mark.parametrize(
    ("args", "rows"),
    [
        (["--by", "product", "--limit", "2"], [["Desk", 1400.5], ["Chair", 60]]),
        (["--by", "product", "--ascending", "--limit", "1"], [["Lamp", 40]]),
        (["--where", "product=Lamp", "--where", "product=Chair"], [[100]]),
        (["--where", "region!=East", "--where", "quantity>=4"], [[40]]),
        (["--where", "product~am"], [[40]]),
        (["--by", "product", "--having", "revenue<50"], [["Lamp", 40]]),
        (["--period", "2025"], [[460.5]]),
        (["--period", "2025-02"], [[60]]),
        (["--period", "2026-Q1"], [[1040]]),
        (["--period", "last-month", "--today", "2026-02-15"], [[40]]),
        (["--period", "2025-02-10..2026-01-10"], [[400]]),
        (["--period", "2025-03-10"], [[300]]),
        (["--period", "2026-02", "--compare", "2026-01", "--today", "2026-06-01"], [[1000, 40, 960, 24]]),
    ],
)
def test_query_from_flags(cli, sales, args, rows):
    assert cli("query", *sales, "-m", "revenue", *args, "--json").json["table"]["rows"] == rows


def test_query_from_json_as_text_a_file_or_standard_input(cli, sales, monkeypatch):
    request = '{"metrics": ["units"], "by": ["region"], "limit": 2}'
    Path("request.json").write_text(request, "utf-8-sig")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(request.encode())))
    for source in (request, "request.json", "-"):
        assert cli("query", source, *sales, "--limit", "1", "--json").json["table"]["rows"] == [["East", 13]]


def test_catalog_shows_and_writes_what_was_understood_and_keeps_edits(cli, sales):
    assert "2025-01-10 to 2026-02-10" in cli(*sales, "catalog").out
    assert "region" in [field["name"] for field in cli("catalog", *sales, "--json").json["fields"]]
    assert cli("catalog", *sales, "--write", "mine.yaml").code == 0
    assert cli("query", *sales, "--catalog", "mine.yaml", "-m", "units", "--json").json["table"]["rows"] == [[20]]
    Path("mine.yaml").write_text("my edits")
    assert cli("catalog", *sales, "--write", "mine.yaml").code == 2 and Path("mine.yaml").read_text() == "my edits"


def test_a_closed_pipe_ends_quietly_and_the_export_is_still_written(program, sales):
    reader, writer = os.pipe()
    os.close(reader)
    command = [*program, "query", *sales, "-m", "revenue", "--export", "out.json"]
    ran = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, text=True)
    os.close(writer)
    assert (ran.returncode, ran.stderr) == (141, "Wrote out.json\n")


def test_quick_commands_import_nothing_slow(cli, program, sales):
    def imported(*args):
        ran = subprocess.run([program[0], "-X", "importtime", program[1], *args], capture_output=True, text=True)
        assert ran.returncode == 0, ran.stderr[-500:]
        return set(re.findall(r"(\w+)\.[\w.]+$", ran.stderr, re.MULTILINE))  # packages, by their modules

    cli(*sales, "Revenue by region")
    slow = {"autogen", "openai", "pandas", "matplotlib", "docker", "prompt_toolkit"}
    assert imported("query", *sales, "-m", "revenue", "--where", "region=East") & {*slow, "duckdb"} == {"duckdb"}
    for args in (["--help"], ["replay"]):
        assert not imported(*args) & {*slow, "pydantic", "sqlalchemy", "duckdb"}
