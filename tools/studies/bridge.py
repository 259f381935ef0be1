"""The price, volume and mix bridge from one period's revenue to another's."""

from math import fsum
from typing import NamedTuple

from ...data.catalog import Cell
from ...errors import CannotAnswer
from ..evidence import Column, Result
from ..reading import describe
from .study import Study, field_for, grouped, metric_for


class Item(NamedTuple):
    amount: float
    amount_before: float
    units: float
    units_before: float


class Bridge(Study):
    def prepare(self) -> str:
        units = metric_for(self.catalog, "units")
        if units is None:
            raise CannotAnswer("A price, volume and mix bridge needs quantities, and the data has none.")
        self.units = units
        self.require_total(("sum",))
        if self.metric == units:
            raise CannotAnswer(f"A price, volume and mix bridge explains an amount of money, and not {units}.")
        self.compare_by_default()
        if not self.analysis.by and (item := field_for(self.catalog, "product", "subcategory", "category", "brand")):
            self.update(by=[item.name])
        describe(self.query(self.metric, units, by=self.analysis.by), self.context)
        return grouped(f"price, volume and mix bridge of {self.metric}", self.analysis.by)

    def run(self) -> Result:
        total = self.total(self.query(self.metric))
        names = [name + side for name in (self.metric, self.units) for side in ("", "_before")]
        records = self.fetch(self.query(self.metric, self.units, by=self.analysis.by))
        effects = _effects([Item(*(record[name] or 0 for name in names)) for record in records])
        notes = [
            self.movement(total),
            f"For items sold in both periods: price is the change in {self.metric} per unit times the new units, "
            "volume is the change in all units at the old average price, and mix is the shift between items.",
        ]
        if not self.analysis.by:
            notes.append("The data names no products, so any shift between them is part of price.")
        other = (total[f"{self.metric}_change"] or 0) - fsum(effects.values())
        if abs(other) > 1e-9 * max(1, *(abs(total[name] or 0) for name in names[:2])):
            effects["other"] = other
            notes.append("Other is the change in items that have no price, since their units are 0 or fewer.")
        columns = [Column("effect", "label"), Column(f"{self.metric}_change", "change", self.format, self.metric)]
        rows: list[list[Cell]] = [[name, amount] for name, amount in effects.items()]
        return self.result(columns, rows, *notes)


def _effects(items: list[Item]) -> dict[str, float]:
    kept = [item for item in items if item.units > 0 and item.units_before > 0]
    before, units_before = fsum(item.amount_before for item in kept), fsum(item.units_before for item in kept)
    at_old_prices = fsum(item.units * item.amount_before / item.units_before for item in kept)
    at_old_mix = fsum(item.units for item in kept) * before / units_before if kept else 0
    return {
        "price": fsum(item.amount for item in kept) - at_old_prices,
        "volume": at_old_mix - before,
        "mix": at_old_prices - at_old_mix,
        "new": fsum(item.amount for item in items if not (item.amount_before or item.units_before)),
        "lost": 0 - fsum(item.amount_before for item in items if not (item.amount or item.units)),
    }
