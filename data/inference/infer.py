"""From a database to a draft of its catalog, one step after another."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ...errors import InputError
from ..catalog import Catalog, DefaultFilter
from ..database import Database
from .amounts import keep_one_of_each, place_amounts, settle_cost, settle_margin, settle_revenue
from .arithmetic import doubt_computed_revenue, solve_amounts
from .columns import read_columns
from .conditions import settle_currency, settle_status
from .dates import choose_dates, read_dates
from .discounts import settle_discounts
from .draft import ByColumn, Draft, Slot
from .entities import drop_copies, settle_entities
from .links import Link, amounts, checked_links, find_links, sales_likeness
from .names import name_fields
from .profile import Probe, read_sources
from .repeats import settle_repeats
from .roles import lay_out
from .stand_ins import adopt_amounts
from .strays import doubt_strays


@dataclass(frozen=True)
class Hints:
    """What the file loader saw, and what the user has said about the tables."""

    formats: ByColumn = field(default_factory=dict)
    notes: ByColumn = field(default_factory=dict)
    date_order: str | None = None
    use: Sequence[str] = ()
    fact: str | None = None
    links: Sequence[Link] | None = None


def infer(database: Database, hints: Hints) -> Draft:
    probe = Probe(database)
    sources, notes = read_sources(probe, hints.use, [hints.fact or ""])
    if hints.fact is not None and hints.fact not in sources:
        raise InputError(f"The catalog's `fact` is {hints.fact}. The tables with rows are: {', '.join(sources)}.")
    fact = sources[hints.fact] if hints.fact else max(sources.values(), key=sales_likeness)
    if hints.links is None:
        links, refused = find_links(probe, sources)
    else:
        links, refused = checked_links(probe, sources, hints.links), []
    draft = lay_out(probe, sources, links, fact)
    draft.notes += [((), note) for note in notes]
    for table, to in dict.fromkeys((link.table, link.to) for link in refused):
        draft.notes.append(((table, to), f"{table} is not joined to {to}, where one key has several rows."))
    read_columns(draft, hints.formats)
    read_dates(draft, hints.date_order)
    settle_entities(draft)
    choose_dates(draft)
    place_amounts(draft)
    solve_amounts(draft)
    adopt_amounts(draft)
    solve_amounts(draft)
    others = [slot for slot in draft.slots if slot.concept != "revenue"]
    settle_repeats(draft, draft.having("revenue"))
    settle_revenue(draft)
    settle_discounts(draft)
    settle_margin(draft)
    settle_repeats(draft, others)
    settle_cost(draft)
    keep_one_of_each(draft)
    doubt_computed_revenue(draft)
    settle_currency(draft)
    settle_status(draft)
    note_other_sales(draft)
    draft.buyer = drop_copies(draft)
    doubt_strays(draft)
    name_fields(draft)
    for slot in draft.slots:
        where = (slot.column.table, slot.column.name)
        is_scaled = slot.header.scale != 1 and abs(slot.field.scale) == slot.header.scale
        unit = f"{{name}} is multiplied by {slot.header.scale:,.10g}, as its header says." if is_scaled else None
        slot.note = " ".join(filter(None, (hints.notes.get(where), unit, slot.note))) or None
    return draft


def note_other_sales(draft: Draft) -> None:
    joined = {name for join in draft.joins for name in (join.table, join.to)}
    for role in draft.roles[1:]:
        is_rival = role.distance is None and sales_likeness(role.source)[0] >= sales_likeness(draft.fact.source)[0] - 2
        if (is_rival or role.table.name not in joined) and amounts(role.source) & {"revenue", "units"}:
            draft.notes.append(
                (
                    (role.source.name,),
                    f"The sales are those in {draft.fact.source.name}; {role.source.name} is not added to them.",
                )
            )


def finish(draft: Draft) -> Catalog:
    """The catalog, as yet with no metrics."""

    def named(rule: tuple[Slot, DefaultFilter] | None) -> DefaultFilter | None:
        return replace(rule[1], field=rule[0].field.name) if rule else None

    won = named(draft.won)
    return Catalog(
        tables=tuple(role.table for role in draft.roles),
        joins=tuple(draft.joins),
        fields=tuple(
            replace(slot.field, key=slot.key.field.name if slot.key and slot.key in draft.slots else None)
            for slot in draft.of(*draft.roles)
        ),
        metrics=(),
        fact=draft.fact.table.name,
        dates={table: slot.field.name for table, slot in draft.dates.items()},
        default_filters=(won,) if won else (),
        currency=draft.currency,
        currency_field=draft.currency_slot.field.name if draft.currency_slot else None,
        cancelled=named(draft.cancelled),
        doubts={slot.field.name: slot.doubt.replace("{name}", slot.field.name) for slot in draft.slots if slot.doubt},
    )


def buyer_field(draft: Draft) -> str | None:
    """What `customers` counts: the id on the sales if there is one, so that an unknown customer counts too."""
    slots = [slot for slot in draft.having("customer") if slot.role.distance is not None]
    label = next((slot for slot in slots if slot.field.kind == "dimension"), None)
    key = next((slot for slot in slots if slot.field.kind == "identifier"), None)
    if key and label and (key.column.filled < label.column.filled or key.column.distinct < 0.8 * label.column.distinct):
        key = None  # the ids are patchy, or belong to something larger
    chosen = key if key and key.header.has("unique") else draft.buyer or key or label
    return chosen.field.name if chosen else None
