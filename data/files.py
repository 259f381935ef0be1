"""Files, folders and DataFrames as one cached DuckDB database. A cached load needs only the standard library."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..errors import InputError
from .loading import cache
from .loading.inputs import Input, list_inputs, stamp

if TYPE_CHECKING:
    from pandas import DataFrame

    from ..settings import Settings

DATABASE = "files.duckdb"
REPORT = "report.json"

ByColumn = dict[tuple[str, str], str]  # keyed by table and column


@dataclass(frozen=True)
class Loaded:
    """Columns are BIGINT, DOUBLE, DATE, TIMESTAMP, BOOLEAN or VARCHAR, under their source headers."""

    path: Path  # its folder is removed with it, so what is derived from the data can be cached there
    fingerprint: str
    formats: ByColumn  # "%" (the values are fractions), or a currency as it was written: "$", "EUR", "元"
    notes: tuple[str, ...]  # rows, sheets and files that were left out; they quote no cell
    column_notes: ByColumn  # apart from the notes, because a column may be hidden
    doubts: ByColumn  # such a column has its likely type, but its values must not be used


def load_files(sources: Sequence[Path | DataFrame], settings: Settings, progress: bool = False) -> Loaded:
    inputs, skipped = list_inputs(sources)
    stamps = [stamp(item) for item in inputs]
    options = [settings.encoding, settings.date_order, settings.decimal]
    fingerprint = _digest([stamps, options])
    origin = _digest([[str(source.resolve()) if isinstance(source, Path) else stamps for source in sources], options])

    def build(folder: Path) -> None:
        from .loading.database import build_database

        report = build_database(inputs, folder / DATABASE, settings, progress)
        _check_unchanged(inputs, stamps)
        (folder / REPORT).write_text(json.dumps({"version": cache.VERSION, **vars(report)}), encoding="utf-8")

    folder = cache.entry(settings.cache_dir, origin, _digest([fingerprint, _loader()]), (DATABASE, REPORT), build)
    return read_entry(folder, fingerprint, skipped)


def read_entry(folder: Path, fingerprint: str, skipped: Sequence[str] = ()) -> Loaded:
    report = json.loads((folder / REPORT).read_bytes())

    def by_column(key: str) -> ByColumn:
        return {(table, column): text for table, column, text in report[key]}

    notes = (*skipped, *report["notes"])
    return Loaded(
        folder / DATABASE, fingerprint, by_column("formats"), notes, by_column("column_notes"), by_column("doubts")
    )


def _check_unchanged(inputs: Sequence[Input], stamps: Sequence[str]) -> None:
    for item, before in zip(inputs, stamps, strict=True):
        if isinstance(item.source, Path) and stamp(item) != before:
            raise InputError(f"{item.label} changed while it was being read. Try again once it is saved.")


def _loader() -> list[int]:
    """Changes when asksales is upgraded, so that no file stays read by older rules."""
    return sorted(path.stat().st_mtime_ns for path in Path(cache.__file__).parent.glob("*.py"))


def _digest(value: Any) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()[:16]
