"""Revenue retention. The database compares each customer with themselves, so only sums come back."""

from ...errors import CannotAnswer
from ..evidence import Column, Result
from ..reading import describe
from ..request import Filter
from .customers import customer_field
from .study import Study, grouped


class Retention(Study):
    def prepare(self) -> str:
        customer, by = customer_field(self.catalog), self.analysis.by
        self.key = customer.key or customer.name
        self.require_total(("sum", "rows"))
        if not self.grain():
            self.compare_by_default(months=12)
        describe(self.query(self.metric, by=[name for name in by if name != self.grain()]), self.context)
        return grouped(f"net and gross retention of {self.metric}", by)

    def sliced_by(self) -> list[str]:
        return self.analysis.by

    def run(self) -> Result:
        name = self.metric
        total = self.total(self.query(name))
        had = Filter(field=f"before({name})", op=">", values=[0])
        before, kept = self._sums(had)
        if not before:
            raise CannotAnswer(f"No customer had any {name} in the period compared with, so none can be retained.")
        shrunk_before, shrunk = self._sums(had, Filter(field=f"change({name})", op="<", values=[0]))
        # Refunds may take a customer below 0, but gross retention cannot lose more than there was.
        _, refunds = self._sums(had, Filter(field=name, op="<", values=[0]))
        columns = [
            Column("net_retention", "value", "percent"),
            Column("gross_retention", "value", "percent"),
            Column(f"{name}_before", "baseline", self.format, name),
            Column(f"{name}_retained", "value", self.format, name),
            Column(f"{name}_from_others", "value", self.format, name),
        ]
        gross = before - shrunk_before + shrunk - refunds
        return self.result(
            columns,
            [[kept / before, gross / before, before, kept, (total[name] or 0) - kept]],
            f"Net retention is the {name} now from the named customers who had some in the period compared with, over "
            "what they had then. Gross retention counts each of them up to their earlier amount.",
        )

    def _sums(self, *tests: Filter) -> tuple[float, float]:
        """The metric before and now, of the customers whose own figures pass the tests."""
        chosen = Filter(field=self.key, members_of=self.query(by=[self.key], having=list(tests)))
        filters = [*self.analysis.filters, Filter(field=self.key, op="not_blank"), chosen]
        rows = self.fetch(self.query(self.metric, filters=filters))
        return sum(row[f"{self.metric}_before"] or 0 for row in rows), sum(row[self.metric] or 0 for row in rows)
