"""The README's commands run, and its example is what they print."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text("utf-8")
COMMANDS = re.findall(r"^(?:uv run main\.py|python main\.py|asksales) (.+)$", README, re.MULTILINE)
SALES = "date,customer,product,quantity,revenue\n" + "".join(
    f"2026-{month}-{day:02},C{day % 3},P{day % 2},{day},{day * 10}\n" for month in (11, 12) for day in range(1, 31)
)


def run(arguments):
    Path("sales.csv").write_text(SALES)
    command = [sys.executable, ROOT / "main.py", *shlex.split(arguments)]
    return subprocess.run(command, input="revenue\n", capture_output=True, text=True, check=True).stdout


@pytest.fixture(autouse=True)
def today(monkeypatch):
    monkeypatch.setenv("ASKSALES_TODAY", re.search(r"as of ([\d-]{10})", README)[1])


@pytest.mark.parametrize("arguments", COMMANDS[1:])
def test_a_command_runs(arguments):
    assert run(arguments).strip()


def test_the_example_is_what_the_first_command_prints():
    example = re.search(r"```text\n(.*?)```", README, re.DOTALL)[1]
    assert " ".join(example.split()) in " ".join(run(COMMANDS[0]).split())


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
