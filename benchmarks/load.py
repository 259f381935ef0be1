"""Times the first and the cached load of generated files, beside a bare load by the library underneath.

Usage: python benchmarks/load.py [--quick]
"""

import multiprocessing
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import duckdb

from asksales.data.files import load_files
from asksales.settings import Settings

DAY = "DATE '2021-01-01' + (i * 1400 // {rows})::INT"
COLUMNS = """
    100000 + i // 3 AS order_id, {day} AS order_date, 'Customer ' || hash(i // 3) % 200000 AS customer,
    ['North', 'South', 'East', 'West'][(hash(i, 1) % 4)::INT + 1] AS region, 'Product ' || hash(i, 2) % 2000 AS product,
    hash(i, 3) % 12 + 1 AS quantity, {price} AS unit_price, hash(i, 5) % 5 / 20 AS discount"""
PRICE = "hash(i, 4) % 300000 / 100"


def sales(rows: int, day: str = DAY, price: str = PRICE, extra_columns: int = 0) -> str:
    extra = "".join(f", hash(i, {n}) % 10000 / 100 AS measure_{n}" for n in range(extra_columns))
    return f"SELECT {COLUMNS.format(day=day.format(rows=rows), price=price)}{extra} FROM range({rows}) AS numbers(i)"


def write(query: str, path: Path) -> None:
    if path.suffix != ".xlsx":
        duckdb.sql(f"SET enable_progress_bar = false; COPY ({query}) TO '{path}'")
        return
    import xlsxwriter

    table = duckdb.sql(query)
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as book:
        sheet = book.add_worksheet()
        for number, row in enumerate([table.columns, *table.fetchall()]):
            sheet.write_row(number, 0, row)


def bare(path: Path) -> None:
    with duckdb.connect(path.with_suffix(".duckdb")) as db:
        db.execute("SET enable_progress_bar = false")
        if path.suffix == ".xlsx":
            import pandas as pd

            db.from_df(pd.read_excel(path, engine="calamine")).create("sales")
        elif path.suffix == ".csv":
            # Left to itself, DuckDB takes 1/2/2021 for 1 February, and fails on the 13th.
            form = "%m/%d/%Y" if path.stem == "as_saved" else "%Y-%m-%d"
            db.execute(f"CREATE TABLE sales AS FROM read_csv('{path}', dateformat='{form}')")
        else:
            db.execute(f"CREATE TABLE sales AS FROM '{path}'")


def ours(path: Path) -> None:
    loaded = load_files([path], Settings(cache_dir=path.parent / "cache"), progress=True)
    assert not loaded.doubts, loaded.doubts


def timed(load: Callable[[Path], None], path: Path) -> tuple[float, float]:
    start = time.perf_counter()
    load(path)
    kilobytes = 1024 if sys.platform == "darwin" else 1
    return time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / kilobytes / 1e6


def fresh_process() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), max_tasks_per_child=1)


def main() -> None:
    rows = 200_000 if "--quick" in sys.argv else 10_000_000
    as_saved = sales(rows, f"strftime({DAY}, '%-m/%-d/%Y')", f"format('${{:,.2f}}', {PRICE})")
    cases = [
        (f"CSV, {rows:,} rows", "sales.csv", sales(rows)),
        ("The same, 1/31/2024 and $1,234.50", "as_saved.csv", as_saved),
        ("The same as Parquet", "sales.parquet", sales(rows)),
        (f"CSV, {rows // 100:,} rows, 200 columns", "wide.csv", sales(rows // 100, extra_columns=192)),
        (f"Workbook, {rows // 100:,} rows", "sales.xlsx", sales(rows // 100)),
    ]
    print(f"{'Input':38}{'MB':>6}{'Bare, s':>9}{'First, s':>10}{'Ratio':>7}{'Peak, GB':>10}{'Cached, ms':>12}")
    for name, file, query in cases:
        with tempfile.TemporaryDirectory() as folder, fresh_process() as pool:
            path = Path(folder) / file
            pool.submit(write, query, path).result()
            (base, _), (first, peak), (cached, _) = (pool.submit(timed, f, path).result() for f in (bare, ours, ours))
            size = path.stat().st_size / 1e6
            print(
                f"{name:38}{size:6.0f}{base:9.2f}{first:10.2f}{first / base:7.2f}{peak:10.2f}{cached * 1e3:12.1f}",
                flush=True,
            )
    print("Bare is DuckDB's own load; for the workbook, pandas with calamine. Target at 10 million rows: 1.5x, 1.5 GB.")


if __name__ == "__main__":
    main()
