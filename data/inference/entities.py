"""Orders, customers, products and the like: which column is each one's id, and which its name."""

from dataclasses import replace

import sqlalchemy as sa

from ..catalog import Concept, Join, Table
from .columns import ENTITIES
from .draft import Draft, Role, Slot
from .headers import read_header
from .links import found_share, holds_targets, same_thing
from .profile import count_if
from .shapes import drop_ledger, lines_spread, recognise_things
from .stand_ins import adopt_things


def settle_entities(draft: Draft) -> None:
    for role in draft.roles:
        join_names(draft, role)
        adopt_description(draft, role)
    drop_ledger(draft)
    adopt_things(draft)
    recognise_things(draft)
    settle_order(draft)
    share_members(draft)
    for role in draft.roles:
        for concept in dict.fromkeys(slot.concept for slot in draft.of(role) if slot.concept):
            pair_up(draft, role, concept)


def join_names(draft: Draft, role: Role) -> None:
    """A first and a last name make one name, unless the table has that already."""
    slots = {slot.header.words: slot for slot in draft.of(role) if slot.field.type == "text"}
    for words, first in slots.items():
        last = slots.get(tuple("last" if word == "first" else word for word in words))
        if "first" not in words or "name" not in words or last is None:
            continue
        owner = read_header(" ".join(word for word in words if word not in ("first", "name")))
        entity = owner.entity()
        concept = (entity[0] if entity else None) if owner.words else role.subject
        if concept not in ENTITIES and not owner.words and role is draft.fact:
            concept = "customer"
        named = [slot for slot in draft.of(role) if slot.concept == concept and slot.field.kind == "dimension"]
        # The people of any other list, such as authors, go by the name of its key.
        keys = [slot.header.stem for slot in draft.of(role) if (slot.field.column,) == role.table.key]
        name = concept if concept in ENTITIES else "_".join(keys[0]) if keys and not owner.words else None
        if name and not (concept and named):
            parts = (first.field.column, last.field.column)
            field = replace(first.field, name=name, column=" + ".join(parts), concept=concept, parts=parts)
            draft.slots.append(Slot(role, replace(first.column, header=read_header(name)), field))


def adopt_description(draft: Draft, role: Role) -> None:
    """Beside a product's code and no name, "description" or "product detail" is the name."""
    products = draft.having("product", role)
    if products and all(slot.field.kind == "identifier" for slot in products) and role is draft.fact:
        for slot in draft.of(role):
            if slot.header.words in (("description",), ("title",), ("product", "line")) and slot.field.type == "text":
                slot.set(concept="product", kind="dimension")


def settle_order(draft: Draft) -> None:
    """One column is the order: the key of the orders, or else the best id of the sales that behaves like one."""
    candidates = []
    for role in reversed(draft.sale_roles):
        joins = [join for join in draft.joins if join.to == role.table.name and join.table == draft.fact.table.name]
        is_partial = any(join in draft.unmatched for join in joins) and not any(
            slot.field.kind == "date" and slot.concept == "date" for slot in draft.of(role)
        )
        if is_partial and role is not draft.fact:
            role.subject = None  # such as a list of the orders that were returned
            continue
        pointed_at = {column for join in joins for column in join.to_columns}
        slots = draft.having("order", role)
        # An "order" beside a bare "id" is the order, and the id is the line's.
        slots.sort(
            key=lambda slot: (slot.field.column not in pointed_at, not slot.header.stem, slot.header.has("name"))
        )
        candidates += slots
    chosen = next((slot for slot in candidates if slot.role is not draft.fact or groups_lines(draft, slot)), None)
    for slot in draft.having("order"):
        slot.set(concept="order" if slot is chosen else None)
        if slot is not chosen and slot.header.has("name"):
            slot.set(kind="dimension")  # a deal's name beside its id
    if chosen:
        chosen.is_label = True


def groups_lines(draft: Draft, order: Slot) -> bool:
    """The lines of an order share their customer or, where there is none, their day."""
    witness = draft.best("customer", draft.fact) or draft.best("date", draft.fact)
    if witness is None or order.column.distinct == order.column.filled:
        return True
    several, mixed = lines_spread(draft, order, witness)
    if mixed < 20 or mixed < 0.5 * several:
        return True
    what = "customer" if witness.concept == "customer" else "date"
    order.doubt = (
        f"{{name}} does not look like an order's id: the rows of one differ in {what}. "
        "If it is, give it `concept: order` in a catalog file."
    )
    return False


def pair_up(draft: Draft, role: Role, concept: Concept) -> None:
    """Of a table's columns for one concept, the best name is the label and the best id its key."""
    slots = draft.having(concept, role)
    keys = [slot for slot in slots if slot.field.kind == "identifier"]
    keys.sort(key=lambda slot: (not slot.header.has("unique"), (slot.field.column,) != role.table.key))
    names = [slot for slot in slots if slot.field.kind == "dimension"]
    names.sort(key=lambda slot: (slot.header.has("description"), slot.rank))
    if concept in ENTITIES or concept == role.subject:
        for slot in (*keys[1:], *names[1:]):
            slot.set(concept=None)
        if names:
            names[0].is_label = True
            if keys and concept in ENTITIES and determines(draft, keys[0], names[0]):
                names[0].key = keys[0]
    elif names:
        for slot in keys:
            slot.set(concept=None)
            if slot.header.stem == names[0].header.stem and not slot.header.is_key:
                slot.set(name=f"{slot.field.name}_code")  # numbers under "category", beside "category name"
                names[0].is_label = True


def determines(draft: Draft, key: Slot, label: Slot) -> bool:
    """An id does not tell members apart if it has two names, if rows lack it, or if most names have several."""
    if (key.field.column,) == key.role.table.key:
        return True
    if key.column.distinct > 1.1 * label.column.distinct + 1:
        return False
    ids, names = draft.values(key, label)
    rows = sa.select(ids.label("id"), sa.func.lower(sa.func.trim(names)).label("name")).subquery()
    spread = sa.select(sa.func.count(rows.c.name.distinct()).label("n")).group_by(rows.c.id).subquery().c.n
    return key.column.filled >= label.column.filled and not draft.probe.one(count_if(spread > 1))[0]


def share_members(draft: Draft) -> None:
    """Targets that name a rep or a region as the sales do: both tables get one list of them as a parent."""
    for role in [role for role in draft.roles if role.distance is None and holds_targets(role.source)]:
        joined = {column for join in draft.joins if join.table == role.table.name for column in join.columns}
        for slot in draft.of(role):
            if slot.field.kind not in ("dimension", "identifier") or slot.field.column in joined:
                continue
            if twin := find_twin(draft, slot):
                add_members(draft, twin, slot)


def find_twin(draft: Draft, slot: Slot) -> Slot | None:
    if not slot.header.stem and not slot.header.has("name"):
        return None
    for other in draft.slots:
        is_like = (
            same_thing(slot.column, other.column)
            or (slot.concept or "") == other.concept
            or (not slot.header.stem and other.concept == "rep")
        )
        is_usable = other.role.distance is not None and not other.field.parts and other.concept != "date_part"
        if is_like and is_usable and (slot.field.kind, slot.field.type) == (other.field.kind, other.field.type):
            share = found_share(draft.probe, slot.role.source, slot.column, other.role.source, other.column)
            if share > 0 and not slot.header.has("year", "quarter", "month", "period"):
                return other
    return None


def add_members(draft: Draft, twin: Slot, slot: Slot) -> None:
    side = (slot.role.table.source, slot.field.column)
    key = (twin.field.column,)
    if twin.role.table.members:
        twin.role.table = replace(twin.role.table, members=(*twin.role.table.members, side))
    else:
        owner = twin.role
        table = Table(draft.free_name(f"{twin.field.name}_list"), "", key, members=((owner.table.source, key[0]), side))
        draft.roles.append(Role(table, owner.source, twin.field.name, None, (owner.distance or 0) + 1))
        draft.joins.append(Join(owner.table.name, key, table.name, key))
        twin.role = draft.roles[-1]
        twin.set(table=table.name)
    draft.joins.append(Join(slot.role.table.name, (slot.field.column,), twin.role.table.name, key))
    draft.slots.remove(slot)


def drop_copies(draft: Draft) -> Slot | None:
    """A key is a field on one side of its join. Returns the column by which the sales name their customer."""
    buyer = None
    for join in draft.joins:
        one = draft.role(join.to)
        many_side = [s for s in draft.of(draft.role(join.table)) if (s.field.column,) == join.columns]
        one_side = [s for s in draft.of(one) if (s.field.column,) == join.to_columns]
        if not many_side or not one_side:
            continue
        (pointer,), (key,) = many_side, one_side
        has_label = any(slot.is_label and slot is not key for slot in draft.of(one))
        is_ours = pointer.role.distance is not None
        if pointer.concept == "order" or (
            join in draft.unmatched and is_ours and not has_label and key.concept != "order"
        ):
            draft.slots.remove(key)  # only this side has every value
        elif one.subject == "customer" and pointer.role in draft.sale_roles and buyer is None:
            buyer = pointer
            pointer.set(concept=None, kind="identifier")
            pointer.is_label = False
        else:
            key.is_label |= pointer.is_label
            draft.slots.remove(pointer)
    return buyer
