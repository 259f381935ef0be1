"""A chat's first screen: what the data holds, and a few questions that it can really answer."""

from collections.abc import Iterator, Mapping
from datetime import date, timedelta

from ..data.catalog import Field
from ..errors import AskSalesError
from ..language.ground import ground
from ..language.words import language_of
from ..tools.context import Context
from ..tools.functions import describe_call
from .screen import Screen
from .wording import label, wording

LISTED = 10  # names of each kind
# The fields that make the most natural example, best first.
RANKED = ("product", "customer", "rep", "store", "city")
GROUPED = ("region", "category", "segment", "channel", "country", "territory")


def show_opening(screen: Screen, context: Context) -> None:
    view, catalog = context.view, context.view.catalog
    span = view.date_range(catalog.date) if catalog.date else None
    screen.say(view.name + (f" · {span[0]} to {span[1]}" if span else ""), "bold")
    groups = sorted(_groups(context), key=lambda item: not item.concept)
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
    """In the language of the data's headers."""
    view, catalog = context.view, context.view.catalog
    language = language_of(" ".join(item.column for item in catalog.fields))
    forms, figures = wording(language)["examples"], _figures(context)
    if not figures:
        return
    span = view.date_range(catalog.date) if catalog.date else None
    year, recent = _periods(span, context.today, forms) if span else ("", "")

    def word(form: str, period: str, field: Field | None = None) -> str:
        name = label(field.name, catalog, language) if field else ""
        metric = label(figures[0], catalog, language)
        text = forms[form].format(metric=metric, period=period, name=name, names=_plural(name))
        return text[0].upper() + text[1:]

    def best(order: tuple[str, ...]) -> list[Field]:
        return sorted(_groups(context), key=lambda f: order.index(f.concept) if f.concept in order else len(order))[:3]

    yield [word("ranking", recent, field) for field in best(RANKED) if view.distinct(field) > 5]
    yield [word("share", year, field) for field in best(GROUPED)]
    if span:
        yield [word("trend", year)]
        if (span[1] - span[0]).days > 700:  # so there is an earlier period to compare with
            yield [word("why", recent)]


def _groups(context: Context) -> list[Field]:
    return [item for item in context.view.catalog.fields if item.kind == "dimension" and item.concept != "date_part"]


def _figures(context: Context) -> list[str]:
    catalog = context.view.catalog
    metrics = sorted(catalog.metrics, key=lambda item: item.concept != "revenue")
    measures = [item for item in catalog.fields if item.kind == "measure" and not item.concept]
    return list(dict.fromkeys([*(item.name for item in metrics), *(item.name for item in measures)]))


def _periods(span: tuple[date, date], today: date, forms: Mapping[str, str]) -> tuple[str, str]:
    """A year and a recent period that have sales."""
    first, last = span
    if last >= today - timedelta(days=31) and first.year < today.year:
        return forms["last_year"], forms["last_quarter"]
    year = forms["year"].format(last.year - 1 if last.month < 12 and first.year < last.year else last.year)
    return year, year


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
