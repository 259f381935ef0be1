"""How long the command line takes as a whole process on the sample data, beside `python -c "import autogen"`."""

import statistics
import sys
from collections.abc import Iterator

from harness import ASKSALES, Target, duration, print_table, within
from terminal import TABLE, Terminal

IMPORT = "import autogen"
QUESTION = [*ASKSALES, "Top 5 products by revenue last quarter"]
COMMANDS = {
    IMPORT: [sys.executable, "-c", IMPORT],
    "--help": [*ASKSALES, "--help"],
    "replay": [*ASKSALES, "replay"],
    "query": [*ASKSALES, "query", "-m", "revenue", "--by", "product", "--limit", "5"],
}
TO_TABLE = "A one-shot question's table"


def one_round() -> dict[str, float]:
    asking = Terminal(QUESTION)
    seconds = {TO_TABLE: asking.until(TABLE), "Its whole answer, with no model": asking.finish()}
    return {name: Terminal(command).finish() for name, command in COMMANDS.items()} | seconds


def run(quick: bool) -> Iterator[Target]:
    Terminal(QUESTION).finish()  # fills the caches
    rounds = [one_round() for _ in range(1 if quick else 5)]
    seconds = {name: statistics.median(each[name] for each in rounds) for name in rounds[0]}
    rows = ([name, duration(taken), f"{taken / seconds[IMPORT]:.2f}"] for name, taken in seconds.items())
    print_table("Start-up, on the sample data", ["Command", "Median", "× the import"], rows)
    for name, times in ((TO_TABLE, 1.5), ("--help", 0.25), ("replay", 0.25)):
        yield within(name, seconds[name], IMPORT, seconds[IMPORT], times)
