"""A bar on stderr that follows whichever statement DuckDB is running."""

import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from duckdb import DuckDBPyConnection

from .inputs import Input

SHOWN_FROM_BYTES = 3_000_000


@contextmanager
def progress_bar(db: DuckDBPyConnection, inputs: Sequence[Input], shown: bool) -> Iterator[Callable[[str], None]]:
    """Yields a function that names the current step. A small load is over before a bar could be read."""
    size = sum(item.source.stat().st_size if isinstance(item.source, Path) else item.source.size for item in inputs)
    if not shown or size < SHOWN_FROM_BYTES:
        yield lambda step: None
        return

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    db.execute("SET enable_progress_bar = true; SET enable_progress_bar_print = false; SET progress_bar_time = 0")
    columns = TextColumn("{task.description}", markup=False), BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    console = Console(stderr=True)
    with Progress(
        *columns, console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=100)
        finished = threading.Event()

        def follow() -> None:
            while not finished.wait(0.2):
                bar.update(task, completed=min(max(db.query_progress(), 0), 99), refresh=True)

        follower = threading.Thread(target=follow, daemon=True)
        follower.start()
        try:
            yield lambda step: bar.update(task, description=step, refresh=True)
        finally:
            finished.set()
            follower.join()
