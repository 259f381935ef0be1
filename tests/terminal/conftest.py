import json
import re
import sys
from dataclasses import dataclass
from pathlib import Path

import pexpect
import pytest

from asksales.cli.app import run

MAIN = Path(__file__).parents[2] / "main.py"
ESCAPE = re.compile(r"\x1b\[[0-9;?]*[ -/]*[@-~]")
SALES = """Order ID,Order Date,Region,Product,Quantity,Revenue
1,2025-01-10,East,Desk,1,100.50
2,2025-02-10,East,Chair,2,60
3,2025-03-10,West,Desk,3,300
4,2026-01-10,West,Lamp,4,40
5,2026-02-10,East,Desk,10,1000
"""


@dataclass
class Ran:
    code: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Terminal:
    """The program in a real pseudo-terminal of 80 columns."""

    def __init__(self, *args):
        self.child = pexpect.spawn(sys.executable, [str(MAIN), *args], encoding="utf-8", timeout=60)
        self.raw = ""

    def until(self, text):
        """What was shown up to and with the text, without styles."""
        self.child.expect_exact(text)
        seen = self.child.before + ("" if text is pexpect.EOF else self.child.after)
        self.raw += seen
        return ESCAPE.sub("", seen).replace("\r\n", "\n")

    def prompt(self):
        return self.until("\x1b[?2004h")  # the prompt turns on bracketed paste once it reads keys

    def type(self, line):
        """Enters a line in a chat, and returns what came before the next prompt."""
        self.child.send(line + "\r")
        self.until("\x1b[?2004l")
        return self.prompt()

    def end(self):
        seen = self.until(pexpect.EOF)
        self.child.close()
        return Ran(self.child.exitstatus, seen, "")


@pytest.fixture(autouse=True)
def surroundings(isolated, tmp_path, monkeypatch):
    """An ordinary terminal, and no Docker engine."""
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("PROMPT_TOOLKIT_NO_CPR", "1")
    monkeypatch.setenv("DOCKER_HOST", f"unix://{tmp_path}/absent.sock")
    for name in ("NO_COLOR", "FORCE_COLOR", "COLUMNS", "LINES"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def cli(capsys):
    def invoke(*args):
        code = run([str(arg) for arg in args])
        return Ran(code, *capsys.readouterr())

    return invoke


@pytest.fixture
def program():
    return [sys.executable, str(MAIN)]


@pytest.fixture
def terminal():
    opened = []
    yield lambda *args: opened.append(Terminal(*args)) or opened[-1]
    for each in opened:
        each.child.close(force=True)


@pytest.fixture
def sales(tmp_path):
    (tmp_path / "sales.csv").write_text(SALES)
    return ("--data", "sales.csv")


@pytest.fixture
def serve(monkeypatch):
    """Points the program, in this process or another, at a scripted server."""

    def point(server):
        for name, value in server.environment.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setenv("ASKSALES_MODEL_RETRIES", "0")
        return server

    return point
