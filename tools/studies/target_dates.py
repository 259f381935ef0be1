"""The dates on which sales can fairly be set against targets. A target is never split into parts."""

from datetime import date
from itertools import pairwise

from ...data.periods import DAY, Span, Unit, end_of, start_of
from ...data.view import as_day
from ...errors import CannotAnswer
from ..context import Context
from ..timeframe import Timeframe

SHORTEST: dict[Unit, int] = {"year": 365, "half": 181, "quarter": 89, "month": 28, "week": 7, "day": 1}
MAX_DATES = 10_000


class TargetDates:
    def __init__(self, field: str, context: Context) -> None:
        self.today = context.today
        days = sorted({as_day(value) for value in context.view.values(field, MAX_DATES)})
        if not days:
            raise CannotAnswer("No target has a date.")
        # The spacing of the dates tells what each stands for: yearly targets may be dated 1 January.
        gap = min(((later - day).days for day, later in pairwise(days)), default=0)
        stated = context.view.catalog.field_by_name[field].grain
        spaced = next((unit for unit, length in SHORTEST.items() if gap >= length), None)
        self.unit: Unit = stated if stated and stated != "month" else spaced or "month"
        self.first_month = days[0].month if days[0].day == 1 else context.view.catalog.fiscal_year_start
        self.first, self.last = self._start(days[0]), self._end(days[-1])

    def _start(self, day: date) -> date:
        return start_of(day, self.unit, self.first_month)

    def _end(self, day: date) -> date:
        return end_of(day, self.unit, self.first_month)

    def fit(self, sales: Timeframe) -> tuple[Span, list[str]]:
        """The whole target periods that match the sales asked about, and what a reader must know of them."""
        assert sales.data
        asked, latest = sales.span, min(sales.data[1], self.today)
        start = max(asked.start or self._start(sales.data[0]), self.first)
        end = min(asked.end or self._end(latest), self.last)
        if start > end:
            raise CannotAnswer(f"The targets run from {self.first} to {self.last}, and those sales lie outside that.")
        notes = []
        if not any(asked):
            if end > self.today and self._start(end) > start:
                end = self._start(end) - DAY
            notes.append("No period was named, so this covers the dates that have both targets and sales.")
        elif (asked.start or start) < start or (asked.end or end) > end:
            notes.append(f"The targets run from {self.first} to {self.last}, so sales outside that are left out.")
        if start != self._start(start) or (end != self._end(end) and end < latest):
            raise CannotAnswer(f"The targets are set by {self.unit}. Ask for whole {self.unit}s, not {asked}.")
        end = self._end(end)
        if end > self.today:
            notes.append(f"Sales so far are set against the whole target up to {end}, which is not prorated.")
        return Span(start, end), notes
