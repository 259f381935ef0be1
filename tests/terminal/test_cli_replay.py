import shutil
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import pytest
from scripted import ScriptedServer, call

MARKUP = '<img src=x onerror="document.title=1"></pre><script>document.title=2</script>\x1b[31m'


@pytest.fixture
def logged(cli, sales, serve, monkeypatch):
    server = ScriptedServer(
        planner=[call("plan", steps=[MARKUP + " revenue by region" * 20])],
        executor=[call("query_sales", metrics=["revenue"], by=["region"])],
        writer=[call("write", text="East leads with 1,160.50.")],
        reviewer=[call("verdict", approved=True)],
    )
    with serve(server):
        answer = cli(*sales, "Revenue by region", "--json").json
    monkeypatch.setenv("ASKSALES_MODEL", "none")
    assert answer["status"] == "answered"
    return answer


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, _attributes):
        self.tags.append(tag)

    def handle_data(self, data):
        self.text += data


def test_replay_needs_no_data_and_no_model(cli, logged):
    Path("sales.csv").unlink()
    ran = cli("replay")
    assert ran.code == 0 and "\x1b" not in ran.out
    assert all(part in ran.out for part in ("planner", "reviewer", "query_sales", "SELECT", "tokens", "East leads"))
    assert cli("replay", logged["id"]).out == cli("replay", logged["log"]).out == ran.out
    assert cli("replay", "--json").json["table"] == logged["table"]


def test_a_summary_cuts_messages_and_keeps_calls(cli, logged):
    lines = cli("replay", "--summary").out.splitlines()
    plan = next(line for line in lines if "<img" in line)
    assert len(plan.strip().replace("\\x1b", ".")) == 200 and plan.endswith("…")
    assert '  query_sales {"metrics": ["revenue"], "by": ["region"]}' in lines and "SELECT" not in "".join(lines)


def test_the_log_folder_may_be_set_in_dotenv(cli, logged, monkeypatch):
    monkeypatch.delenv("ASKSALES_LOG_DIR")
    Path("logs").rename("elsewhere")
    Path(".env").write_text("ASKSALES_LOG_DIR=elsewhere\n")
    assert cli("replay", "--json").json["id"] == logged["id"]


def test_the_timeline_is_one_page_in_which_text_stays_text(cli, logged):
    assert cli("replay", "--html", "run.html").code == 0
    page = Page(Path("run.html").read_text("utf-8"))
    assert MARKUP[:-5] in page.text and "1,160.50" in page.text
    assert not {"script", "img", "link"} & set(page.tags) and page.tags.count("li") >= 6


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_the_timeline_in_a_browser(cli, logged, tmp_path):
    cli("replay", "--html", "run.html")
    options = ["--headless", "--no-sandbox", "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={tmp_path}/b"]
    command = ["chromium", *options, "--dump-dom", (tmp_path / "run.html").as_uri()]
    dom = subprocess.run(command, capture_output=True, text=True, timeout=120).stdout
    assert "<title>Revenue by region</title>" in dom and MARKUP[:-5] in Page(dom).text


def test_verify_names_a_difference_in_the_data(cli, logged):
    assert cli("replay", "--verify").code == 0
    Path("sales.csv").write_text(Path("sales.csv").read_text().replace("Lamp,4,40", "Lamp,4,4000"))
    ran = cli("replay", "--verify", "--json")
    assert ran.code == 1 and not ran.json["same"] and "West" in ran.json["difference"]


def test_a_log_cut_off_by_a_crash_replays_and_resumes(cli, sales):
    first = cli(*sales, "Revenue by region", "--json").json
    log = Path(first["log"])
    text = log.read_text()
    log.write_text(text[: text.index('"speaker": "writer"')])
    assert "asksales resume" in cli("replay").out
    ran = cli("resume", first["id"], "--json")
    assert ran.code == 0 and ran.json["table"] == first["table"]


def test_runs_lists_the_latest_first_with_spending_by_agent(cli, sales, logged):
    cli(*sales, "Revenue by product")
    listed = cli("runs", "--json").json
    assert [run["question"] for run in listed["runs"]] == ["Revenue by product", "Revenue by region"]
    assert listed["usage"] == logged["usage"] and listed["usage"]["cost"] > 0
    writer = next(line.split() for line in cli("runs").out.splitlines() if line.startswith("writer"))
    assert writer[1:3] == ["1", f"{logged['usage']['by_agent']['writer']['prompt_tokens']:,}"]
