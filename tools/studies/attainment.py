"""Attainment: sales over their targets. A member with a target and no sales is at 0%."""

import re
from math import fsum

from ...data.catalog import Cell, Concept
from ...errors import CannotAnswer
from ..evidence import Column, Result
from ..formula import UNITS
from ..homes import orders_table
from ..names import on_row
from ..planning import make_plan
from ..request import Query
from ..terms import fields_in, row_aggregates_in
from ..timeframe import timeframe
from .study import Record, Study, between, field_for, grouped, labels, metric_for, ratio
from .target_dates import TargetDates

OWNERS: tuple[Concept, ...] = (
    "rep", "store", "territory", "region", "country", "state", "customer", "product", "category", "segment", "channel",
)  # fmt: skip
HEADINGS: dict[Concept, str] = {"profit": "profit|margin|利润|毛利", "units": "units|qty|quantity|volume|销量|数量"}


class Attainment(Study):
    def prepare(self) -> str:
        target = metric_for(self.catalog, "target")
        if target is None:
            raise CannotAnswer("The data has no targets. Add a table or a sheet of them with another --data.")
        self.target = target
        self.refuse_comparison()
        plan = make_plan(Query(metrics=[target]), self.context)
        self.homes = plan.homes
        self.home = plan.homes.of(row_aggregates_in(plan.figures[0].term)[0])
        self._match_metric(fields_in(plan.figures[0].term))

        # An order's status narrows the sales, and has no bearing on the target.
        fields = self.catalog.field_by_name
        self.target_filters = [
            item
            for item in self.analysis.filters
            if item.field not in fields or fields[item.field].concept != "status" or self._is_set_by(item.field)
        ]
        if not self.analysis.by:
            owners = (field.name for concept in OWNERS if (field := field_for(self.catalog, concept)))
            self.update(by=list(filter(self._is_set_by, owners))[:1])
        self.by = [name for name in self.analysis.by if name != self.grain()]
        for name in (*self.by, *(item.field for item in self.target_filters)):
            if not self._is_set_by(name):
                raise CannotAnswer(f"The targets are not set by {name}, so there is no attainment for it.")
        self._match_dates()
        return grouped(f"{self.metric} against {target}", self.analysis.by)

    def _match_metric(self, fields: list[str]) -> None:
        """A target is for revenue, unless its heading says otherwise."""
        catalog = self.catalog
        heading = " ".join([self.home, *(catalog.field_by_name[name].column for name in fields)]).casefold()
        named = [concept for concept, words in HEADINGS.items() if re.search(words, heading)]
        meant: Concept = named[0] if named else "revenue"
        if self.metric == self.target or "metric" not in self.analysis.model_fields_set:
            self.metric = metric_for(catalog, meant) or meant
        self.require_total()
        known = catalog.metric_by_name.get(self.metric)
        # Only the user knows what a metric of their own, such as bookings, goes with.
        if known is None or (known.concept and known.concept.removeprefix("gross_") != meant):
            raise CannotAnswer(f"Nothing says that the targets are for {self.metric}: they read as {meant} targets.")

    def _is_set_by(self, name: str) -> bool:
        return self.homes.is_near(self.home, on_row(name, self.catalog))

    def _match_dates(self) -> None:
        catalog, date = self.catalog, self.catalog.dates.get(self.home)
        self.is_dated = date is not None
        if self.home in (catalog.fact, orders_table(catalog)):
            return  # each sale carries its own target
        if date and catalog.date:
            dates = TargetDates(date, self.context)
            span, notes = dates.fit(timeframe(self.query(), self.context, "day"))
            if (grain := self.grain()) and UNITS.index(grain) < UNITS.index(dates.unit):
                raise CannotAnswer(f"The targets are set by {dates.unit}, so there is no attainment by {grain}.")
            self.update(period=between(span))
            self.notes += notes
        elif self.analysis.period or self.grain():
            frame = timeframe(self.query(), self.context, "day")
            assert frame.data
            first, last = frame.data
            if self.grain() or (frame.span.start or first) > first or (frame.span.end or last) < last:
                raise CannotAnswer("The targets have no dates, so they fit no one period. Ask without a period.")
        else:
            self.notes.append("Nothing dates the targets against the sales, so all of each are taken.")

    def run(self) -> Result:
        name, target, grain = self.metric, self.target, self.grain()
        self.total(self.query(name))
        plan = make_plan(self.query(name, target, by=self.by, period=None, filters=[]), self.context)
        keys = [
            group.key if isinstance(group.key, str) else group.name for group in plan.groups if group.name in self.by
        ]
        by, times = list(dict.fromkeys([*self.by, *keys])), list(filter(None, [grain]))
        period = self.analysis.period if self.is_dated else None
        sales = self.fetch(self.query(name, by=by, grain=grain))
        targets = self.fetch(
            self.query(target, by=by, grain=grain, filters=self.target_filters, period=period, date=None)
        )

        members: dict[tuple[Cell, ...], Record] = {}
        for record in [*sales, *targets]:
            member = members.setdefault(tuple(_same(record[key]) for key in (*keys, *times)), {})
            for label in (*self.by, *times):  # the longer one tells two members with one name apart
                member[label] = max(member.get(label), record[label], key=lambda cell: len(str(cell or "")))
            for amount in {name, target} & set(record):
                member[amount] = member.get(amount, 0) + (record[amount] or 0)
        rows = [self._row([member[label] for label in (*self.by, *times)], member) for member in members.values()]
        if grain:
            rows.sort(key=lambda row: [str(cell) for cell in row[:-4]])
        else:
            rows.sort(key=lambda row: -row[-2] if isinstance(row[-2], float) else float("inf"))
        columns = [
            *labels([*self.by, *times]),
            Column(name, "value", self.format, name),
            Column(target, "baseline", self.format, target),
            Column("attainment", "share", "percent"),
            Column("over_target", "change", self.format, name),
        ]
        return self.result(columns, rows, *self._summary(list(members.values())))

    def _row(self, names: list[Cell], member: Record) -> list[Cell]:
        actual, target = member.get(self.metric, 0), member.get(self.target) or None
        return [*names, actual, target, ratio(actual, target), target and actual - target]

    def _summary(self, members: list[Record]) -> list[str]:
        name = self.metric
        actual, target = (fsum(member.get(amount, 0) for member in members) for amount in (name, self.target))
        if not target:
            raise CannotAnswer(f"No target matches: {self.reading}.")
        self.facts |= {f"total_{name}": actual, "total_target": target, "total_attainment": actual / target}
        notes = [f"Overall attainment is {actual / target:.1%}: all {name} over all targets, not an average of rows."]
        if untargeted := fsum(member.get(name, 0) for member in members if not member.get(self.target)):
            self.facts[f"{name}_without_target"] = untargeted
            notes.append(f"That includes {self.show(untargeted)} of {name} that has no target.")
        return notes


def _same(label: Cell) -> Cell:
    """A sheet of targets may differ from the sales in case and spacing."""
    return " ".join(label.casefold().split()) if isinstance(label, str) else label
