"""Why a metric moved: each member's part in the change, with parts that add up."""

import ast
import math
from dataclasses import dataclass

from ...data.catalog import Catalog, Cell, Concept
from ...errors import CannotAnswer
from ..evidence import Column, Result
from ..homes import reaches
from ..names import over_rows
from ..reading import describe
from ..terms import is_total
from .study import Record, Study, field_for, grouped, labels, ratio

MAX_MEMBERS = 200  # the rest share one row
MAX_CANDIDATES = 12
CAUSES: tuple[Concept, ...] = (
    "region", "category", "product", "customer", "channel", "segment", "rep", "country", "store", "subcategory",
    "brand", "territory", "state", "industry", "city", "manager", "supplier",
)  # fmt: skip
OTHERS, OVERLAP = "(all others)", "(counted more than once)"
SIDES = ("", "_before")


@dataclass(frozen=True)
class Member:
    labels: list[Cell]
    amounts: list[float]  # now and before; for a ratio, those of its numerator and then of its denominator


class Why(Study):
    members = MAX_MEMBERS

    def prepare(self) -> str:
        self.compare_by_default()
        self.totals = _totals(self.metric, self.catalog)
        describe(self.query(self.metric, by=self.analysis.by), self.context)
        return grouped(f"what drove the change in {self.metric}", self.analysis.by)

    def run(self) -> Result:
        total = self.total(self.query(*dict.fromkeys([self.metric, *self.totals])))
        self.whole = self._amounts(total)
        if not any(self.whole) or total[f"{self.metric}_change"] is None:
            raise CannotAnswer(f"There is no change in {self.metric} to explain: a period has no rows that match.")
        self.change = total[f"{self.metric}_change"]
        self.direction = -1 if self.change < 0 else 1
        members = self._members(self.analysis.by) if self.analysis.by else self._choose()
        members.sort(key=lambda member: -self.direction * self._part(member))
        rest = [whole - math.fsum(item.amounts[index] for item in members) for index, whole in enumerate(self.whole)]
        is_cut = len(members) == self.members
        if any(abs(left) > 1e-9 * max(map(abs, self.whole)) for left in rest):
            members.append(Member([OTHERS if is_cut else OVERLAP] * len(self.analysis.by), rest))

        name, format, is_ratio = self.metric, self.format, len(self.totals) > 1
        columns = [
            *labels(self.analysis.by),
            Column(name, "value", format, name),
            Column(f"{name}_before", "baseline", format, name),
            Column(f"{name}_contribution" if is_ratio else f"{name}_change", "change", format, name),
            Column("share_of_change", "share", "percent", name),
        ]
        rows = [[*item.labels, *self._levels(item), part, ratio(part, self.change)]
                for item in members for part in [self._part(item)]]  # fmt: skip
        convention = "The parts add up to the change; a member that is new or lost counts from or to 0."
        if is_ratio:
            convention = f"The parts add up to the change. Each is the effect of a member's own {name} and its weight."
        return self.result(columns, rows, self.movement(total), convention)

    def _amounts(self, record: Record) -> list[float]:
        return [record[name + side] or 0 for name in self.totals for side in SIDES]

    def _members(self, by: list[str]) -> list[Member]:
        query = self.query(*self.totals, by=by, order_by=f"abs(change({self.totals[0]}))", limit=self.members)
        return [Member([record[name] for name in by], self._amounts(record)) for record in self.fetch(query)]

    def _levels(self, member: Member) -> list[float | None]:
        now, before, *weights = member.amounts
        return [ratio(now, weights[0]), ratio(before, weights[1])] if weights else [now, before]

    def _part(self, member: Member) -> float:
        now, before, *weights = member.amounts
        if not weights:
            return now - before
        # How far the member pulls the ratio from its old overall level, now less before.
        _, all_before, weight_now, weight_before = self.whole
        level = all_before / weight_before
        return (now - level * weights[0]) / weight_now - (before - level * weights[1]) / weight_before

    def _choose(self) -> list[Member]:
        """The members of the dimension that explains the most.

        The largest part would always lie in the coarsest dimension, so what counts is the part beyond a member's due:
        what it would have had if all had moved alike.
        """
        tried = {name: self._members([name]) for name in _candidates(self.catalog)}
        if not tried:
            raise CannotAnswer("The data has no column to split the change by, such as a region or a product.")

        def score(name: str) -> tuple[bool, float]:
            dues = ((item, self.change * (ratio(item.amounts[-1], self.whole[-1]) or 0)) for item in tried[name])
            excess = max(self.direction * (self._part(item) - due) for item, due in dues)
            # A column that differs for each period, such as a batch's name, has only new and lost members.
            return any(all(item.amounts) for item in tried[name]), float(f"{excess:.9g}")

        best = max(tried, key=score)
        self.statements[1:] = [self.statements[1 + list(tried).index(best)]]
        self.update(by=[best])
        self.reading = self.reading.replace(" · ", f" by {best} · ", 1)
        if len(tried) > 1:
            self.notes.append(f"Tried {', '.join(tried)}: one {best} moved furthest beyond the overall trend.")
        return tried[best]


def _candidates(catalog: Catalog) -> list[str]:
    """The usual causes come first, and so win a tie. Then come columns of unknown meaning."""
    known = [field for concept in CAUSES if (field := field_for(catalog, concept))]
    others = [
        field
        for field in catalog.fields
        if (field.kind, field.concept) == ("dimension", None)
        and field.type != "number"
        and reaches(catalog.fact, [field.name], catalog)
    ]
    usable = [field.name for field in (*known, *others) if not {field.name, field.key} & set(catalog.doubts)]
    return usable[:MAX_CANDIDATES]


def _totals(metric: str, catalog: Catalog) -> list[str]:
    """The metric if it is a total, or else the two totals that it is the ratio of."""
    if is_total(over_rows(metric, catalog)):
        return [metric]
    formula = metric
    while formula in catalog.metric_by_name and catalog.metric_by_name[formula].formula != formula:
        formula = catalog.metric_by_name[formula].formula
    match ast.parse(formula.strip(), mode="eval").body:
        case ast.BinOp(left, ast.Div(), right):
            sides = [ast.unparse(left), ast.unparse(right)]
            if all(is_total(over_rows(side, catalog)) for side in sides):
                return sides
    raise CannotAnswer(f"A change in {metric} has no parts that add up. Compare it by a dimension instead.")
