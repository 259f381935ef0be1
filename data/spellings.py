"""Values that differ only in case or in spaces around them are one name, under its most frequent spelling.

Text that is empty, or all spaces, is blank.
"""

from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from .catalog import Field
from .view import View

MOST_SPELLINGS = 1_000  # of one field; each is a branch in its SQL
SERVER_ROWS = 200_000


def find_spellings(view: View, is_file: bool) -> tuple[list[Field], list[str]]:
    """The fields that have some, and notes. Read through the view, so that none comes from a hidden row."""
    fields, notes = [], []
    for field in view.catalog.fields:
        if field.kind != "dimension" or field.type != "text" or field.masked:
            continue
        rows = view.run(variants(view, field, is_file))
        usual: dict[str, str] = {}
        others = {value: usual[key] for key, value in rows if key and usual.setdefault(key, value) != value}
        recode: dict[str, str | None] = {value: None for key, value in rows if not key}
        if len(rows) == 2 * MOST_SPELLINGS:
            notes.append(f"Many values of {field.name} differ only in case or spaces. They are listed apart.")
        elif others:
            recode |= others
            example = '"{}" with "{}"'.format(*next(iter(others.items())))
            notes.append(f"Spellings of one {field.name} are counted together, such as {example}.")
        if recode:
            fields.append(replace(field, recode=recode))
    return fields, notes


def variants(view: View, field: Field, is_file: bool) -> sa.Select[Any]:
    rows = sa.select(view.column(view.table(field.table), field).label("value"))
    value = (rows if is_file else rows.limit(SERVER_ROWS)).subquery().c.value
    counted = sa.select(value, sa.func.count().label("n")).group_by(value).subquery().c
    key = sa.func.lower(sa.func.trim(counted.value))
    keyed = sa.select(key.label("name"), *counted, sa.func.count().over(partition_by=key).label("forms")).subquery().c
    is_respelt = sa.and_(keyed.forms > 1, sa.func.length(keyed.name) > 1)  # grades a and A may differ
    query = sa.select(keyed.name, keyed.value).where(sa.or_(is_respelt, keyed.name == ""))
    # Between equally frequent spellings, the unpadded one wins, and then Paris over PARIS and paris.
    is_plain = sa.or_(keyed.value == sa.func.upper(keyed.value), keyed.value == sa.func.lower(keyed.value))
    order = keyed.n.desc(), sa.func.length(keyed.value), sa.case((is_plain, 1), else_=0), keyed.value
    return query.order_by(*order).limit(2 * MOST_SPELLINGS)
