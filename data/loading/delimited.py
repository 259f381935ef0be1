"""CSV and its relatives. DuckDB reads a large, regular file directly; any other goes line by line through `csv`."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from ...errors import InputError
from .decoding import encoding_of, utf8_copy
from .inputs import Input, check_width
from .layout import HEAD_ROWS, MAX_LINE_BYTES, Layout, Row, csv_query, find_layout, stage_rows
from .parts import LARGE_BYTES, Part, Workspace, counted
from .vocabulary import TOTAL_WITHIN

DELIMITERS = "\t;|,^~\x1f，"  # the earlier wins a tie: 1,5;2,5 has two fields


@dataclass(frozen=True)
class _Text:
    path: Path
    label: str
    encoding: str
    delimiter: str
    head: list[Row]
    layout: Layout


def read_delimited(item: Input, path: Path, space: Workspace, direct: bool) -> list[Part]:
    text = _inspect(path, item.label, encoding_of(path, space.settings.encoding))
    layout = text.layout
    check_width(item.label, len(layout.headers))
    space.notes += layout.notes(item.label)
    large = path.stat().st_size > LARGE_BYTES
    rows = _direct(text, space) if large and direct else None
    rows = rows or stage_rows(space, _body(text, space.notes), len(layout.headers))
    part = layout.part(item.label, item.name, path.parent.name, rows)
    return [replace(part, large=large, comma_separated=text.delimiter == ",")]


def _inspect(path: Path, label: str, encoding: str) -> _Text:
    with path.open(encoding=encoding) as file:
        start = file.read(1 << 18) + file.readline(MAX_LINE_BYTES)
    if start.startswith(("PK\x03\x04", "PAR1")):
        raise InputError(f"{label} is not a text file. Give it the extension of its real format, such as .xlsx.")
    declared = re.match(r'"?sep=(.)"?\n', start)
    found = []
    for delimiter in declared[1] if declared else [mark for mark in DELIMITERS if mark in start or mark == ","]:
        head: list[Row] = []
        with suppress(csv.Error):  # reading the body names the line
            head.extend(islice(csv.reader(io.StringIO(start), delimiter=delimiter, skipinitialspace=True), HEAD_ROWS))
        if declared:
            head[0] = []
        if layout := find_layout(head):
            found.append(_Text(path, label, encoding, delimiter, head, layout))
    if not found:
        raise InputError(f"{label} has no header. Put a row of column names above the data.")
    return max(found, key=_regularity)


def _regularity(text: _Text) -> tuple[bool, int]:
    width = len(text.layout.headers)
    return width > 1, sum(len(row) >= width and not any(row[width:]) for row in text.head)


def _direct(text: _Text, space: Workspace) -> str | None:
    """None where DuckDB might not start on the same row as `csv`."""
    above = text.head[: text.layout.body_row]
    if any("\n" in cell for row in above for cell in row):
        return None
    path = text.path if text.encoding == "utf-8-sig" else utf8_copy(text.path, text.encoding, space.new_file())
    return csv_query(path, len(text.layout.headers), text.delimiter, skip=len(above))


def _body(text: _Text, notes: list[str]) -> Iterator[Row]:
    """Every row below the header. Blank rows stay, so that rows keep their numbers."""
    width = len(text.layout.headers)
    named = max(index for index, header in enumerate(text.layout.headers) if header) + 1
    usual = Counter(map(len, text.head[text.layout.header_row :])).most_common(1)[0][0]
    blank = [""] * width
    remarks: list[tuple[int, Row]] = []  # short lines, which are harmless only if no record follows
    after_gap = False
    for line, row in islice(_lines(text), text.layout.body_row, None):
        if len(row) != width or remarks:
            if not "".join(row).strip():
                row, after_gap = blank, True
            elif named <= len(row) <= max(width, usual) and not "".join(row[width:]).strip():
                if remarks:
                    raise _ragged(text, *remarks[0])
                after_gap = False
            elif len(row) > width:
                raise _ragged(text, line, row)
            elif len(row) == 1 or not re.search(TOTAL_WITHIN, row[0]):
                if not (_is_remark(row) or ((after_gap or remarks) and len(row) <= max(2, width // 2))):
                    raise _ragged(text, line, row)
                remarks.append((line, row))
                row = blank
            row = [*row, *blank][:width]
        else:
            after_gap = False
        yield row
    if remarks:
        notes.append(
            f"{text.label}: left out {counted(len(remarks), 'line')} below the table, from line {remarks[0][0]}."
        )


def _is_remark(row: Row) -> bool:
    """Words, and not the first field of a record that was cut off."""
    return row[0].startswith(("#", "`", "*", "(", "\x1a")) or (
        len(row) == 1 and bool(re.search(r"[^\W\d]{2}[ :：]", row[0]))
    )


def _lines(text: _Text) -> Iterator[tuple[int, Row]]:
    """Each record, with the line on which it starts."""
    with text.path.open(encoding=text.encoding) as file:
        reader = csv.reader(file, delimiter=text.delimiter, skipinitialspace=True, strict=True)
        line = 1
        try:
            for row in reader:
                yield line, row
                line = reader.line_num + 1
        except csv.Error:
            raise InputError(
                f"{text.label}, line {line}: a quoted field does not end properly, or has over "
                f'{csv.field_size_limit():,} characters. Close the quote, and write a quote inside a field as "".'
            ) from None


def _ragged(text: _Text, line: int, row: Row) -> InputError:
    width = len(text.layout.headers)
    remedy = f"Put quotes around a value that holds {text.delimiter!r}" if len(row) > width else "Complete or remove it"
    return InputError(
        f"{text.label}, line {line} has {counted(len(row), 'field')}, but the header has {width}. {remedy}."
    )
