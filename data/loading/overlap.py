"""What several files in one table need: no sale counted twice, and no file's name lost where it says something."""

import re
from collections.abc import Mapping

from .groups import COPY, Group
from .parts import Workspace, counted
from .tables import TYPED
from .vocabulary import names_sale, words

WIDE = 5  # so many columns don't agree by chance in every row of a file


def settle_overlap(space: Workspace, group: Group, types: Mapping[str, str]) -> bool:
    """Leaves out what one part repeats of another. True if only their names then tell the parts apart."""
    dates = [key for key, type_ in types.items() if type_ in ("DATE", "TIMESTAMP")]
    if any(_apart(space, key) for key in dates):
        return False
    _drop_repeats(space, group, dated=bool(dates))
    texts = [key for key, type_ in types.items() if type_ == "VARCHAR"]
    return not any(_apart(space, key, constant=True) for key in texts) and len(_sizes(space)) > 1


def _apart(space: Workspace, key: str, constant: bool = False) -> bool:
    """Whether each part has its own range of this column, or its own single value."""
    found = space.db.execute(f"""
        SELECT bool_and(low IS NOT NULL AND (before IS NULL OR before < low) AND (low = high OR NOT {constant}))
        FROM (SELECT min({key}) AS low, max({key}) AS high, lag(high) OVER (ORDER BY low) AS before
            FROM {TYPED} GROUP BY part)""")
    return bool(found.fetchall()[0][0])


def _sizes(space: Workspace) -> dict[int, int]:
    return dict(space.db.execute(f"SELECT part, count(*) FROM {TYPED} GROUP BY part").fetchall())


def _drop_repeats(space: Workspace, group: Group, dated: bool) -> None:
    db = space.db
    keys = [key for key, places in group.places.items() if len(places) == len(group.parts)]
    columns = ", ".join(keys)
    db.execute(f"""CREATE OR REPLACE TEMP TABLE repeats AS
        SELECT rowid AS id, part, list(DISTINCT part) OVER (PARTITION BY {columns}) AS parts FROM {TYPED}
        WHERE hash({columns}) IN (SELECT hash({columns}) FROM {TYPED} GROUP BY ALL HAVING min(part) < max(part))
        QUALIFY len(parts) > 1""")
    if not db.execute("FROM repeats LIMIT 1").fetchall():
        return
    # Two shops may well sell one coffee on one day, but not under one order number.
    has_sale_id = any(names_sale(group.headers[key]) for key in keys)
    sizes = _sizes(space)
    kept = set(sizes)
    for number in sorted(sizes, key=lambda number: (sizes[number], not _is_copy(group, number), -number)):
        repeated = f"FROM repeats WHERE part = {number} AND list_has_any(parts, {sorted(kept - {number})}::INT[])"
        count = db.execute(f"SELECT count(*) {repeated}").fetchall()[0][0]
        kept.remove(number)
        if not count:
            continue
        whole = count == sizes[number] and (_is_copy(group, number) or (dated and len(keys) >= WIDE))
        label, rows = group.parts[number].label, counted(count, "row")
        if has_sale_id or whole:
            db.execute(f"DELETE FROM {TYPED} WHERE rowid IN (SELECT id {repeated})")
            space.notes.append(f"{label}: left out {rows} that another file or sheet also has.")
        elif dated:
            space.notes.append(f"{label}: counted {rows} that another file or sheet also has.")


def _is_copy(group: Group, number: int) -> bool:
    """Named as a copy, or the same name saved in two formats."""
    part = group.parts[number]
    twin = any(other.name == part.name and other.parent == part.parent for other in group.parts[:number])
    return twin or bool(re.search(COPY, words(part.name)) or re.search(r"\(\d\)$", part.name))
