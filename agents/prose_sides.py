"""Labels that are in a query and not in its table: the members it was filtered to, and the two sides it compares."""

from collections.abc import Sequence
from dataclasses import replace

from ..data.catalog import Catalog
from ..data.periods import Span
from ..tools.context import Context
from ..tools.evidence import Column, Evidence, Role
from ..tools.request import Filter, Query
from ..tools.request_checks import read_request
from ..tools.timeframe import timeframe
from .evidence_text import MAX_ROWS, parts
from .phrases import all_phrases
from .prose_table import Table
from .scope_words import period_name

PERIOD = "(period)"
AMOUNTS = {"revenue", "profit", "cost"}


def tables_of(evidence: Sequence[Evidence], context: Context) -> list[Table]:
    """Each table also learns the labels that it lacks, so that its figure cannot be put beside one of them."""
    tables = [table for item in evidence for table in _tables(item, context)]
    for table in tables:
        _learn_metrics(table, context.view.catalog)
        for at, column in enumerate(table.result.columns):
            if at in table.figures:
                continue
            others = [name for other in tables for name in other.names_in(column.name)]
            if at in table.fixed and column.name in context.view.catalog.field_by_name:
                others += map(str, context.view.values(column.name, MAX_ROWS))
            table.lacks(at, others)
    return tables


def _learn_metrics(table: Table, catalog: Catalog) -> None:
    """Other words for its metrics. A table of plain amounts also learns the amounts that it lacks."""
    known = [catalog.metric_by_name.get(column.about or column.name) for column in table.figures.values()]
    names = {str(item.concept): item.name.replace("_", " ").casefold() for item in known if item}
    if all(known) and names.keys() <= AMOUNTS:
        names = {concept: concept for concept in AMOUNTS} | names
    for phrases in all_phrases():
        for concept, words in phrases.metrics.items():
            if concept in names:
                table.metrics = dict.fromkeys(words, names[concept]) | table.metrics


def _tables(item: Evidence, context: Context) -> list[Table]:
    result = item.result
    if item.call.tool != "query_sales" or len(result.rows) > 100 * MAX_ROWS:
        return [Table(part) for part in parts(result)]
    query = read_request(Query, item.call.arguments)
    now, other = _members([*query.filters, *query.part]), _members(query.versus)
    if not query.grain:
        frame = timeframe(query, context)
        now |= _period(frame.span)
        other |= _period(frame.baseline)
    sides: dict[str, Role] = dict.fromkeys(other.values(), "baseline")
    sides |= {now[field]: "value" for field in other if field in now}
    shown = {column.name for column in result.columns}
    fixed = {field: name for field, name in now.items() if field not in other and field not in shown}
    columns = (*result.columns, *(Column(field, "label") for field in fixed))
    wide = replace(result, columns=columns, rows=[[*row, *fixed.values()] for row in result.rows])
    table = Table(wide, range(len(result.columns), len(columns)), sides)
    if query.limit or query.skip:
        table.ends = set() if query.skip else {-1 if query.ascending else 1}
    return [table]


def _members(filters: Sequence[Filter]) -> dict[str, str]:
    one = [item for item in filters if item.op == "in" and len(item.values) == 1]
    return {item.field: item.values[0] for item in one if isinstance(item.values[0], str)}


def _period(span: Span | None) -> dict[str, str]:
    name = period_name(span)
    return {PERIOD: name} if name else {}
