"""Which files the sources stand for, and whether they are within the limits."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from ...errors import InputError

if TYPE_CHECKING:
    from pandas import DataFrame

Kind = Literal["delimited", "workbook", "parquet", "json", "frame"]

KINDS: dict[str, Kind] = {
    **dict.fromkeys((".csv", ".tsv", ".tab", ".psv", ".txt"), "delimited"),
    **dict.fromkeys((".xlsx", ".xlsm", ".xlsb", ".xls", ".ods"), "workbook"),
    **dict.fromkeys((".parquet", ".pq"), "parquet"),
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "json"),
}
# Beside other data files, these are usually a read-me or a configuration.
LOOSE = (".txt", ".json")

MAX_FILES = 5_000
MAX_COLUMNS = 2_000
MAX_FILE_BYTES = 20 * 10**9
MAX_WORKBOOK_BYTES = 200 * 10**6  # a sheet is read into memory whole
REMEDY = "Use CSV, TSV, Excel, Parquet or JSON Lines."


@dataclass(frozen=True, eq=False)
class Input:
    source: Path | DataFrame
    kind: Kind
    label: str  # in messages
    name: str  # of its table


def list_inputs(sources: Sequence[Path | DataFrame]) -> tuple[list[Input], list[str]]:
    """Each file once, and a note on each folder that holds files of other kinds."""
    inputs: dict[object, Input] = {}
    notes = []
    for source in sources:
        if not isinstance(source, Path):
            name = str(source.attrs.get("name", "data"))
            inputs[id(source)] = Input(source, "frame", f"DataFrame {name}", name)
            continue
        try:
            found, others = _folder(source) if source.is_dir() else ([source], [])
            for path in found:
                label = path.name if path == source else path.relative_to(source).as_posix()
                inputs.setdefault(path.resolve(), _file(path, printable(label)))
        except OSError as error:
            raise InputError(f"Cannot read {error.filename}: {error.strerror}. Check the path.") from None
        if others:
            more = f" and {len(others) - 3} more" if len(others) > 3 else ""
            names = printable(", ".join(path.name for path in others[:3]))
            notes.append(f"Not read, because of the file type: {names}{more}.")
    return list(inputs.values()), notes


def stamp(item: Input) -> str:
    """Changes whenever the content does. The change time catches a file whose modification time was put back."""
    if isinstance(item.source, Path):
        status = item.source.stat()
        return f"{item.source} {item.label} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    from pandas.util import hash_pandas_object

    frame = item.source
    digest = hashlib.sha256(repr([item.name, frame.index.names, list(frame.dtypes.items())]).encode())
    for _, column in frame.items():
        hashable = column.map(repr) if column.dtype == object else column
        digest.update(hash_pandas_object(hashable).to_numpy().tobytes())
    return digest.hexdigest()


def check_width(label: str, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise InputError(f"{label} has {columns:,} columns, and the limit is {MAX_COLUMNS:,}. Export fewer columns.")


def _file(path: Path, label: str) -> Input:
    size = path.stat().st_size
    kind = KINDS.get(path.suffix.lower())
    if kind is None or not path.is_file():
        raise InputError(f"{label} is not a kind of file that asksales reads. {REMEDY}")
    if size == 0:
        raise InputError(f"{label} is empty. Export it again.")
    limit = MAX_WORKBOOK_BYTES if kind == "workbook" else MAX_FILE_BYTES
    if size > limit:
        remedy = "Save it as CSV" if kind == "workbook" else "Split it, or query it in a database"
        raise InputError(f"{label} has {size / 1e6:,.0f} MB, and the limit is {limit / 1e6:,.0f} MB. {remedy}.")
    path.open("rb").close()
    return Input(path.resolve(), kind, label, label.rsplit(".", 1)[0])


def _folder(folder: Path) -> tuple[list[Path], list[Path]]:
    """The data files in a folder and below it, and the other files."""
    paths = []
    for path in _walk(folder):
        paths.append(path)
        if len(paths) > MAX_FILES:
            raise InputError(
                f"{folder} holds more than {MAX_FILES:,} files, which is the limit. Name a smaller folder."
            )
    known = sorted(path for path in paths if path.suffix.lower() in KINDS)
    found = [path for path in known if path.suffix.lower() not in LOOSE] or known
    if not found:
        raise InputError(f"{folder} holds no data file. {REMEDY}")
    return found, sorted(set(paths) - set(found))


def _walk(folder: Path) -> Iterator[Path]:
    for item in list(os.scandir(folder)):
        if item.name.startswith((".", "~$", "__MACOSX", "_SUCCESS")):  # hidden files, Excel's locks, tools' markers
            continue
        if item.is_dir(follow_symlinks=False):
            yield from _walk(Path(item))
        else:
            yield Path(item)


def printable(name: str) -> str:
    """A file's name may hold bytes that the locale cannot decode, or that steer a terminal."""
    return re.sub(r"[\x00-\x1f\x7f]", " ", name.encode(errors="surrogateescape").decode(errors="replace"))
