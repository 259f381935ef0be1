"""An approved table to take away, with every row: CSV, Excel, JSON, a Markdown or HTML report, or a chart."""

import base64
import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..data.view import View
from ..errors import InputError
from ..runs.answer import Answer
from .files import write_file
from .pages import render
from .screen import plain
from .sheet import Sheet, is_figure


@dataclass(frozen=True)
class Report:
    title: str  # the question
    text: str
    sheet: Sheet
    source: str  # the data's name
    statements: list[tuple[str, str]]  # the language and the text of what ran
    json: dict[str, Any]


def report_of(answer: Answer, sheet: Sheet, view: View) -> Report:
    text = answer.text
    for note in reversed(sheet.result.notes):  # they end the text too, but are shown beside the table
        text = text.removesuffix(note).rstrip()
    results = [part for item in answer.evidence for part in (item.result, *item.result.sections.values())]
    ran = [("sql", result.sql) for result in results] + [("python", result.code) for result in results]
    statements = [(language, source) for language, source in dict.fromkeys(ran) if source]
    source = "synthetic sample data" if view.is_sample else view.name
    return Report(answer.question, text, sheet, source, statements, answer.to_json() | {"data": source})


def export(report: Report, path: Path) -> None:
    match path.suffix.lower():
        case ".csv":
            write_file(path, _csv(report.sheet))
        case ".json":
            write_file(path, json.dumps(report.json, ensure_ascii=False) + "\n")
        case ".xlsx":
            from .workbook import workbook

            about = {"Question": report.title, "Answer": report.text, "Data": report.source}
            write_file(path, workbook(report.sheet, about, report.statements))
        case ".md":
            write_file(path, _markdown(report))
        case ".html":
            write_file(path, render("report.html", report=report, chart=_inline_chart(report), is_figure=is_figure))
        case suffix:
            write_file(path, _chart(report, suffix[1:]))


def _chart(report: Report, form: str) -> bytes:
    if drawn := report.sheet.result.chart:
        if form != "png":
            raise InputError("Generated code drew this chart as a PNG. Give a name that ends in .png.")
        return drawn
    from .charts import draw  # matplotlib is slow to import

    drawable = (part for _, part in report.sheet.parts() if part.plot)  # a review's first table has no one scale
    return draw(next(drawable, report.sheet), report.title, report.source, form)


def _inline_chart(report: Report) -> dict[str, str]:
    """The chart inside the report, so that the report is one file; or why there is none."""
    if len(report.sheet.result.rows) < 2 and not report.sheet.result.chart:
        return {}
    try:
        return {"url": "data:image/png;base64," + base64.b64encode(_chart(report, "png")).decode()}
    except InputError as error:
        return {"why_not": str(error)}


def _csv(sheet: Sheet) -> str:
    file = io.StringIO()
    file.write("\ufeff")  # without it, Excel misreads UTF-8
    rows: list[Sequence[object]] = [[column.name for column in sheet.result.columns], *sheet.result.rows]
    csv.writer(file).writerows([_inert(cell) for cell in row] for row in rows)
    return file.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet would run text that begins like a formula. After an apostrophe it stays text."""
    return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+\-@]|[\t\r]", cell) else cell


def _markdown(report: Report) -> str:
    blocks = [
        f"# {escape_markdown(report.title)}",
        escape_markdown(report.text),
        f"Data: {escape_markdown(report.source)}",
    ]
    for title, part in report.sheet.parts():
        columns = part.result.columns
        table = markdown_table(list(map(part.heading, columns)), list(map(is_figure, columns)), part.cells())
        blocks += [title and f"## {escape_markdown(title)}", f"Reading: {escape_markdown(part.result.reading)}"]
        blocks += [table, *map(escape_markdown, part.result.notes)]
    chart = _inline_chart(report)
    blocks.append("![Chart][chart]" if "url" in chart else escape_markdown(chart.get("why_not", "")))
    blocks.append("## How it was computed")
    for language, text in report.statements:
        fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
        blocks.append(f"{fence}{language}\n{plain(text)}\n{fence}")
    blocks.append(f"[chart]: {chart['url']}" if "url" in chart else "")
    return "\n\n".join(filter(None, blocks)) + "\n"


def markdown_table(headings: Sequence[str], right_aligned: Sequence[bool], rows: Iterable[Sequence[str]]) -> str:
    rule = ["--:" if right else "---" for right in right_aligned]
    lines: list[Iterable[str]] = [map(escape_markdown, headings), rule, *(map(escape_markdown, row) for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def escape_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|#&~$]", r"\\\g<0>", " ".join(plain(text).split()))
