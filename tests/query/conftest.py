"""Each test that takes `load` or `shop` runs on every engine. A server's URL comes from its variable."""

import os

import pytest
from query_engines import SERVERS, Asker, stored
from query_shop import CATALOG, TODAY, make_shop

from asksales.data.database import open_file, open_server, parse_url
from asksales.data.definition import Definition
from asksales.data.source import open_view
from asksales.data.view import View
from asksales.settings import load_settings


@pytest.fixture(scope="session", params=["duckdb", "sqlite", *SERVERS])
def engine(request):
    if request.param in SERVERS and not os.environ.get(SERVERS[request.param]):
        pytest.skip(f"{SERVERS[request.param]} is not set")
    return request.param


@pytest.fixture
def load(engine, tmp_path):
    """Stores tables, each given as a header and rows, and opens them as a user would: the catalog is inferred."""
    views = []

    def load(today="2027-01-04", catalog=None, **tables):
        flags = {}
        if catalog:
            flags["catalog"] = tmp_path / "catalog.yaml"
            flags["catalog"].write_text(catalog)
        views.append(open_view([stored(engine, tables, tmp_path)], load_settings(flags)))
        return Asker(views[-1], today)

    yield load
    for view in views:
        view.close()


@pytest.fixture(scope="session")
def shop_view(engine, tmp_path_factory):
    source = stored(engine, make_shop(), tmp_path_factory.mktemp("shop"))
    database = open_server(parse_url(source), 60) if engine in SERVERS else open_file(source, engine, "shop", 60)
    with View(database, Definition(CATALOG)) as view:
        yield view


@pytest.fixture
def shop(shop_view):
    return Asker(shop_view, TODAY)
