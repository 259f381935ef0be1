"""Several files: which are one table, and that no sale counts twice."""

from datetime import date

import pandas as pd
import pytest

from asksales.errors import InputError


def test_like_files_are_one_table_whatever_their_form(load, folder):
    path = folder(
        {
            "sales_2023.csv": "Order Date,Sales\n03/04/2023,1.5\nTotal,1.5\n",
            "later/sales [2024].csv": "sales;order_date\n2;03/14/2024\n",
            "sales_2026.csv": "Order Date,Sales\n",
            "README.txt": "Exports",
            "~$sales.xlsx": "lock",
        }
    )
    pd.DataFrame({"OrderDate": [date(2025, 1, 1)], "Sales": [4.125]}).to_parquet(path / "sales_2025.parquet")
    found = load(path, path / "sales_2023.csv")
    days = [date(2024, 3, 14), date(2023, 3, 4), date(2025, 1, 1)]
    assert found.tables == {"sales": {"sales": [2, 1.5, 4.125], "order_date": days}}
    assert "README.txt" in found.notes and not found.doubts


def test_sales_and_returns_are_two_tables_and_stay_unchanged(load, workbook):
    paths = [
        workbook({"s": [["商品", "金额"], ["茶", n]]}, name=f"{name}.xlsx") for n, name in enumerate(["销售", "退货"])
    ]
    before = [path.read_bytes() for path in paths]
    assert load(*paths).tables == {"销售": {"商品": ["茶"], "金额": [0]}, "退货": {"商品": ["茶"], "金额": [1]}}
    assert [path.read_bytes() for path in paths] == before


def test_lists_with_the_same_columns_stay_apart(load, folder):
    path = folder({"customers.csv": "id,name\n1,Ann\n", "products.csv": "id,name\n1,Tea\n"})
    assert set(load(path).tables) == {"customers", "products"}


def test_a_name_that_no_column_repeats_becomes_a_column(load, folder):
    rows = "date,sales\n2024-01-01,5\n2024-01-02,6\n"
    found = load(folder({"East.csv": rows, "West.csv": rows}))
    assert (found["source"], found["sales"]) == (["East", "East", "West", "West"], [5, 6, 5, 6])


def test_a_column_that_one_year_lacks(load, folder):
    found = load(
        folder(
            {
                "2023.csv": "date,item,units,sales\n2023-01-01,Tea,1,5\n",
                "2024.csv": "date,item,units,sales,cost,channel\n2024-01-01,Tea,1,6,2,Web\n",
            }
        )
    )
    assert (found["sales"], found["channel"]) == ([5, 6], [None, "Web"])
    assert list(found.doubts) == ["cost"] and '2023.csv has no column "cost"' in found.doubts["cost"]


@pytest.mark.parametrize(
    "files",
    [
        {"a.csv": "order_id,sales\n1,5\n2,6\n2,6\n", "b.csv": "order_id,sales\n2,6\n2,6\n3,7\n4,0\n"},
        {"s.csv": "item,sales\nA,5\nB,6\nB,6\nC,7\n", "s (1).csv": "item,sales\nA,5\nB,6\nB,6\nC,7\n"},
        {"s.csv": "item,sales\nA,11\nB,13\n", "s.tsv": "item\tsales\nA\t11\nB\t13\n"},
    ],
)
def test_copies_and_overlapping_exports_count_once(load, folder, files):
    found = load(folder(files))
    assert sum(found["sales"]) == 24 and "another file or sheet also has" in found.notes


def test_a_sheet_that_is_an_extract_counts_once(load, workbook):
    header = ["date", "region", "item", "units", "sales"]
    east, west = [date(2024, 1, 1), "East", "Tea", 1, 5], [date(2024, 1, 1), "West", "Tea", 1, 6]
    found = load(workbook({"All": [header, east, west], "East": [header, east], "West": [header, west]}))
    assert found["sales"] == [5, 6] and "source" not in found.types


def test_a_folder_with_no_data(load, folder):
    with pytest.raises(InputError, match="holds no data file"):
        load(folder({"notes.md": "x"}))
