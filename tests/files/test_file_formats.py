"""Workbooks, Parquet, JSON Lines and DataFrames."""

from datetime import date, datetime
from decimal import Decimal
from pathlib import Path

import pandas as pd
import pytest
import xlsxwriter
import xlwt

from asksales.errors import InputError

EVAL_DATA = Path(__file__).parents[3] / "shared" / "eval" / "data"


def test_cells_of_a_workbook(load, workbook):
    def formats(book):
        for row in book["s"].iter_rows(min_row=2):
            for cell, code in zip(row[3:], ["00000", "0.0%", "#,##0.00\\ [$€-407]"], strict=False):
                cell.number_format = code

    rows = [
        ["sold", "item", "weight", "zip", "discount", "sales", "band"],
        [date(2024, 1, 31), "00123", 1.234, 501, 0.125, 10, "None"],
        ["2024-02-01", 456, "2,5", 94107, 0, 2.675, "NA"],
    ]
    found = load(workbook({"s": rows}, formats))
    assert found.tables["sales"] == {
        "sold": [date(2024, 1, 31), date(2024, 2, 1)],
        "item": ["00123", "456"],
        "weight": [1.234, 2.5],
        "zip": ["00501", "94107"],
        "discount": [0.125, 0],
        "sales": [10, 2.675],
        "band": ["None", "NA"],
    }
    assert (found.formats, found.doubts) == ({"discount": "%", "sales": "€"}, {})


def test_currencies_that_only_the_format_shows(load, workbook):
    def formats(book):
        book["s"]["B2"].number_format, book["s"]["B3"].number_format = '"$"#,##0', "[$£-809]#,##0"

    assert load(workbook({"s": [["item", "sales"], ["a", 1], ["b", 2]]}, formats))["currency"] == ["$", "GBP"]


def test_merged_labels_repeat_and_merged_amounts_count_once(load, workbook):
    def merge(book):
        for cells in ("A1:E1", "A2:A3", "B2:B3", "C2:C3", "D2:E2", "A4:A5", "B4:B5", "E4:E5"):
            book["s"].merge_cells(cells)

    rows = [
        ["Report"],
        ["order no", "region", "item", "Amounts"],
        [None, None, None, "sales", "freight"],
        [7, "East", "Tea", 10, 5],
        [None, None, "Cake", 20, None],
        [8, "West", "Tea", 40, 3],
    ]
    found = load(workbook({"s": rows}, merge))
    assert (found["order no"], found["region"]) == ([7, 7, 8], ["East", "East", "West"])
    assert (found["sales"], found["freight"]) == ([10, 20, 40], [5, None, 3])


def test_sheets(load, workbook):
    def sales(day):
        return [["date", "item", "sales"], [day, "Tea", 1]]

    sheets = {
        "Read me": [["Figures are net."], ["Ask accounts."]],
        "Sales 2023": sales(date(2023, 1, 1)),
        "Sales 2024": sales(date(2024, 1, 1)),
        "Budget": sales(date(2025, 1, 1)),
        "Draft": sales(date(2022, 1, 1)),
        "Items": [["item", "category"], ["Tea", "Drinks"]],
        "Empty": [],
    }
    found = load(workbook(sheets, lambda book: setattr(book["Draft"], "sheet_state", "hidden")))
    assert set(found.tables) == {"sales", "Budget", "Items"}
    assert found.tables["sales"]["date"] == [date(2023, 1, 1), date(2024, 1, 1)]
    assert "Read me" in found.notes and "Draft: left out, because it is hidden" in found.notes


def test_a_sheet_that_continues_without_a_header_is_not_skipped(load, workbook):
    with pytest.raises(InputError, match="sheet more has no header"):
        load(workbook({"first": [["a", "b", "sales"], ["x", "y", 1]], "more": [["x", "y", 2]]}))


def test_errors_and_formulas_with_no_result(load, workbook, tmp_path):
    rows = [["item", "price", "sales"], ["a", 1, "=B2*2"], ["b", "#VALUE!", "=B3*2"]]
    doubts = load(workbook({"s": rows})).doubts
    assert "'#VALUE!' (sales.xlsx, row 3)" in doubts["price"] and "no saved result" in doubts["sales"]
    for name, result in (("zeros.xlsx", 0), ("results.xlsx", 2)):
        with xlsxwriter.Workbook(tmp_path / name) as book:
            sheet = book.add_worksheet()
            sheet.write_row(0, 0, rows[0])
            sheet.write_row(1, 0, ["a", 1])
            sheet.write_formula(1, 2, "=B2*2", None, result)
    assert "no saved result" in load(tmp_path / "zeros.xlsx").doubts["sales"]
    assert load(tmp_path / "results.xlsx")["sales"] == [2]


def test_old_excel(load, tmp_path):
    book = xlwt.Workbook()
    sheet, day = book.add_sheet("s"), xlwt.easyxf(num_format_str="DD/MM/YYYY")
    for column, (header, value) in enumerate({"sold": date(2024, 4, 3), "sku": "007", "sales": 1.125}.items()):
        sheet.write(0, column, header)
        sheet.write(1, column, value, *([day] if column == 0 else []))
    book.save(tmp_path / "old.xls")
    assert load(tmp_path / "old.xls").tables == {"old": {"sold": [date(2024, 4, 3)], "sku": ["007"], "sales": [1.125]}}


def test_a_stray_cell_in_the_far_corner_is_refused(load, workbook):
    with pytest.raises(InputError, match="stray cells"):
        load(workbook({"s": [["item", "sales"], ["a", 1]]}, lambda book: book["s"].cell(900_000, 16_000, "x")))


def frame():
    return pd.DataFrame(
        {
            "sold": ["31/01/2024", "01/02/2024"],
            "ship_date": [20240202, 20240203],
            "sku": ["007", "008"],
            "region": pd.Categorical(["NA", None]),
            "units": pd.array([1, None], "Int32"),
            "rate": pd.array([0.1, float("nan")], "float32"),
            "sales": [Decimal("1.234"), Decimal("2.500")],
        }
    )


@pytest.mark.parametrize("kind", ["frame", "parquet"])
def test_typed_sources(load, tmp_path, kind):
    source = frame()
    if kind == "parquet":
        source.to_parquet(source := tmp_path / "data.parquet")
    found = load(source)
    assert not found.doubts
    assert found.tables["data"] == {
        "sold": [date(2024, 1, 31), date(2024, 2, 1)],
        "ship_date": [date(2024, 2, 2), date(2024, 2, 3)],
        "sku": ["007", "008"],
        "region": ["NA", None],
        "units": [1, None],
        "rate": [0.1, None],
        "sales": [1.234, 2.5],
    }


def test_a_frame_keeps_its_index_and_its_local_time_and_is_not_changed(load):
    index = pd.DatetimeIndex(["2024-03-31 23:00"], tz="America/New_York", name="sold")
    source = pd.DataFrame({"sales": [1.0], 5: [["a"]]}, index)
    before = source.copy()
    assert load(source).tables["data"] == {"sold": [datetime(2024, 3, 31, 23)], "sales": [1], "5": ["['a']"]}
    pd.testing.assert_frame_equal(source, before)
    source.iloc[0, 0] = 2
    assert load(source)["sales"] == [2]


def test_json_lines(load, tmp_path):
    path = tmp_path / "sales.jsonl"
    path.write_text(
        '{"sold": "03/04/2024", "customer": {"name": "Ann", "zip": "007"}, "sales": 1.234, "units": "2"}\n\n'
        '{"sales": -2, "units": 3, "sold": "03/14/2024", "tags": ["a"], "customer": null}\n',
        encoding="utf-8-sig",
    )
    assert load(path).tables["sales"] == {
        "sold": [date(2024, 3, 4), date(2024, 3, 14)],
        "customer.name": ["Ann", None],
        "customer.zip": ["007", None],
        "sales": [1.234, -2],
        "units": [2, 3],
        "tags": [None, '["a"]'],
    }


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.jsonl", '{"a": 1}\n\n{"a": \n', "line 3 is not valid JSON"),
        ("a.jsonl", "1\n2\n", "JSON objects"),
        ("a.jsonl", '{"sales": 1}\n{"Sales": 2}\n', "differ only in case"),
        ("a.parquet", "a,b\n1,2\n", "not a Parquet file"),
        ("a.xlsx", "a,b\n1,2\n", "not a workbook"),
        ("a.pdf", "%PDF", "Use CSV"),
        ("a.csv", ",".join(f"c{n}" for n in range(2001)) + "\n", "the limit is 2,000"),
    ],
    ids=lambda value: value[:20],
)
def test_unreadable_files(load, tmp_path, name, text, message):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=message):
        load(tmp_path / name)


def test_a_missing_or_oversized_file(load, tmp_path):
    with pytest.raises(InputError, match="No such file"):
        load(tmp_path / "absent.csv")
    with (tmp_path / "huge.xlsx").open("wb") as file:
        file.truncate(201 * 10**6)
    with pytest.raises(InputError, match="the limit is 200 MB"):
        load(tmp_path / "huge.xlsx")


@pytest.mark.parametrize("path", sorted([*EVAL_DATA.glob("*.csv"), *EVAL_DATA.glob("*.xlsx")]), ids=lambda p: p.name)
def test_real_files_agree_with_pandas(load, path):
    blanks = {"keep_default_na": False, "na_values": [""]}
    is_csv = path.suffix == ".csv"
    expected = pd.read_csv(path, encoding="latin-1", **blanks) if is_csv else pd.read_excel(path, **blanks)
    found = load(path)
    assert not found.doubts and not found.notes and "DATE" in found.types.values()
    for name, column in expected.rename(columns=str.strip).items():
        ours = pd.Series(found[name])
        assert (len(ours), ours.count()) == (len(column), column.count())
        if found.types[name] == "DATE":
            assert list(ours) == list(pd.to_datetime(column).dt.date)
        elif column.dtype.kind in "if":
            assert ours.sum() == pytest.approx(column.sum())
