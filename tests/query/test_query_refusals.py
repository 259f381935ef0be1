"""Bad arguments get one line that says how to mend them."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest
from query_engines import Asker, stored, where
from query_shop import CATALOG, TODAY, make_shop

from asksales.data.catalog import Metric
from asksales.data.database import open_file
from asksales.data.definition import Definition
from asksales.data.view import View
from asksales.errors import Ambiguous, BadArgument, CannotAnswer
from asksales.tools.evidence import Call
from asksales.tools.functions import FUNCTIONS, run_call
from asksales.tools.request import Analysis, Query

YEAR = {"year": 2024}


@pytest.fixture(scope="module")
def with_catalog(tmp_path_factory):
    database = open_file(stored("sqlite", make_shop(), tmp_path_factory.mktemp("shop")), "sqlite", "shop", 60)
    yield lambda **changes: Asker(View(database, Definition(replace(CATALOG, **changes))), TODAY)
    database.close()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"metrics": ["revenu"]}, "Nearest: revenue"),
        ({"by": ["Outlet"]}, "Nearest: channel"),
        ({"by": ["month"]}, "set grain"),
        ({"metrics": ["customer"]}, r"count\(customer\)"),
        ({"metrics": ["mean(price)"]}, "no function mean"),
        ({"metrics": ["sum(segment)"]}, "needs a number"),
        ({"metrics": ["sum(orders)"]}, "no value on one row"),
        ({"metrics": ["percentile(price, 90)"]}, "from 0 to 1"),
        ({"metrics": ["corr(price)"]}, "takes 2 arguments"),
        ({"metrics": ["1234"]}, "reads nothing"),
        ({"metrics": ["revenue; DROP TABLE orders"]}, "Cannot read"),
        ({"metrics": ["price.__class__"]}, "Cannot read"),
        ({"metrics": ["1+" * 300 + "units"]}, "at most 500"),
        ({"metrics": ["growth(revenue)"]}, "by themselves"),
        ({"metrics": []}, "needs metrics or by"),
        ({"by": ["sum(price)"]}, "over many rows"),
        ({"by": ["1"]}, "names none"),
        ({"group_by": ["segment"]}, "Valid: by, filters"),
        ({"limit": 0}, "limit"),
        ({"skip": -1}, "skip"),
        ({"period": {"quarter": 3}}, "Valid: unit"),
        ({"period": {"unit": "quarter", "year": 2024, "number": 5}}, "no quarter number 5"),
        ({"filters": [where("category", "Tols")]}, "Nearest: 'Tools'"),
        ({"filters": [where("category", "Toys", "Zzz", op="not_in")]}, "no value 'Zzz'"),
        ({"filters": [where("category", "Web")]}, "a value of channel"),
        ({"filters": [where("product", "%", op="contains")]}, "no value '%'"),
        ({"filters": [where("order", 999)]}, "no value 999"),
        ({"filters": [where("category")]}, "one value or more"),
        ({"filters": [where("price", 1, op="between")]}, "two values"),
        ({"filters": [where("price", "cheap", op="<")]}, "plain number"),
        ({"filters": [where("price", "nan", op="<")]}, "plain number"),
        ({"filters": [where("ordered", "2024")]}, "a date such as"),
        ({"filters": [where("product", members_of="e7")]}, "no evidence 'e7'"),
        ({"filters": [where("product", members_of={"by": ["segment"]})]}, "must have product in by"),
        ({"compare": "previous"}, "needs a period"),
        ({"compare": "year_before", "grain": "month", "filters": [where("year(ordered)", 2024)]}, "as period"),
        ({"compare": "previous", "period": YEAR, "versus": [where("channel", "Web")]}, "Make two"),
        ({"by": ["segment"], "order_by": "change(revenue)"}, "needs compare"),
        ({"by": ["segment"], "within": ["channel"], "limit": 1}, "must also be in by"),
        ({"by": ["segment"], "within": ["segment"], "limit": 1}, "something to rank"),
        ({"share": True}, "in part"),
        ({"metrics": ["margin"], "by": ["segment"], "share": True}, "has none"),
        ({"date": "segment", "period": YEAR}, "Date fields: ordered, shipped"),
    ],
)
def test_a_bad_argument_is_refused_before_and_when_running(with_catalog, arguments, message):
    ask, arguments = with_catalog(), {"metrics": ["revenue"], **arguments}
    metrics = arguments.pop("metrics")
    for attempt in (ask, ask.describe):
        with pytest.raises(BadArgument, match=message):
            attempt(*metrics, **arguments)
    assert not ask.context.evidence


def test_arguments_that_are_no_object_and_an_unknown_function(with_catalog):
    with pytest.raises(BadArgument, match="dictionary"):
        run_call(Call("query_sales", None), with_catalog().context)
    with pytest.raises(BadArgument, match="query_sales, analyze, run_python"):
        run_call(Call("sql", {}), with_catalog().context)


def test_a_doubt_is_raised_only_where_its_field_is_used(with_catalog):
    ask = with_catalog(doubts={"discount": "Is the discount a rate?"})
    assert ask("units").rows
    with pytest.raises(Ambiguous, match="a rate"):
        ask("margin")
    with pytest.raises(Ambiguous, match="Day or month"):
        with_catalog(doubts={"ordered": "Day or month first?"})("units", grain="year")


def test_metrics_that_define_each_other(with_catalog):
    with pytest.raises(BadArgument, match="in terms of itself"):
        with_catalog(metrics=(Metric("a", "b + 1"), Metric("b", "sum(a)")))("a")


def test_a_period_without_dates(with_catalog):
    with pytest.raises(CannotAnswer, match="no date"):
        with_catalog(dates={})("units", period=YEAR)


def test_a_date_without_a_time_has_no_hour(with_catalog):
    with pytest.raises(CannotAnswer, match="no time of day"):
        with_catalog()("units", by=["hour(shipped)"])


def test_a_result_past_the_limit_is_refused_and_not_cut(with_catalog, monkeypatch):
    monkeypatch.setattr("asksales.tools.query.MAX_ROWS", 300)
    assert len(with_catalog()("units", by=["order"]).rows) == 300
    monkeypatch.setattr("asksales.tools.query.MAX_ROWS", 299)
    with pytest.raises(CannotAnswer, match="more than 299 rows"):
        with_catalog()("units", by=["order"])


def test_the_schemas_offer_every_argument_and_stay_short():
    offered = {schema["name"]: set(schema["parameters"]["properties"]) for schema in FUNCTIONS}
    assert offered["query_sales"] == set(Query.model_fields) - {"rank_blanks"}
    assert offered["analyze"] <= set(Analysis.model_fields)
    assert len(json.dumps(FUNCTIONS, separators=(",", ":"))) < 4000


def test_the_query_path_does_not_import_pandas():
    script = "import sys, asksales.tools.functions; print(sorted({'pandas', 'pyarrow', 'docker'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"
