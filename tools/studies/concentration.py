"""Concentration: the fewest members that make up a given share."""

import math
from itertools import accumulate

from ...data.catalog import Cell
from ...errors import BadArgument, CannotAnswer
from ..evidence import Column, Result
from ..planning import make_plan
from ..reading import describe
from ..request_checks import MAX_ROWS
from .study import Record, Study, field_for, labels

FIRST_TRY = 1000  # members; most answers need fewer
MARGIN = 3  # times the fewest members that could be enough; rows in Python cost more than another query


class Concentration(Study):
    def prepare(self) -> str:
        self.refuse_comparison()
        self.require_total()
        if not 0 < self.analysis.threshold <= 1:
            raise BadArgument("threshold is a fraction above 0 and up to 1, such as 0.8.")
        if not self.analysis.by and (field := field_for(self.catalog, "customer", "product")):
            self.update(by=[field.name])
        if not self.analysis.by:
            raise CannotAnswer("The data has no customers or products. Name the column whose members to rank.")
        self.member = self.analysis.by[-1]
        describe(self.query(self.metric, by=self.analysis.by), self.context)
        subject = f"{self.metric} by {self.member}, the fewest that make up {self.analysis.threshold * 100:g}%"
        return subject + "".join(f" in each {name}" for name in self.sliced_by())

    def sliced_by(self) -> list[str]:
        return self.analysis.by[:-1]

    def run(self) -> Result:
        name, member = self.metric, self.member
        whole = self.total(self.query(name))[name] or 0
        if whole <= 0:
            raise CannotAnswer(f"The total of {name} is {self.show(whole)}, so no member has a share of it.")
        everyone = self.fetch(self.query(f"count({member})"))[0][f"count({member})"]
        records = self._ranked(whole, everyone)
        sums = list(accumulate(record[name] or 0 for record in records))
        count = next((place for place, value in enumerate(sums, 1) if self._reaches(value, whole)), None)
        if count is None:
            raise CannotAnswer(f"That share takes more than {MAX_ROWS:,} members. Ask for a smaller one.")

        named = sum(record[member] is not None for record in records[:count])
        together = sums[count - 1] / whole
        self.facts |= {
            "members": named,
            "all_members": everyone,
            "share_of_members": named / max(everyone, 1),
            "threshold": self.analysis.threshold,
            f"{name}_share_together": together,
            f"total_{name}": whole,
        }
        blank = ", with the rows that name none," if named < count else ""
        is_tied = count < len(records) and records[count][name] == records[count - 1][name]
        columns = [
            *labels([member]),
            Column(name, "value", self.format, name),
            Column(f"{name}_share", "share", "percent", name),
            Column("cumulative_share", "share", "percent", name),
        ]
        rows: list[list[Cell]] = [
            [record[member], record[name], (record[name] or 0) / whole, running / whole]
            for record, running in zip(records, sums[:count], strict=False)
        ]
        return self.result(
            columns,
            rows,
            f"By {member}, the top {named:,} of {everyone:,}{blank} make up {together:.1%} of {name}.",
            "Members are ranked from the largest, up to and including the one that reaches the share.",
            "There is a tie at the cut-off: the next one ranks the same, and is left out." if is_tied else "",
        )

    def _reaches(self, amount: float, whole: float) -> bool:
        return amount >= whole * (self.analysis.threshold - 1e-12)

    def _ranked(self, whole: float, everyone: int) -> list[Record]:
        """Enough of the largest members, and one more to show a tie."""
        name, query = self.metric, self.query(self.metric, by=[self.member], order_by=self.metric)
        plan = make_plan(query, self.context)
        if not all(map(plan.adds_up, plan.aggregates)):  # orders add up by customer, but not by product
            records = self.fetch(query)
            if not math.isclose(sum(record[name] or 0 for record in records), whole):
                raise CannotAnswer(f"{name} does not add up by {self.member}: some count under several members.")
            return records
        # The largest 80% of members always make up 80% or more.
        limit, most = FIRST_TRY, min(math.ceil(self.analysis.threshold * (everyone + 1)) + 1, MAX_ROWS)
        while True:
            records = self.fetch(query.model_copy(update={"limit": limit}))
            reached = sum(record[name] or 0 for record in records[:-1])
            if len(records) < limit or limit >= most or self._reaches(reached, whole):
                return records
            self.statements.pop()
            # No later member is larger than the last one, so at least this many more are needed.
            smallest = max(records[-1][name] or 0, whole / most / MARGIN)
            limit = min(most, MARGIN * math.ceil(limit + (whole * self.analysis.threshold - reached) / smallest))
