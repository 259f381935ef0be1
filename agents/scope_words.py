"""Words for which rows a query is about: its members, its period, and what it is compared with."""

from collections.abc import Sequence

from ..data.periods import DAY, Span, end_of, start_of
from ..tools import buckets
from ..tools.context import Context
from ..tools.request import Filter, Query
from ..tools.timeframe import timeframe
from .phrases import Phrases

WHOLE = 0.85  # a time bucket with less of its days in the data would pass for a slump


class ScopeWords:
    def __init__(self, query: Query, context: Context, phrases: Phrases) -> None:
        self.query, self.phrases = query, phrases
        self.frame = timeframe(query, context, query.grain)

    def scope(self, label: str = "") -> str:
        """Such as " for West in Q1 2024". It names every condition or none, since a part of them would mislead."""
        query, say = self.query, self.phrases.say
        start, end = self.frame.span
        shown = [item for item in query.filters if item.field in query.by and item.op == "in" and item.values]
        members = self._members([item for item in (*query.filters, *query.part) if item not in shown])
        period = ""
        if name := period_name(self.frame.span):
            period = say("period", x=self.phrases.time_names(name)[0])
        elif start and end:
            period = say("dates", x=start, y=end)
        if members is None or query.date or (query.period and not period):
            members, period = [], ""
        names = self.phrases.sentences["comma"].join(filter(None, [label, *members]))
        return say("scope", members=names and say("members", x=names), period="" if query.grain else period)

    def baseline(self) -> str:
        query = self.query
        if query.versus:
            return self.phrases.listing(self._members(query.versus) or [self.phrases.say("other_rows")])
        if not query.grain and (name := period_name(self.frame.baseline)):
            return self.phrases.time_names(name)[0]
        return self.phrases.say(query.compare if isinstance(query.compare, str) else "other_period")

    def partial_buckets(self) -> list[str]:
        grain, frame = self.query.grain, self.frame
        if grain is None or frame.data is None or not frame.notes:
            return []
        first = max(filter(None, (frame.span.start, frame.data[0])))
        last = min(filter(None, (frame.span.end, frame.data[1])))
        names = []
        for day in (first, last):
            start, end = start_of(day, grain, frame.first_month), end_of(day, grain, frame.first_month)
            if (min(end, last) - max(start, first) + DAY) / (end - start + DAY) < WHOLE:
                names.append(buckets.name(buckets.number(day, grain, frame.first_month), grain, frame.first_month))
        return names

    def _members(self, filters: Sequence[Filter]) -> list[str] | None:
        """What each filter picks, or None if plain names do not say it all."""
        names = [[value for value in item.values if isinstance(value, str) and item.op == "in"] for item in filters]
        return [self.phrases.listing(each) for each in names] if all(names) else None


def period_name(span: Span | None) -> str | None:
    """Its label, if it is one calendar month, quarter, half or year."""
    start, end = span or (None, None)
    for unit in ("month", "quarter", "half", "year"):
        if start and start == start_of(start, unit) and end == end_of(start, unit):
            return buckets.name(buckets.number(start, unit, 1), unit, 1)
    return None
