"""Typed periods, and the calendar arithmetic that turns them into dates."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, ConfigDict, PositiveInt

Unit = Literal["day", "week", "month", "quarter", "half", "year"]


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
