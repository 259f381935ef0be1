"""Which tables point at which, and which of them holds the sales."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from ...errors import InputError
from ..catalog import Concept
from ..expressions import Expression, as_text
from .headers import word_set
from .profile import Column, Probe, Source, count_if

ENOUGH = 0.5  # of the rows on one side must find their key on the other


@dataclass(frozen=True)
class Link:
    """A many-to-one join between tables as the source names them."""

    table: str
    columns: tuple[str, ...]
    to: str
    to_columns: tuple[str, ...]
    complete: bool = True  # every key was found


def subject(source: Source) -> Concept | None:
    """What each row of a table is, by the table's name."""
    entity = source.header.entity()
    keyed = {column.header.stem for column in source.columns.values() if column.header.is_key}
    pairs_two = len(source.header.stem) == 2 and all((word,) in keyed for word in source.header.stem)
    return entity[0] if entity else None if pairs_two else source.header.attribute()


def is_calendar(source: Source) -> bool:
    return bool(source.header.words) and set(source.header.words) <= {"date", "calendar", "time", "day"}


def amounts(source: Source) -> set[Concept]:
    return {found[0] for column in source.columns.values() if column.is_number and (found := column.header.amount())}


def holds_targets(source: Source) -> bool:
    is_named = source.header.has("target", "budget") and not source.header.has("actual")
    return is_named or ("target" in amounts(source) and not amounts(source) & {"revenue", "units", "price"})


def sales_likeness(source: Source) -> tuple[int, int]:
    found = amounts(source)
    has_money = bool(found & {"revenue", "gross_revenue"})
    score = 3 * has_money + 2 * ("units" in found) + 2 * ("price" in found and not has_money)
    words = set(source.header.words)
    score += 2 * bool(words & word_set("sales_tables")) + 2 * (len(words) > 1 and bool(words & {"line", "product"}))
    score -= 6 * bool(words & word_set("other_tables")) + 5 * (subject(source) not in (None, "order"))
    return score, source.rows


def thing(column: Column) -> Concept | None:
    entity = column.header.entity()
    return entity[0] if entity else column.header.attribute()


def can_be_key(column: Column) -> bool:
    """Amounts, dates and parts of dates are shared by tables that have nothing to do with each other."""
    if column.storage in ("date", "timestamp", "boolean") or not column.filled or column.iso_dates == column.filled:
        return False
    if column.is_number and column.low is not None and 19000101 <= column.low <= column.high <= 21001231:
        return not column.header.has("date")
    is_period = column.header.has("year", "quarter", "month", "week", "period")
    return not is_period and (not column.is_number or column.header.is_key or thing(column) is not None)


def own_keys(source: Source) -> list[Column]:
    """The columns that a table's name says identify its rows, ids before names."""

    def is_own(column: Column) -> bool:
        stem = column.header.stem
        return not stem or stem == source.header.stem or (subject(source) or "") == thing(column)

    own = [c for c in source.columns.values() if (c.name,) == source.primary_key or (can_be_key(c) and is_own(c))]
    return sorted(own, key=lambda column: ((column.name,) != source.primary_key, not column.header.is_key))


def names_table(column: Column, source: Source) -> bool:
    """As customer_id and billing_customer_id name the customers."""
    stem, name = column.header.stem, source.header.stem
    if not stem or not name:
        return False
    if is_calendar(source):
        return column.header.is_key and column.header.has("date", "time")
    if tuple(word.removesuffix("s") for word in stem[-len(name) :]) == tuple(word.removesuffix("s") for word in name):
        return column.header.is_key or len(stem) == len(name) or thing(column) is not None
    if stem in (("ship",), ("bill",)):
        return column.header.is_key and (subject(source) == "customer" or source.header.has("address"))
    return subject(source) is not None and subject(source) == thing(column)


def candidates(column: Column, source: Source, sources: Sequence[Source]) -> Iterator[tuple[Source, Column]]:
    """Keys that a column may point at, likeliest first."""
    others = [other for other in sources if other is not source]
    owners = [other for other in others if names_table(column, other)]
    if names_table(column, source) and column in own_keys(source) and column.distinct == column.filled:
        owners = [owner for owner in owners if sales_likeness(owner) < sales_likeness(source)]
    for owner in sorted(owners, key=lambda other: other.header.stem != column.header.stem):
        keys = own_keys(owner)
        yield from ((owner, key) for key in sorted(keys, key=lambda key: key.header.words != column.header.words))
    if not column.header.stem or any(own_keys(owner) and owner.rows > 0 for owner in owners):
        return
    for other in others:
        # With no table named after it, the other must be a plain list of such things, and not a record of events.
        key = next((key for key in other.columns.values() if can_be_key(key) and key.header.stem), None)
        is_list = not any(c.storage in ("date", "timestamp") for c in other.columns.values()) or (
            key is not None and key.header.is_key and not amounts(other) & {"revenue", "units"}
        )
        if key and same_thing(column, key) and not holds_targets(other):
            is_header = thing(key) == "order" and column.distinct < column.filled
            if is_header or (is_list and sales_likeness(other) < sales_likeness(source)) or (thing(key) == "order" and sales_likeness(other) > sales_likeness(source)):
                yield other, key


def same_thing(a: Column, b: Column) -> bool:
    return a.header.stem == b.header.stem or (a.header.entity() is not None and thing(a) == thing(b))


def comparable(a: Column, left: Expression, b: Column, right: Expression) -> Expression:
    return as_text(left) == as_text(right) if needs_text(a, b) or needs_text(b, a) else left == right


def needs_text(column: Column, other: Column) -> bool:
    return column.storage != "text" and other.storage == "text"


def found_share(probe: Probe, source: Source, column: Column, other: Source, key: Column) -> float:
    """Of the first rows of `source`, those whose value `other` has."""
    many, whole = probe.first(source, column.name), probe.whole(other)
    one = sa.select(whole.c[key.name]).distinct().subquery()
    value = many.c[column.name]
    joined = many.outerjoin(one, comparable(column, value, key, one.c[key.name]))
    query = sa.select(count_if(value.is_not(None)), sa.func.count(one.c[key.name])).select_from(joined)
    filled, found = probe.database.run(query)[0]
    return float(found / filled) if filled else 0


def find_links(probe: Probe, sources: dict[str, Source]) -> tuple[list[Link], list[tuple[tuple[str, ...], str]]]:
    links: list[Link] = []
    notes = []
    for source in sorted(sources.values(), key=sales_likeness, reverse=True):
        for link in declared(probe, source, sources):
            add_link(links, link)
    for source in sorted(sources.values(), key=sales_likeness, reverse=True):
        for column in filter(can_be_key, source.columns.values()):
            if any(link.table == source.name and column.name in link.columns for link in links):
                continue
            refused: list[tuple[tuple[str, ...], str]] = []
            for other, key in candidates(column, source, list(sources.values())):
                if any(link.table == source.name and link.to == other.name for link in links) and (
                    not column.header.is_key and thing(column) == subject(other) and column.header.entity()
                ):
                    break  # a name beside the id that already joins them
                share = found_share(probe, source, column, other, key)
                if share < ENOUGH and found_share(probe, other, key, source, column) < 0.9:
                    continue
                if not probe.is_unique(other, [key.name]):
                    note = f"{source.name} is not joined to {other.name}, where one key has several rows."
                    refused.append(((source.name, other.name), note))
                elif add_link(links, Link(source.name, (column.name,), other.name, (key.name,), share == 1)):
                    break
            else:
                notes += refused[:1] if column.distinct < column.filled or thing(column) != "order" else []
    return links, notes


def declared(probe: Probe, source: Source, sources: dict[str, Source]) -> Iterator[Link]:
    by_lower = {name.lower(): other for name, other in sources.items()}
    for columns, name, to_columns in source.foreign_keys:
        other = sources.get(name) or by_lower.get(name.lower())
        if other is None:
            continue
        spelt = {column.lower(): column for column in other.columns}
        keys = tuple(spelt.get(column.lower(), "") for column in to_columns) or other.primary_key
        usable = len(keys) == len(columns) and all(keys) and set(columns) <= set(source.columns)
        if usable and probe.is_unique(other, keys):
            yield Link(source.name, columns, other.name, keys)


def add_link(links: list[Link], link: Link) -> bool:
    """Unless it would close a loop."""
    reached = [link.to]
    for name in reached:
        reached += [other.to for other in links if other.table == name and other.to not in reached]
    if link.table in reached:
        return False
    links.append(link)
    return True


def checked_links(probe: Probe, sources: dict[str, Source], given: Sequence[Link]) -> list[Link]:
    """The joins of a catalog file."""
    links: list[Link] = []
    for link in given:
        for name, columns in ((link.table, link.columns), (link.to, link.to_columns)):
            if name not in sources or not set(columns) <= set(sources[name].columns):
                raise InputError(f"A join in the catalog names {name} ({', '.join(columns)}), which the data lacks.")
        source, other = sources[link.table], sources[link.to]
        if not probe.is_unique(other, link.to_columns):
            raise InputError(
                f"The catalog joins to {link.to} on {', '.join(link.to_columns)}, which repeats there. "
                "`to` must be the side with one row for each value."
            )
        share = found_share(probe, source, source.columns[link.columns[0]], other, other.columns[link.to_columns[0]])
        if not add_link(links, Link(link.table, link.columns, link.to, link.to_columns, share == 1)):
            raise InputError(f"The catalog's join from {link.table} to {link.to} closes a loop. Remove one join.")
    return links
