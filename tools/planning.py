"""Turns a query into a plan, and refuses one that does not hold together."""

from dataclasses import replace

from ..data.catalog import Catalog
from ..errors import BadArgument, CannotAnswer
from . import buckets
from .conditions import condition, from_catalog
from .context import Context
from .homes import Homes, lowest_table, orders_table
from .names import field_named, identity, label, on_row, over_rows
from .ordering import order_of
from .plan import Condition, Figure, Group, Members, Plan, Side
from .request import Filter, Query
from .request_checks import check_dates, check_figures, check_options, read_request
from .terms import Aggregate, Term, aggregates_in, fields_in, format_of, row_aggregates_in, time_bucket
from .timeframe import Timeframe, check_whole_periods, note_short_table, timeframe

MAX_NESTING = 4


def make_plan(query: Query, context: Context, depth: int = 0) -> Plan:
    """`depth` is above 0 for a query that gives a filter its members."""
    view, catalog = context.view, context.view.catalog
    check_options(query, catalog)
    filters, versus, part = (
        [_condition(item, context, depth) for item in items] for items in (query.filters, query.versus, query.part)
    )
    conditions = [*filters, *versus, *part]
    bind = on_row if query.list_rows else over_rows
    figures = [_figure(name, bind(name, catalog), catalog) for name in dict.fromkeys(query.metrics)]
    having = [condition(item, over_rows(item.field, catalog), view) for item in query.having]
    by = {name: _on_fields(name, catalog) for name in query.by}
    ranked = (
        [bind(query.order_by, catalog)] if query.order_by not in (None, query.grain, *by) and query.order_by else []
    )
    terms = [*(figure.term for figure in figures), *ranked, *(item.term for item in having)]
    check_figures(query, figures, terms)
    check_dates(query, conditions, catalog)

    if query.list_rows:
        terms += by.values()
    currency, split = _currency(terms, filters, [*versus, *part], catalog)
    if split and split not in by:
        by = {split: split, **by}
    scope = fields_in(*by.values(), *(item.term for item in conditions))
    is_complement = any(item.op == "not_in" and item.members_of is not None for item in query.filters)
    date = None if query.date == catalog.date else query.date
    homes = Homes(catalog, tuple(scope), bool(query.period or query.grain or query.compare), date, is_complement)
    aggregates = aggregates_in(*terms) or [_listing(query, (*by.values(), *terms), depth, catalog)]
    tables = list(dict.fromkeys(map(homes.of, row_aggregates_in(*aggregates))))
    frame = _timeframe(query, tables, homes, context)

    groups = [_group(name, term, catalog) for name, term in by.items()]
    time = Group(query.grain, time_bucket(query.grain, frame.first_month)) if query.grain else None
    groups += [time] if time else []
    within = [group for group in groups if group.name in (split, *query.within)]
    spoken_of = {*scope, *fields_in(*terms)} if query.list_rows else set(scope)
    defaults = [from_catalog(item) for item in catalog.default_filters if item.field not in spoken_of]
    defaults = [item for item in defaults if any(homes.concerns(item.term, table) for table in tables)]
    cancelled = catalog.cancelled if catalog.cancelled and catalog.cancelled.field not in spoken_of else None
    side, other = _sides([*filters, *defaults], versus, part, frame, query)
    return Plan(
        query=query,
        homes=homes,
        timeframe=frame,
        groups=tuple(groups),
        within=tuple(within),
        time=time,
        figures=tuple(figures),
        aggregates=tuple(aggregates),
        side=side,
        other=other,
        having=tuple(having),
        order=order_of(query, groups, within, time, [*ranked, *(figure.term for figure in figures)], catalog),
        currency=currency,
        cancelled=from_catalog(cancelled) if cancelled else None,
    )


def _on_fields(formula: str, catalog: Catalog) -> Term:
    term = on_row(formula, catalog)
    if not fields_in(term):
        raise BadArgument(f"A group or a filter needs a field, and {formula!r} names none.")
    return term


def _listing(query: Query, terms: tuple[Term, ...], depth: int, catalog: Catalog) -> Aggregate:
    """Stands for the rows of a query that has no figures. Orders are listed once each, however they are filtered."""
    orders = orders_table(catalog)
    home = orders if query.list_rows and lowest_table(fields_in(*terms), catalog) == orders else None
    return Aggregate("rows" if depth or query.list_rows else "listed", terms, home=home)


def _figure(name: str, term: Term, catalog: Catalog) -> Figure:
    metric = catalog.metric_by_name.get(name)
    return Figure(name, term, metric.format if metric else format_of(term, catalog))


def _group(name: str, term: Term, catalog: Catalog) -> Group:
    return Group(name, label(term, catalog), catalog.field_by_name[term].key if isinstance(term, str) else None)


def _timeframe(query: Query, tables: list[str], homes: Homes, context: Context) -> Timeframe:
    """Whether a period is covered is judged by the dates of sales, if any figure is about them."""
    if not homes.timed:
        return Timeframe()
    dates = [field_named(homes.date_at(table), homes.catalog) for table in tables]
    leading = next((field for field in dates if field.name == homes.catalog.date), dates[0])
    frame = timeframe(query, context, query.grain, leading.name)
    notes = [note for field in dates for note in check_whole_periods(field, frame, query.grain, context)]
    notes += [note for field in dates if field != leading for note in note_short_table(field, frame, context)]
    return replace(frame, notes=(*frame.notes, *notes))


def _currency(
    terms: list[Term], filters: list[Condition], compared: list[Condition], catalog: Catalog
) -> tuple[str | None, str | None]:
    """The one currency of the result, or else the field that must split it."""
    field = catalog.currency_field
    if field is None or not any(catalog.field_by_name[name].format == "money" for name in fields_in(*terms)):
        return catalog.currency, None
    if any(item.term == field for item in compared):
        raise CannotAnswer("Amounts in different currencies cannot be compared: the data has no exchange rates.")
    for item in filters:
        codes = {str(value).strip().upper() for value in item.values}
        if (item.term, item.op, len(codes)) == (field, "in", 1):
            return codes.pop(), None
    return None, field


def _sides(
    filters: list[Condition], versus: list[Condition], part: list[Condition], frame: Timeframe, query: Query
) -> tuple[Side, Side | None]:
    side = Side((*filters, *part), frame.span)
    if part:
        return side, Side(tuple(filters), frame.span)
    if versus:
        replaced = {item.field for item in query.versus}
        dropped = [kept for kept, item in zip(filters, query.filters, strict=False) if item.field in replaced]
        return side, Side((*(item for item in filters if item not in dropped), *versus), frame.span)
    if frame.baseline is None:
        return side, None
    shift = 0
    if query.grain and frame.span.start and frame.baseline.start:
        now, then = (
            buckets.number(day, query.grain, frame.first_month) for day in (frame.span.start, frame.baseline.start)
        )
        shift = now - then
    return side, Side(side.conditions, frame.baseline, shift)


def _condition(item: Filter, context: Context, depth: int) -> Condition:
    catalog = context.view.catalog
    term = _on_fields(item.field, catalog)
    source = item.members_of
    if source is None:
        return condition(item, term, context.view)
    if item.op not in ("in", "not_in") or item.values:
        raise BadArgument("members_of goes with the op 'in' or 'not_in', and with no values.")
    if depth >= MAX_NESTING:
        raise BadArgument(f"members_of can be nested {MAX_NESTING} deep, at most.")

    if isinstance(source, str):
        evidence = next((known for known in context.evidence if known.id == source), None)
        if evidence is None:
            ids = ", ".join(known.id for known in context.evidence) or "none yet"
            raise BadArgument(f"There is no evidence {source!r}. Evidence so far: {ids}.")
        names = [column.name for column in evidence.result.columns]
        if evidence.call.tool != "query_sales" and item.field in names:
            values = [cell for row in evidence.result.rows if (cell := row[names.index(item.field)]) is not None]
            return condition(Filter(field=item.field, op=item.op, values=values), term, context.view)
        if evidence.call.tool != "query_sales" or not evidence.call.arguments.get("by"):
            raise BadArgument(f"{source} has no column {item.field}. Its columns: {', '.join(names)}.")
        # Its query runs again inside this one, which keeps the keys of members that share a name.
        source = read_request(Query, evidence.call.arguments)

    plan = make_plan(source if source.by else source.model_copy(update={"by": [item.field]}), context, depth + 1)
    wanted = identity(term, catalog)
    group = next((group for group in plan.groups if identity(group.terms[-1], catalog) == wanted), None)
    if group is None:
        raise BadArgument(f"The query in members_of must have {item.field} in by; it has {', '.join(source.by)}.")
    return Condition(wanted, item.op, text=item.field, members=Members(plan, group))
