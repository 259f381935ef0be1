"""The first and the cached load of a file, beside a bare load by DuckDB, or for a workbook by pandas with calamine."""

from collections.abc import Callable, Iterator
from pathlib import Path

import duckdb
from harness import Target, duration, in_new_process, megabytes, print_table, timed, within
from inputs import Input, rows

from asksales.data.files import load_files
from asksales.settings import load_settings


def bare(source: Input, path: Path) -> None:
    with duckdb.connect("bare.duckdb") as db:
        db.execute("SET enable_progress_bar = false")
        if source.suffix == ".xlsx":
            import pandas as pd

            db.from_df(pd.read_excel(path, engine="calamine")).create("sales")
        elif source.suffix == ".csv":
            # Left to itself, DuckDB takes 1/2/2021 for 1 February, and fails on the 13th and on the word Total.
            form = "%m/%d/%Y" if source.as_saved else "%Y-%m-%d"
            db.execute(
                f"CREATE TABLE sales AS FROM read_csv(?, dateformat=?, ignore_errors={source.total})", [str(path), form]
            )
        else:
            db.execute("CREATE TABLE sales AS FROM read_parquet(?)", [str(path)])
    Path("bare.duckdb").unlink()


def ours(_: Input, path: Path) -> None:
    loaded = load_files([path], load_settings({}), progress=True)
    assert not loaded.doubts, loaded.doubts


def measure(load: Callable[[Input, Path], None], source: Input, path: Path) -> tuple[float, float]:
    return timed(lambda: load(source, path)), megabytes()


def run(quick: bool) -> Iterator[Target]:
    many, few = rows(10_000_000, quick), rows(100_000, quick)
    plain = Input(many)
    others = [Input(many, total=True), Input(many, as_saved=True), Input(many, ".parquet")]
    lines = []
    for source in (plain, *others, Input(few, columns=200), Input(few, ".xlsx")):
        path = source.path
        (base, _), (first, peak), (cached, _) = (in_new_process(measure, f, source, path) for f in (bare, ours, ours))
        size = f"{path.stat().st_size / 1e6:,.0f} MB"
        lines.append(
            [source, size, *map(duration, (base, first)), f"{first / base:.2f}", f"{peak:,.0f} MB", duration(cached)]
        )
        if source == plain:
            yield within(f"The first load, {source}", first, "DuckDB", base, 1.5)
            yield Target("Its peak memory", f"{peak:,.0f} MB", f"the file: {size}", "1,500 MB", peak < 1500)
    print_table("Loading a file", ["Input", "Size", "Bare", "First", "× bare", "Peak memory", "Cached"], lines)
