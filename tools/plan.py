"""A query after checking: what the compiler, the reading and the notes all work from."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import date

from ..data.catalog import Cell, Format
from ..data.periods import Span
from .homes import Homes
from .request import Operator, Query
from .terms import Aggregate, Term
from .timeframe import Timeframe


@dataclass(frozen=True)
class Condition:
    term: Term
    op: Operator
    values: tuple[Cell | date, ...] = ()
    text: str = ""  # for the reading
    members: Members | None = None
    is_default: bool = False  # from the catalog, so it holds only for the tables that it concerns


@dataclass(frozen=True, eq=False)
class Members:
    plan: Plan
    group: Group


@dataclass(frozen=True)
class Side:
    """A set of rows: those asked about, or those that they are compared with."""

    conditions: tuple[Condition, ...]
    span: Span
    shift: int = 0  # moves a time bucket onto the one that it is compared with


@dataclass(frozen=True)
class Group:
    name: str
    label: Term
    key: Term | None = None  # tells apart two members with one label

    @property
    def terms(self) -> list[Term]:
        return [self.label] if self.key is None else [self.label, self.key]


@dataclass(frozen=True)
class Figure:
    name: str
    term: Term
    format: Format


@dataclass(frozen=True)
class Plan:
    query: Query
    homes: Homes
    timeframe: Timeframe
    groups: tuple[Group, ...]
    within: tuple[Group, ...]  # limits and shares apply inside these
    time: Group | None
    figures: tuple[Figure, ...]
    aggregates: tuple[Aggregate, ...]  # all that figures, having and order need; one at least
    side: Side
    other: Side | None  # the baseline, or with `part` the whole
    having: tuple[Condition, ...]
    order: tuple[tuple[Term | Group, bool], ...]  # each with whether it ascends
    currency: str | None
    cancelled: Condition | None  # set where cancelled orders count, and the query does not speak of them

    @property
    def conditions(self) -> list[Condition]:
        return list(dict.fromkeys([*self.side.conditions, *(self.other.conditions if self.other else ())]))

    @property
    def contenders(self) -> list[Term]:
        """The labels that a limit ranks by a figure. A group that has none of them takes no place."""
        query, is_by_figure = self.query, self.order and not isinstance(self.order[0][0], Group)
        if query.list_rows or query.rank_blanks or not (query.limit and is_by_figure):
            return []
        return [term for group in self.groups if group not in self.within for term in group.terms]

    def adds_up(self, aggregate: Aggregate) -> bool:
        """Whether the groups' figures add up to the whole: each row is then in exactly one group."""
        if aggregate.per or aggregate.function not in ("sum", "rows"):
            return False
        return all(self.homes.is_near(self.homes.of(aggregate), group.label) for group in self.groups)
