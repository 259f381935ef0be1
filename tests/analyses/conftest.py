"""A test that takes `study` runs on every engine; one that takes `study_files` runs on CSV files."""

import csv
import os
from datetime import date

import pytest
from query.query_engines import SERVERS, stored

from asksales.data.source import open_view
from asksales.settings import load_settings
from asksales.tools.context import Context
from asksales.tools.evidence import Call
from asksales.tools.functions import describe_call, run_call


@pytest.fixture
def analyst(tmp_path):
    """Opens data as a user would, and gives a function that calls `analyze` on it."""
    views = []

    def analyst(data, today="2025-06-15", catalog=None):
        if catalog:
            (tmp_path / "catalog.yaml").write_text(catalog)
        settings = load_settings({"catalog": catalog and tmp_path / "catalog.yaml", "today": today})
        views.append(open_view(data, settings))
        context = Context(views[-1], date.fromisoformat(today), settings)

        def analyze(kind, **arguments):
            call = Call("analyze", {"kind": kind, **arguments})
            assert describe_call(call, context)
            return run_call(call, context).result

        return analyze

    yield analyst
    for view in views:
        view.close()


@pytest.fixture(params=["duckdb", "sqlite", *SERVERS])
def study(request, analyst, tmp_path):
    if request.param in SERVERS and not os.environ.get(SERVERS[request.param]):
        pytest.skip(f"{SERVERS[request.param]} is not set")
    return lambda **tables: analyst([stored(request.param, tables, tmp_path)])


@pytest.fixture
def study_files(analyst, tmp_path):
    def study_files(today="2025-06-15", catalog=None, **tables):
        for name, (header, *rows) in tables.items():
            with (tmp_path / f"{name}.csv").open("w", newline="") as file:
                csv.writer(file).writerows([header.split(), *rows])
        return analyst([tmp_path / f"{name}.csv" for name in tables], today, catalog)

    return study_files
