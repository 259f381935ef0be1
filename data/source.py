"""From what the user points at to a view of it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter

from ..errors import InputError
from .cache import cached_file, code_stamp, digest
from .database import Database, file_dialect, open_file, open_server, parse_url
from .definition import Definition
from .files import Loaded, load_files
from .view import View

if TYPE_CHECKING:
    from pandas import DataFrame

    from ..settings import Settings


@dataclass(frozen=True)
class Opened:
    database: Database
    fingerprint: str
    folder: Path | None = None  # for what is derived from it. A server has none: its data may change unseen.
    loaded: Loaded | None = None


def open_view(data: Sequence[str | Path | DataFrame], settings: Settings, progress: bool = False) -> View:
    """Files and DataFrames, or one database. With no data, the sample."""
    content = read_catalog(settings.catalog)
    is_sample = len(data) == 0
    source = open_sample(settings) if is_sample else open_source(data, settings, progress)

    def work_out() -> Definition:
        from .understanding import understand

        return understand(source.database, settings, content, source.loaded, is_sample)

    try:
        index, fingerprint = None, digest(source.fingerprint, content, settings.date_order)
        if source.folder is None:
            definition = work_out()
        else:
            key = digest(fingerprint, code_stamp())
            format_ = TypeAdapter(Definition)
            path = cached_file(source.folder / f"{key}.json", lambda to: to.write_bytes(format_.dump_json(work_out())))
            definition, index = format_.validate_json(path.read_bytes()), path.with_suffix(".values")
        notes = source.loaded.notes if source.loaded else ()
        return View(source.database, definition, fingerprint, notes, is_sample=is_sample, index_path=index)
    except BaseException:
        source.database.close()
        raise


def read_catalog(path: Path | None) -> bytes:
    try:
        return path.expanduser().read_bytes() if path else b""
    except OSError as error:
        raise InputError(f"Cannot read the catalog {path}: {error.strerror}. Check the path.") from None


def open_sample(settings: Settings) -> Opened:
    today = settings.today or date.today()
    fingerprint = digest("sample", today, settings.sample_rows)

    def make(path: Path) -> None:
        from .sample import write_sample

        write_sample(path, today, settings.sample_rows)

    folder = settings.cache_dir / "derived"
    path = cached_file(folder / f"sample_{digest(fingerprint, code_stamp())}.duckdb", make)
    return Opened(open_file(path, "duckdb", "sample data", settings.statement_timeout), fingerprint, folder)


def open_source(data: Sequence[str | Path | DataFrame], settings: Settings, progress: bool) -> Opened:
    for item in data:
        is_url = isinstance(item, str | Path) and ":/" in str(item)[2:]
        if is_url or (isinstance(item, str | Path) and file_dialect(Path(item).expanduser())):
            if len(data) > 1:
                raise InputError(
                    "A database is queried in place, so it cannot be joined to other sources. Give it alone."
                )
            return (
                open_url(str(item), settings) if is_url else open_database_file(Path(str(item)).expanduser(), settings)
            )
    sources = [Path(item).expanduser() if isinstance(item, str | Path) else item for item in data]
    loaded = load_files(sources, settings, progress)
    names = [item.resolve().name if isinstance(item, Path) else str(item.attrs.get("name", "data")) for item in sources]
    name = ", ".join(names[:3]) + (f" and {len(names) - 3} more" if len(names) > 3 else "")
    database = open_file(loaded.path, "duckdb", name, settings.statement_timeout)
    return Opened(database, loaded.fingerprint, loaded.path.parent / "derived", loaded)


def open_url(text: str, settings: Settings) -> Opened:
    url = parse_url(text)
    if url.get_backend_name() in ("sqlite", "duckdb"):
        return open_database_file(Path(url.database or ""), settings, str(url.query.get("schema", "")) or None)
    database = open_server(url, settings.statement_timeout)
    return Opened(database, digest(database.name, database.schema))


def open_database_file(path: Path, settings: Settings, schema: str | None = None) -> Opened:
    dialect = file_dialect(path)
    if dialect is None:
        raise InputError(f"There is no SQLite or DuckDB database at {path}. Check the path.")
    database = open_file(path, dialect, path.name, settings.statement_timeout)
    database.schema = schema
    # What was written lately may be in the log beside the file. Reading SQLite can leave an empty one.
    files = [path, *(path.resolve().with_name(path.resolve().name + suffix) for suffix in ("-wal", ".wal"))]
    stats = [stat for file in files if file.exists() and (stat := file.stat()).st_size]
    fingerprint = digest(
        path.resolve(), schema, [(stat.st_size, stat.st_mtime_ns) for stat in stats], stats[0].st_ctime_ns
    )
    return Opened(database, fingerprint, settings.cache_dir / "derived")
