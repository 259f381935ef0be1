"""What the grammar's rules work on."""

from dataclasses import dataclass, replace
from datetime import date

from ..data.catalog import Catalog
from ..data.periods import Period, Span, resolve
from ..data.view import View
from .names import Names
from .phrase import Choices, Item, Phrase, Unclear


@dataclass(frozen=True)
class Measure:
    formula: str
    additive: bool = False
    concept: str | None = None


@dataclass(frozen=True)
class Scene:
    phrase: Phrase
    names: Names
    view: View
    today: date
    choices: Choices

    @property
    def catalog(self) -> Catalog:
        return self.view.catalog

    def about(self, items: list[Item]) -> "Scene":
        return replace(self, phrase=Phrase(self.phrase.text, items))

    def field(self, item: Item, sense: str = "field") -> str:
        """Where a word may mean several fields, each gives a reading."""
        return self.choices.pick(self.names.nearest(item[sense]))

    def concept(self, item: Item) -> str | None:
        """Of an item that is a field or a measure."""
        if "amount" in item:
            measure: Measure = item["amount"]
            return measure.concept
        return self.names.concept_of(self.names.nearest(item["field"])[0]) if "field" in item else None

    def is_sale(self, item: Item) -> bool:
        """It names what a row or an order is, as in "revenue on orders placed in May"."""
        if "field" not in item:
            return "row" in item
        field = self.catalog.field_by_name[self.names.nearest(item["field"])[0]]
        return field.concept == "order" or (field.kind, field.concept) == ("identifier", None)

    def named(self, concept: str) -> str | None:
        names = self.names.nearest(self.names.concept(concept))
        return self.choices.pick(names) if names else None

    def measure(self, name: str) -> Measure:
        return Measure(name, self.names.is_additive(name), self.names.concept_of(name))

    def standard(self, *concepts: str) -> Measure:
        """The first of these that the data has."""
        if name := next(filter(None, map(self.named, concepts)), None):
            return self.measure(name)
        raise Unclear(f"The data has no {concepts[0].replace('_', ' ')}.")

    def count(self, item: Item) -> Measure:
        if "field" not in item:
            return Measure("rows()", True)
        name = self.field(item)
        concept = self.names.concept_of(name)
        if concept in ("order", "customer") and f"{concept}s" in self.catalog.metric_by_name:
            return self.measure(f"{concept}s")
        return Measure(f"count({name})", True)

    def sale_date(self) -> str:
        if self.catalog.date is None:
            raise Unclear("The data has no date.")
        return self.catalog.date

    def span(self, period: Period) -> Span:
        return resolve(period, self.today, self.catalog.fiscal_year_start)
