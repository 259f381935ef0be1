"""The tables of a source, and what their values are like. Every query aggregates, most over the first rows only."""

import re
import warnings
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import sqlalchemy as sa

from ...errors import InputError, ServiceError
from ..catalog import Storage
from ..database import Database, Row
from ..expressions import Expression, as_number, as_text
from .headers import Header, lexicon, read_header, read_table_name

FIRST_ROWS = 20_000
MAX_TABLES = 300
COLUMNS_AT_ONCE = 25  # each distinct count holds its own hash table, and PostgreSQL limits the figures in a row
PHONE_SHAPES = ("+_________%", "(___) ___-____", "___-___-____")
SYSTEM_SCHEMAS = {"information_schema", "pg_catalog", "mysql", "sys", "performance_schema"}


@dataclass(eq=False)
class Column:
    table: str
    name: str
    header: Header
    storage: Storage
    is_number: bool
    filled: int = 0
    distinct: int = 0
    low: Any = None
    high: Any = None
    emails: int = 0
    phones: int = 0
    iso_dates: int = 0
    length: float = 0  # the mean, of text


@dataclass(eq=False)
class Source:
    name: str
    header: Header
    columns: dict[str, Column]
    primary_key: tuple[str, ...] = ()
    foreign_keys: list[tuple[tuple[str, ...], str, tuple[str, ...]]] = field(default_factory=list)
    rows: int = 0  # up to FIRST_ROWS


class Probe:
    def __init__(self, database: Database) -> None:
        self.database = database
        self.dialect = database.dialect

    def whole(self, source: Source) -> sa.FromClause:
        return sa.table(source.name, *map(sa.column, source.columns), schema=self.database.schema).alias()

    def first(self, source: Source, *columns: str) -> sa.FromClause:
        table = self.whole(source)
        return sa.select(*(table.c[name] for name in dict.fromkeys(columns))).limit(FIRST_ROWS).subquery()

    def one(self, *figures: Expression) -> Row:
        return self.database.run(sa.select(*figures))[0]

    def groups(self, *values: Expression, limit: int) -> list[Row]:
        """The distinct combinations."""
        inner = sa.select(*(value.label(f"v{n}") for n, value in enumerate(values))).subquery()
        return self.database.run(sa.select(*inner.c).group_by(*inner.c).limit(limit))

    def is_unique(self, source: Source, columns: Sequence[str]) -> bool:
        if set(columns) == set(source.primary_key):
            return True
        if len(columns) == 1:
            column = source.columns[columns[0]]
            if column.distinct < column.filled or source.rows < FIRST_ROWS:
                return column.distinct == column.filled
        table = self.whole(source)
        key = [table.c[name] for name in columns]
        repeats = sa.select(sa.func.count()).where(*(part.is_not(None) for part in key)).group_by(*key)
        return not self.database.run(repeats.having(sa.func.count() > 1).limit(1))


def count_if(*conditions: Expression) -> Expression:
    return sa.func.count(sa.case((sa.and_(*conditions), sa.literal_column("1"))))


def read_sources(probe: Probe, only: Sequence[str], also: Sequence[str]) -> tuple[dict[str, Source], list[str]]:
    """The tables that have rows, and notes. A view counts if it is named, or if there is no table."""
    sources, notes = {}, []
    for source in reflect(probe.database, only, also):
        try:
            measure(probe, source)
        except ServiceError as error:
            if "denied" not in str(error).lower():
                raise
            notes.append(f"The table {source.name} is left out: this account may not read it.")
        if source.rows:
            sources[source.name] = source
    if not sources:
        raise InputError(f"{probe.database.name} has no rows that can be read. Check that it is the right source.")
    return sources, notes


def reflect(database: Database, only: Sequence[str], also: Sequence[str]) -> list[Source]:
    with database.connect() as connection, warnings.catch_warnings():
        warnings.simplefilter("ignore")  # about column types that SQLAlchemy does not know
        inspector = sa.inspect(connection)
        schema = database.schema
        tables, views = inspector.get_table_names(schema), inspector.get_view_names(schema)
        if not tables and not views:
            others = sorted({name.rpartition(".")[2] for name in inspector.get_schema_names()} - SYSTEM_SCHEMAS)
            raise InputError(
                f"{database.name} has no tables in {f'the schema {schema}' if schema else 'its default schema'}. "
                f"Name one in a URL that ends with ?schema=NAME. It has: {', '.join(others[:20]) or 'none'}."
            )
        if missing := [name for name in only if name not in (*tables, *views)]:
            raise InputError(f"The catalog uses the table {missing[0]}, which {database.name} does not have.")
        names = only or [*tables, *(view for view in views if view in also or not tables)]
        if len(names) > MAX_TABLES:
            raise InputError(
                f"{database.name} has {len(names):,} tables, and the limit is {MAX_TABLES}. "
                "List those that hold sales under `use` in a catalog file."
            )
        sources = [source for name in sorted(names) if (source := describe(inspector, name, database)).columns]
    drop_shared_prefix(sources)
    return sources


def drop_shared_prefix(sources: list[Source]) -> None:
    """The "acme" of acme_orders, acme_customers and acme_products says nothing."""
    firsts = Counter(source.header.words[0] for source in sources if len(source.header.words) > 1)
    for source in sources:
        first, *rest = source.header.words or [""]
        if rest and firsts[first] > max(1, len(sources) / 2) and first not in lexicon():
            source.header = Header(source.header.name.removeprefix(f"{first}_"), tuple(rest))


def describe(inspector: sa.Inspector, name: str, database: Database) -> Source:
    items = inspector.get_columns(name, database.schema)
    prefix = column_prefix([item["name"] for item in items])
    columns = {
        item["name"]: Column(name, item["name"], read_header(item["name"].removeprefix(prefix)), *stored)
        for item in items
        if (stored := storage_of(item["type"], database.dialect))
    }
    key = tuple(inspector.get_pk_constraint(name, database.schema).get("constrained_columns") or ())
    foreign = [
        (tuple(item["constrained_columns"]), item["referred_table"], tuple(item["referred_columns"]))
        for item in inspector.get_foreign_keys(name, database.schema)
    ]
    return Source(name, read_table_name(name), columns, key if set(key) <= set(columns) else (), foreign)


def column_prefix(names: list[str]) -> str:
    """Initials before every column, such as the o_ of o_date and o_total."""
    found = re.match("[A-Za-z]{1,2}_", names[0]) if len(names) > 1 else None
    return found[0] if found and all(name.startswith(found[0]) for name in names) else ""


def storage_of(kind: sa.types.TypeEngine[Any], dialect: str) -> tuple[Storage, bool] | None:
    """And whether it is a number. None for what cannot be grouped or summed, such as a picture or JSON."""
    label = type(kind).__name__.upper()
    if isinstance(kind, sa.Boolean):
        return "boolean", False
    if isinstance(kind, sa.Integer) or label in ("YEAR", "HUGEINTEGER", "UHUGEINTEGER"):
        return "integer", True
    if label == "MONEY":
        return "other", True
    if label in ("REAL", "FLOAT") and dialect != "sqlite" and (dialect, label) != ("mysql", "REAL"):
        return "real", True
    if isinstance(kind, sa.Numeric | sa.Float):
        return "float", True
    if isinstance(kind, sa.DateTime | sa.Date):
        return "timestamp" if isinstance(kind, sa.DateTime) else "date", False
    if isinstance(kind, sa.Enum | sa.Uuid | sa.Time):
        return "other", False
    if isinstance(kind, sa.String) or (dialect == "sqlite" and label == "NULLTYPE"):
        return "text", False
    return None


def measure(probe: Probe, source: Source) -> None:
    columns = list(source.columns.values())
    for start in range(0, len(columns), COLUMNS_AT_ONCE):
        some = columns[start : start + COLUMNS_AT_ONCE]
        if probe.dialect == "sqlite":
            retype_sqlite(probe, source, some)
        table = probe.first(source, *(column.name for column in some))
        wanted = [
            (column, *item) for column in some for item in figures(column, table.c[column.name], probe.dialect).items()
        ]
        source.rows, *found = probe.one(sa.func.count(), *(figure for _, _, figure in wanted))
        for (column, attribute, _), value in zip(wanted, found, strict=True):
            if value is not None:
                setattr(column, attribute, value)


def figures(column: Column, value: Expression, dialect: str) -> dict[str, Expression]:
    if column.is_number:
        value = as_number(value, column.storage, dialect)
    elif column.storage == "other":
        value = as_text(value)
    result: dict[str, Expression] = {"filled": sa.func.count(value), "distinct": sa.func.count(value.distinct())}
    if column.is_number:
        result |= {"low": sa.func.min(value), "high": sa.func.max(value)}
    elif column.storage == "text":
        result |= {
            "filled": count_if(value != ""),
            "distinct": sa.func.count(sa.func.nullif(value, "").distinct()),
            "emails": count_if(value.like("%_@_%._%"), value.not_like("% @%")),
            "phones": count_if(sa.or_(*map(value.like, PHONE_SHAPES)), sa.func.upper(value) == sa.func.lower(value)),
            "iso_dates": count_if(value.like("____-__-__%"), sa.func.substr(value, 1, 2).in_(["19", "20"])),
            "length": sa.func.avg(sa.func.length(value)),
        }
    return result


def retype_sqlite(probe: Probe, source: Source, columns: list[Column]) -> None:
    """SQLite's declared types bind nothing, and a table imported from CSV is all text."""
    table = probe.first(source, *(column.name for column in columns))
    counts = []
    for column in columns:
        value = table.c[column.name]
        is_number = sa.func.typeof(value).in_(["integer", "real"])
        numeral = sa.cast(value, sa.Numeric) == value, value.op("NOT GLOB", is_comparison=True)("0[0-9]*")
        counts += [sa.func.count(value), count_if(value != ""), count_if(is_number), count_if(*numeral, value != "")]
    found = probe.one(*counts)
    for n, column in enumerate(columns):
        present, filled, numbers, numerals = found[4 * n : 4 * n + 4]
        if not filled or (column.storage == "boolean" and numbers == filled):
            continue
        if numbers == present:
            column.storage, column.is_number = "integer" if column.storage == "integer" else "float", True
            continue
        # An amount with some text among its numbers stays one, so that the text is named as the fault.
        is_numeric = numerals == filled or (numerals >= filled / 2 and column.header.amount() is not None)
        column.is_number = is_numeric and not column.header.is_key
        column.storage = "other" if numbers and not is_numeric and not column.header.is_key else "text"
