"""The finding as code writes it, from the evidence alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..tools.context import Context
from ..tools.evidence import Column, Evidence
from ..tools.request import Query
from ..tools.request_checks import read_request
from .phrases import Phrases, phrases_for
from .prose_marks import marks
from .scope_words import ScopeWords
from .wording import LISTED, NAMED, Row, Wording


@dataclass(frozen=True)
class Finding:
    headline: str
    details: tuple[str, ...]
    notes: tuple[str, ...]
    phrases: Phrases
    essentials: tuple[str, ...] = ()  # the headline's labels and its figure, if it is simple enough to reword

    @property
    def text(self) -> str:
        return self.led_by(self.headline)

    def led_by(self, headline: str) -> str:
        return " ".join([self.phrases.paragraph([headline, *self.details]), *self.notes])


def finding(evidence: Evidence, context: Context, language: str) -> Finding:
    w = Wording(evidence.result, context.view.catalog, phrases_for(language))
    call = evidence.call
    if call.tool == "analyze":
        from .study_sentences import STUDIES  # it loads every analysis

        if found := list(STUDIES[call.arguments["kind"]](w)):
            notes = tuple(note for note in w.result.notes if not _restates(note, " ".join(found)))
            return Finding(found[0], tuple(found[1:]), notes, w.phrases)
    query = read_request(Query, call.arguments) if call.tool == "query_sales" else None
    asked = query or Query()
    w.labels.sort(key=lambda column: column.name not in asked.within)
    sentences = _Sentences(w, asked, ScopeWords(asked, context, w.phrases), in_order=query is not None).all()
    headline = next(sentences)
    essentials = (*w.named, *w.figures) if len(w.figures) == 1 and query and _is_plain(query) else ()
    return Finding(headline, tuple(sentences), w.result.notes, w.phrases, essentials)


def _is_plain(query: Query) -> bool:
    """Whether the first figure is all that was asked for, so that the question's own words describe it."""
    more = query.compare or query.versus or query.part or query.share or query.having or query.skip
    return len(query.metrics) == 1 and not more and all(item.op == "in" and item.values for item in query.filters)


def _restates(note: str, text: str) -> bool:
    """An analysis also gives its main figures as a note, for those who see only the table."""
    figures, said = ({mark.value for mark in marks(each) if mark.kind == "figure"} for each in (note, text))
    return len(figures) > 2 and figures <= said


@dataclass
class _Sentences:
    w: Wording
    query: Query
    words: ScopeWords
    in_order: bool  # false where nothing says what the rows are ordered by

    def all(self) -> Iterator[str]:
        w, query = self.w, self.query
        count = f"{len(w.rows):,}"
        ranked = bool(w.labels and (query.limit or query.order_by))
        if not w.rows:
            yield w.say("chart" if w.result.chart else "nothing")
        elif query.list_rows or (len(w.rows) > 1 and not w.labels):
            yield w.say("one_row" if len(w.rows) == 1 else "rows", count=count)
        elif not w.values and len(w.labels) < len(w.result.columns):
            yield self.each()
        elif not w.values:
            listed = w.some([w.label(row) for row in w.rows[:LISTED]], len(w.rows))
            yield w.say("one_value" if len(w.rows) == 1 else "values", count=count, items=listed)
        elif len(w.rows) == 1 and not ranked:
            for value in w.values:
                yield from self.figure(w.rows[0], value, scoped=value is w.values[0])
        elif (column := self.order()) is None:
            yield self.each()
        elif [item.role for item in w.labels] == ["time"] and not ranked:
            yield from self.trend(column)
        else:  # without a limit the table holds both ends, whichever comes first
            yield from self.ranking(column, ranked and query.ascending)

    def order(self) -> Column | None:
        """The figure that the rows can be ranked by, if there is one."""
        w, order_by = self.w, self.query.order_by
        if self.query.within or not self.in_order or any(c.name == w.catalog.currency_field for c in w.labels):
            return None
        if not order_by:
            return w.values[0]
        function, _, inside = order_by.replace(" ", "").removesuffix(")").partition("(")
        name = {"change": f"{inside}_change", "growth": f"{inside}_change_pct"}.get(function, order_by)
        return next((c for c in w.result.columns if c.name == name and c.role in ("value", "change")), None)

    def each(self) -> str:
        w = self.w
        column = next(column for column in w.result.columns if column not in w.labels)
        items = [w.item(row, column) for row in w.rows[:LISTED]]
        return w.say("each", metric=w.metric(column), items=w.some(items, len(w.rows)))

    def figure(self, row: Row, column: Column, scoped: bool = True) -> Iterator[str]:
        w = self.w
        if row[column] is None:
            yield w.say("no_figure", metric=w.metric(column))
            return
        metric, scope = w.metric(column), self.words.scope(w.label(row)) if scoped else ""
        name = "total_count" if column.format == "count" or metric.endswith("s") else "total"
        yield w.say(name, metric=metric, scope=scope, value=w.cell(row, column))
        yield from self.detail(row, column)

    def detail(self, row: Row, column: Column) -> Iterator[str]:
        """A figure's change and its share, where the row has them."""
        w = self.w
        before, change, growth, share, total = (
            found if (found := w.beside(column, suffix)) and row[found] is not None else None
            for suffix in ("_before", "_change", "_change_pct", "_share", "_total")
        )
        if before and change:
            moved = w.number(row, change)
            names = ("above", "below") if self.query.versus else ("rose", "fell")
            size = w.size(row, change)
            if column.format == "percent":
                size = w.say("points", number=size.rstrip("%"))
            elif growth:
                size = w.say("both", growth=w.size(row, growth), amount=size)
            yield w.say(
                names[moved < 0] if moved else "flat",
                change=size,
                baseline=self.words.baseline(),
                before=w.cell(row, before),
            )
        if share:
            yield w.say("share_of" if total else "share", share=w.cell(row, share), total=total and w.cell(row, total))

    def trend(self, column: Column) -> Iterator[str]:
        w, partial = self.w, self.words.partial_buckets()
        rows = [row for row in w.having(column) if row[w.labels[0]] not in (None, *partial)]
        rows.sort(key=lambda row: str(row[w.labels[0]]))
        if len(rows) < 2:
            yield self.each()
            return
        first, last = rows[0], rows[-1]
        if self.query.compare:
            yield from self.figure(last, column)
        else:
            ends = {"first": w.cell(first, column), "last": w.cell(last, column)}
            yield w.say("trend", metric=w.metric(column), start=w.label(first), end=w.label(last), **ends)
        low, high = w.sorted(rows, column)[0], w.sorted(w.having(column), column)[-1]
        if len(rows) > 2 and low[column] != high[column]:
            yield w.say("extremes", high=w.item(high, column), low=w.item(low, column))

    def ranking(self, column: Column, ascending: bool) -> Iterator[str]:
        w, skip = self.w, self.query.skip
        rows = w.sorted(w.having(column), column, descending=not ascending)
        if not rows:
            yield w.say("no_figure", metric=w.metric(column))
            return
        tied = rows[:1] if skip else [row for row in rows if row[column] == rows[0][column]]
        counted = column.format == "count" and column.role == "value" and column.name.isidentifier()
        shape = "_nth" if skip else "_tie" if len(tied) > 1 else "_count" if counted else ""
        yield w.say(
            ("lowest" if ascending else "highest") + shape,
            label=w.some([w.label(row) for row in tied[:NAMED]], len(tied)),
            metric=w.metric(column),
            value=w.cell(rows[0], column),
            scope=self.words.scope(),
            rank=skip + 1,
        )
        if len(tied) == 1:
            yield from self.detail(rows[0], column)
        if following := [w.item(row, column) for row in rows[len(tied) : NAMED]]:
            yield w.say("next", items=w.phrases.listing(following))
        if len(rows) > 1 and not self.query.versus and (change := w.beside(column, "_change")):
            yield from self.movers(change)

    def movers(self, change: Column) -> Iterator[str]:
        w = self.w
        rows = w.sorted(w.having(change), change)
        rose = bool(rows) and w.number(rows[-1], change) > 0
        if rose:
            yield w.say("largest_rise", label=w.label(rows[-1]), value=w.cell(rows[-1], change))
        if rows and w.number(rows[0], change) < 0:
            yield w.say("largest_fall" if rose else "only_fall", label=w.label(rows[0]), value=w.cell(rows[0], change))
