"""The few things that engines spell differently. All else in the compiler is common SQL."""

from typing import Any

from sqlalchemy import ColumnElement, Date, Double, Integer, String, TypeCoerce, cast, extract, func, literal_column

Sql = ColumnElement[Any]

MYSQL = ("mysql", "mariadb")
SQLITE_PARTS = {"year": "'%Y'", "month": "'%m'", "day": "'%d'", "hour": "'%H'"}
EPOCH = 719_163  # the ordinal of 1970-01-01


def whole(number: float) -> Sql:
    """A whole number of the compiler's own. Whatever comes from a request is a bound parameter."""
    return literal_column(str(int(number)), Integer)


def double(value: Sql) -> Sql:
    """Whole numbers overflow and divide without a remainder, and decimals lose digits in a ratio."""
    return value if isinstance(value.type, Double) and not isinstance(value, TypeCoerce) else cast(value, Double)


def text(value: Sql) -> Sql:
    return value if isinstance(value.type, String) else cast(value, String)


def day_of(value: Sql, dialect: str) -> Sql:
    return func.date(value, type_=Date) if dialect == "sqlite" else cast(value, Date)


def date_part(part: str, value: Sql, dialect: str) -> Sql:
    if dialect == "sqlite":
        return cast(func.strftime(literal_column(SQLITE_PARTS[part]), value), Integer)
    return cast(extract(part, value), Integer)


def ordinal(value: Sql, dialect: str) -> Sql:
    """As Python's `date.toordinal`: day 1 is a Monday."""
    day, epoch = day_of(value, dialect), literal_column("DATE '1970-01-01'", Date)
    days: Sql
    if dialect == "sqlite":
        days = func.julianday(day) - func.julianday(literal_column("'1970-01-01'"))
    elif dialect in MYSQL:
        days = func.datediff(day, epoch)
    elif dialect == "trino":
        days = func.date_diff(literal_column("'day'"), epoch, day)
    else:
        days = day.op("-")(epoch)
    return cast(days, Integer) + whole(EPOCH)
