"""A result as an Excel workbook: a sheet for each table, and one that says where they came from."""

import io
import re
from collections.abc import Mapping, Sequence
from typing import Any

import xlsxwriter
from rich.cells import cell_len

from ..errors import InputError
from .sheet import Sheet, is_figure

MOST_ROWS, LONGEST_TEXT = 1_048_575, 32_767  # Excel's limits
NUMBER_FORMATS = {"money": "#,##0.00", "number": "#,##0.00", "count": "#,##0", "percent": "0.0%"}
# Text is stored as text, whatever it begins with.
OPTIONS = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False, "nan_inf_to_errors": True}


def workbook(sheet: Sheet, about: Mapping[str, str], statements: Sequence[tuple[str, str]]) -> bytes:
    file = io.BytesIO()
    facts = [(name, text) for name, text in about.items() if text]
    with xlsxwriter.Workbook(file, OPTIONS) as book:
        for number, (title, part) in enumerate(sheet.parts()):
            name = re.sub(r"[\[\]:*?/\\']", " ", f"{number} {title}")[:31].strip() if title else "Table"
            _write_table(book, book.add_worksheet(name), part)
            facts += [(f"Reading ({name})", part.result.reading), *(("Note", note) for note in part.result.notes)]
        facts += [("SQL" if language == "sql" else "Generated code", text) for language, text in statements]
        page = book.add_worksheet("About")
        page.set_column(0, 0, 24, book.add_format({"bold": True, "valign": "top"}))
        page.set_column(1, 1, 110, book.add_format({"text_wrap": True, "valign": "top"}))
        for row, fact in enumerate(facts):
            for at, text in enumerate(fact):
                page.write_string(row, at, text)
    return file.getvalue()


def _write_table(book: Any, page: Any, sheet: Sheet) -> None:
    columns, rows = sheet.result.columns, sheet.result.rows
    if len(rows) > MOST_ROWS or any(isinstance(cell, str) and len(cell) > LONGEST_TEXT for row in rows for cell in row):
        raise InputError("The table has more rows, or a longer cell, than Excel holds. Export it as .csv.")
    sample, bold = sheet.cells(200), book.add_format({"bold": True, "bottom": 1})
    for at, column in enumerate(columns):
        style = book.add_format({"num_format": NUMBER_FORMATS[column.format]} if is_figure(column) else {})
        width = max(map(cell_len, [column.name, *(row[at] for row in sample)]))
        page.set_column(at, at, min(width, 60) + 3, style)
        page.write_string(0, at, column.name, bold)
        for number, row in enumerate(rows, start=1):
            cell = row[at]
            # write() would take "{=…}" for a formula, and Excel keeps only 15 digits of a long id.
            if isinstance(cell, str) or (isinstance(cell, int) and abs(cell) >= 10**15):
                page.write_string(number, at, str(cell))
            else:
                page.write(number, at, cell)
    page.freeze_panes(1, 0)
