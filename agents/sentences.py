"""The finding as code writes it, from the evidence alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..data.catalog import Catalog
from ..tools.evidence import Column, Evidence
from .phrases import Phrases, phrases_for
from .wording import Row, Wording

NAMED = 3  # rows that a ranking names
LISTED = 6  # items that a list names


@dataclass(frozen=True)
class Finding:
    headline: str
    details: tuple[str, ...]
    notes: tuple[str, ...]
    essentials: tuple[str, ...]  # the headline's labels and figures
    phrases: Phrases

    @property
    def text(self) -> str:
        return self.led_by(self.headline)

    def led_by(self, headline: str) -> str:
        return " ".join([self.phrases.paragraph([headline, *self.details]), *self.notes])


def finding(evidence: Evidence, catalog: Catalog, language: str) -> Finding:
    result = evidence.result
    wording = Wording(result, catalog, phrases_for(language))
    headline, *details = filter(None, _sentences(wording, evidence))
    essentials = tuple(text for text in wording.said if text in headline)
    return Finding(headline, tuple(details), result.notes, essentials, wording.phrases)


def _sentences(w: Wording, evidence: Evidence) -> list[str]:
    arguments = evidence.call.arguments if evidence.call.tool == "query_sales" else {}
    rows, result = w.rows, evidence.result
    if not rows:
        return [w.say("chart" if result.chart else "nothing")]
    if arguments.get("list_rows") or (len(rows) > 1 and not w.labels):
        return [w.say("one_row" if len(rows) == 1 else "rows", count=f"{len(rows):,}")]
    if not w.values:
        listed = _some(w, [w.label(row) for row in rows[:LISTED]], len(rows))
        return [w.say("one_value" if len(rows) == 1 else "values", count=f"{len(rows):,}", items=listed)]
    ranked = bool(w.labels and (arguments.get("limit") or arguments.get("order_by")))
    if len(rows) == 1 and not ranked:
        return [_figure(w, rows[0], column) for column in w.values]
    column = _order_column(w, arguments.get("order_by"))
    in_currencies = any((item.about or item.name) == w.catalog.currency_field for item in w.labels)
    if column is None or arguments.get("within") or in_currencies or result.code:
        return [_each(w, w.values[0])]  # these rows are in no one order of size
    if [item.role for item in w.labels] == ["time"] and not ranked:
        return _trend(w, column)
    # Without a limit, the table holds both ends, whichever comes first.
    return _ranking(w, column, bool(ranked and arguments.get("ascending")), int(arguments.get("skip") or 0))


def _order_column(w: Wording, order_by: str | None) -> Column | None:
    if not order_by:
        return w.values[0]
    function, _, inside = order_by.replace(" ", "").rstrip(")").partition("(")
    name = {"change": f"{inside}_change", "growth": f"{inside}_change_pct"}.get(function, order_by)
    figures = [column for column in w.result.columns if column not in w.labels]
    return next((c for c in figures if c.name == name or (c.role == "value" and c.about == name)), None)


def _figure(w: Wording, row: Row, column: Column) -> str:
    if row[column] is None:
        return w.say("no_figure", metric=w.metric(column))
    name = ("member" if w.labels else "total") + ("_count" if column.format == "count" else "")
    return w.about(name, row, column)


def _each(w: Wording, column: Column) -> str:
    items = [w.item(row, column) for row in w.rows[:LISTED]]
    return w.say("each", metric=w.metric(column), items=_some(w, items, len(w.rows)))


def _some(w: Wording, items: Sequence[str], count: int) -> str:
    more = [w.say("more", count=f"{count - len(items):,}")] if count > len(items) else []
    return w.phrases.listing([*items, *more])


def _trend(w: Wording, column: Column) -> list[str]:
    rows = [row for row in w.having(column) if row[w.labels[0]] is not None]
    if len(rows) < 2:
        return [_each(w, column)]
    first, last = rows[0], rows[-1]
    ends = {"first": w.cell(first, column), "start": w.label(first), "last": w.cell(last, column), "end": w.label(last)}
    sentences = [w.say("trend", metric=w.metric(column), **ends)]
    low, *_, high = w.sorted(rows, column)
    if len(rows) > 2 and low[column] != high[column]:
        sentences.append(w.say("extremes", high=w.item(high, column), low=w.item(low, column)))
    return sentences


def _ranking(w: Wording, column: Column, ascending: bool, skip: int) -> list[str]:
    rows = w.sorted(w.having(column), column, descending=not ascending)
    if not rows:
        return [w.say("no_figure", metric=w.metric(column))]
    end = "lowest" if ascending else "highest"
    tied = [row for row in rows if row[column] == rows[0][column]]
    if skip:
        headline, tied = w.about(f"{end}_nth", rows[0], column, rank=skip + 1), rows[:1]
    elif len(tied) > 1:
        labels = _some(w, [w.label(row) for row in tied[:NAMED]], len(tied))
        headline = w.say(f"{end}_tie", label=labels, metric=w.metric(column), value=w.cell(rows[0], column))
    else:
        counted = column.format == "count" and column.role == "value"
        headline = w.about(f"{end}_count" if counted else end, rows[0], column)
    following = [w.item(row, column) for row in rows[len(tied) : NAMED]]
    sentences = [headline, w.say("next", items=w.phrases.listing(following)) if following else ""]
    return sentences + (_movers(w, column) if len(rows) > 1 and column.role == "value" else [])


def _movers(w: Wording, column: Column) -> list[str]:
    change = w.beside(column, "change", "_change")
    if change is None or not (rows := w.sorted(w.having(change), change)):
        return []
    rise, fall = rows[-1], rows[0]
    sentences = []
    if w.number(rise, change) > 0:
        sentences.append(w.say("largest_rise", label=w.label(rise), value=w.cell(rise, change)))
    if w.number(fall, change) < 0:
        name = "largest_fall" if sentences else "only_fall"
        sentences.append(w.say(name, label=w.label(fall), value=w.cell(fall, change)))
    return sentences
