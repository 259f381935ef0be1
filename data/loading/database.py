"""Reads every input into one DuckDB file."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import duckdb

from ...settings import Settings
from .inputs import Input


@dataclass
class Report:
    notes: list[str] = field(default_factory=list)
    formats: list[tuple[str, str, str]] = field(default_factory=list)
    column_notes: list[tuple[str, str, str]] = field(default_factory=list)
    doubts: list[tuple[str, str, str]] = field(default_factory=list)


def build_database(inputs: Sequence[Input], path: Path, settings: Settings, progress: bool) -> Report:
    import chardet
    import pandas as pd

    with duckdb.connect(path) as db:
        for item in inputs:
            if not isinstance(item.source, Path):
                frame = item.source
            elif item.kind == "workbook":
                frame = pd.read_excel(item.source, keep_default_na=False, na_values=[""])
            elif item.kind == "parquet":
                frame = pd.read_parquet(item.source)
            elif item.kind == "json":
                frame = pd.read_json(item.source, lines=True)
            else:
                raw = item.source.read_bytes()
                found = chardet.detect(raw, include_encodings=["utf-8", "cp1252", "gb18030"], max_bytes=len(raw))
                frame = pd.read_csv(item.source, encoding=found["encoding"], keep_default_na=False, na_values=[""])
            frame = frame.rename(columns=str.strip)
            for name in frame.columns:
                if "date" in name.lower() or "日期" in name:
                    frame[name] = pd.to_datetime(frame[name])
            db.from_df(frame).create('"' + item.name + '"')
    return Report()
