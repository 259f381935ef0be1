"""The reading: what a query computes, in one short line that a person can check against their question."""

from collections.abc import Iterable

from ..data.catalog import Catalog, Metric
from .compiler.statement import compile_plan
from .context import Context
from .formula import Apply, names_in, parse
from .plan import Condition, Group, Plan
from .planning import make_plan
from .request import Query
from .terms import Aggregate, row_aggregates_in


def describe(query: Query, context: Context) -> str:
    """Checks the query as running it would, and gives its reading."""
    plan = make_plan(query, context)
    compile_plan(plan, [figure.term for figure in plan.figures], context.view)
    return reading(plan)


def reading(plan: Plan) -> str:
    return " · ".join([*_parts(plan), *_definitions(plan)])


def _parts(plan: Plan, is_nested: bool = False) -> list[str]:
    query, side, other = plan.query, plan.side, plan.other
    shared = [item for item in side.conditions if other is None or item in other.conditions]
    own = " and ".join(_conditions(item for item in side.conditions if item not in shared))
    is_complement = plan.homes.complement
    parts = ["those with sales" if is_nested and not plan.figures and not is_complement else _subject(plan)]
    parts += _conditions(shared)
    if query.part:
        parts.append(f"share of {own} in the whole")
    if query.versus and other:
        rival = " and ".join(_conditions(item for item in other.conditions if item not in shared))
        parts.append(f"{own or 'all'} against {rival or 'the same'}")
    parts += _dates(plan)
    parts += [f"where {item.text}" for item in plan.having]
    if query.share:
        parts.append(f"share within each {_names(query.within)}" if query.within else "share of total")
    return [*parts, *_ranking(plan)]


def _subject(plan: Plan) -> str:
    catalog = plan.homes.catalog
    groups = [
        f"fiscal {group.name}" if group == plan.time and plan.timeframe.first_month > 1 else group.name
        for group in plan.groups
    ]
    figures = []
    for figure in plan.figures:
        is_averaged = figure.term == Aggregate("avg", (figure.name,)) and figure.name in catalog.field_by_name
        figures.append(f"average {figure.name}" if is_averaged else "rows" if figure.name == "rows()" else figure.name)
    if plan.query.list_rows:
        return f"rows with {_names([*groups, *figures])}"
    if not figures:
        return f"list of {_names(groups)}"
    return f"{_names(figures)} by {_names(groups)}" if groups else _names(figures)


def _conditions(conditions: Iterable[Condition]) -> list[str]:
    return [
        f"{item.text} {'among' if item.op == 'in' else 'not among'} [{', '.join(_parts(item.members.plan, True))}]"
        if item.members
        else f"{item.text} (default)"
        if item.is_default
        else item.text
        for item in conditions
    ]


def _dates(plan: Plan) -> list[str]:
    query, frame, homes = plan.query, plan.timeframe, plan.homes
    if not homes.timed:
        return []
    dates = {homes.date_at(homes.of(item)) for item in row_aggregates_in(*plan.aggregates)}
    field = "" if homes.catalog.date in dates else f"{_names(sorted(dates))} "
    if query.grain and isinstance(query.compare, str):
        before = f"the {query.grain} before" if query.compare == "previous" else "a year before"
        return [f"{field}{frame.span}", f"each against {before}"]
    if frame.baseline:
        return [f"{field}{frame.span} against {frame.baseline}"]
    return [f"{field}{frame.span}"] if any(frame.span) or field else []


def _ranking(plan: Plan) -> list[str]:
    query = plan.query
    is_label = not plan.order or (isinstance(plan.order[0][0], Group) and not (query.list_rows and query.order_by))
    by = f" by {query.order_by}" if query.order_by and query.order_by not in query.metrics[:1] else ""
    if len(query.metrics) > 1 and not by:
        by = f" by {query.metrics[0]}"
    ascending = plan.order[0][1] if plan.order else True
    end = ("first" if ascending else "last") if is_label else "bottom" if ascending else "top"
    inside = f" in each {_names(group.name for group in plan.within)}" if plan.within else ""
    if query.limit and query.skip:
        places = f"{query.skip + 1}" if query.limit == 1 else f"{query.skip + 1} to {query.skip + query.limit}"
        return [f"number {places} from the {end}{by}{inside}"]
    if query.skip:
        return [f"all but the {end} {query.skip}{by}{inside}"]
    if query.limit:
        return [f"{end} {query.limit}{by}{inside}"]
    return [f"{'ascending' if ascending else 'descending'}{by}"] if query.order_by else []


def _definitions(plan: Plan) -> list[str]:
    """How revenue is computed, wherever it is more than the sum of one column and the query rests on it."""
    catalog, query = plan.homes.catalog, plan.query
    formulas = [*query.metrics, *(item.field for item in query.having), *filter(None, [query.order_by])]
    return [
        f"{metric.name} = {_unwrapped(metric.formula).replace('*', '×')}"
        for metric in _metrics_in(formulas, catalog).values()
        if metric.concept in ("revenue", "gross_revenue") and len(names_in(metric.formula)) > 1
    ]


def _metrics_in(formulas: Iterable[str], catalog: Catalog) -> dict[str, Metric]:
    found: dict[str, Metric] = {}
    names = [name for formula in formulas for name in names_in(formula)]
    for name in names:
        if name in catalog.metric_by_name and name not in found:
            found[name] = catalog.metric_by_name[name]
            names += names_in(found[name].formula)
    return found


def _unwrapped(formula: str) -> str:
    node = parse(formula)
    is_sum = isinstance(node, Apply) and node.function == "sum" and not node.per
    return formula.strip()[3:].strip()[1:-1] if is_sum and formula.strip().startswith("sum") else formula


def _names(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
