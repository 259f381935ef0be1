"""Refuses arguments of the wrong shape, and options that contradict each other."""

from typing import TypeVar

from pydantic import ValidationError

from ..data.catalog import Catalog
from ..data.periods import Period
from ..errors import BadArgument
from .names import field_named
from .plan import Condition, Figure
from .request import Filter, Query, Request
from .shapes import reshaped
from .terms import COMPARISONS, Aggregate, Operation, Term, aggregates_in, fields_in, is_total, walk

R = TypeVar("R", bound=Request)
MAX_ROWS = 1_000_000
MAX_ITEMS = 50  # in each list of a query


def read_request(kind: type[R], arguments: object) -> R:
    """Arguments as a typed request."""
    try:
        return kind.model_validate(reshaped(arguments))
    except ValidationError as error:
        # Each branch of a union reports a problem, and the deepest is of the branch that was meant.
        problem = max(error.errors(), key=lambda item: len(item["loc"]))
        path = [str(step) for step in problem["loc"] if str(step).islower() and "[" not in str(step)]
        if problem["type"] != "extra_forbidden":
            raise BadArgument(f"Argument {'.'.join(path) or 'list'}: {problem['msg']}.") from None
        raise BadArgument(
            f"There is no argument {problem['loc'][-1]!r} there. Valid: {', '.join(_valid(kind, problem['loc']))}."
        ) from None


def _valid(kind: type[Request], location: tuple[int | str, ...]) -> list[str]:
    if len(location) == 1:
        return list(kind.model_fields)
    parent = location[-2]
    return list((Filter if isinstance(parent, int) else Query if parent == "Query" else Period).model_fields)


def check_options(query: Query, catalog: Catalog) -> None:
    if not (query.metrics or query.by or query.grain):
        raise BadArgument(f"A query needs metrics or by. Metrics: {', '.join(list(catalog.metric_by_name)[:15])}.")
    for name, value in query:
        if isinstance(value, list) and len(value) > MAX_ITEMS:
            raise BadArgument(f"{name} takes at most {MAX_ITEMS} items.")
    for name in query.by:
        if name in (*query.metrics, query.grain):
            raise BadArgument(f"{name} would be two columns. Give it once: in by, in metrics or as the grain.")
    if query.order_by and query.order_by.strip().startswith("-"):  # elsewhere a minus often means descending
        raise BadArgument("order_by takes no minus. The largest come first, or with ascending the smallest.")
    comparisons = [name for name in ("compare", "versus", "part") if getattr(query, name)]
    if len(comparisons) > 1 or (query.part and query.share):
        raise BadArgument(f"{' and '.join([*comparisons, 'share'][:2])} cannot be in one query. Make two.")
    if comparisons and not (query.metrics or query.having or query.order_by):
        raise BadArgument(f"{comparisons[0]} needs a metric.")
    if query.list_rows and (comparisons or query.share or query.having or query.grain):
        raise BadArgument("list_rows does no aggregation: it takes no grain, having, share, compare, versus or part.")
    if query.share and not (query.by or query.grain):
        raise BadArgument("share needs by or a grain. For the share of some rows in all, put their filters in part.")
    if query.having and not (query.by or query.grain):
        raise BadArgument("having needs by or a grain. To count the groups that pass, filter with members_of.")
    if any(item.members_of is not None for item in query.having):
        raise BadArgument("members_of belongs in filters, not in having.")
    if not 0 <= query.skip <= MAX_ROWS or (query.limit or 0) > MAX_ROWS:
        raise BadArgument(f"skip and limit lie between 0 and {MAX_ROWS:,}.")
    for name in query.within:
        if name not in (*query.by, query.grain):
            raise BadArgument(f"within names {name}, which must also be in by, or be the grain.")
    if query.within and set(query.within) >= {*query.by, query.grain} - {None} and not query.list_rows:
        raise BadArgument("within must leave something to rank: put the ranked field in by, but not in within.")
    for item in query.versus:
        if item.field in query.by:
            raise BadArgument(f"{item.field} cannot be in both by and versus. Drop one of them.")
    for item in query.part:
        if item.field in query.by or item in query.filters:
            raise BadArgument(f"With {item.field} in part and also in by or filters, each share is all or nothing.")
    if query.date and field_named(query.date, catalog).type != "date":
        dates = ", ".join(field.name for field in catalog.fields if field.type == "date") or "none"
        raise BadArgument(f"{query.date} is not a date field. Date fields: {dates}.")


def check_figures(query: Query, figures: list[Figure], terms: list[Term]) -> None:
    """`terms` are those of the metrics, the order and having."""
    for figure in figures:
        if _comparisons(figure.term):
            raise BadArgument(f"{figure.name} is no metric: compare, versus and share add such columns by themselves.")
        if not fields_in(figure.term) and not aggregates_in(figure.term):
            raise BadArgument(f"The metric {figure.name!r} reads nothing from the data.")
    for node in _comparisons(*terms):
        if node.function != "share" and not (query.compare or query.versus):
            raise BadArgument(f"{node.function}() needs compare or versus.")
        if _comparisons(*node.arguments):
            raise BadArgument(f"{node.function}() takes a plain metric.")
    if any(_comparisons(*node.arguments) for term in terms for node in walk(term) if isinstance(node, Aggregate)):
        raise BadArgument("A change, growth or share cannot be aggregated again.")
    if (query.share or query.part) and not any(is_total(figure.term) for figure in figures):
        raise BadArgument("A share needs a metric that is a sum or a count; an average or a ratio has none.")


def _comparisons(*terms: Term) -> list[Operation]:
    nodes = (node for term in terms for node in walk(term))
    return [node for node in nodes if isinstance(node, Operation) and node.function in COMPARISONS]


def check_dates(query: Query, conditions: list[Condition], catalog: Catalog) -> None:
    """A filter that fixes the dates would also hold for the period compared with, and leave it empty."""
    for item in conditions:
        if query.compare and picks_dates(item, query.date or catalog.date, catalog):
            raise BadArgument(f"With compare, give the dates as period, not as the filter {item.text}.")


def picks_dates(item: Condition, date: str | None, catalog: Catalog) -> bool:
    """Whether a filter chooses a stretch of time, as a period does."""
    match item.term:
        case str(name) | Operation("date" | "year" | "quarter" | "month", (str(name),)):
            is_date = name == date or catalog.field_by_name[name].concept == "date_part"
            return is_date and item.op not in ("blank", "not_blank")
    return False
