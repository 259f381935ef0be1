"""What a finished batch shows: the closing tables, and the Markdown report."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from rich.table import Column as Heading

from ..agents.turn import usage
from ..runs.batch import RETRIED, Batch
from ..runs.questions import Record
from ..tools.evidence import Column
from ..tools.formatting import format_cell
from .exports import escape_markdown, markdown_table
from .files import write_file
from .screen import Screen, one_line
from .sheet import is_figure
from .transcript import show_usage

CAUSES_SHOWN = 5
REPORT_ROWS = 100


def show_summary(screen: Screen, batch: Batch) -> None:
    spent = usage([])
    causes: Counter[str] = Counter()
    for result in batch.results():
        _add(spent, result["usage"])
        for agent, used in result["usage"]["by_agent"].items():
            _add(spent["by_agent"].setdefault(agent, dict.fromkeys(used, 0)), used)
        if result["status"] in RETRIED:
            causes[result["answer"]] += 1
    screen.table(["outcome", Heading("questions", justify="right")], _outcomes(batch))
    screen.say()
    show_usage(screen, spent)
    screen.say()
    for cause, count in causes.most_common(CAUSES_SHOWN):
        screen.say(f"{count} × {one_line(cause)}", "yellow")
    rest = " The same command asks those that are not finished." if causes or batch.interrupted else ""
    screen.say(f"The results are in {batch.file.path}.{rest}")


def write_report(batch: Batch, title: str, path: Path) -> None:
    blocks = [f"# {escape_markdown(title)}", markdown_table(["outcome", "questions"], [False, True], _outcomes(batch))]
    for result in batch.results():
        blocks.extend(_answer(result))
    write_file(path, "\n\n".join(blocks) + "\n")


def _outcomes(batch: Batch) -> list[list[str]]:
    counts = Counter(result["status"].replace("_", " ") for result in batch.results())
    counts["not asked"] = len(batch.questions) - counts.total()
    return [[outcome, f"{count:,}"] for outcome, count in counts.most_common() if count]


def _add(total: Record, used: Record) -> None:
    """One unknown price makes the total cost unknown."""
    for key in used.keys() - {"by_agent"}:
        total[key] = None if total[key] is None or used[key] is None else total[key] + used[key]


def _answer(result: Record) -> Iterator[str]:
    yield f"## {escape_markdown(result['question'] or result['id'])}"
    if result["status"] != "answered":
        yield f"**No answer ({result['status'].replace('_', ' ')}).** {escape_markdown(result['answer'])}"
        if result["options"]:
            yield "\n".join(f"- {escape_markdown(option)}" for option in result["options"])
        return
    yield escape_markdown(result["answer"])
    yield escape_markdown(f"Data: {result['data']}. Reading: {result['reading']}")
    for title, table in {"": result["table"], **result["sections"]}.items():
        if title:
            yield f"### {escape_markdown(title)}"
        formats = result["formats"][title]
        columns = [Column(**column) for column in formats["columns"]]
        cells = [
            [format_cell(cell, column, formats["currency"]) for cell, column in zip(row, columns, strict=True)]
            for row in table["rows"][:REPORT_ROWS]
        ]
        yield markdown_table([each.name.replace("_", " ") for each in columns], list(map(is_figure, columns)), cells)
        if len(table["rows"]) > REPORT_ROWS:
            yield f"The first {REPORT_ROWS} of {len(table['rows']):,} rows. The results file has them all."
