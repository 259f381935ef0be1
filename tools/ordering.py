"""The order of a result's rows. It is always total, so that every engine gives the same one."""

from ..data.catalog import Catalog
from .plan import Group
from .request import Query
from .terms import DATE_PARTS, Operation, Term


def order_of(
    query: Query, groups: list[Group], within: list[Group], time: Group | None, figures: list[Term], catalog: Catalog
) -> tuple[tuple[Term | Group, bool], ...]:
    """`figures` starts with the one that order_by names, if it names one."""
    free = [group for group in groups if group not in within]
    named = [group for group in groups if group.name == query.order_by]
    leading: list[tuple[Term | Group, bool]]
    if named:
        leading = [(named[0], query.ascending)]
    elif query.order_by or query.limit or query.skip:
        leading = [(figure, query.ascending) for figure in figures[:1]]
    else:
        scales = [group for group in free if group == time or _is_scale(group, catalog)]
        leading = [(group, True) for group in scales] + [(figure, query.ascending) for figure in figures[:1]]
    return (*leading, *((group, True) for group in free if all(group != item for item, _ in leading)))


def _is_scale(group: Group, catalog: Catalog) -> bool:
    """Whether the group's labels have an order of their own."""
    if isinstance(group.label, str):
        field = catalog.field_by_name[group.label]
        return field.concept == "date_part" or field.kind == "measure"
    return isinstance(group.label, Operation) and group.label.function in (*DATE_PARTS, "date", "days", "bucket")
