"""A table's rows with what they link to. No join here repeats a row within a group, and none loses one."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from sqlalchemy import FromClause, Integer, and_, cast, func, select

from ...data.catalog import Catalog
from ...data.expressions import field_expression
from ...data.view import View
from ...errors import CannotAnswer
from ..homes import lowest_table, orders_table, reaches
from ..plan import Condition
from ..terms import Operation, Term, fields_in, walk
from .dialects import Sql, double, whole
from .expressions import number, operate

# In a sum with other amounts, a blank one of these means none. It must not blank the whole sum.
NONE_IF_BLANK = ("freight", "tax")


class Rows:
    """The rows of one table. Tables that they point at are left-joined as their fields are asked for."""

    def __init__(self, view: View, home: str) -> None:
        self.view, self.catalog, self.home = view, view.catalog, home
        self._tables: dict[str, FromClause] = {home: view.table(home)}
        self.joined: FromClause = self._tables[home]

    def table(self, name: str) -> FromClause:
        for join in self.catalog.path(self.home, name) or ():
            if join.to not in self._tables:
                target = self._tables[join.to] = self.view.table(join.to)
                on = _matching(_columns(self._tables[join.table], join.columns), _columns(target, join.to_columns))
                self.joined = self.joined.outerjoin(target, on)
        return self._tables[name]

    def value(self, term: Term, as_operand: bool = False) -> Sql:
        if isinstance(term, float):
            return number(term)
        if isinstance(term, str):
            value = self._field(term)
            is_zero = as_operand and self.catalog.field_by_name[term].concept in NONE_IF_BLANK
            return func.coalesce(double(value), whole(0)) if is_zero else value
        assert isinstance(term, Operation)
        in_sum = term.function in ("+", "-") or (as_operand and term.function in ("*", "/"))
        return operate(term, [self.value(argument, in_sum) for argument in term.arguments], self.view.dialect)

    def _field(self, name: str) -> Sql:
        field = self.catalog.field_by_name[name]
        path = self.catalog.path(self.home, field.table)
        if path and path[-1].to_columns == (field.column,) and not (field.masked or field.parts):
            # The pointing column has the same keys without a join, and also those that match no row.
            pointer = replace(field, column=path[-1].columns[0])
            value = field_expression(self.table(path[-1].table), pointer, self.view.dialect)
        else:
            value = self.view.column(self.table(field.table), field)
        return cast(value, Integer) if field.type == "boolean" else value

    def is_near(self, term: Term) -> bool:
        return reaches(self.home, fields_in(term), self.catalog)

    def scoped(
        self, labels: Sequence[Term], conditions: Sequence[Condition], test: Callable[[Condition, Sql], Sql]
    ) -> tuple[list[Sql], list[Sql]]:
        """The labels and conditions as SQL.

        Some may be on finer rows, such as a product's category seen from an order. Those rows are first reduced to
        one for each order and label, so that the order counts once in each group.
        """
        found = {term: self.value(term) for term in labels if self.is_near(term)}
        where = [test(item, self.value(item.term)) for item in conditions if self.is_near(item.term)]
        far = [term for term in (*labels, *(item.term for item in conditions)) if not self.is_near(term)]
        routes = {term: _route(self.home, fields_in(term), self.catalog) for term in far}
        for route in dict.fromkeys(routes.values()):
            finer, link = Rows(self.view, route[0]), route[1]
            own = [term for term in dict.fromkeys(labels) if routes.get(term) == route]
            values = [finer.value(term).label(f"v{index}") for index, term in enumerate(own)]
            asked = [item for item in conditions if routes.get(item.term) == route]
            tests = [test(item, finer.value(item.term)) for item in asked]
            join = (self.catalog.path(finer.home, link) or ())[-1]
            keys = _columns(finer.table(join.table), join.columns)
            source = finer.joined
            if asked and all(map(_may_pass_blank, asked)):
                # An order that has no finer rows passes too, as one whose values are blank.
                start = self.view.table(link)
                source = start.outerjoin(source, _matching(keys, _columns(start, join.to_columns)))
                keys = _columns(start, join.to_columns)
            if tests and not own and len(keys) == 1:  # only a filter, and IN is quicker than DISTINCT and a join
                (key,) = _columns(self.table(link), join.to_columns)
                where.append(key.in_(select(*keys).select_from(source).where(*tests).correlate(None)))
                continue
            named = [key.label(f"k{index}") for index, key in enumerate(keys)]
            reduced = select(*named, *values).select_from(source).where(*tests).distinct()
            members = reduced.subquery()
            on = _matching(_columns(self.table(link), join.to_columns), list(members.c)[: len(keys)])
            self.joined = self.joined.join(members, on, isouter=not tests)
            found |= {term: members.c[f"v{index}"] for index, term in enumerate(own)}
        return [found[term] for term in labels], where


def _may_pass_blank(condition: Condition) -> bool:
    has_zero = any(isinstance(node, Operation) and node.function == "zero" for node in walk(condition.term))
    return has_zero or condition.op in ("blank", "not_in", "not_contains")


def _route(home: str, fields: list[str], catalog: Catalog) -> tuple[str, str]:
    """A table whose rows have the fields, and the table through which those rows belong to the home's."""
    orders = orders_table(catalog)
    for finer in (catalog.fact, lowest_table(fields, catalog), *(table.name for table in catalog.tables)):
        if finer and reaches(finer, fields, catalog):
            if catalog.path(finer, home):
                return finer, home
            if catalog.path(finer, orders) and catalog.path(home, orders):
                return finer, orders
    raise CannotAnswer(f"The table {home} is not recorded by {', '.join(fields)}, so it cannot be split that way.")


def _columns(table: FromClause, names: Sequence[str]) -> list[Sql]:
    return [table.c[name] for name in names]


def _matching(left: Sequence[Sql], right: Sequence[Sql]) -> Sql:
    return and_(*(one == other for one, other in zip(left, right, strict=True)))
