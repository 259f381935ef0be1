"""The manual's examples run on the sample data, and it names every argument and function."""

import json
import re
from pathlib import Path

from query_engines import Asker

from asksales.data.source import open_view
from asksales.settings import load_settings
from asksales.tools.names import ARITY
from asksales.tools.request import Query

MANUAL = (Path(__file__).parents[2] / "docs" / "queries.md").read_text("utf-8")


def test_the_examples_run():
    examples = [json.loads(block) for block in re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL)]
    periods = [{"metrics": ["units"], "period": json.loads(text)} for text in re.findall(r"\| `(\{.*?\})`", MANUAL)]
    assert examples and periods
    with open_view([], load_settings({"today": "2026-05-20"})) as view:
        for arguments in examples + periods:
            assert Asker(view, "2026-05-20")(*arguments.pop("metrics", []), **arguments).rows


def test_nothing_is_missing_from_it():
    names = [*Query.model_fields, *filter(str.isidentifier, ARITY)]
    assert [name for name in names if not re.search(rf"`{name}[`(]", MANUAL)] == []
