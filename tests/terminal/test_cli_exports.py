import csv
import json
from pathlib import Path

import openpyxl
import pytest

NAMES = ["=1+1", "{=SUM(A1)}", "@cmd", "-2+3", "<script>alert(1)</script>", "a|b *c*", "打印机", "http://example.com"]
NAMES += [f"Item {number}" for number in range(1200)]
ROWS = [[name, 5000.25 - number] for number, name in enumerate(NAMES)]


@pytest.fixture
def export(cli):
    with Path("odd.csv").open("w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["Product", "Revenue"], *ROWS])

    def write(name):
        ran = cli("query", "--data", "odd.csv", "-m", "revenue", "--by", "product", "--export", name)
        assert ran.code == 0 and "208 more rows" in ran.out
        return Path(name)

    return write


def test_csv_has_every_row_and_no_formula(export):
    header, *rows = csv.reader(export("out.csv").read_text("utf-8-sig").splitlines())
    assert header == ["product", "revenue"]
    assert [name for name, _ in rows[:4]] == ["'=1+1", "{=SUM(A1)}", "'@cmd", "'-2+3"]
    assert [[name, float(value)] for name, value in rows[4:]] == ROWS[4:]


def test_excel_has_every_row_with_text_as_text_and_numbers_as_numbers(export):
    book = openpyxl.load_workbook(export("out.xlsx"))
    rows = list(book["Table"].iter_rows(min_row=2))
    assert [[cell.value for cell in row] for row in rows] == ROWS
    assert {(name.data_type, name.hyperlink, value.data_type) for name, value in rows} == {("s", None, "n")}
    assert "SELECT" in dict(book["About"].values)["SQL"]


def test_json_has_every_row(export):
    assert json.loads(export("out.json").read_text("utf-8"))["table"]["rows"] == ROWS


def test_reports_have_the_reading_every_row_and_the_sql_with_cells_as_text(export):
    page, markdown = export("out.html").read_text("utf-8"), export("out.md").read_text("utf-8")
    for report in (page, markdown):
        assert all(part in report for part in ("revenue by product", "Item 1199", "SELECT", "odd.csv"))
        assert "<script>" not in report
    assert "&lt;script&gt;alert(1)" in page
    assert r"| a\|b \*c\* | 4,995.25 |" in markdown


def test_a_report_holds_its_question_and_its_chart(cli, sales):
    assert cli(*sales, "Revenue by region", "--export", "out.html", "--chart", "out.png").code == 0
    page = Path("out.html").read_text("utf-8")
    assert "<h1>Revenue by region</h1>" in page and "1,160.50" in page and 'src="data:image/png;base64,' in page
    assert Path("out.png").read_bytes().startswith(b"\x89PNG")


def test_nothing_is_exported_without_an_answer(cli, sales):
    Path("out.csv").write_text("last week's")
    ran = cli(*sales, "Revenue by zodiac sign", "--export", "out.csv")
    assert ran.code == 3 and "not written" in ran.err
    assert Path("out.csv").read_text() == "last week's"


@pytest.mark.parametrize(
    ("data", "target", "cause"),
    [
        ("sales.csv", "./sales.csv", "it is the data"),
        (".", "more.csv", "read as data"),
        ("sales.csv", "out.pdf", "must end in"),
        ("sales.csv", "nowhere/out.csv", "no folder"),
    ],
)
def test_a_bad_target_is_refused_before_the_question_runs(cli, sales, data, target, cause):
    before = Path("sales.csv").read_bytes()
    ran = cli("--data", data, "Revenue by region", "--export", target)
    assert (ran.code, ran.out) == (2, "") and cause in ran.err
    assert Path("sales.csv").read_bytes() == before and not Path("logs").exists()
