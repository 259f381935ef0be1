"""A period on one page: the headline figures, then each analysis that the data allows."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ...data.catalog import Cell, Concept
from ...errors import CannotAnswer
from ..evidence import Column, Result
from ..planning import make_plan
from ..query import run_query
from ..reading import describe
from ..timeframe import timeframe
from .attainment import Attainment
from .bridge import Bridge
from .customers import Customers, customer_field
from .retention import Retention
from .study import Study, between, grouped, metric_for
from .why import Why

HEADLINES: tuple[Concept, ...] = ("revenue", "profit", "units", "orders", "customers", "average_order_value")
SHOWN = 5  # members in a section


class Drivers(Why):
    members = SHOWN


class Review(Study):
    def prepare(self) -> str:
        self.compare_by_default()
        self.drop_comparison_before_the_data()
        describe(self.query(self.metric, by=self.analysis.by), self.context)
        known = (metric_for(self.catalog, concept) for concept in HEADLINES)
        self.headlines = [name for name in dict.fromkeys([self.metric, *known]) if name and self._can_show(name)]
        return grouped(f"review of {self.metric}", self.analysis.by)

    def sliced_by(self) -> list[str]:
        """The currency, if any of the headlines is in several."""
        return [group.name for group in make_plan(self.query(*self.headlines), self.context).within]

    def run(self) -> Result:
        headline = self._headline()
        parts: dict[str, Callable[[], Result]] = {
            "What drove the change": lambda: self._study(Drivers, by=self.analysis.by),
            "Price, volume and mix": lambda: self._study(Bridge),
            "Attainment": self._attainment,
            "Customers": lambda: self._study(Customers),
            "Retention": lambda: self._study(Retention),
            "Largest customers": self._largest,
        }
        sections = {}
        for title, make in parts.items():
            with suppress(CannotAnswer):
                section = make()
                sections[title] = replace(section, notes=tuple(n for n in section.notes if n not in headline.notes))
        missing = ", ".join(title.lower() for title in parts if title not in sections)
        return replace(
            headline,
            sql=";\n\n".join(filter(None, [headline.sql, *(section.sql for section in sections.values())])),
            notes=(
                *headline.notes,
                *([f"Left out, as the data does not allow it here: {missing}."] if missing else []),
            ),
            sections=sections,
        )

    def _headline(self) -> Result:
        """A row for each metric, so its figures are plain numbers: a column has one format."""
        metrics = self.headlines
        total = self.total(self.query(*metrics))
        if "No rows match." in self.notes:
            raise CannotAnswer(f"No rows match: {self.reading}.")
        columns = [Column("metric", "label"), Column("value", "value")]
        rows: list[list[Cell]] = [[name, total[name]] for name in metrics]
        if not self.analysis.compare:
            return self.result(columns, rows)

        columns += [Column("before", "baseline"), Column("change", "change"), Column("change_pct", "change", "percent")]
        for name, row in zip(metrics, rows, strict=True):
            row += [total[f"{name}_{suffix}"] for suffix in ("before", "change", "change_pct")]
        return self.result(columns, rows, self.movement(total), self._year_before())

    def _can_show(self, metric: str) -> bool:
        """One doubtful column, such as a cost, must not hold up the rest."""
        try:
            return bool(describe(self.query(metric), self.context))
        except CannotAnswer:
            return False

    def _year_before(self) -> str:
        with suppress(CannotAnswer):
            frame = timeframe(self.query(compare="year_before"), self.context)
            if frame.baseline != self.plan.timeframe.baseline and frame.notes == self.plan.timeframe.notes:
                for row in self.fetch(self.query(self.metric, compare="year_before")):
                    if (growth := row[f"{self.metric}_change_pct"]) is not None:
                        self.facts[f"{self.metric}_change_pct_on_year_before"] = growth
                        return f"Against a year before, {self.metric} is {self.show(growth, 'percent', signed=True)}."
        return ""

    def _study(self, kind: type[Study], **changes: object) -> Result:
        return kind(self.analysis.model_copy(update={"by": [], **changes}), self.context).run()

    def _attainment(self) -> Result:
        """The overall figure alone, to keep to a page."""
        result = self._study(Attainment, compare=None)
        columns = result.columns[-4:-1]
        row: list[Cell] = [result.facts[f"total_{name}"] for name in (columns[0].name, "target", "attainment")]
        return replace(result, columns=columns, rows=[row])

    def _largest(self) -> Result:
        self.require_total()
        by, period = [customer_field(self.catalog).name], between(self.plan.timeframe.span)
        query = self.query(self.metric, by=by, period=period, compare=None, share=True, limit=SHOWN, rank_blanks=False)
        return run_query(query, self.context)
