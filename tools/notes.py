"""What a reader must know beside a table, lest its figures mislead."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from sqlalchemy import select

from ..data.catalog import Cell
from ..data.view import View
from .compiler.joins import Rows
from .evidence import Column, Result
from .formatting import format_cell
from .formula import UNITS
from .homes import lowest_table, orders_table, reaches
from .plan import Condition, Plan
from .terms import Aggregate, Operation, Term, aggregates_in, fields_in, is_total, row_aggregates_in

NAMED = 5  # members that a note lists
MISSED = ("cost", "unit_cost", "price")  # a blank in one of these distorts a figure that has other parts
TIE = "There is a tie at the cut-off"
UNRANKED = "Rows with"


class Notes:
    """`terms` are the further figures that the notes need from the statement."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.catalog = plan, plan.homes.catalog
        self.facts: dict[str, float] = {}
        self._texts = [*_period_notes(plan), *self._conventions()]
        self._found = Operation("found", plan.aggregates)
        self._cancelled = self._cancelled_term()
        self._blanks = self._blank_terms()
        wanted = [self._found, self._cancelled, *self._blanks.values()]
        self.terms = [] if plan.query.list_rows else [term for term in wanted if term is not None]

    def texts(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(self._texts))

    def add_ties(self, labels: Sequence[Sequence[Cell]]) -> None:
        if labels:
            self._texts.append(f"{TIE}. Left out, with the same figure: {_listed(labels)}, and perhaps others.")

    def add_blank_places(self, places: Sequence[int]) -> None:
        if places:
            names = " and no ".join(group.name for group in self.plan.groups if group not in self.plan.within)
            where = f" in one {' and '.join(group.name for group in self.plan.within)}" if self.plan.within else ""
            self._texts.append(
                f"{UNRANKED} no {names} are not ranked; together they would be number {min(places)}{where}."
            )

    def add_namesakes(self, view: View) -> None:
        """A filter by name takes in every member of that name, which shows only if they are also the groups."""
        for item in self.plan.conditions:
            field = self.catalog.field_by_name[item.term] if isinstance(item.term, str) else None
            if not (field and field.key and item.op == "in" and item.values) or field.name in self.plan.query.by:
                continue
            rows = Rows(view, field.table)
            name, key = rows.value(field.name), rows.value(field.key)
            members = select(name, key).select_from(rows.joined).where(name.in_(item.values)).distinct()
            for value, count in Counter(value for value, _ in view.run(members)).items():
                if count > 1:
                    self._texts.append(f"{count} members of {field.name} are named {value}, and are counted together.")

    def add_members(self, condition: Condition, result: Result) -> None:
        """Names the members that a ranking inside a filter picked."""
        assert condition.members
        index = condition.members.plan.groups.index(condition.members.group)
        if result.rows:
            self._texts.append(
                f"The ranking of {condition.text} gave {_listed([row[index : index + 1] for row in result.rows])}."
            )
        self._texts += [note for note in result.notes if note.startswith((TIE, UNRANKED))]

    def add_figures(self, values: Callable[[Term], list[Any]], count: int) -> None:
        plan, query = self.plan, self.plan.query
        is_empty_period = query.grain and query.limit  # such as the worst month, which may be one without sales
        if not count or not (query.list_rows or is_empty_period or any(values(self._found))):
            self._texts.append("No group meets the conditions." if query.having and not count else "No rows match.")
        if query.list_rows or not count:
            return
        if self._cancelled is not None and any(amounts := values(self._cancelled)):
            self._add_cancelled(float(sum(amount or 0 for amount in amounts)))
        for name, term in self._blanks.items():
            if any(values(term)):
                self._texts.append(f"Some rows have no {name}, and add nothing to the figures that use it.")
        figure = plan.figures[0] if plan.figures else None
        if query.share and query.limit and count > 1 and not plan.within and figure and self._adds_up(figure.term):
            share = float(sum(value or 0 for value in values(Operation("share", (figure.term,)))))
            self.facts[f"{figure.name}_share_together"] = share
            self._texts.append(f"Together these make up {share:.1%} of {figure.name}.")

    def _add_cancelled(self, amount: float) -> None:
        plan, figure = self.plan, self.plan.figures[0]
        is_split = any(group.name == self.catalog.currency_field for group in plan.groups)
        if self._adds_up(figure.term) and not is_split:
            self.facts[f"{figure.name}_cancelled"] = amount
            text = format_cell(amount, Column(figure.name, "value", figure.format), plan.currency)
            self._texts.append(f"Includes {text} of {figure.name} from cancelled orders.")
        else:
            self._texts.append("Includes cancelled orders.")

    def _cancelled_term(self) -> Term | None:
        """The first metric on cancelled rows alone if it is a sum, and else how many such rows there are."""
        plan = self.plan
        if not plan.cancelled or not plan.figures:
            return None
        first, status = plan.figures[0].term, fields_in(plan.cancelled.term)
        readers = row_aggregates_in(*plan.aggregates)
        near = [item for item in readers if reaches(plan.homes.of(item), status, self.catalog)]
        if self._adds_up(first) and all(item in near for item in row_aggregates_in(first)):
            return _only_cancelled(first)
        return Aggregate("rows", (), only_cancelled=True, home=plan.homes.of(near[0])) if near else None

    def _blank_terms(self) -> dict[str, Term]:
        """For each cost or price in use, how many rows lack it."""
        found: dict[str, Term] = {}
        for item in row_aggregates_in(*(figure.term for figure in self.plan.figures)):
            for name in fields_in(item):
                if item.function == "sum" and self.catalog.field_by_name[name].concept in MISSED:
                    found[name] = Aggregate("sum", (Operation("is_blank", (name,)),), home=self.plan.homes.of(item))
        return found

    def _adds_up(self, term: Term) -> bool:
        return is_total(term, ("sum", "rows")) and all(map(self.plan.adds_up, aggregates_in(term)))

    def _conventions(self) -> list[str]:
        plan, catalog, homes = self.plan, self.catalog, self.plan.homes
        notes = []
        if any(group.name == catalog.currency_field for group in plan.within):
            notes.append("Amounts are in several currencies, which are never added together.")
        for figure in plan.figures:
            for item in aggregates_in(figure.term):
                if item.per in UNITS and item.function != "sum":
                    notes.append(f"A {item.per} without sales is not counted.")
                elif item.function == "sum" and not item.per and not plan.adds_up(item):
                    notes.append(
                        f"{figure.name} counts in full in each group that it touches, so the rows may overlap."
                    )
                elif item == figure.term and item.function == "count" and figure.name not in catalog.metric_by_name:
                    own = lowest_table(fields_in(item), catalog)
                    if own not in (homes.of(item), catalog.fact, orders_table(catalog)):
                        notes.append(f"{figure.name} counts only those with sales.")
        return notes


def _period_notes(plan: Plan) -> list[str]:
    nested = (item.members.plan for item in plan.conditions if item.members)
    return [*plan.timeframe.notes, *(note for inner in nested for note in _period_notes(inner))]


def _only_cancelled(term: Term) -> Term:
    if isinstance(term, Operation):
        return Operation(term.function, tuple(map(_only_cancelled, term.arguments)))
    return replace(term, only_cancelled=True) if isinstance(term, Aggregate) else term


def _listed(labels: Sequence[Sequence[Cell]]) -> str:
    names = [" / ".join(format_cell(label, Column("", "label"), None) for label in row) for row in labels[:NAMED]]
    return ", ".join(names) + (f" and {len(labels) - NAMED:,} more" if len(labels) > NAMED else "")
