"""A chat's first screen: what the data holds, and a few questions that it can really answer."""

from collections.abc import Iterator
from datetime import timedelta

from ..data.catalog import Field
from ..errors import AskSalesError
from ..language.ground import ground
from ..tools.context import Context
from ..tools.functions import describe_call
from .screen import Screen

LISTED = 10  # names of each kind
# The fields that make the most natural example, best first.
RANKED = ("product", "customer", "rep", "store", "city")
GROUPED = ("region", "category", "segment", "channel", "country", "territory")


def show_opening(screen: Screen, context: Context) -> None:
    view, catalog = context.view, context.view.catalog
    span = view.date_range(catalog.date) if catalog.date else None
    screen.say(view.name + (f" · {span[0]} to {span[1]}" if span else ""), "bold")
    groups = sorted((item for item in catalog.fields if item.kind == "dimension"), key=lambda item: not item.concept)
    for title, names in (("Figures", _figures(context)), ("By", [item.name for item in groups])):
        if names:
            more = f", and {len(names) - LISTED} more" if len(names) > LISTED else ""
            screen.say(f"{title}: {', '.join(names[:LISTED]).replace('_', ' ')}{more}")
    if questions := examples(context):
        screen.say("\nTry:")
        for question in questions:
            screen.say(f"  {question}", "cyan")
    screen.say("\nTab completes names, /help lists commands, and Ctrl-D leaves.", "dim")


def examples(context: Context) -> list[str]:
    """Of each kind of question, the first wording that has exactly one reading, and one that would run."""
    found = (next((text for text in kind if _answerable(text, context)), None) for kind in _candidates(context))
    return [text for text in found if text]


def _candidates(context: Context) -> Iterator[list[str]]:
    catalog = context.view.catalog
    if not (figures := _figures(context)):
        return
    metric = figures[0].replace("_", " ")
    groups = [item for item in catalog.fields if item.kind == "dimension" and item.concept != "date_part"]

    def names(preferred: tuple[str, ...]) -> list[str]:
        def rank(item: Field) -> int:
            return preferred.index(item.concept) if item.concept in preferred else len(preferred)

        return [item.name.replace("_", " ") for item in sorted(groups, key=rank)[:3]]

    year, recent = _periods(context)
    yield [f"Top 5 {_plural(name)} by {metric}{recent}" for name in names(RANKED)]
    yield [f"Share of {metric} by {name}{year}" for name in names(GROUPED)]
    if recent:
        yield [f"{metric.capitalize()} by month{year}"]
        if catalog.metric_by_name.keys() >= {"revenue"} and groups and _has_history(context):
            yield [f"Why did revenue change{recent}?"]


def _figures(context: Context) -> list[str]:
    catalog = context.view.catalog
    metrics = sorted(catalog.metrics, key=lambda item: item.concept != "revenue")
    measures = [item for item in catalog.fields if item.kind == "measure" and not item.concept]
    return list(dict.fromkeys([*(item.name for item in metrics), *(item.name for item in measures)]))


def _periods(context: Context) -> tuple[str, str]:
    """A year and a recent period that have sales, each as the end of a question."""
    view, today = context.view, context.today
    if not (view.catalog.date and (span := view.date_range(view.catalog.date))):
        return "", ""
    first, last = span
    if last >= today - timedelta(days=31) and first.year < today.year:
        return " last year", " last quarter"
    year = last.year - 1 if last.month < 12 and first.year < last.year else last.year
    return f" in {year}", f" in {year}"


def _has_history(context: Context) -> bool:
    """Whether the recent period has one before it to be compared with."""
    date = context.view.catalog.date
    span = context.view.date_range(date) if date else None
    return span is not None and (span[1] - span[0]).days > 700


def _plural(name: str) -> str:
    if not name.isascii() or name.endswith("s"):
        return name
    return name[:-1] + "ies" if name.endswith("y") and name[-2:-1] not in "aeiou" else name + "s"


def _answerable(question: str, context: Context) -> bool:
    try:
        grounding = ground(question, context)
        return grounding.outcome == "complete" and bool(describe_call(grounding.readings[0].calls[0], context))
    except AskSalesError:
        return False
