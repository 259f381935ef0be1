"""Looking up a value among a million, beside the same work with no index."""

from collections.abc import Callable, Iterator

import duckdb
from harness import Target, duration, medians, print_table
from inputs import Input, rows
from rapidfuzz import fuzz, process

from asksales.data.source import open_view
from asksales.settings import load_settings


def run(quick: bool) -> Iterator[Target]:
    source = Input(rows(1_000_000, quick), distinct=True)
    name = source.customer
    typo, word = name[:3] + name[4:], name.split()[1]
    phrases = [name.lower(), *(f"some words {n}" for n in range(300))]
    with open_view([source.path], load_settings({})) as view, duckdb.connect() as plain:
        plain.execute("CREATE TABLE sales AS SELECT customer FROM read_csv(?)", [str(source.path)])
        names = [value for (value,) in plain.execute("FROM sales").fetchall()]
        assert view.find(phrases) == {name.lower(): [("customer", name)]}
        assert view.near(typo)[0][1] == name
        assert ("customer", name) in view.containing(word)

        def scan(condition: str, value: object) -> Callable[[], object]:
            return lambda: plain.execute(f"FROM sales WHERE {condition}", [value]).fetchall()

        cases = {
            "301 phrases": (lambda: view.find(phrases), scan("lower(customer) IN (SELECT unnest(?))", phrases)),
            "By word": (lambda: view.containing(word), scan("customer ILIKE ?", f"%{word}%")),
            "By typo": (
                lambda: view.near(typo),
                lambda: process.extract(typo, names, scorer=fuzz.ratio, processor=str.lower),
            ),
        }
        lines = ([what, *map(duration, medians(3, *works))] for what, works in cases.items())
        print_table(f"Looking up {len(names):,} values", ["Look-up", "Indexed", "DuckDB scan, or rapidfuzz"], lines)
    yield from ()
