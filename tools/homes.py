"""Which table a figure is aggregated on. At its own grain no join can repeat a row."""

from collections.abc import Iterable
from dataclasses import dataclass

from ..data.catalog import Catalog
from ..errors import CannotAnswer
from .terms import WHEN, Aggregate, Operation, Term, fields_in


def reaches(table: str, fields: Iterable[str], catalog: Catalog) -> bool:
    """Whether each row of the table has one value of each field, at most."""
    return all(catalog.path(table, catalog.field_by_name[name].table) is not None for name in fields)


def lowest_table(fields: list[str], catalog: Catalog) -> str | None:
    """The coarsest table on whose rows all the fields have a value."""
    own = [catalog.field_by_name[name].table for name in fields]
    candidates = (*own, orders_table(catalog), catalog.fact, *(table.name for table in catalog.tables))
    return next((table for table in candidates if reaches(table, fields, catalog)), None) if own else catalog.fact


def orders_table(catalog: Catalog) -> str:
    """The table of order headers, or the table of sales where there is none."""
    for field in catalog.fields:
        if field.concept == "order" and reaches(catalog.fact, [field.name], catalog):
            targets = (
                join.to for join in catalog.joins if (join.table, join.columns) == (field.table, (field.column,))
            )
            return next(targets, field.table)
    return catalog.fact


@dataclass(frozen=True)
class Homes:
    """The homes of one query's figures."""

    catalog: Catalog
    scope: tuple[str, ...] = ()  # the fields that it groups and filters by
    timed: bool = False  # it has a period or a grain
    date: str | None = None  # the date field that it names
    complement: bool = False  # it asks for the members that another query lacks

    def of(self, aggregate: Aggregate) -> str:
        if aggregate.home:
            return aggregate.home
        catalog, fields = self.catalog, fields_in(aggregate)
        own = lowest_table(fields, catalog)
        if own is None:
            raise CannotAnswer(f"No row has a value of each of {', '.join(fields)}: their tables are not linked.")
        if aggregate.function not in ("count", "rows", "listed") or not reaches(catalog.fact, fields, catalog):
            return own
        # Members are counted where they have sales, unless the question is about their own table.
        date = (self.date or catalog.date) if self.timed else None
        needed = [*fields, *self.scope, *filter(None, [date])]
        about_own = bool(self.date) or (not self.timed and (self.complement or aggregate.function == "listed"))
        if not fields or (about_own and reaches(own, needed, catalog)):
            return own
        orders = orders_table(catalog)
        is_stored = not any(table.grouped for table in catalog.tables if table.name == orders)
        return orders if is_stored and reaches(orders, needed, catalog) else catalog.fact

    def is_near(self, home: str, term: Term) -> bool:
        """Whether the term has one value on each of the home's rows."""
        return reaches(home, fields_in(self.seen_from(home, term)), self.catalog)

    def concerns(self, default: Term, home: str) -> bool:
        """Whether a default filter on this term bears on the table. One on orders says nothing of targets."""
        return self.is_near(self.catalog.fact if home == orders_table(self.catalog) else home, default)

    def date_at(self, home: str) -> str:
        date = self.date or self.catalog.dates.get(home) or self.catalog.date
        if date is None:
            raise CannotAnswer("The data has no date column, so nothing can be said of a period.")
        return date

    def seen_from(self, home: str, term: Term) -> Term:
        """The term with the home's own date: for a table of targets, that stands in for the date of a sale."""
        if isinstance(term, Operation):
            return Operation(term.function, tuple(self.seen_from(home, argument) for argument in term.arguments))
        catalog = self.catalog
        is_apart = catalog.path(catalog.fact, home) is None and catalog.path(home, orders_table(catalog)) is None
        if term == catalog.date and is_apart:
            return catalog.dates.get(home, term)
        return self.date_at(home) if term == WHEN else term
