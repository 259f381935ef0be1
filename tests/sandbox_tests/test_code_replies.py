"""How a `result` becomes a table, and which replies the host accepts."""

import base64
import json
import pickle

import numpy as np
import pandas as pd
import pytest
from pydantic import ValidationError

from asksales.sandbox import harness
from asksales.sandbox.reply import Reply

SALES = pd.DataFrame({"region": ["E", "W", "W"], "year": [2023, 2023, 2024], "amount": [1.0, 2.0, 4.0]})


@pytest.mark.parametrize(
    ("result", "columns", "labels", "rows"),
    [
        (np.float64(0.5), ["result"], 0, [[0.5]]),
        ("West", ["result"], 0, [["West"]]),
        (pd.Timestamp("2024-03-01"), ["result"], 0, [["2024-03-01"]]),
        ({"r": np.float32(0.5), "n": np.int64(3), "p": np.inf}, ["r", "n", "p"], 0, [[0.5, 3, None]]),
        ({"x": [1, 2], "y": ["a", None]}, ["x", "y"], 0, [[1, "a"], [2, None]]),
        (np.array([1, 2]), ["result"], 0, [[1], [2]]),
        (SALES[SALES.amount > 2], ["region", "year", "amount"], 0, [["W", 2024, 4.0]]),
        (SALES.groupby("year").amount.sum(), ["year", "amount"], 1, [[2023, 3.0], [2024, 4.0]]),
        (pd.Series([5], index=[2025]), ["label", "result"], 1, [[2025, 5]]),
        (pd.Series([5], index=pd.PeriodIndex(["2024Q1"], freq="Q")), ["label", "result"], 1, [["2024Q1", 5]]),
        (SALES.groupby("region").agg({"amount": ["max"]}), ["region", "amount_max"], 1, [["E", 1.0], ["W", 4.0]]),
    ],
)
def test_a_result_becomes_a_table(result, columns, labels, rows):
    reply = Reply.model_validate_json(json.dumps(harness.run("", {"result": result})))
    assert (reply.columns, reply.labels, reply.rows) == (columns, labels, rows)


@pytest.mark.parametrize(
    "reply",
    [
        pickle.dumps({"columns": ["a"], "rows": [[1]]}),
        '{"columns": ["a"], "rows": [[1, 2]]}',
        '{"columns": ["a", "a"], "rows": [[1, 2]]}',
        '{"columns": ["a"], "rows": [[{"b": 1}]]}',
        '{"columns": ["a"], "rows": [[NaN]]}',
        '{"file": "../chart.png"}',
        json.dumps({"chart": base64.b64encode(b"<svg/>").decode()}),
    ],
)
def test_anything_but_a_table_and_a_png_is_rejected(reply):
    with pytest.raises(ValidationError):
        Reply.model_validate_json(reply)
