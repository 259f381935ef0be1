"""Typed periods, and the calendar arithmetic that turns them into dates."""

from calendar import monthrange
from datetime import date, timedelta
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, PositiveInt

from ..errors import BadArgument

Unit = Literal["day", "week", "month", "quarter", "half", "year"]

DAY = timedelta(days=1)
YEARS = range(1700, 2500)
DAYS = {"day": 1, "week": 7}
MONTHS = {"month": 1, "quarter": 3, "half": 6, "year": 12}


class Period(BaseModel):
    """Either `start` and `end` (both included; one may be open), or a unit with an offset or a year and number."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    unit: Unit | None = None
    offset: int | None = None  # from the unit that holds today: 0 is this one, -1 the last whole one
    year: int | None = None
    number: PositiveInt | None = None  # Q3 is 3, March is 3
    count: PositiveInt = 1  # this many units, ending with that one
    to_date: bool = False  # cut off at today
    rolling: bool = False  # `count` units that end today, whatever the calendar says
    fiscal: bool = False  # a fiscal year is named after the calendar year that it ends in
    start: date | None = None
    end: date | None = None


class Span(NamedTuple):
    """Both days are included; None is an open end."""

    start: date | None
    end: date | None

    def __str__(self) -> str:
        if self.start and self.end:
            return str(self.start) if self.start == self.end else f"{self.start} to {self.end}"
        return f"from {self.start}" if self.start else f"up to {self.end}" if self.end else "all dates"


def resolve(period: Period, today: date, fiscal_year_start: int = 1) -> Span:
    try:
        span = _resolve(period, today, fiscal_year_start if period.fiscal else 1)
    except (ValueError, OverflowError):
        raise BadArgument(f"No calendar has the period {period.model_dump_json(exclude_defaults=True)}.") from None
    if span.start and span.end and span.start > span.end:
        raise BadArgument(f"The period starts on {span.start}, after its end on {span.end}.")
    if any(day and day.year not in YEARS for day in span):
        raise BadArgument(f"The period {span} is out of range. Give years in full, and leave out an end that is open.")
    return span


def _resolve(period: Period, today: date, first_month: int) -> Span:
    unit = period.unit or ("year" if period.year is not None and period.number is None else None)
    named = period.year is not None or period.number is not None
    if period.start or period.end or unit is None:
        if named or period.offset is not None or period.rolling or period.count > 1:
            raise BadArgument("A period takes either start and end, or a unit with an offset or a year and number.")
        return Span(period.start, period.end or (today if period.to_date else None))
    if named and (period.offset or period.rolling):
        raise BadArgument("A period with a year or a number takes no offset, and cannot be rolling.")

    same_point = shift(today, unit, period.offset or 0)
    if period.rolling:
        return Span(shift_end(same_point, unit, -period.count) + DAY, same_point)
    last = _named(period, unit, today, first_month) if named else start_of(same_point, unit, first_month)
    end = end_of(last, unit, first_month)
    return Span(shift(last, unit, 1 - period.count), min(end, same_point) if period.to_date else end)


def _named(period: Period, unit: Unit, today: date, first_month: int) -> date:
    """The first day of a numbered unit. With no year, it is the latest one that has begun."""
    if period.number is None and unit != "year":
        raise BadArgument(f"A period with a year and the unit {unit} also needs a number.")
    number = period.number or 1

    def in_year(year: int) -> date:
        if unit == "week" and first_month == 1:
            return date.fromisocalendar(year, number, 1)
        first = date(year - (first_month > 1), first_month, 1)
        start = shift(start_of(first, unit, first_month), unit, number - 1)
        if start >= shift(first, "year", 1):
            raise BadArgument(f"A year has no {unit} number {number}.")
        return start

    if period.year is not None:
        return in_year(period.year)
    year = today.isocalendar().year if unit == "week" and first_month == 1 else fiscal_year(today, first_month)
    return in_year(year) if in_year(year) <= today else in_year(year - 1)


def fiscal_year(day: date, first_month: int) -> int:
    return day.year + (1 < first_month <= day.month)


def start_of(day: date, unit: Unit, first_month: int = 1) -> date:
    """The first day of the unit that holds `day`. Weeks start on Monday."""
    if unit in DAYS:
        return day - DAY * (day.weekday() % DAYS[unit])
    return shift(day.replace(day=1), "month", -((day.month - first_month) % MONTHS[unit]))


def end_of(day: date, unit: Unit, first_month: int = 1) -> date:
    return shift(start_of(day, unit, first_month), unit, 1) - DAY


def shift(day: date, unit: Unit, count: int) -> date:
    if unit in DAYS:
        return day + DAY * DAYS[unit] * count
    year, month = divmod(day.year * 12 + day.month - 1 + MONTHS[unit] * count, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def shift_end(day: date, unit: Unit, count: int) -> date:
    """As `shift`, but the last day of a month stays a last day: a month before 30 April is 31 March."""
    moved = shift(day, unit, count)
    return end_of(moved, "month") if unit in MONTHS and day == end_of(day, "month") else moved
