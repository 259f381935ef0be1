"""What code writes about each shape of result."""

import string

import pytest
from team import SALES, TODAY, YEAR, sales_file

from asksales import Assistant
from asksales.agents.phrases import all_phrases, phrases_for
from asksales.agents.sentences import finding
from asksales.tools.evidence import Call
from asksales.tools.functions import run_call

EAST, WEST = ([{"field": "region", "values": [name]}] for name in ("East", "West"))


def written(language="en", tool="query_sales", data=SALES, **arguments):
    usual = {"metrics": ["revenue"]} if tool == "query_sales" else {}
    with Assistant(sales_file(data), today=TODAY) as assistant:
        context = assistant.context()
        return finding(run_call(Call(tool, usual | {"period": YEAR} | arguments), context), context, language)


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        ({}, "Revenue in 2024 was 1,800.00."),
        ({"metrics": ["orders", "avg(revenue)"]}, "Orders in 2024 came to 4. Average revenue was 450.00."),
        ({"by": ["region"]}, "East had the highest revenue in 2024, at 1,200.00. Next came West (600.00)."),
        ({"by": ["region"], "limit": 1, "ascending": True}, "West had the lowest revenue in 2024, at 600.00."),
        ({"by": ["region"], "limit": 1, "skip": 1}, "West was number 2 by revenue in 2024, at 600.00."),
        ({"by": ["region"], "metrics": ["orders"]}, "East and West tied for first on orders in 2024, at 2."),
        ({"by": ["region"], "metrics": []}, "There are 2: East and West."),
        ({"filters": [*EAST, {"field": "quantity", "op": ">", "values": [1]}]}, "Revenue was 700.00."),
        ({"part": EAST}, "Revenue for East in 2024 was 1,200.00. That is 66.7% of the total of 1,800.00."),
        (
            {"filters": WEST, "versus": EAST},
            "Revenue for West in 2024 was 600.00. That is 50.0%, or 600.00, below East (1,200.00).",
        ),
        (
            {"filters": WEST, "compare": "year_before"},
            "Revenue for West in 2024 was 600.00. That is down 33.3%, or 300.00, on 2023 (900.00).",
        ),
        (
            {"grain": "quarter"},
            "Revenue went from 700.00 in Q1 2024 to 150.00 in Q4 2024. "
            "The high was in Q2 2024 (950.00) and the low in Q3 2024 (0.00).",
        ),
        (
            {"tool": "analyze", "kind": "why", "by": ["region"]},
            "Revenue rose by 500.00 (38.5%), from 1,300.00 to 1,800.00. "
            "The change was led by East (+800.00). West (-300.00) moved the other way.",
        ),
        (
            {"language": "zh", "filters": WEST, "compare": "year_before"},
            "2024年 West 的销售额为 600.00。较 2023年（900.00）下降 300.00，即 33.3%。",
        ),
    ],
)
def test_the_finding(arguments, text):
    found = written(data=SALES.replace("2023-03-10", "2023-01-01"), **arguments)
    assert found.phrases.paragraph([found.headline, *found.details]) == text


def test_a_year_that_has_only_begun_is_not_called_a_slump():
    data = SALES.replace("2023-03-10", "2023-01-01") + "7,2025-01-03,East,Bolt,1,10\n"
    found = written(data=data, grain="year", period=None)
    assert found.headline == "Revenue went from 1,300.00 in 2023 to 1,800.00 in 2024."
    assert found.notes
    assert found.text.endswith(found.notes[-1])


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("kind", ["why", "bridge", "attainment", "customers", "retention", "concentration", "review"])
def test_each_analysis_has_a_finding_of_its_own(kind, language):
    with Assistant() as assistant:
        context = assistant.context()
        found = finding(run_call(Call("analyze", {"kind": kind}), context), context, language)
    words = {
        "attainment": "target 目标",
        "customers": "new 新客户",
        "retention": "retention 留存",
        "concentration": "top 前",
    }
    assert any(word in found.headline for word in words.get(kind, "from 从").split())


def test_every_language_has_every_sentence_with_the_same_blanks():
    def blanks(phrases):
        parse = string.Formatter().parse
        return {name: {part[1] for part in parse(text)} - {None} for name, text in phrases.sentences.items()}

    assert len(all_phrases()) > 1
    assert all(blanks(phrases) == blanks(phrases_for("en")) for phrases in all_phrases())
