"""A request while it is put together."""

from dataclasses import dataclass, field
from typing import Literal

from ...data.periods import Period, Unit
from ...tools.request import Filter, Query
from .phrase import Item
from .scene import Measure

Baseline = Literal["previous", "year_before"] | Period


@dataclass
class Draft:
    metrics: list[Measure] = field(default_factory=list)  # a ranking is by the first
    by: list[str] = field(default_factory=list)
    grain: Unit | None = None
    filters: list[Filter] = field(default_factory=list)
    having: list[Filter] = field(default_factory=list)
    period: Period | None = None
    date: str | None = None
    compare: Baseline | None = None
    versus: list[Filter] = field(default_factory=list)
    share: bool = False
    part: list[Filter] = field(default_factory=list)
    order_by: str | None = None
    ascending: bool = False
    limit: int | None = None
    skip: int = 0
    within: list[str] = field(default_factory=list)

    # Not part of the query
    subject: str | None = None  # the field or time unit that is asked for: "which region", "top 5 products"
    plural: bool = False
    side_by_side: bool = False  # two periods are named, and no comparison is asked for
    assumed_period: bool = False  # the question names only what the period is compared with
    sources: list[tuple[Item, Filter]] = field(default_factory=list)  # each filter, with the words that it came from

    @property
    def groups(self) -> list[str]:
        return [*self.by, *([self.grain] if self.grain else [])]

    def group(self, name: str) -> None:
        if name not in self.by:
            self.by.append(name)

    def narrow(self, source: Item, condition: Filter) -> None:
        self.filters.append(condition)
        self.sources.append((source, condition))

    def query(self) -> Query:
        values = {name: value for name, value in vars(self).items() if name in Query.model_fields}
        return Query.model_validate(values | {"metrics": list(dict.fromkeys(item.formula for item in self.metrics))})
