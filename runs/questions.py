"""Reads a file of questions: text with one on each line, CSV, or JSON Lines."""

import csv
import hashlib
import io
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import date
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from ..data.loading.decoding import encoding_of
from ..errors import InputError

FORMAT_VERSION = 1
MOST_BYTES = 100_000_000

Record = dict[str, Any]


@dataclass(frozen=True)
class Question:
    id: str
    text: str
    line: int
    today: date | None = None
    sources: tuple[str, ...] = ()  # none means the batch's own data
    extras: Record = field(default_factory=dict)  # the line's other keys, which only scoring reads
    problem: str | None = None  # why the line cannot be asked; it fails, and the others go on


class _Line(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True, str_strip_whitespace=True)

    format: int = Field(FORMAT_VERSION, le=FORMAT_VERSION)
    id: str = ""
    question: str = Field(min_length=1)
    today: date | None = None
    source: Annotated[list[str], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)] = []


def read_questions(path: Path) -> list[Question]:
    readers = {".txt": _text_lines, ".csv": _csv_rows, ".jsonl": _json_lines}
    if path.suffix.lower() not in readers:
        raise InputError(f"Cannot read questions from {path}: the name must end in {', '.join(readers)}.")
    questions = [_question(path, line, record) for line, record in readers[path.suffix.lower()](_read(path))]
    if not questions:
        raise InputError(f"{path} holds no questions.")
    if all(question.problem for question in questions):
        raise InputError(str(questions[0].problem))
    return _with_ids(path, questions)


def _read(path: Path) -> io.StringIO:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise InputError(
                f"{path} is over {MOST_BYTES // 1_000_000} MB. Split it, or pass it as --data if it is data."
            )
        return io.StringIO(path.read_text(encoding_of(path)))
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise InputError(f"Cannot read {path} as text. Save it as UTF-8.") from None


# Each reader gives a line's number, and its keys or else what is wrong with it.
def _text_lines(file: io.StringIO) -> Iterator[tuple[int, Record | str]]:
    for number, line in enumerate(file, 1):
        if line.strip() and line.split()[0] != "#":
            yield number, {"question": line}


def _json_lines(file: io.StringIO) -> Iterator[tuple[int, Record | str]]:
    for number, line in enumerate(file, 1):
        if line.strip():
            try:
                record = json.loads(line)
            except ValueError:
                record = None
            yield number, record if isinstance(record, dict) else 'write one JSON object, as {"question": "..."}'


def _csv_rows(file: io.StringIO) -> Iterator[tuple[int, Record | str]]:
    for delimiter in ",;\t":
        file.seek(0)
        reader = csv.reader(file, delimiter=delimiter)
        rows = (row for row in reader if any(map(str.strip, row)))
        try:
            header = [name.strip().lower() for name in next(rows, [])]
            if "question" not in header:
                continue
            for row in rows:
                cells = [delimiter.join(row)] if len(header) == 1 else row
                if any(cells[len(header) :]):
                    yield reader.line_num, "it has more cells than the header. Put the question in double quotes"
                elif sum(cell.count("\n") for cell in cells) and file.getvalue().count('"') % 2:
                    raise csv.Error("a double quote is never closed")
                else:
                    yield reader.line_num, dict(zip(header, cells, strict=False))
        except csv.Error as error:
            raise InputError(f"The questions cannot be read as CSV: {error}.") from None
        return
    yield 1, "it must be a header with a column named question"


def _question(path: Path, number: int, record: Record | str) -> Question:
    if isinstance(record, str):
        return Question("", "", number, problem=f"{path}, line {number}: {record}.")
    given = {name: value for name, value in record.items() if value not in (None, "")}
    try:
        line = _Line.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
        why = "write it as YYYY-MM-DD" if first["loc"] == ("today",) else first["msg"]
        problem = f"{path}, line {number}, {first['loc'][0]}: {why}."
        return Question(str(given.get("id", "")), str(given.get("question", "")), number, problem=problem)
    sources = tuple(
        source if "://" in source else str((path.parent / Path(source).expanduser()).resolve())
        for source in line.source
    )
    return Question(line.id, line.question, number, line.today, sources, line.model_extra or {})


def _with_ids(path: Path, questions: list[Question]) -> list[Question]:
    """An id that is not given comes from the wording, so that adding a line to the file moves no other."""
    lines: dict[str, int] = {}
    repeats: Counter[str] = Counter()
    named = []
    for question in questions:
        name = question.id
        if not name:
            name = "q-" + hashlib.sha256(question.text.encode(errors="replace")).hexdigest()[:8]
            repeats[name] += 1
            name += f"-{repeats[name]}" if repeats[name] > 1 else ""
        if name in lines:
            raise InputError(f"{path}: lines {lines[name]} and {question.line} have the same id, {name}. Change one.")
        lines[name] = question.line
        named.append(replace(question, id=name))
    return named
