"""Checks a filter's values against the field's type and against the data, so that none silently matches nothing."""

import math
from collections.abc import Sequence
from datetime import date

from sqlalchemy import literal_column, select

from ..data.catalog import Cell, DefaultFilter, Type
from ..data.view import View
from ..errors import BadArgument
from .compiler.expressions import predicate
from .compiler.joins import Rows
from .plan import Condition
from .request import Filter
from .terms import WEEKDAYS, Operation, Term, type_of

TEXT_OPERATORS = ("contains", "not_contains", "starts_with")
COUNTS = {"blank": 0, "not_blank": 0, "between": 2, ">": 1, ">=": 1, "<": 1, "<=": 1}  # the others take one or more
TRUTH = {"true": 1, "yes": 1, "1": 1, "false": 0, "no": 0, "0": 0}
MAX_VALUES = 10_000
SHOWN_VALUES = 10


def condition(item: Filter, term: Term, view: View) -> Condition:
    wanted, given = COUNTS.get(item.op), len(item.values)
    if given > MAX_VALUES:
        raise BadArgument(f"A filter takes at most {MAX_VALUES:,} values. Use members_of for more.")
    if given != wanted and (wanted is not None or given == 0):
        amount = "one value or more" if wanted is None else ("no value", "one value", "two values")[wanted]
        raise BadArgument(f"The filter on {item.field} with {item.op!r} takes {amount}, not {given}.")
    kind = "text" if item.op in TEXT_OPERATORS else type_of(term, view.catalog)
    values = [_typed(value, kind, term, item.field) for value in item.values]
    if isinstance(term, str) and item.op in ("in", "not_in"):
        values = _in_data(term, values, view)
    elif isinstance(term, str) and item.op in TEXT_OPERATORS:
        for value in values:
            if not _exists(Condition(term, "starts_with" if item.op == "starts_with" else "contains", (value,)), view):
                raise _absent(term, value, view)
    if item.op == "between" and values[0] > values[1]:  # type: ignore[operator]  # both are of one type
        values.reverse()
    shown = item.values if kind == "boolean" or (isinstance(term, Operation) and term.function == "weekday") else values
    return Condition(term, item.op, tuple(values), word_filter(item.field, item.op, shown))


def from_catalog(default: DefaultFilter) -> Condition:
    text = word_filter(default.field, "not_in" if default.exclude else "in", default.values)
    return Condition(default.field, "not_in" if default.exclude else "in", default.values, text, is_default=True)


def word_filter(field: str, op: str, values: Sequence[Cell | date]) -> str:
    """A filter as a reading shows it."""
    texts = [f"{value:.15g}" if isinstance(value, float) else str(value) for value in values[:SHOWN_VALUES]]
    if len(values) > SHOWN_VALUES:
        texts.append(f"{len(values) - SHOWN_VALUES:,} more")
    joined = (" nor " if op.startswith("not") else " and " if op == "between" else " or ").join(texts)
    words = {
        "in": "=", "not_in": "≠" if len(texts) == 1 else "is neither", ">=": "≥", "<=": "≤", "blank": "is blank",
        "not_blank": "is not blank", "not_contains": "contains no", "starts_with": "starts with",
    }  # fmt: skip
    return f"{field} {words.get(op, op)} {joined}".strip()


def _typed(value: bool | float | str, kind: Type, term: Term, name: str) -> Cell | date:
    text = str(value).strip()
    try:
        if kind == "text":
            return value if isinstance(value, str) else text.removesuffix(".0")
        if kind == "date":
            return date.fromisoformat(text)
        if kind == "boolean" or isinstance(value, bool):
            return TRUTH[text.lower()]
        if isinstance(term, Operation) and term.function == "weekday" and text.title() in WEEKDAYS:
            return WEEKDAYS.index(text.title()) + 1
        if text.isdecimal() and len(text) < 19:
            return int(text)
        if math.isfinite(float(text)):
            return float(text)
    except (ValueError, KeyError):
        pass
    example = {"date": "a date such as 2025-03-31", "boolean": "true or false"}.get(kind, "a plain number")
    raise BadArgument(f"The filter on {name} needs {example}, not {value!r}.")


def _in_data(name: str, values: list[Cell | date], view: View) -> list[Cell | date]:
    """The values as the data spells them."""
    field = view.catalog.field_by_name[name]
    if field.kind == "measure" or field.type in ("date", "boolean"):
        return values
    found = view.find([str(value) for value in values]) if field.type == "text" else {}
    result: list[Cell | date] = []
    for value in values:
        matches = [match for owner, match in found.get(str(value), ()) if owner == name]
        # The look-up ignores punctuation, yet grades A+ and A- are not spellings of one name.
        spellings = [match for match in matches if _plain(match) == _plain(value)]
        if not spellings and len({_plain(match) for match in matches}) > 1:
            raise BadArgument(f"{value!r} could be any of these values of {name}: {', '.join(map(repr, matches))}.")
        if not matches and not _exists(Condition(name, "in", (value,)), view):
            raise _absent(name, value, view, [owner for owner, _ in found.get(str(value), ())])
        result += spellings or matches or [value]
    return list(dict.fromkeys(result))


def _plain(value: object) -> str:
    return " ".join(str(value).casefold().split())


def _exists(test: Condition, view: View) -> bool:
    assert isinstance(test.term, str)
    rows = Rows(view, view.catalog.field_by_name[test.term].table)
    where = predicate(test, rows.value(test.term), view.catalog)
    return bool(view.run(select(literal_column("1")).select_from(rows.joined).where(where).limit(1)))


def _absent(name: str, value: Cell | date, view: View, owners: Sequence[str] = ()) -> BadArgument:
    message = f"{name} has no value {value!r}."
    if owners:
        return BadArgument(f"{message} It is a value of {', '.join(dict.fromkeys(owners))}.")
    if near := [match for _, match, _ in view.near(str(value), name)]:
        return BadArgument(f"{message} Nearest: {', '.join(map(repr, near))}.")
    return BadArgument(f"{message} Its most frequent values: {', '.join(map(repr, view.values(name, 8)))}.")
