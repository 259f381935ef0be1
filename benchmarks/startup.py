"""How long the command line takes as a whole process, beside `python -c "import autogen"`.

python benchmarks/startup.py [--quick] [--model NAME]
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

import pexpect

QUESTION = "Top 5 products by revenue last quarter"
ASKSALES = [sys.executable, str(Path(__file__).parent.parent / "main.py")]
TABLE = "Under review"  # the line after a table


def start(command: Sequence[str]) -> "pexpect.spawn[str]":
    child = pexpect.spawn(command[0], list(command[1:]), encoding="utf-8", timeout=600)
    child.delaybeforesend = None
    return child


def whole(command: Sequence[str]) -> float:
    began = time.perf_counter()
    child = start(command)
    child.expect(pexpect.EOF)
    seconds = time.perf_counter() - began
    child.close()
    if child.exitstatus:
        raise SystemExit(f"{' '.join(command)} failed:\n{child.before}")
    return seconds


def until_table(command: Sequence[str]) -> float:
    began = time.perf_counter()
    child = start(command)
    child.expect(TABLE)
    seconds = time.perf_counter() - began
    child.expect(pexpect.EOF)
    return seconds


def in_chat(command: Sequence[str]) -> float:
    """From Enter to the table, for a chat's second question."""
    child = start(command)
    for question in ("Revenue by region", QUESTION):
        child.expect(">")
        began = time.perf_counter()
        child.sendline(question)
        child.expect(TABLE)
        seconds = time.perf_counter() - began
        child.expect("Approved")
    child.expect(">")
    child.sendline("exit")
    child.expect(pexpect.EOF)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="one round in place of seven")
    parser.add_argument("--model", default="none", help="for the question; try embedded")
    options = parser.parse_args()
    model = ["--model", options.model]
    # A name, how it is timed, the command, and its target as a multiple of the first.
    cases = [
        ("import autogen", whole, [sys.executable, "-c", "import autogen"], None),
        ("--help", whole, [*ASKSALES, "--help"], 0.25),
        ("replay", whole, [*ASKSALES, "replay"], 0.25),
        ("query", whole, [*ASKSALES, "query", "-m", "revenue", "--by", "product", "--limit", "5"], None),
        ("a question's table", until_table, [*ASKSALES, QUESTION, *model], 1.5),
        ("a question's whole answer", whole, [*ASKSALES, QUESTION, *model], None),
        ("a table in a chat", in_chat, [*ASKSALES, *model], None),
    ]
    times: dict[str, list[float]] = {name: [] for name, *_ in cases}
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"ASKSALES_LOG_DIR": folder, "ASKSALES_CONFIG_DIR": folder, "PROMPT_TOOLKIT_NO_CPR": "1"}
        whole([*ASKSALES, QUESTION, *model])  # fills the caches, and leaves a run to replay
        for _ in range(1 if options.quick else 7):  # in turns, so that a busy moment costs them all alike
            for name, measure, command, _target in cases:
                times[name].append(measure(command))
    baseline = statistics.median(times["import autogen"])
    print(f"{'median, sample data':28}{'seconds':>8}{'× import':>10}  target")
    for name, _measure, _command, target in cases:
        seconds = statistics.median(times[name])
        verdict = f"  {target} ({'met' if seconds <= target * baseline else 'missed'})" if target else ""
        print(f"{name:28}{seconds:8.3f}{seconds / baseline:10.2f}{verdict}")


if __name__ == "__main__":
    main()
