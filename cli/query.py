"""`asksales query`: the executor's typed query from flags or JSON, with no agents and no model."""

import json
import re
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from ..errors import InputError
from .files import check_targets
from .options import data_options, output_options
from .screen import Screen

UNITS = ("day", "week", "month", "quarter", "half", "year")
OPERATORS = {"=": "in", "!=": "not_in", "~": "contains", "!~": "not_contains"}


@click.command()
@click.argument("request", metavar="[JSON]", required=False)
@click.option("--metric", "-m", "metrics", multiple=True, metavar="FORMULA", help="What to compute; may be repeated.")
@click.option("--by", multiple=True, metavar="FIELD", help="What to group by; may be repeated.")
@click.option("--grain", type=click.Choice(UNITS), help="Group by time too.")
@click.option("--where", multiple=True, metavar="CONDITION", help="Such as region=East, units>=10 or product~desk.")
@click.option("--having", multiple=True, metavar="CONDITION", help="A condition on a total, such as revenue>1000.")
@click.option("--period", metavar="PERIOD", help="2025, 2025-Q3, 2025-03, last-quarter, this-year or FROM..TO.")
@click.option("--compare", metavar="PERIOD", help="previous, year_before or a period.")
@click.option("--share", is_flag=True, help="Add each group's share of the total.")
@click.option("--order-by", metavar="FORMULA", help="Default: time if there is a grain, else the first metric.")
@click.option("--ascending", is_flag=True, help="Smallest first.")
@click.option("--limit", type=click.IntRange(min=1), metavar="N", help="Keep the first N rows.")
@click.option("--sql", is_flag=True, help="Show the SQL too.")
@data_options
@output_options
def query(
    request: str | None,
    data: tuple[str, ...],
    sql: bool,
    as_json: bool,
    export: Path | None,
    chart: Path | None,
    **flags: Any,
) -> None:
    """Run a typed query, with no agents.

    JSON holds the arguments of query_sales: the text itself, a file's name, or - for standard input. Options replace
    its keys. `asksales catalog` lists the names.

    \b
    asksales query -m revenue --by product --period last-quarter --limit 5
    asksales query '{"metrics": ["revenue"], "grain": "year"}'
    """
    arguments = (_read_json(request) if request else {}) | _take_arguments(flags)
    if not arguments:
        raise click.UsageError("Say what to compute, such as: asksales query --metric revenue --by region.")
    check_targets(export, chart, data)
    from ..agents.turn import usage
    from ..runs.answer import Answer
    from ..tools.evidence import Call, Evidence
    from .exports import report_of
    from .session import opened, write_files
    from .sheet import Sheet
    from .tables import show_result

    with opened(data, flags, as_json) as assistant:
        start = time.perf_counter()
        with _without_pandas():
            result = assistant.query(arguments)
        evidence = (Evidence("e1", Call("query_sales", arguments), result),)
        text, seconds = " ".join(result.notes), time.perf_counter() - start
        answer = Answer("query", result.reading, "answered", text, "query", result, evidence, (), usage(()), seconds)
        report = report_of(answer, Sheet(result, assistant.view.catalog), assistant.view)
    try:
        if as_json:
            click.echo(json.dumps(report.json, ensure_ascii=False))
        else:
            show_result(Screen(), report.sheet)
            if sql:
                Screen().say(f"\n{result.sql}")
    finally:
        write_files(report, export, chart)


@contextmanager
def _without_pandas() -> Iterator[None]:
    """To bind a parameter, DuckDB imports pandas if it can, which takes a quarter of this command's time."""
    if "pandas" in sys.modules:
        yield
        return
    sys.modules["pandas"] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        del sys.modules["pandas"]


def _read_json(request: str) -> dict[str, Any]:
    try:
        if request.lstrip().startswith(("{", "[")):
            arguments = json.loads(request)
        else:
            arguments = json.loads(sys.stdin.buffer.read() if request == "-" else Path(request).read_bytes())
    except OSError:
        raise InputError(
            f"{request!r} is neither JSON nor a readable file. For a question, leave out `query`."
        ) from None
    except (ValueError, RecursionError) as error:
        raise InputError(f"The query is not valid JSON: {error}.") from None
    if not isinstance(arguments, dict):
        raise InputError('The query must be a JSON object, such as {"metrics": ["revenue"]}.')
    return arguments


def _take_arguments(flags: dict[str, Any]) -> dict[str, Any]:
    """Takes the query's own options out of `flags`, which leaves the settings."""
    period, compare = flags.pop("period"), flags.pop("compare")
    arguments = {
        **{name: list(flags.pop(name)) for name in ("metrics", "by")},
        **{name: flags.pop(name) for name in ("grain", "share", "order_by", "ascending", "limit")},
        "filters": _conditions(flags.pop("where")),
        "having": _conditions(flags.pop("having")),
        "period": period and _period(period),
        "compare": compare if compare in (None, "previous", "year_before") else _period(compare),
    }
    return {name: value for name, value in arguments.items() if value}


def _conditions(texts: Sequence[str]) -> list[dict[str, Any]]:
    """Two values for one field with = mean either of them; all other conditions hold together."""
    filters: dict[object, dict[str, Any]] = {}
    for text in texts:
        if not (found := re.fullmatch(r"\s*(.+?)\s*(!=|!~|<=|>=|==?|~|<|>)\s*(.+?)\s*", text)):
            raise InputError(f"Cannot read the condition {text!r}. Write FIELD=VALUE, or use != > >= < <= ~ or !~.")
        field, sign, value = found[1], found[2].replace("==", "="), found[3]
        condition: dict[str, Any] = {"field": field, "op": OPERATORS.get(sign, sign), "values": []}
        filters.setdefault(field if sign == "=" else len(filters), condition)["values"].append(value)
    return list(filters.values())


def _period(text: str) -> dict[str, Any]:
    words = text.strip().lower()
    if found := re.fullmatch(rf"(this|last)[ _-]({'|'.join(UNITS)})", words):
        return {"unit": found[2], "offset": -1 if found[1] == "last" else 0}
    if re.fullmatch(r"\d{4}", words):
        return {"unit": "year", "year": int(words)}
    if found := re.fullmatch(r"(\d{4})(?:[ -]?([qhw])|-)(\d\d?)", words):
        unit = {"q": "quarter", "h": "half", "w": "week", None: "month"}[found[2]]
        return {"unit": unit, "year": int(found[1]), "number": int(found[3])}
    if re.fullmatch(r"(\d{4}-\d\d-\d\d)?(\.\.)?(\d{4}-\d\d-\d\d)?", words) and words.strip("."):
        start, dots, end = words.partition("..")
        return {side: day for side, day in (("start", start), ("end", end if dots else start)) if day}
    raise InputError(
        f"Cannot read the period {text!r}. Write 2025, 2025-Q3, 2025-03, last-quarter or 2025-01-15..2025-02-14."
    )
