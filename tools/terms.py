"""Formulas with their names looked up: only fields remain, and each aggregate is explicit."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..data.catalog import Catalog, Format, Type

ARITHMETIC = ("+", "-", "*", "/")
DATE_PARTS = ("year", "quarter", "month", "day", "weekday", "hour")
COMPARISONS = ("before", "change", "growth", "share")
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
WHEN = "<date>"  # stands for the date that periods apply to, which differs from table to table


@dataclass(frozen=True)
class Operation:
    function: str
    arguments: tuple["Term", ...]


@dataclass(frozen=True)
class Aggregate:
    """Its arguments are terms on a row; with `per`, they are aggregates, taken for each member of that first."""

    function: str
    arguments: tuple["Term", ...]
    per: str | None = None
    only_cancelled: bool = False
    home: str | None = None  # the table to read, where the arguments do not decide it


Term = str | float | Operation | Aggregate  # text is a field's name


def time_bucket(unit: str, first_month: int) -> Operation:
    """The number of the bucket that a row's date lies in; see `buckets.py`."""
    return Operation(f"time_{unit}", (WHEN, float(first_month)))


def walk(term: Term) -> Iterator[Term]:
    yield term
    if isinstance(term, Operation | Aggregate):
        for argument in term.arguments:
            yield from walk(argument)


def fields_in(*terms: Term) -> list[str]:
    return list(dict.fromkeys(node for term in terms for node in walk(term) if isinstance(node, str)))


def aggregates_in(*terms: Term) -> list[Aggregate]:
    """The outermost aggregates."""
    found: list[Aggregate] = []
    for term in terms:
        if isinstance(term, Aggregate):
            found.append(term)
        elif isinstance(term, Operation):
            found += aggregates_in(*term.arguments)
    return list(dict.fromkeys(found))


def row_aggregates_in(*terms: Term) -> list[Aggregate]:
    """The aggregates that read rows of a table."""
    return [node for term in terms for node in walk(term) if isinstance(node, Aggregate) and not node.per]


def is_total(term: Term, functions: tuple[str, ...] = ("sum", "rows", "count")) -> bool:
    """Whether it is made of these aggregates by adding and scaling alone. Only a total has shares."""
    match term:
        case Aggregate(function):
            return function in functions
        case Operation("+" | "-", (left, right)):
            return is_total(left, functions) and is_total(right, functions)
        case Operation("*" | "/", (inner, float())) | Operation("*", (float(), inner)):
            return is_total(inner, functions)
    return False


def type_of(term: Term, catalog: Catalog) -> Type:
    match term:
        case str():
            return "date" if term == WHEN else catalog.field_by_name[term].type
        case Operation("date"):
            return "date"
        case Aggregate("min" | "max", (inner,)) | Operation("before", (inner,)):
            return type_of(inner, catalog)
    return "number"


def format_of(term: Term, catalog: Catalog) -> Format:
    if isinstance(term, str):
        return catalog.field_by_name[term].format
    if isinstance(term, float) or term.function in (*DATE_PARTS, "days", "corr", "slope"):
        return "number"
    if term.function in ("count", "rows", "listed"):
        return "count"
    if term.function in ("growth", "share"):
        return "percent"
    first, *others = (format_of(argument, catalog) for argument in term.arguments)
    if term.function == "/" and not isinstance(term.arguments[1], float):
        if others[0] == "money":
            return "percent" if first == "money" else "number"
        return "money" if first == "money" else "number"
    if term.function in ARITHMETIC and "money" in (first, *others):
        return "money"
    if term.function == "*":
        return "number"
    return "number" if first == "count" and term.function not in ("sum", "min", "max", "+", "-") else first
