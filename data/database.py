"""Read-only connections with a statement timeout, whose errors never hold a password."""

import re
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import sqlalchemy as sa

from ..errors import InputError, ServiceError
from .loading.sql import literal

Row = tuple[Any, ...]

DRIVERS = {
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
    "mysql": "mysql+pymysql",
    "mariadb": "mysql+pymysql",
    "trino": "trino",
}
CONNECT_SECONDS = 10
CASTS: dict[type, str] = {float: "DOUBLE", date: "DATE"}


class Database:
    def __init__(self, engine: sa.Engine, name: str, timeout: float, secrets: tuple[str, ...] = ()) -> None:
        self.engine = engine
        self.name = name
        self.dialect = engine.dialect.name
        self.is_file = self.dialect in ("duckdb", "sqlite")
        self.schema: str | None = None
        self._timeout = timeout
        self._secrets = secrets

    @contextmanager
    def connect(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except Exception as error:
            # Trino's driver raises errors of its own, and of its HTTP library, past SQLAlchemy.
            from_driver = type(error).__module__.partition(".")[0] in ("trino", "requests")
            if not (from_driver or isinstance(error, sa.exc.DBAPIError)):
                raise
            raise ServiceError(self._explain(getattr(error, "orig", error))) from None

    def run(self, statement: sa.Executable) -> list[Row]:
        with self.connect() as connection, self._deadline(connection):
            rows = connection.execute(statement).fetchall()
        return [tuple([float(cell) if type(cell) is Decimal else cell for cell in row]) for row in rows]

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _deadline(self, connection: sa.Connection) -> Iterator[None]:
        """A server keeps its own time. An engine in this process has to be interrupted."""
        if not self.is_file:
            yield
            return
        driver: Any = connection.connection.driver_connection
        timer = threading.Timer(self._timeout, driver.interrupt)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def _explain(self, error: BaseException) -> str:
        text = str(getattr(error, "message", None) or error)
        for secret in self._secrets:
            text = text.replace(secret, "***")
        if any(sign in text.lower() for sign in ("interrupt", "statement timeout", "maximum time", "execution time")):
            return (
                f"A query on {self.name} ran past {self._timeout:g} s. "
                "Narrow the question, or raise ASKSALES_STATEMENT_TIMEOUT."
            )
        remedy = "the file is whole and no program is writing to it" if self.is_file else "the URL and the server"
        return f"{self.name} failed: {text.strip().partition(chr(10))[0].rstrip('.')}. Check {remedy}."


def file_dialect(path: Path) -> str | None:
    """Which engine wrote this file, if any did."""
    try:
        with path.open("rb") as file:
            head = file.read(16)
    except OSError:
        return None  # the file loader says what is wrong with it
    return "sqlite" if head == b"SQLite format 3\0" else "duckdb" if head[8:12] == b"DUCK" else None


def open_file(path: Path, dialect: str, name: str, timeout: float) -> Database:
    pool: dict[str, Any] = {"poolclass": sa.QueuePool, "max_overflow": -1}
    if dialect == "sqlite":
        engine = sa.create_engine("sqlite://", creator=lambda: connect_sqlite(path), **pool)
    else:
        locked = {"enable_external_access": False, "lock_configuration": True}
        url = sa.URL.create("duckdb", database=str(path.resolve()))
        engine = sa.create_engine(url, connect_args={"read_only": True, "config": locked}, **pool)
        sa.event.listen(engine, "before_cursor_execute", pass_in_sql, retval=True, named=True)
    return Database(engine, name, timeout)


def pass_in_sql(statement: str, parameters: Sequence[object], **_: object) -> tuple[str, Sequence[object]]:
    """Gives DuckDB plain values through EXECUTE. Given any from Python, it imports pandas: a third of the start-up."""
    values = []
    for value in parameters:
        if type(value) is str and value.isprintable():
            values.append(literal(value))
        elif type(value) in (int, bool):
            values.append(str(value))
        elif type(value) in CASTS:
            values.append(f"'{value}'::{CASTS[type(value)]}")
        else:
            return statement, parameters
    return f"PREPARE query AS {statement}; EXECUTE query({', '.join(values)})" if values else statement, ()


def connect_sqlite(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, check_same_thread=False)
    connection.create_function("written_date", 2, written_date, deterministic=True)
    return connection


@lru_cache(maxsize=20_000)
def written_date(text: object, order: str) -> str | None:
    """A date such as 3/4/2024 or 2024/4/3 in ISO form. SQLite has no function for it, and imported CSV keeps them."""
    if not (match := re.match(r"(\d{1,4})[-/.年](\d\d?)[-/.月](\d{1,4})(?!\d)", str(text))):
        return None
    first, second, third = map(int, match.groups())
    parts = (
        (first, second, third) if first > 31 else (third, second, first) if order == "dmy" else (third, first, second)
    )
    try:
        return date(*parts).isoformat() if parts[0] > 999 else None
    except ValueError:
        return None


def parse_url(text: str) -> sa.URL:
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        url = None
    # After a bare @ in a password, the rest of the password would pass for the host, and be shown.
    if url is None or "@" in f"{url.host}{url.database if url.host else ''}":
        raise InputError(
            "The database URL cannot be read. Write it as postgresql://user:password@host/database, "
            "with an @ in the password as %40."
        )
    return url


def open_server(url: sa.URL, timeout: float) -> Database:
    backend = url.get_backend_name()
    if backend not in DRIVERS:
        raise InputError(f"{backend} databases are not supported. Use PostgreSQL, MySQL, Trino, SQLite or DuckDB.")
    name = sa.URL.create(backend, host=url.host, port=url.port, database=url.database).render_as_string()
    given = [url.password, *(value for key, value in url.query.items() if "pass" in key or "token" in key)]
    secrets = tuple(form for secret in given if secret for form in (str(secret), quote(str(secret), safe="")))
    schema = url.query.get("schema")
    url = url.set(drivername=DRIVERS[backend]).difference_update_query(["schema"])
    try:
        if backend == "trino":
            limit = {"query_max_run_time": f"{timeout * 1000:.0f}ms"}
            engine = sa.create_engine(url, connect_args={"session_properties": limit, "source": "asksales"})
        else:
            # On MySQL, SQLAlchemy's linter takes chained joins for a cartesian product, and prints a warning.
            arguments = {"connect_timeout": CONNECT_SECONDS}
            engine = sa.create_engine(
                url, connect_args=arguments, pool_pre_ping=True, max_overflow=-1, enable_from_linting=False
            )
            sa.event.listen(engine, "connect", lambda driver, _: restrict(driver, engine.dialect.name, timeout))
    except (sa.exc.ArgumentError, ValueError):
        raise InputError(f"The URL of {name} has a part that its driver does not take. Check its options.") from None
    database = Database(engine, name, timeout, secrets)
    database.schema = str(schema) if schema else None
    return database


def restrict(driver: Any, dialect: str, timeout: float) -> None:
    """Make a new session read-only, and give it the timeout."""
    milliseconds = max(1, round(timeout * 1000))
    if dialect == "postgresql":
        statements = ["SET default_transaction_read_only = on", f"SET statement_timeout = {milliseconds}"]
    elif "mariadb" in driver.get_server_info().lower():
        statements = ["SET SESSION TRANSACTION READ ONLY", f"SET max_statement_time = {milliseconds / 1000}"]
    else:
        statements = ["SET SESSION TRANSACTION READ ONLY", f"SET max_execution_time = {milliseconds}"]
    with driver.cursor() as cursor:
        for statement in statements:
            cursor.execute(statement)
    driver.commit()
