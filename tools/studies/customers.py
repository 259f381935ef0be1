"""New, returning and lost customers. The database matches the customers, so only counts come back."""

from typing import Literal

from ...data.catalog import Catalog, Cell, Field
from ...data.periods import DAY, Span
from ...errors import CannotAnswer
from ..evidence import Column, Result
from ..reading import describe
from ..request import Filter, Query
from .study import Study, between, field_for, grouped, labels

STATUSES = ("new", "returning", "lost")


def customer_field(catalog: Catalog) -> Field:
    field = field_for(catalog, "customer")
    if field is None:
        raise CannotAnswer("The data does not say which customer made each purchase.")
    return field


class Customers(Study):
    def prepare(self) -> str:
        customer, analysis = customer_field(self.catalog), self.analysis
        self.key = customer.key or customer.name
        self.is_list = bool({customer.name, self.key} & set(analysis.by))
        self.statuses = [analysis.only] if analysis.only else STATUSES
        if not self.is_list:
            self.metric = f"count({self.key})"
        if not self.grain():
            self.compare_by_default(months=12)
            self.drop_comparison_before_the_data()
        describe(self.query(self.metric, by=[name for name in analysis.by if name != self.grain()]), self.context)
        return grouped(f"{analysis.only or 'new, returning and lost'} customers", analysis.by)

    def sliced_by(self) -> list[str]:
        return list(filter(None, [self.grain()]))

    def run(self) -> Result:
        by, frame = self.analysis.by, self.plan.timeframe
        assert frame.data
        self.notes += frame.notes
        found = {status: self.fetch(query) for status in self.statuses if (query := self._query(status))}
        convention = (
            f"New: no earlier purchase of any kind in the data, which starts on {frame.data[0]}. Returning: any other "
            "buyer. Lost: bought in the period compared with, and nothing at all in this one."
        )
        if self.is_list:
            self.facts |= {f"{status}_customers": len(found.get(status, [])) for status in self.statuses}
            columns = [*labels(by), Column("status", "label"), Column(self.metric, "value", self.format, self.metric)]
            rows = [[*map(row.get, by), status, row[self.metric]] for status in found for row in found[status]]
            amounts = f"A lost customer's {self.metric} is that of the period compared with."
            return self.result(columns, rows, convention, amounts if found.get("lost") else "")

        # Two groups may share a name, and only their keys are the same in each query.
        keys = self._keys()
        names = {tuple(map(row.get, keys)): [row[name] for name in by] for rows in found.values() for row in rows}
        counts = {status: {tuple(map(row.get, keys)): row[self.metric] for row in found[status]} for status in found}
        absent = {status: None if status == "lost" and not frame.baseline else 0 for status in self.statuses}
        table: list[list[Cell]] = [
            [*label, *(counts.get(status, {}).get(key, absent[status]) for status in self.statuses)]
            for key, label in (names if by else {(): []}).items()
        ]
        columns = [*labels(by), *(Column(f"{status}_customers", "value", "count") for status in self.statuses)]
        return self.result(columns, table, convention, "A customer may count in several groups." if by else "")

    def _keys(self) -> list[str]:
        fields = self.catalog.field_by_name
        return [fields[name].key or name if name in fields else name for name in self.analysis.by]

    def _query(self, status: str) -> Query | None:
        """The customers of one status, or None if the data does not go back far enough to have any."""
        frame = self.plan.timeframe
        assert frame.data
        span, start = frame.span, frame.span.start or frame.data[0]
        earlier = Span(None, start - DAY) if start > frame.data[0] else None

        def bought(op: Literal["in", "not_in"], when: Span) -> Filter:
            buyers = self.query(by=[self.key], filters=[], period=between(when), compare=None)
            return Filter(field=self.key, op=op, members_of=buyers)

        if status == "lost" and frame.baseline:
            span, tests = frame.baseline, [bought("not_in", span)]
        elif status == "new":
            tests = [bought("not_in", earlier)] if earlier else []
        elif status == "returning" and earlier:
            tests = [bought("in", earlier)]
        else:
            return None
        filters = [*self.analysis.filters, Filter(field=self.key, op="not_blank"), *tests]
        by = list(dict.fromkeys([*self.analysis.by, *self._keys()]))
        return self.query(self.metric, by=by, filters=filters, period=between(span), compare=None)
