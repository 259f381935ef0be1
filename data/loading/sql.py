"""Quoting for DuckDB. Binding a parameter would import pandas, which takes longer than loading a small file."""

import glob
import os
from pathlib import Path


def literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def location(path: Path) -> str:
    """A path as DuckDB wants it: UTF-8 whatever the locale."""
    return os.fsencode(path).decode(errors="replace")


def file_pattern(path: Path) -> str:
    """DuckDB's readers take a glob, and `sales [1].csv` must match only itself."""
    return literal(glob.escape(location(path)))
