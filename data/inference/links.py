"""Which tables point at which, and which of them holds the sales."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

import sqlalchemy as sa

from ...errors import InputError
from ..catalog import Concept
from ..expressions import Expression, as_text
from .headers import Header, word_set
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


def plain_stem(header: Header) -> list[str]:
    """Alike for the singular and the plural, also of words that the vocabulary lacks."""
    return [re.sub("(ies|y|es|e|s)$", "", word) for word in header.stem]


def own_keys(source: Source) -> list[Column]:
    """The columns that a table's name says identify its rows, ids before names."""

    def is_own(column: Column) -> bool:
        stem = plain_stem(column.header)
        return not stem or stem == plain_stem(source.header) or (subject(source) or "") == thing(column)

    own = [c for c in source.columns.values() if (c.name,) == source.primary_key or (can_be_key(c) and is_own(c))]
    return sorted(own, key=lambda column: ((column.name,) != source.primary_key, not column.header.is_key))


def names_table(column: Column, table: Source) -> bool:
    """As customer_id and billing_customer_id name the customers."""
    stem, name = plain_stem(column.header), plain_stem(table.header)
    if is_calendar(table):
        return column.header.is_key and column.header.has("date", "time")
    if stem in (["ship"], ["bill"]):
        return column.header.is_key and (subject(table) == "customer" or table.header.has("address"))
    is_plain = column.header.is_key or len(stem) == len(name) or thing(column) is not None
    return bool(name) and stem[-len(name) :] == name and is_plain


def owner_keys(column: Column, source: Source, others: Sequence[Source]) -> list[tuple[Source, Column]]:
    """Keys of the tables that a column is named after, likeliest first."""
    keys = []
    for other in sorted(others, key=lambda other: other.header.stem != column.header.stem):
        own = sorted(own_keys(other), key=lambda key: key.header.words != column.header.words)
        if names_table(column, other):
            keys += [(other, key) for key in own]
        elif subject(other) is not None and subject(other) == thing(column):
            # An employee may be a rep, but invoice 7 is not order 7, nor user 7 customer 7 beside a customer_id.
            is_loose = thing(column) != "order" and not any(names_table(c, other) for c in source.columns.values())
            is_loose &= not (subject(source) == thing(column) == "customer")  # nor is customer 7 the login numbered 7
            keys += [(other, key) for key in own if is_loose or key.header.stem == column.header.stem]
    return keys


def list_keys(column: Column, source: Source, others: Sequence[Source]) -> Iterator[tuple[Source, Column]]:
    """With no table named after a column: tables that have it as a key, and list such things rather than events."""
    for other in others:
        keys = [key for key in other.columns.values() if can_be_key(key) and key.header.stem]
        # A list's key is its id or its first column, or any column if it has no id and no telling name.
        keys = [key for key in keys if key.header.is_key][:1] or keys[: 1 if subject(other) else None]
        key = next((key for key in keys if same_thing(column, key)), None)
        if key is None or holds_targets(other):
            continue
        is_dated = any(item.storage in ("date", "timestamp") for item in other.columns.values())
        is_list = not is_dated or (key.header.is_key and not amounts(other) & {"revenue", "units"})
        is_lesser = sales_likeness(other) < sales_likeness(source)
        if thing(key) == "order" and other.header.has(*word_set("other_tables")) and (is_dated or amounts(other)):
            fits = False  # payments are an order's children, even where each order has one
        elif thing(key) != "order":
            fits = is_list and is_lesser
        else:
            has_lines = column.distinct < column.filled
            fits = key.header.stem == column.header.stem and (has_lines or is_list or not is_lesser)
        if fits:
            yield other, key


def candidates(column: Column, source: Source, sources: Iterable[Source]) -> list[tuple[Source, Column]]:
    others = [other for other in sources if other is not source]
    if not column.header.stem:
        return []
    keys = owner_keys(column, source, others)
    if column in own_keys(source) and column.distinct == column.filled:
        # Of two tables with one key, the sales point at the other.
        keys = [(other, key) for other, key in keys if sales_likeness(other) < sales_likeness(source)]
    return keys or list(list_keys(column, source, others))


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


def find_links(probe: Probe, sources: dict[str, Source]) -> tuple[list[Link], list[Link]]:
    """The joins, and those that were refused because their key repeats."""
    links: list[Link] = []
    refused: list[Link] = []
    ranked = sorted(sources.values(), key=sales_likeness, reverse=True)
    for source in ranked:
        for link in declared(probe, source, sources):
            add_link(links, link)
    for source in ranked:
        for column in sorted(filter(can_be_key, source.columns.values()), key=lambda item: not item.header.is_key):
            made = [link for link in links if link.table == source.name]
            if any(column.name in link.columns for link in made):
                continue
            pointed = [(link.to, source.columns[link.columns[0]].header.stem) for link in made]
            for other, key in candidates(column, source, ranked):
                if any(
                    to == other.name and (stem == column.header.stem or not column.header.is_key)
                    for to, stem in pointed
                ):
                    break  # one column joins them already, and this one only describes the same thing
                share = found_share(probe, source, column, other, key)
                if share < ENOUGH and found_share(probe, other, key, source, column) < 0.9:
                    continue
                link = Link(source.name, (column.name,), other.name, (key.name,), share == 1)
                if not probe.is_unique(other, [key.name]):
                    refused.append(link)
                elif add_link(links, link):
                    break
    joined = [{link.table, link.to} for link in links]
    return links, [link for link in refused if {link.table, link.to} not in joined]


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
