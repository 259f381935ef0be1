"""Opening a source and looking up its values, beside the same work done with no cache and no index."""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from datetime import date
from pathlib import Path

import duckdb
import pandas as pd
from rapidfuzz import fuzz, process

from asksales.data.files import load_files
from asksales.data.sample import write_sample
from asksales.data.source import open_view
from asksales.settings import Settings

SYLLABLES = [consonant + vowel for consonant in "bdfgklmnprstvz" for vowel in "aeiou"]


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def report(what: str, taken: float, baseline: str = "", baseline_taken: float = 0) -> None:
    beside = f"   {baseline}: {baseline_taken * 1000:,.1f} ms" if baseline else ""
    print(f"  {what:<38}{taken * 1000:>10,.1f} ms{beside}")


def invented_names(count: int) -> list[str]:
    chance = random.Random(1)
    names: dict[str, None] = {}
    while len(names) < count:
        names[" ".join("".join(chance.choices(SYLLABLES, k=length)).title() for length in (3, 4))] = None
    return list(names)


def time_opening(path: Path, settings: Settings) -> None:
    loading = seconds(lambda: load_files([path], settings))
    report("infer the catalog", seconds(lambda: open_view([path], settings).close()), "load the file", loading)
    report("open again", seconds(lambda: open_view([path], settings).close(), 5))
    with open_view([path], settings) as view:
        report("index the values, once", seconds(lambda: view.find(["x"])))


def time_lookup(path: Path, names: list[str], settings: Settings) -> None:
    name = names[len(names) // 2]
    typo, word = name[:3] + name[4:], name.split()[1]
    phrases = [name.lower(), *(f"some words {n}" for n in range(300))]
    with open_view([path], settings) as view, duckdb.connect() as plain:
        plain.execute("CREATE TABLE sales AS FROM read_csv(?)", [str(path)])

        def scan(condition: str, value: object) -> float:
            return seconds(
                lambda: plain.execute(f"SELECT customer FROM sales WHERE {condition}", [value]).fetchall(), 3
            )

        exact, like = scan("lower(customer) IN (SELECT unnest(?))", phrases), scan("customer ILIKE ?", f"%{word}%")
        report("find 301 phrases", seconds(lambda: view.find(phrases), 3), "a DuckDB scan", exact)
        report("by typo, first in a process", seconds(lambda: view.near(typo)))
        fuzzy = seconds(lambda: process.extract(typo, names, scorer=fuzz.ratio, processor=str.lower), 3)
        report("by typo", seconds(lambda: view.near(typo), 3), "rapidfuzz on a list", fuzzy)
        report("by word", seconds(lambda: view.containing(word), 3), "a DuckDB scan", like)
        assert view.find(phrases) == {name.lower(): [("customer", name)]}
        assert view.near(typo)[0][1] == name
        assert ("customer", name) in view.containing(word)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="small inputs, to check that it runs")
    values, rows = (20_000, 50_000) if parser.parse_args().quick else (1_000_000, 10_000_000)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        settings = Settings.model_validate({"cache_dir": folder / "cache"})

        print(f"{values:,} distinct customers")
        names = invented_names(values)
        pd.DataFrame({"customer": names, "revenue": 1.5}).to_csv(folder / "customers.csv", index=False)
        time_opening(folder / "customers.csv", settings)
        time_lookup(folder / "customers.csv", names, settings)

        print(f"{rows:,} rows of sample data")
        report("generate, as CSV", seconds(lambda: write_sample(folder / "sample.csv", date(2025, 6, 30), rows)))
        time_opening(folder / "sample.csv", settings)


if __name__ == "__main__":
    main()
