from datetime import date
from pathlib import Path

import pytest

from asksales.errors import InputError
from asksales.runs.questions import read_questions


def read(name, content, encoding="utf-8"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(content.encode(encoding))
    return read_questions(Path(name))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_text_as_editors_save_it(encoding, end):
    lines = ["# Monday's report", "上季度华东区销售额前五的产品", "", "  #1 product by revenue "]
    questions = read("q.TXT", end.join(lines), encoding)
    assert [question.text for question in questions] == [lines[1], "#1 product by revenue"]


@pytest.mark.parametrize(
    "content",
    [
        'id,question\n7,"Revenue, by region"\n',
        "ID;Question;today\n7;Revenue, by region;\n;;\n",
        "\nquestion\tid\nRevenue, by region\t7",
        "Question\nRevenue, by region\n",
    ],
)
def test_csv_as_spreadsheets_save_it(content):
    assert [(question.text, question.problem) for question in read("q.csv", content)] == [("Revenue, by region", None)]


def test_json_lines_have_ids_dates_and_sources_beside_the_file(tmp_path):
    (question,) = read("in/q.jsonl", '{"id": 3, "question": "Units", "today": "2024-05-01", "source": "s.csv", "a": 1}')
    assert (question.id, question.today, question.extras) == ("3", date(2024, 5, 1), {"a": 1})
    assert question.sources == (str(tmp_path / "in" / "s.csv"),)


def test_ids_survive_an_edit_and_repeats_get_their_own():
    before = [question.id for question in read("q.txt", "Units\nRevenue\nUnits")]
    after = [question.id for question in read("q.txt", "Profit\nUnits\nRevenue\nUnits")]
    assert after[1:] == before and len(set(after)) == 4


@pytest.mark.parametrize(
    ("name", "content", "problem"),
    [
        ("q.jsonl", '{"question": "Units"}\n{"question": ', "line 2: write one JSON object"),
        ("q.jsonl", '{"question": "Units"}\n{"id": "a"}', "line 2, question"),
        ("q.jsonl", '{"question": "Units"}\n{"question": "Units", "today": "03/04/2024"}', "YYYY-MM-DD"),
        ("q.csv", "id,question\n1,Units\n2,Revenue, but only in the West", "line 3: it has more cells"),
    ],
)
def test_a_bad_line_is_a_problem_of_its_own(name, content, problem):
    good, bad = read(name, content)
    assert good.problem is None and problem in bad.problem


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("q.xlsx", "", "must end in"),
        ("q.txt", "\n\n", "no questions"),
        ("q.csv", "Region,Sales\nWest,1", "column named question"),
        ("q.csv", 'id,question\n1,"Units\n2,Revenue\n', "never closed"),
        ("q.jsonl", '{"id": 1, "question": "a"}\n{"id": "1", "question": "b"}', "lines 1 and 2 have the same id"),
        ("q.jsonl", '{"format": 2, "question": "a"}', "format"),
    ],
)
def test_an_unusable_file_is_refused(name, content, message):
    with pytest.raises(InputError, match=message):
        read(name, content)
