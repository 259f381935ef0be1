"""Small sources written out in a test, and typed queries on them."""

import sqlite3
import textwrap
from contextlib import closing
from datetime import date
from pathlib import Path

from asksales.data.source import open_view
from asksales.settings import load_settings
from asksales.tools.context import Context
from asksales.tools.query import run_query
from asksales.tools.request import Query

TODAY = date(2025, 6, 30)


def opened(*data, catalog=None, **flags):
    if catalog is not None:
        flags["catalog"] = Path("catalog.yaml")
        flags["catalog"].write_text(textwrap.dedent(catalog), encoding="utf-8")
    return open_view(data, load_settings(flags))


def write(**tables):
    """One CSV file for each table, in the test's own folder."""
    for name, text in tables.items():
        Path(f"{name}.csv").write_text(textwrap.dedent(text).strip() + "\n", encoding="utf-8")
    return [f"{name}.csv" for name in tables]


def files(catalog=None, **tables):
    return opened(*write(**tables), catalog=catalog)


def sqlite(script, **flags):
    with closing(sqlite3.connect("shop.db")) as connection:
        connection.executescript(script)
    return opened("shop.db", **flags)


def result(view, *metrics, **request):
    return run_query(Query(metrics=list(metrics), **request), Context(view, TODAY, load_settings({})))


def total(view, metric="revenue", **request):
    return result(view, metric, **request).rows[0][0]


def split(view, by, metric="revenue", **request):
    return {row[0]: row[-1] for row in result(view, metric, by=[by], **request).rows}


def concepts(view):
    return {field.column: field.concept for field in view.catalog.fields if field.concept}
