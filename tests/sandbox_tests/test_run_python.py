"""`run_python` through the whole team and a real container, with a scripted model."""

import io
from pathlib import Path

import pandas as pd
import pytest
from scripted import call
from team import SALES, ask, query, sales_file, team

from asksales.errors import BadArgument, CannotAnswer
from asksales.tools import query as typed_query
from asksales.tools.context import Context
from asksales.tools.python import run_python

SUPERSTORE = Path(__file__).resolve().parents[3] / "shared/eval/data/superstore.csv"
QUESTION = "What is the correlation between quantity and revenue?"
EXTRACT = {"df": {"by": ["quantity", "revenue"], "list_rows": True}}
RIGHT = "result = {'correlation': df.quantity.corr(df.revenue)}"
CORRELATION = pd.read_csv(io.StringIO(SALES))[["quantity", "revenue"]].corr().iloc[0, 1]


def python(code, inputs=EXTRACT):
    return call("run_python", code=code, inputs=inputs)


def correlate(*executor):
    return ask(QUESTION, executor=list(executor), writer=[f"The correlation is {CORRELATION:.2f}."])


def last_request(server, agent):
    return [request for request in server.requests if request.agent == agent][-1].text


@pytest.fixture
def context(request):
    catalog = getattr(request, "param", None)
    if catalog:
        Path("catalog.yaml").write_text(catalog)
    with team(settings={"catalog": catalog and "catalog.yaml"}) as (assistant, _):
        yield Context(assistant.view, assistant.settings.today, assistant.settings)


def test_a_bug_goes_back_to_the_executor_which_fixes_it(engine):
    answer, server = correlate(python("result = df.qty.corr(df.revenue)"), python(RIGHT))
    assert answer.status == "answered"
    assert answer.result.rows == [[pytest.approx(CORRELATION)]]
    assert "Generated Python code" in answer.to_json()["notes"][0]
    assert "no attribute 'qty' (line 1" in last_request(server, "executor")
    assert RIGHT in last_request(server, "reviewer")
    assert any("inputs" in str(request.body.get("tools")) for request in server.requests)


@pytest.mark.skipif(not SUPERSTORE.exists(), reason="needs the evaluation data")
def test_a_correlation_on_real_data(engine):
    rows = pd.read_csv(SUPERSTORE, encoding="latin-1")
    expected = rows.Discount.corr(rows.Profit)
    inputs = {"df": {"by": ["discount", "profit"], "list_rows": True}}
    answer, _ = ask(
        "How does discount correlate with profit?",
        data=SUPERSTORE,
        executor=[python(f"result = df.{name}.corr(df.profit)", inputs) for name in ("Discount", "discount")],
        writer=[f"The correlation is {expected:.2f}."],
    )
    assert answer.result.rows == [[pytest.approx(expected)]]
    assert f"{expected:.2f}" in answer.text


def test_code_reads_earlier_evidence_and_draws(engine):
    code = "e1.plot.bar(x='region')\nresult = e1.set_index('region').revenue.rank()"
    answer, _ = ask(executor=[[query(), python(code, {})]], writer=["East is larger."])
    assert answer.result.rows == [["East", 2], ["West", 1]]
    assert answer.result.chart.startswith(b"\x89PNG")


def test_typed_in_data_is_never_presented():
    attempts = [python(f"df = pd.DataFrame({{'x': [1, 2, {n}]}})\nresult = df.x.mean()") for n in range(3, 12)]
    answer, _ = correlate(*attempts)
    assert (answer.status, answer.stop_reason, answer.result) == ("stopped", "max_code_runs", None)
    assert "types in its own data" in answer.text


def test_without_docker_the_question_is_declined(no_engine):
    answer, _ = correlate(python(RIGHT))
    assert answer.status == "declined"
    assert "Install and start Docker" in answer.text


@pytest.mark.parametrize(
    "context",
    ["policy: {rows: [{field: region, values: [East]}], masked: [product], hidden: [quantity]}"],
    indirect=True,
)
def test_an_extract_is_under_the_access_policy(engine, context):
    inputs = {"df": {"by": ["order_date", "product", "revenue"], "list_rows": True}}
    result = run_python({"code": "result = df.assign(year=df.order_date.dt.year)", "inputs": inputs}, context)
    assert sorted((row[3], row[2]) for row in result.rows) == [(2023, 400), (2024, 500), (2024, 700)]
    assert not {"Anvil", "Bolt"} & {row[1] for row in result.rows}
    with pytest.raises(BadArgument, match="no field or metric 'quantity'"):
        run_python({"code": RIGHT, "inputs": EXTRACT}, context)


def test_code_may_not_add_currencies(engine):
    data = sales_file("currency,revenue\nUSD,100\nJPY,100\nUSD,5\n")
    inputs = {"df": {"by": ["revenue"], "list_rows": True}}
    attempts = [python(f"result = {rows}.revenue.sum()", inputs) for rows in ("df", "df.groupby('currency')")]
    answer, _ = ask("Total revenue", data=data, executor=attempts, writer=["There are two currencies."])
    assert answer.result.rows == [["JPY", 100], ["USD", 105]]


def test_an_extract_is_whole_or_refused(context, monkeypatch):
    with pytest.raises(BadArgument, match="arbitrary sample"):
        run_python({"code": RIGHT, "inputs": {"df": EXTRACT["df"] | {"limit": 3}}}, context)
    monkeypatch.setattr(typed_query, "MAX_ROWS", 5)
    with pytest.raises(CannotAnswer, match="more than 5 rows"):
        run_python({"code": RIGHT, "inputs": EXTRACT}, context)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"inputs": EXTRACT}, "code"),
        ({"code": RIGHT, "inputs": {"df": "e7"}}, "no evidence 'e7'"),
        ({"code": RIGHT, "inputs": {"my rows": EXTRACT["df"]}}, "variable name"),
        ({"code": RIGHT, "inputs": {"df": {"fields": ["revenue"]}}}, "no argument 'fields'"),
    ],
)
def test_bad_arguments_are_named(context, arguments, message):
    with pytest.raises(BadArgument, match=message):
        run_python(arguments, context)
