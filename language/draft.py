"""A request while it is put together."""

from dataclasses import dataclass, field
from typing import Any, Literal

from ..data.periods import Period, Unit
from ..tools.request import Filter, Query
from .scene import Measure


@dataclass
class Draft:
    metrics: list[Measure] = field(default_factory=list)
    by: list[str] = field(default_factory=list)
    grain: Unit | None = None
    filters: list[Filter] = field(default_factory=list)
    having: list[Filter] = field(default_factory=list)
    period: Period | None = None
    date: str | None = None
    compare: Literal["previous", "year_before"] | Period | None = None
    versus: list[Filter] = field(default_factory=list)
    share: bool = False
    part: list[Filter] = field(default_factory=list)
    order_by: str | None = None
    ascending: bool = False
    limit: int | None = None
    skip: int = 0
    within: list[str] = field(default_factory=list)

    # Not part of the query
    subject: str | None = None  # the field or time unit that the question asks for: "which region", "top 5 products"
    plural: bool = False
    assumed_period: bool = False  # the question names only what the period is compared with

    def group(self, name: str) -> None:
        if name not in self.by:
            self.by.append(name)

    def query(self) -> Query:
        values: dict[str, Any] = {name: value for name, value in vars(self).items() if name in Query.model_fields}
        return Query(**values | {"metrics": list(dict.fromkeys(measure.formula for measure in self.metrics))})
