"""Each feature through each interface, on each shape of input, with no model.

Cold is the first question about a file: it is loaded, and its catalog and its index of values are made. Any interface
pays that once, and all else is warm. A chat is timed from Enter to the table, and a one-shot command to its exit.
"""

import json
import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import duckdb
from harness import ASKSALES, Target, duration, in_new_process, medians, megabytes, print_table, timed, within
from inputs import TODAY, Input, rows
from terminal import Terminal

import asksales

FEATURES = {
    "Ranking": "Top 5 products by revenue in East last quarter, and the change from the quarter before",
    "Trend": "Revenue by month last year",
    "Share": "Share of revenue by category",
    "Typo": "Revenue of {customer}",
    "Why": "Why did revenue change last quarter?",
    "Customers": "New and lost customers last year",
}
EXPORTS = {"Excel": "export table.xlsx", "Chart": "chart table.png"}
RANKING_BY_HAND = """
SELECT product, sum(quantity * unit_price * (1 - discount)) FILTER (order_date >= '2024-10-01') AS now,
    sum(quantity * unit_price * (1 - discount)) FILTER (order_date < '2024-10-01')
FROM sales WHERE region = 'East' AND order_date BETWEEN '2024-07-01' AND '2024-12-31' GROUP BY 1 ORDER BY 2 DESC LIMIT 5
"""
WITH_PANDAS = """
import sys, pandas as pd
sales = pd.read_csv(sys.argv[1])
print((sales.quantity * sales.unit_price * (1 - sales.discount)).groupby(sales["product"]).sum().nlargest(5))
"""


@dataclass
class Timing:
    seconds: dict[str, float] = field(default_factory=dict)  # by feature, and for "Start"
    peak: float = 0

    def cells(self) -> list[str]:
        times = [
            duration(self.seconds[name]) if name in self.seconds else "" for name in ("Start", *FEATURES, *EXPORTS)
        ]
        return [*times, f"{self.peak:,.0f} MB"]


def options(path: Path) -> list[str]:
    return ["--data", str(path), "--today", TODAY]


def one_shot(path: Path, questions: dict[str, str], exports: bool = True) -> Timing:
    commands = {name: [question] for name, question in questions.items()}
    commands |= {name: [questions["Ranking"], *f"--{how}".split()] for name, how in EXPORTS.items() if exports}
    timing = Timing()
    for name, words in commands.items():
        terminal = Terminal([*ASKSALES, *words, *options(path)])
        timing.seconds[name], timing.peak = terminal.finish(), max(timing.peak, terminal.peak)
    return timing


def chat(path: Path, questions: dict[str, str]) -> Timing:
    terminal = Terminal([*ASKSALES, *options(path)])
    seconds = {"Start": terminal.until("leaves")}
    terminal.ask("Units by region")  # typed at once, so it waits for the imports that a person's typing hides
    seconds |= {name: terminal.ask(question) for name, question in questions.items()}
    seconds["Ranking"] = statistics.median([seconds["Ranking"], *(terminal.ask(questions["Ranking"]) for _ in "12")])
    for name, how in EXPORTS.items():
        terminal.type(f"/{how.replace('table', 'chat')}")
        seconds[name] = terminal.until("Wrote")
    terminal.type("exit")
    terminal.finish()
    return Timing(seconds, terminal.peak)


def batch(path: Path, questions: dict[str, str]) -> Timing:
    lines = ({"id": name, "question": text} for name, text in ({"Start": "Units by region"} | questions).items())
    Path("questions.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    Path("results.jsonl").unlink(missing_ok=True)
    terminal = Terminal([*ASKSALES, "batch", "questions.jsonl", "--out", "results.jsonl", *options(path)])
    whole = terminal.finish()
    results = [json.loads(line) for line in Path("results.jsonl").read_bytes().splitlines()]
    assert all(result["status"] == "answered" for result in results)
    seconds = {result["id"]: result["seconds"] for result in results if result["id"] in questions}
    return Timing(seconds | {"Start": whole - sum(seconds.values())}, terminal.peak)


def python(path: Path, questions: dict[str, str]) -> Timing:
    began = time.perf_counter()
    with asksales.Assistant(path, today=TODAY) as assistant:

        def ask(question: str) -> None:
            assert assistant.ask(question).result

        ask("Units by region")
        seconds = {"Start": time.perf_counter() - began}
        seconds |= {name: timed(partial(ask, question)) for name, question in questions.items()}
    return Timing(seconds, megabytes())


def measure(source: Input) -> dict[str, Timing]:
    path, name = source.path, source.customer
    questions = {feature: text.format(customer=name[:3] + name[4:]) for feature, text in FEATURES.items()}
    return {
        "Cold, one-shot": one_shot(path, {"Ranking": questions["Ranking"]}, exports=False),
        "One-shot": one_shot(path, questions),
        "Chat": chat(path, questions),
        "Batch": batch(path, questions),
        "Python": in_new_process(python, path, questions),
    }


def by_hand(path: Path) -> float:
    with duckdb.connect("by_hand.duckdb") as database:
        database.execute("SET enable_progress_bar = false; CREATE TABLE sales AS FROM read_csv(?)", [str(path)])
        return medians(5, lambda: database.execute(RANKING_BY_HAND).fetchall())[0]


def run(quick: bool) -> Iterator[Target]:
    small, medium, large = (Input(rows(count, quick)) for count in (10_000, 1_000_000, 10_000_000))
    wide, workbook = Input(rows(100_000, quick), columns=200), Input(rows(100_000, quick), ".xlsx")
    found = {}
    for source in (small, medium, large, wide, Input(medium.rows, distinct=True), workbook):
        found[source] = measure(source)
        lines = ([interface, *timing.cells()] for interface, timing in found[source].items())
        print_table(str(source), ["Interface", "Start", *FEATURES, *EXPORTS, "Peak memory"], lines)

    in_chat, sql = found[large]["Chat"].seconds["Ranking"], in_new_process(by_hand, large.path)
    yield Target(f"A chat's table, {large}", duration(in_chat), f"SQL: {duration(sql)}", "300 ms", in_chat <= 0.3)
    query = [*ASKSALES, "query", "-m", "revenue", "--by", "product", "--limit", "5", *options(large.path)]
    ours = statistics.median(Terminal(query).finish() for _ in range(3))
    theirs = Terminal([sys.executable, "-c", WITH_PANDAS, str(large.path)]).finish()
    yield within(f"`asksales query`, {large}", ours, "a pandas script", theirs, 0.1)
    pairs = [
        (found[large][interface].seconds[name], seconds, f"{name}; {interface}")
        for interface, timing in found[medium].items()
        for name, seconds in timing.seconds.items()
    ]
    more, less, where = max(pairs, key=lambda pair: pair[0] / pair[1])
    yield within(f"The steepest growth to {large} ({where})", more, str(medium), less, large.rows / medium.rows)
