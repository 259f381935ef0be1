"""The dates that a request runs on: checked against the data, and cut so that a comparison is like for like."""

from dataclasses import dataclass
from datetime import date

from ..data.catalog import Field
from ..data.periods import DAY, DAYS, MONTHS, Period, Span, Unit, end_of, resolve, shift, shift_end, start_of
from ..errors import BadArgument, CannotAnswer
from .context import Context
from .request import Scope

ALL_DATES = Span(None, None)
Step = tuple[Unit, int]


@dataclass(frozen=True)
class Timeframe:
    span: Span = ALL_DATES
    baseline: Span | None = None
    notes: tuple[str, ...] = ()
    first_month: int = 1  # of the year that time buckets follow
    data: tuple[date, date] | None = None  # the first and last date in the data

    def covered(self, span: Span) -> tuple[date, date]:
        """The first and last day of the span that the data reaches."""
        assert self.data
        first, last = self.data
        return max(span.start or first, first), min(span.end or last, last)


def timeframe(scope: Scope, context: Context, grain: Unit | None = None, field: str | None = None) -> Timeframe:
    """`field` is the date whose range counts; by default, the one that the scope names, or the sale date."""
    if not (scope.period or scope.compare or grain):
        return Timeframe()
    catalog = context.view.catalog
    field = field or scope.date or catalog.date
    data = context.view.date_range(field) if field else None
    if field is None or data is None:
        raise CannotAnswer("The data has no dates, so nothing can be said of a period.")
    if whole := catalog.field_by_name[field].grain:  # the last date stands for its whole month or year
        data = data[0], end_of(data[1], whole, data[1].month)
    period = scope.period or Period()
    first_month = catalog.fiscal_year_start if period.fiscal else 1
    span = resolve(period, context.today, catalog.fiscal_year_start)
    coverage = _Coverage(context, field, *data)
    coverage.require(span)
    if not scope.compare:
        shown = _closed(span, data, grain, first_month)
        remarks = (*coverage.notes(shown, grain), *_cut_buckets(shown, grain, first_month))
        return Timeframe(span, None, remarks, first_month, data)

    if not grain and not (span.start and span.end) and not isinstance(scope.compare, Period):
        if span.start is None:
            raise BadArgument(f"compare={scope.compare!r} needs a period with a start, or a grain.")
        span = Span(span.start, data[1])
    span = _closed(span, data, grain, first_month)
    assert span.start and span.end
    step: Step | None
    if isinstance(scope.compare, Period):
        baseline = _closed(resolve(scope.compare, context.today, catalog.fiscal_year_start), data, None, 1)
        step = _step_between(span, baseline, period, scope.compare)
    else:
        step = _step_back(scope.compare, period, span.start, span.end, grain)
        baseline = _moved(span, step)
    if not grain:
        coverage.require(baseline)

    notes = []
    if step and (end := coverage.cut(span, grain)):
        span = Span(span.start, end)
        baseline = Span(baseline.start, min(_moved(span, step).end or end, baseline.end or end))
    elif step and (end := coverage.cut(baseline, grain)):
        baseline = Span(baseline.start, end)
        span = Span(span.start, shift_end(end, step[0], -step[1]))
    if step and (end or period.to_date):
        what = f"The last {grain}" if grain else "The period"
        notes.append(f"{what} is incomplete, so like is compared with like: up to {span.end}, and to {baseline.end}.")
    if step == ("week", -52):
        notes.append("A year before is 52 weeks before, so that weekdays match.")
    notes += coverage.notes(span, grain)
    if scope.period:
        notes += coverage.notes(baseline, grain)
    return Timeframe(span, baseline, tuple(dict.fromkeys(notes)), first_month, data)


def check_whole_periods(field: Field, frame: Timeframe, grain: Unit | None, context: Context) -> list[str]:
    """Refuses to split a row that stands for a whole month, quarter or year. Gives a note if the last is running."""
    unit, data = field.grain, context.view.date_range(field) if field.grain else None
    if unit is None or data is None:
        return []
    what = f"The table {field.table} has one figure for each {unit}"
    if grain and MONTHS.get(grain, 0) < MONTHS[unit]:
        raise CannotAnswer(f"{what}, so it cannot be shown by {grain}.")
    notes = []
    latest = min(context.today, frame.data[1]) if frame.data else context.today
    for span in filter(None, (frame.span, frame.baseline)):
        ends_inside = span.end is not None and span.end != end_of(span.end, unit, data[0].month)
        starts_inside = span.start is not None and span.start != start_of(span.start, unit, data[0].month)
        if starts_inside or (ends_inside and frame.span.end and frame.span.end < latest):
            raise CannotAnswer(f"{what}, so it cannot be cut to {span}. Ask about whole {unit}s.")
        if ends_inside:
            notes.append(f"{what}, so the last {unit} counts in full.")
    return notes


def note_short_table(field: Field, frame: Timeframe, context: Context) -> list[str]:
    """For a second table, such as targets, that lacks some of the months in which there are sales to set beside it."""
    own = context.view.date_range(field)
    if own is None or frame.data is None:
        return []
    first, last = frame.covered(frame.span)
    unit = field.grain or "month"
    if start_of(own[0], unit) <= first and last <= end_of(own[1], unit, own[1].month):
        return []
    return [f"The table {field.table} runs only from {own[0]} to {own[1]}."]


def _closed(span: Span, data: tuple[date, date], grain: Unit | None, first_month: int) -> Span:
    """An open end becomes the data's, widened to a whole time bucket."""
    unit = grain or "day"
    return Span(span.start or start_of(data[0], unit, first_month), span.end or end_of(data[1], unit, first_month))


def _cut_buckets(span: Span, grain: Unit | None, first_month: int) -> list[str]:
    if not (grain and span.start and span.end):
        return []
    edges = {
        "first": span.start != start_of(span.start, grain, first_month),
        "last": span.end != end_of(span.end, grain, first_month),
    }
    cut = " and the ".join(edge for edge, is_cut in edges.items() if is_cut)
    return [f"The period holds only part of the {cut} {grain}."] if cut else []


def _moved(span: Span, step: Step) -> Span:
    return Span(span.start and shift(span.start, *step), span.end and shift_end(span.end, *step))


def _months(start: date, end: date) -> int:
    return (end.year - start.year) * 12 + end.month - start.month


def _step_back(compare: str, period: Period, start: date, end: date, grain: Unit | None) -> Step:
    if compare == "year_before":
        return ("week", -52) if grain in DAYS or (not grain and period.unit == "week") else ("year", -1)
    if grain:
        return grain, -1
    if period.unit and not (period.start or period.end):
        return period.unit, -period.count
    if start.day == 1 and (end + DAY).day == 1:
        return "month", -_months(start, end + DAY)
    return "day", -(end - start).days - 1


def _step_between(span: Span, baseline: Span, period: Period, other: Period) -> Step | None:
    """The move from one named period to another, if they are of a kind. Otherwise each is taken as it was named."""
    assert span.start and span.end and baseline.start and baseline.end
    same_unit = period.unit is not None and (period.unit, period.count) == (other.unit, other.count)
    if span.start.day == baseline.start.day and period.unit not in DAYS:
        step: Step = ("month", _months(span.start, baseline.start))
        if same_unit or _moved(span, step) == baseline:
            return step
    step = ("day", (baseline.start - span.start).days)
    return step if same_unit or _moved(span, step) == baseline else None


@dataclass(frozen=True)
class _Coverage:
    context: Context
    field: str
    first: date
    last: date

    def require(self, span: Span) -> None:
        if span.start and span.start > self.last:
            raise CannotAnswer(f"The data ends on {self.last}, before the period asked for ({span}).")
        if span.end and span.end < self.first:
            raise CannotAnswer(f"The data starts on {self.first}, after the period asked for ({span}).")

    def cut(self, span: Span, grain: Unit | None) -> date | None:
        """The last day that counts, if the span is still running or the data stops short of its end."""
        assert span.start and span.end
        today = self.context.today
        running = span.start <= today <= span.end
        end = today if running else span.end
        if self._is_gap((end - self.last).days, 0 if running else _length(span, grain)):
            end = self.last
        return end if span.start <= end < span.end else None

    def notes(self, span: Span, grain: Unit | None) -> tuple[str, ...]:
        assert span.start and span.end
        notes = []
        first = f"the first {grain}" if grain and self.first < shift(span.start, grain, 1) else span
        last = f"the last {grain}" if grain and self.last > shift_end(span.end, grain, -1) else span
        if self._is_gap((self.first - span.start).days, _length(span, grain)):
            notes.append(f"The data starts on {self.first}, so {first} is only partly covered.")
        running = span.start <= self.context.today < span.end
        if self._is_gap((span.end - self.last).days, 0 if running else _length(span, grain)):
            notes.append(f"The data ends on {self.last}, so {last} is only partly covered.")
        return tuple(notes)

    def _is_gap(self, missing: int, length: int) -> bool:
        """Whether so many days at an edge of the data are missing, and not merely days without a sale.

        A few quiet days are normal at the edge of a long period, and in data that is sparse or dated by month.
        """
        holidays = min(5, length // 10)
        if missing <= holidays or missing > 31 or self.context.view.catalog.field_by_name[self.field].grain:
            return missing > holidays
        spacing = (self.last - self.first).days / max(1, self.context.view.distinct(self.field) - 1)
        return missing > holidays + round(5 * max(0, spacing - 1))


def _length(span: Span, grain: Unit | None) -> int:
    assert span.start and span.end
    return DAYS.get(grain) or 30 * MONTHS[grain] if grain else (span.end - span.start).days + 1
