"""A result's columns, and the database's values as plain cells."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from itertools import pairwise
from typing import Any

from ..data.catalog import Catalog, Cell, Format
from . import buckets
from .evidence import Column, Role
from .plan import Figure, Group, Plan
from .terms import ARITHMETIC, WEEKDAYS, Operation, Term, format_of, is_total, type_of


def label_column(group: Group, plan: Plan) -> Column:
    catalog = plan.homes.catalog
    if plan.query.list_rows and _is_amount(group.label, catalog):
        return Column(group.name, "value", format_of(group.label, catalog), group.name)
    is_time = group == plan.time or (type_of(group.label, catalog) == "date" and not plan.query.list_rows)
    return Column(group.name, "time" if is_time else "label", about=group.name)


def _is_amount(term: Term, catalog: Catalog) -> bool:
    if isinstance(term, Operation):
        return term.function in (*ARITHMETIC, "abs", "zero", "days")
    return isinstance(term, str) and catalog.field_by_name[term].kind == "measure"


def figure_columns(figure: Figure, plan: Plan) -> list[tuple[Column, Term]]:
    """X, X_before, X_change, X_change_pct, X_share and X_total, as far as the query asks for them."""
    query, name = plan.query, figure.name
    columns = [(Column(name, "value", figure.format, name), figure.term)]

    def add(suffix: str, role: Role, format: Format, function: str) -> None:
        columns.append((Column(f"{name}_{suffix}", role, format, name), Operation(function, (figure.term,))))

    if query.compare or query.versus:
        add("before", "baseline", figure.format, "before")
        if type_of(figure.term, plan.homes.catalog) == "number":
            add("change", "change", figure.format, "change")
            add("change_pct", "change", "percent", "growth")
    if (query.share or query.part) and is_total(figure.term):
        add("share", "share", "percent", "share")
    if query.part:
        add("total", "baseline", figure.format, "before")
    return columns


def cell(value: Any, format: Format = "number") -> Cell:
    if isinstance(value, float):
        if not math.isfinite(value):
            return None
        # Past 13 digits there is only noise from adding, which differs from run to run. Cents always stay.
        number = float(f"{value:.13g}") if abs(value) < 1e11 else round(value, 2)
        return int(number) if number.is_integer() and format in ("count", "number") else number + 0.0
    if isinstance(value, date):
        return value.isoformat()[:10]
    return value if value is None or isinstance(value, str | int) else str(value)


def label_cells(group: Group, plan: Plan, labels: Sequence[Any], keys: Sequence[Any]) -> list[Cell]:
    """`keys` matter where the group has a key: they stand in for a missing name, and follow a shared one."""
    term, grain = group.label, plan.query.grain
    cells = [cell(label) for label in labels]
    if group.key is not None:
        owners = Counter(label for label, _ in set(zip(cells, keys, strict=True)))
        return [
            cell(key) if label is None else f"{label} ({cell(key)})" if owners[label] > 1 and key is not None else label
            for label, key in zip(cells, keys, strict=True)
        ]
    name: Callable[[int], Cell]
    if group == plan.time and grain:
        name = partial(buckets.name, unit=grain, first_month=plan.timeframe.first_month)
    elif isinstance(term, Operation) and term.function == "weekday":
        name = ("", *WEEKDAYS).__getitem__
    elif isinstance(term, Operation) and term.function == "bucket":
        edges = [f"{edge:,.15g}" for edge in term.arguments[1:]]
        name = [
            f"under {edges[0]}",
            *(f"{low} to under {high}" for low, high in pairwise(edges)),
            f"{edges[-1]} or more",
        ].__getitem__
    elif type_of(term, plan.homes.catalog) == "boolean":
        name = bool
    else:
        return cells
    return [None if label is None else name(int(label)) for label in cells]
