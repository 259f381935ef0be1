"""Runs a study once for each currency, group or time bucket, and stacks the tables."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...data.catalog import Cell
from ...data.periods import Period, Unit, end_of, shift, start_of
from ...errors import CannotAnswer
from .. import buckets
from ..evidence import Result
from ..formatting import format_cell
from ..formula import UNITS
from ..names import field_named
from ..request import Filter
from ..timeframe import timeframe
from .study import Study, labels

MAX_SLICES = 120

Slice = tuple[Cell, dict[str, Any]]  # its label, and what it changes in the request


def run_in_slices(study: Study, done: tuple[str, ...] = ()) -> Result:
    currencies = [group.name for group in study.plan.within]  # set where amounts are in several
    name = next((name for name in (*currencies, *study.sliced_by()) if name not in done), None)
    if name is None:
        return study.run()
    unit = next((unit for unit in UNITS if unit == name), None)
    slices = list(_buckets(study, unit) if unit else _members(study, name))
    if len(slices) > MAX_SLICES:
        raise CannotAnswer(f"This analysis takes up to {MAX_SLICES} values of {name}. Add a filter or a period.")

    analysis = study.analysis.model_copy(update={"by": [item for item in study.analysis.by if item != name]})
    parts: list[tuple[Cell, Result]] = []
    gaps: list[tuple[Cell, CannotAnswer]] = []
    for label, changes in slices:
        try:
            part = type(study)(analysis.model_copy(update=changes), study.context)
            parts.append((label, run_in_slices(part, (*done, name))))
        except CannotAnswer as error:
            gaps.append((label, error))
        else:
            if analysis.kind == "why":  # the dimension that it chose for the first is that of the table
                analysis = analysis.model_copy(update={"by": part.analysis.by})
    if not parts:
        raise gaps[0][1] if gaps else CannotAnswer(f"No rows match: {study.reading}.")
    return _stack(study, name, parts, gaps)


def _members(study: Study, name: str) -> Iterator[Slice]:
    key = field_named(name, study.catalog).key or name
    query = study.query("rows()", by=list(dict.fromkeys([name, key])), limit=MAX_SLICES + 1)
    for row in study.fetch(query):
        only = Filter(field=key, op="blank") if row[key] is None else Filter(field=key, values=[row[key]])
        yield row[name], {"filters": [*study.analysis.filters, only]}


def _buckets(study: Study, unit: Unit) -> Iterator[Slice]:
    """Each whole bucket that both the period and the data touch."""
    frame = timeframe(study.query(compare=None), study.context, unit)
    assert frame.data
    day = start_of(max(frame.span.start or frame.data[0], frame.data[0]), unit, frame.first_month)
    while day <= min(frame.span.end or frame.data[1], frame.data[1]):
        label = buckets.name(buckets.number(day, unit, frame.first_month), unit, frame.first_month)
        yield label, {"period": Period(start=day, end=end_of(day, unit, frame.first_month))}
        day = shift(day, unit, 1)


def _stack(study: Study, name: str, parts: list[tuple[Cell, Result]], gaps: list[tuple[Cell, CannotAnswer]]) -> Result:
    [column] = labels([name])

    def tagged(label: Cell, text: str) -> str:
        return f"{format_cell(label, column, None)}: {text}"

    first = parts[0][1]
    shared = [note for note in first.notes if all(note in part.notes for _, part in parts)]
    own = [tagged(label, note) for label, part in parts for note in part.notes if note not in shared]
    if name == study.catalog.currency_field:
        shared.append("Amounts are in several currencies, which are never added together.")
    if name in UNITS:
        shared.append(f"Each {name} that the period touches is taken whole.")
    currencies = {part.currency for _, part in parts}
    return replace(
        first,
        columns=(column, *first.columns),
        rows=[[label, *row] for label, part in parts for row in part.rows],
        reading=study.reading,
        sql=";\n\n".join(part.sql for _, part in parts if part.sql),
        notes=(*shared, *study.notes, *own, *(tagged(label, f"left out. {error}") for label, error in gaps)),
        currency=first.currency if len(currencies) == 1 else None,
        facts={tagged(label, fact): value for label, part in parts for fact, value in part.facts.items()},
        sections={tagged(label, title): item for label, part in parts for title, item in part.sections.items()},
    )
