"""Generated sales files. Each is written once, and kept under a digest of the SQL that makes it."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import duckdb
import xlsxwriter
from harness import KEPT, in_new_process

TODAY = "2025-01-15"  # just after the last sale
SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


@dataclass(frozen=True)
class Input:
    rows: int
    suffix: str = ".csv"
    columns: int = 9
    distinct: bool = False  # each row has a customer of its own
    as_saved: bool = False  # 1/31/2024 and $1,234.50
    total: bool = False  # it closes with a Total row

    def __str__(self) -> str:
        traits = {
            "workbook": self.suffix == ".xlsx",
            "Parquet": self.suffix == ".parquet",
            f"{self.columns} columns": self.columns != Input.columns,
            "as many customers": self.distinct,
            "formatted cells": self.as_saved,
            "Total row": self.total,
        }
        return ", ".join([f"{self.rows:,} rows", *(name for name, has in traits.items() if has)])

    @property
    def sql(self) -> str:
        day = f"DATE '2021-01-01' + (i * 1461 // {self.rows})::INT"
        price = "(100 + hash(i, 4) % 300000) / 100"
        if self.as_saved:
            day, price = f"strftime({day}, '%-m/%-d/%Y')", f"format('${{:,.2f}}', {price})"
        extra = "".join(f", hash(i, {n}) % 10000 / 100 AS measure_{n}" for n in range(Input.columns, self.columns))
        return f"""
            SELECT 100000 + i // 3 AS order_id, {day} AS order_date, {_name("buyer")} AS customer,
                ['North', 'South', 'East', 'West'][(hash(i // 3, 1) % 4)::INT + 1] AS region,
                'Category ' || item % 12 AS category, 'Product ' || item AS product, hash(i, 3) % 12 + 1 AS quantity,
                {price} AS unit_price, hash(i, 5) % 5 / 20 AS discount{extra}
            FROM (SELECT i, {"i" if self.distinct else f"hash(i // 3) % {self.rows // 50}"} AS buyer,
                hash(i, 2) % 2000 AS item FROM range({self.rows}) AS numbers(i))"""

    @property
    def path(self) -> Path:
        path = KEPT / hashlib.sha256(repr((self, self.sql)).encode()).hexdigest()[:12] / f"sales{self.suffix}"
        if not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            in_new_process(self.write, path.with_stem("unfinished"))
            path.with_stem("unfinished").rename(path)
        return path

    @property
    def customer(self) -> str:
        """One that has sales."""
        return str(duckdb.sql(f"SELECT customer FROM ({self.sql}) LIMIT 1").fetchall()[0][0])

    def write(self, path: Path) -> None:
        duckdb.sql("SET enable_progress_bar = false")
        table = duckdb.sql(self.sql)
        if self.suffix == ".xlsx":
            with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as book:
                sheet = book.add_worksheet()
                for number, row in enumerate([table.columns, *table.fetchall()]):
                    sheet.write_row(number, 0, row)
            return
        duckdb.execute(f"COPY ({self.sql}) TO ?", [str(path)])
        if self.total:
            with path.open("a") as file:
                file.write(f"Total,,,,,,{table.sum('quantity').fetchall()[0][0]},,\n")


def _name(number: str) -> str:
    """SQL for two invented words, whose syllables are the digits of a hash."""
    base, capitals = len(SYLLABLES), [each.title() for each in SYLLABLES]
    picks = [
        f"{capitals if place in (0, 3) else SYLLABLES}[(hash({number} + 1) // {base**place} % {base})::INT + 1]"
        for place in range(7)
    ]
    return " || ".join([*picks[:3], "' '", *picks[3:]])


def rows(count: int, quick: bool) -> int:
    return max(count // 100, 2000) if quick else count
