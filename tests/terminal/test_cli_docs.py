"""The manual's examples run, and it names every command."""

import re
import shlex
from pathlib import Path

from asksales.cli.app import COMMANDS
from asksales.runs.memory import Memory

DOCS = Path(__file__).parents[2] / "docs"


def blocks(page, language):
    found = re.findall(rf"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)
    assert found
    return found


def test_the_python_examples_hold():
    names = {}
    for block in blocks("python.md", "python"):
        exec(block, names)


def test_the_commands_succeed(cli):
    for line in "".join(blocks("asking.md", "sh")).splitlines():
        ran = cli(*shlex.split(line)[1:])
        assert ran.code == 0, (line, ran)


def test_the_memory_file_opens(tmp_path):
    (tmp_path / "memory.yaml").write_text(blocks("asking.md", "yaml")[0])
    assert Memory(tmp_path).terms() == {"key accounts": "Enterprise"}


def test_each_command_is_in_the_help_and_the_manual(cli):
    manual, overview = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md")), cli("--help").out
    for name in COMMANDS.keys() - {"ask"}:
        assert f"\n  {name} " in overview and re.search(f"(`|asksales ){name}\\b", manual)
        assert cli(name, "--help").code == 0
