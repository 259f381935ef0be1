import os
import sqlite3
import subprocess
import sys
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from pathlib import Path

import duckdb
import pandas as pd
import pytest
import sqlalchemy as sa
from catalog_helpers import TODAY, files, opened, split, total
from hypothesis import given
from hypothesis import strategies as st

from asksales.data import understanding
from asksales.data.database import DRIVERS, open_file, open_server
from asksales.data.sample import write_sample
from asksales.data.source import open_view
from asksales.data.text import fold, snake
from asksales.errors import InputError, ServiceError
from asksales.settings import load_settings


def test_fold():
    assert fold("São  Paulo") == fold("SAO-PAULO") == fold("ｓａｏ ｐａｕｌｏ")
    assert fold("กิน") != fold("กน")


@given(st.text())
def test_any_header_becomes_a_name(header):
    assert snake(header).isidentifier()


def test_the_sample_runs_to_today_and_speaks_chinese():
    view = opened(today=TODAY)
    assert view.is_sample
    assert view.date_range(view.catalog.date) == (date(2022, 1, 1), TODAY)
    assert set(map(tuple, view.find(["华东", "华东区", "华东地区", "east china"]).values())) == {
        (("region", "East China"),)
    }
    assert len(split(view, "region", "target")) == 6
    assert view.catalog.doubts == {}
    assert view.notes == ()


def test_the_sample_is_seeded_and_has_new_and_lost_customers():
    for name, seed in (("a.csv", 1), ("b.csv", 1), ("c.csv", 2)):
        write_sample(Path(name), TODAY, 5000, seed)
    a, b, c = (
        pd.read_csv(name).pipe(lambda f: f.sort_values(list(f), ignore_index=True))
        for name in ("a.csv", "b.csv", "c.csv")
    )
    assert len(a) == 5000
    assert a.equals(b)
    assert not a.equals(c)
    before, after = (set(a[a.order_date.str.startswith(year)].customer_name) for year in ("2023", "2024"))
    assert before - after
    assert after - before


def test_lookup():
    view = files(
        sales="rep,country,code,amount\nAnn Müller,Austria,X-1,1\nBo O'Brien; --,Australia,X-2,2\n张伟明,Peru,X-3,3"
    )
    assert view.find(["ann muller", "x-2", "Austri", "?"]) == {
        "ann muller": [("rep", "Ann Müller")],
        "x-2": [("code", "X-2")],
    }
    assert view.containing("brien") == [("rep", "Bo O'Brien; --")]
    assert view.containing("伟明") == [("rep", "张伟明")]
    assert view.containing("an") == view.containing("x") == []
    assert [value for _, value, _ in view.near("Autsralia", "country")] == ["Australia", "Austria"]
    for slip in ("Autsralia", "Australi", "Austrralia", "Australya", "uAstralia"):
        assert view.one_off(slip) == [("country", "Australia")]
    assert view.one_off("Australia") == view.one_off("Autsrallia") == []


def test_values_beyond_the_index_are_found_in_the_source(monkeypatch):
    monkeypatch.setattr("asksales.data.view.IDENTIFIERS", 2)
    monkeypatch.setattr("asksales.data.view.FILE_VALUES", 1)
    view = files(sales="order_id,city,amount\nA-1,Bonn,1\nA-2,Lyon,1\nA-3,Nice,1")
    assert view.find(["a-3", "nice", "a-4"]) == {"a-3": [("order", "A-3")], "nice": [("city", "Nice")]}


def test_threads_share_a_view():
    view = opened(today=TODAY)
    with ThreadPoolExecutor(8) as pool:
        totals = list(
            pool.map(lambda _: total(view, "units", filters=[{"field": "region", "values": ["华东"]}]), range(16))
        )
    assert len(set(totals)) == 1


def make_sqlite(rows):
    with closing(sqlite3.connect("shop.db")) as connection:
        connection.executescript(f"CREATE TABLE IF NOT EXISTS sales (city, amount); INSERT INTO sales VALUES {rows}")


def test_inference_is_cached_until_the_source_changes(monkeypatch):
    make_sqlite("('Bonn', 1)")
    first = opened("shop.db")
    assert first.find(["lyon"]) == {}
    with monkeypatch.context() as patch:
        patch.delattr(understanding, "understand")
        assert opened("sqlite:///shop.db").definition == first.definition
    make_sqlite("('Lyon', 2)")
    second = opened("shop.db")
    assert second.find(["lyon"]) == {"lyon": [("city", "Lyon")]}
    assert second.fingerprint != first.fingerprint


@pytest.fixture(params=["sqlite", "duckdb", "POSTGRESQL", "MYSQL"])
def database(request):
    """Where a database is, and a function that writes to it."""
    if request.param == "sqlite":
        url = sa.make_url("sqlite:///shop.db")
    elif request.param == "duckdb":
        url = sa.make_url("duckdb:///shop.duckdb")
    elif address := os.environ.get(f"ASKSALES_TEST_{request.param}"):
        url = sa.make_url(address)
        url = url.set(drivername=DRIVERS[url.get_backend_name()])
    else:
        pytest.skip("needs the servers of .ci/databases")

    def execute(target, *statements):
        engine = sa.create_engine(target, isolation_level="AUTOCOMMIT" if url.host else None, poolclass=sa.NullPool)
        with engine.begin() as connection:
            for statement in statements:
                connection.execute(sa.text(statement))

    own = url.set(database=f"catalog_{uuid.uuid4().hex}") if url.host else url
    if url.host:
        execute(url, f"CREATE DATABASE {own.database}")
    execute(
        own,
        "CREATE TABLE customers (id INTEGER PRIMARY KEY, first_name VARCHAR(9), last_name VARCHAR(9), email TEXT)",
        "CREATE TABLE sales (order_id INTEGER, buyer INTEGER, date_key INTEGER, city VARCHAR(9), quantity INTEGER, "
        "price NUMERIC(9, 2), discount FLOAT4, cost DOUBLE PRECISION, freight NUMERIC(9, 2), "
        "FOREIGN KEY (buyer) REFERENCES customers (id))",
        "CREATE TABLE targets (city VARCHAR(9), year INTEGER, month VARCHAR(9), target INTEGER)",
        "INSERT INTO customers VALUES (1, 'Ann', 'Lee', 'a@example.org'), (2, 'Bo', NULL, NULL)",
        "INSERT INTO sales VALUES (1, 1, 20240131, 'Paris', 2, 50, 0.2, 60, 5), "
        "(1, 1, 20240131, 'Paris', 1, 10, NULL, 6, 5), (2, 2, 20240201, 'paris', 1, 7, 0, 4, 1), "
        "(3, 2, 20240229, '', 1, 3, 0, 2, 1)",
        "INSERT INTO targets VALUES ('Paris', 2024, 'Jan', 80), ('Lyon', 2024, 'Feb', 20)",
    )
    yield own
    if url.host:
        execute(url, f"DROP DATABASE {own.database}" + (" WITH (FORCE)" if request.param == "POSTGRESQL" else ""))


def test_inference_and_policy_on_each_engine(database):
    url = database.render_as_string(hide_password=False)
    with opened(url) as view:
        assert split(view, "customer") == {"Ann Lee": 90, "Bo": 10}
        assert {(city or "").lower(): value for city, value in split(view, "city").items() if value} == {
            "paris": 97,
            "": 3,
        }
        assert (total(view, "freight"), total(view, "profit")) == (7, 28)
        assert total(view, "target", period={"unit": "month", "year": 2024, "number": 1}) == 80
        assert view.near("Ann Le")[0][1] == "Ann Lee"
    with opened(url, catalog="policy: {masked: customer, rows: [{field: city, values: Paris}]}") as view:
        assert sorted(split(view, "customer").items()) == [("customer 1", 90), ("customer 2", 7)]
        assert total(view, "target") == 80


def test_connections_cannot_write_and_time_out(database):
    if database.host:
        connection = open_server(database, 0.2)
    else:
        connection = open_file(Path(database.database), database.drivername, "shop", 0.2)
    with pytest.raises(ServiceError, match=r"(?i)read.?only"):
        connection.run(sa.text("DELETE FROM targets"))
    endless = "SELECT sum(" + " + ".join(f"t{n}.cost" for n in range(20)) + ") FROM "
    with pytest.raises(ServiceError, match="ASKSALES_STATEMENT_TIMEOUT"):
        connection.run(sa.text(endless + " CROSS JOIN ".join(f"sales t{n}" for n in range(20))))
    assert connection.run(sa.text("SELECT count(*) FROM targets")) == [(2,)]
    connection.close()


def test_no_message_holds_the_password(database):
    if not database.host:
        pytest.skip("a file has no password")
    with pytest.raises(ServiceError) as error:
        opened(database.set(password="wr0ng/pass").render_as_string(hide_password=False))
    assert "wr0ng" not in str(error.value)
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (["postgresql://ann:s3@cret@db.invalid/shop"], "%40"),
        (["postgresql://ann:s3cret@db.invalid:port/shop"], "cannot be read"),
        (["oracle://ann:s3cret@db.invalid/shop"], "not supported"),
        (["sqlite:///missing.db"], "no SQLite or DuckDB database"),
        (["a.csv", "postgresql://ann:s3cret@db.invalid/shop"], "alone"),
    ],
)
def test_bad_sources_are_refused_before_connecting(data, message):
    with pytest.raises(InputError, match=message) as error:
        opened(*data)
    assert "cret" not in str(error.value)
    assert not Path("missing.db").exists()


def test_a_schema_and_a_view_can_be_named():
    with duckdb.connect("shop.duckdb") as connection:
        connection.execute("CREATE SCHEMA marts; CREATE VIEW marts.sales AS SELECT 5 AS amount")
    with pytest.raises(InputError, match="marts"):
        opened("shop.duckdb")
    assert total(opened("duckdb:///shop.duckdb?schema=marts")) == 5


@pytest.mark.parametrize(
    "value", ["O'Neil'); --", "\\' $1 ?", "a\nb\0", "华东", "", -3, 2**63, 0.1, 1e300, True, date.min]
)
def test_duckdb_gets_each_value_unchanged(value):
    with open_view([], load_settings({})) as view:
        ((found,),) = view.run(sa.select(sa.literal(value)))
    assert (found, type(found)) == (value, type(value))


def test_a_cached_query_does_not_import_pandas():
    ask = "import asksales, sys; asksales.Assistant().query({'metrics': ['units'], 'limit': 3, 'by': ['city']})"
    for _ in ("cold", "cached"):
        done = subprocess.run([sys.executable, "-c", f"{ask}; print('pandas' in sys.modules)"], capture_output=True)
    assert done.stdout.strip() == b"False", done.stderr
