"""The only door to the data. What the access policy hides is not behind it."""

import sqlite3
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from datetime import date, datetime
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.sql import visitors

from ..errors import BadArgument
from .cache import cached_file
from .catalog import Field
from .database import Database, Row
from .definition import Definition
from .expressions import Expression, field_expression
from .lookup import Lookup, Match, write_index
from .policy import visible_catalog
from .relations import Relations, SourceTable

Statement = sa.Select[Any] | sa.CompoundSelect[Any]

# Values that the index holds of one field. The rest are still found by their exact spelling, in the source.
FILE_VALUES = 2_000_000
SERVER_VALUES = 100_000
IDENTIFIERS = 100_000


class View:
    """Safe to share between threads. Methods take a field or its name."""

    def __init__(
        self,
        database: Database,
        definition: Definition,
        fingerprint: str = "",
        notes: Sequence[str] = (),
        *,
        is_sample: bool = False,
        index_path: Path | None = None,
    ) -> None:
        whole, policy = definition.catalog, definition.policy
        self.catalog = visible_catalog(whole, policy)
        self.dialect = database.dialect  # duckdb, sqlite, postgresql, mysql or trino
        self.name = database.name
        self.is_sample = is_sample
        self.fingerprint = fingerprint
        self.notes = (*notes, *definition.notes)
        self.definition = definition  # for the owner's catalog file, and nothing else
        self._database = database
        self._relations = Relations(whole, self.catalog, policy, database.dialect, database.schema)
        # Parts of an id or of a remark match a question's words only by chance.
        self._named = [field.name for field in self.catalog.fields if field.kind == "dimension"]
        self._index_path = index_path
        self._index: Lookup | None = None
        self._index_lock = threading.Lock()
        self._remembered: dict[tuple[object, ...], list[Row]] = {}

    def __enter__(self) -> "View":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def table(self, name: str) -> sa.FromClause:
        """A new alias of the table. Its columns are named as in the catalog's joins and keys."""
        if all(table.name != name for table in self.catalog.tables):
            raise BadArgument(f"There is no table {name}.")
        return self._relations.visible(name)

    def column(self, table: sa.FromClause, field: Field | str) -> Expression:
        return field_expression(table, self._field(field), self.dialect)

    def alone(self, field: Field | str) -> Expression:
        """One field as a subquery's column. Not every engine can group by an expression that has parameters."""
        field = self._field(field)
        return sa.select(self.column(self._relations.visible(field.table, field), field).label("value")).subquery().c[0]

    def run(self, statement: Statement) -> list[Row]:
        if not isinstance(statement, sa.Select | sa.CompoundSelect) or any(
            isinstance(part, sa.TableClause) and not isinstance(part, SourceTable)
            for part in visitors.iterate(statement)
        ):
            raise TypeError("A view runs only a SELECT on its own tables.")
        return self._database.run(statement)

    def sql(self, statement: Statement) -> str:
        """For people to read. What runs has bound parameters."""
        dialect = self._database.engine.dialect
        text = str(statement.compile(dialect=dialect, compile_kwargs={"literal_binds": True}))
        return text.replace("%%", "%") if dialect.paramstyle in ("format", "pyformat") else text

    def date_range(self, field: Field | str) -> tuple[date, date] | None:
        value = self.alone(field)
        ((first, last),) = self._recall(("range", field), sa.select(sa.func.min(value), sa.func.max(value)))
        return None if first is None else (as_day(first), as_day(last))

    def values(self, field: Field | str, limit: int = 20) -> list[Any]:
        """Most frequent first, and no blank."""
        return [value for (value,) in self._recall(("values", field, limit), self._frequent(field, limit))]

    def distinct(self, field: Field | str) -> int:
        return int(self._recall(("distinct", field), sa.select(sa.func.count(self.alone(field).distinct())))[0][0])

    def find(self, texts: Iterable[str]) -> dict[str, list[Match]]:
        """The values that each text names, under `fold` or by an alias. A text that names none is left out."""
        texts = list(texts)
        lookup = self._lookup()
        found = lookup.find(texts)
        for name in lookup.partial:
            is_code = self._field(name).kind == "identifier"
            wanted = [text for text in texts if not is_code or may_be_code(text)]
            forms = {form: text for text in wanted for form in (text.upper(), text.lower(), text.title(), text)}
            value = self.alone(name)
            for (spelling,) in self.run(sa.select(value).where(value.in_(forms)).distinct()) if forms else ():
                for text in wanted:
                    if text.lower() == spelling.lower() and (name, spelling) not in found.setdefault(text, []):
                        found[text].append((name, spelling))
        return found

    def containing(self, word: str, limit: int = 20) -> list[Match]:
        return self._lookup().containing(word, self._named, limit)

    def one_off(self, text: str) -> list[Match]:
        """Values that differ from the text by one Latin letter, or by two neighbours swapped."""
        return self._lookup().one_off(text, self._named)

    def near(self, text: str, field: Field | str | None = None, limit: int = 5) -> list[tuple[str, str, float]]:
        """Values spelt much like the text, best first, with scores up to 100."""
        return self._lookup().near(text, self._named if field is None else [self._field(field).name], limit)

    def close(self) -> None:
        if self._index:
            self._index.close()
            self._index = None
        self._database.close()

    def _field(self, field: Field | str) -> Field:
        name = field if isinstance(field, str) else field.name
        if name not in self.catalog.field_by_name:
            raise BadArgument(f"There is no field {name}.")
        return self.catalog.field_by_name[name]

    def _frequent(self, field: Field | str, limit: int) -> Statement:
        value = self.alone(field)
        query = sa.select(value).where(value.is_not(None)).group_by(value)
        return query.order_by(sa.func.count().desc(), value).limit(limit)

    def _recall(self, key: tuple[object, ...], statement: Statement) -> list[Row]:
        key = tuple(part.name if isinstance(part, Field) else part for part in key)
        if key not in self._remembered:
            self._remembered[key] = self.run(statement)
        return self._remembered[key]

    def _lookup(self) -> Lookup:
        with self._index_lock:
            if self._index is None:
                if self._index_path:
                    uri = cached_file(self._index_path, self._save_index).resolve().as_uri()
                    connection = sqlite3.connect(f"{uri}?immutable=1", uri=True, check_same_thread=False)
                else:
                    connection = sqlite3.connect(":memory:", check_same_thread=False)
                    write_index(connection, self._indexed())
                self._index = Lookup(connection)
            return self._index

    def _save_index(self, path: Path) -> None:
        with closing(sqlite3.connect(path)) as connection:
            write_index(connection, self._indexed())

    def _has_more(self, field: Field, limit: int) -> bool:
        """Judged by the first rows, which spares counting every id of a large table."""
        first = sa.select(self.alone(field)).limit(5 * limit).subquery().c.value
        return bool(self.run(sa.select(sa.func.count(first.distinct())))[0][0] > limit)

    def _indexed(self) -> Iterator[tuple[str, Sequence[str], Mapping[str, Sequence[str]], bool]]:
        copies = {(join.table, column) for join in self.catalog.joins for column in join.columns}
        for field in self.catalog.fields:
            is_code = field.kind == "identifier"
            if field.type != "text" or (is_code and not field.concept and (field.table, field.column) in copies):
                continue
            limit = IDENTIFIERS if is_code else FILE_VALUES if self._database.is_file else SERVER_VALUES
            if is_code and self._has_more(field, limit):
                yield field.name, [], {}, False
            else:
                values = [str(value) for (value,) in self.run(self._frequent(field, limit + 1))]
                yield field.name, values, field.aliases, len(values) <= limit


def may_be_code(text: str) -> bool:
    """Not a word, a small number or a year: looking those up would cost each question a scan."""
    return " " not in text and not text.isalpha() and not (text.isdigit() and len(text) < 5)


def as_day(moment: date) -> date:
    return moment.date() if isinstance(moment, datetime) else moment
