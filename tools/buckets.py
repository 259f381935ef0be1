"""Time buckets as whole numbers, on which every engine can do arithmetic: a bucket is its first day or month."""

from datetime import date

from ..data.periods import DAYS, MONTHS, Unit, fiscal_year, start_of


def step(unit: Unit) -> int:
    return DAYS.get(unit) or MONTHS[unit]


def number(day: date, unit: Unit, first_month: int) -> int:
    start = start_of(day, unit, first_month)
    return start.toordinal() if unit in DAYS else start.year * 12 + start.month - 1


def name(bucket: int, unit: Unit, first_month: int) -> str:
    """2025-03-14, 2025-W11, 2025-03, 2025-Q1, 2025-H1 or 2025; a fiscal one is FY2025-Q1, FY2025-H1 or FY2025."""
    if unit in DAYS:
        day = date.fromordinal(bucket)
        return day.isoformat() if unit == "day" else "{}-W{:02}".format(*day.isocalendar())
    day = date(bucket // 12, bucket % 12 + 1, 1)
    if unit == "month":
        return day.isoformat()[:7]
    year = f"{'FY' * (first_month > 1)}{fiscal_year(day, first_month)}"
    position = (day.month - first_month) % 12 // MONTHS[unit] + 1
    return year if unit == "year" else f"{year}-{unit[0].upper()}{position}"
