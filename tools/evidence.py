"""What a function returns. An answer is built from numbered evidence and from nothing else."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ..data.catalog import Cell, Format

# A label names a row, and a time is a label on a time axis. A baseline is what a value is compared with.
Role = Literal["label", "time", "value", "baseline", "change", "share"]


@dataclass(frozen=True)
class Column:
    name: str
    role: Role
    format: Format = "number"  # of a column that holds figures
    about: str | None = None  # the metric or field that it shows


@dataclass(frozen=True)
class Result:
    """One row per group and no total row; numbers are unrounded, ratios are fractions, and dates are ISO text."""

    columns: tuple[Column, ...]
    rows: list[list[Cell]]
    reading: str  # metric, grouping, filters, dates and order, as they ran
    sql: str | None = None
    notes: tuple[str, ...] = ()  # what a reader must know: a tie, cancelled orders, a convention
    currency: str | None = None
    facts: dict[str, float] = field(default_factory=dict)  # figures that are in no row, such as a total change
    sections: dict[str, "Result"] = field(default_factory=dict)  # further tables of a report, by title
    code: str | None = None  # set when generated code produced it
    chart: bytes | None = None  # a PNG that the code drew


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class Evidence:
    id: str  # e1, e2, ...
    call: Call
    result: Result
