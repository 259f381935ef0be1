"""Reads "after discounts" and "excluding tax", which are accepted only where they are true of revenue."""

import math

from ...data.inference.headers import read_header
from ...tools.query import run_query
from ...tools.request import Query
from ..names import fields_in
from ..words import Senses
from .amounts import DISCOUNT
from .phrase import Item, Unclear, keep, mean
from .scene import Measure, Scene

ROUNDING = 1e-4
TAX = "concept=tax|noun=tax"
EXTRA = f"{TAX}|concept=freight|noun=freight|noun=tip"
RETURNS = "alias=returned&-filter|alias=refunded&-filter&-amount"


def read_qualifiers(scene: Scene) -> None:
    if scene.named("revenue"):
        _read_discounts(scene)
        _read_extras(scene)
        # Returns that are no status or column of their own are negative rows, which every sum includes.
        scene.phrase.rewrite(f"net_of|contain all? {RETURNS}", mean())
        scene.phrase.rewrite(f"{RETURNS} contain", mean())


def _columns(scene: Scene) -> dict[str | None, str]:
    """The headers that revenue is made of, by concept."""
    fields = (scene.catalog.field_by_name[name] for name in fields_in("revenue", scene.catalog))
    return {field.concept: field.column for field in fields}


def _restate(scene: Scene, measure: Measure) -> Senses:
    if not (targets := scene.phrase.find("concept=revenue")):
        raise Unclear("I cannot tell which figure the question qualifies.")
    targets[-1].senses |= measure.senses
    return {}


def _read_discounts(scene: Scene) -> None:
    phrase, columns = scene.phrase, _columns(scene)
    discounted = scene.named("discount", "discount_rate")
    is_net = not discounted or "price" not in columns or "discount" in columns or "discount_rate" in columns

    def before(*_: Item) -> Senses:
        return _restate(scene, scene.standard("gross_revenue")) if discounted and is_net else {}

    if is_net:
        phrase.rewrite(f"net_of&-having all? {DISCOUNT} (-comparator&-of)", mean(hint="revenue"))
        phrase.rewrite(f"{DISCOUNT} after_after", mean(hint="revenue"))
        if "price" in columns:  # otherwise "discounted sales" are those that had a discount
            phrase.rewrite("discounted of? concept=revenue", keep(2))
        phrase.take("net")
    phrase.rewrite(f"gross_of&-none|except&-none&-arithmetic all? {DISCOUNT} (-comparator)", before)


def _read_extras(scene: Scene) -> None:
    def without(item: Item) -> Senses | None:
        if scene.phrase.find("concept=profit") and item.has(TAX):
            return None
        return {} if not item.has(TAX) or _includes_tax(scene) is False else None

    def including(_: Item, item: Item) -> Senses | None:
        if (included := _includes_tax(scene) if item.has(TAX) else False) is not False:
            return {} if included else None
        return _restate(scene, Measure(f"revenue + {item['amount'].formula}", True)) if "amount" in item else None

    scene.phrase.rewrite(f"gross_of|except&-arithmetic|none all? {EXTRA}", lambda *items: without(items[-1]))
    scene.phrase.rewrite(f"net_of&-contain all? {TAX}", lambda *items: without(items[-1]))
    scene.phrase.rewrite(f"{EXTRA} except_after", lambda item, _: without(item))
    scene.phrase.rewrite(f"(-verb) contain {EXTRA}", including)


def _includes_tax(scene: Scene) -> bool | None:
    """By its header, or by what price times quantity comes to. None where nothing tells."""
    headers = [read_header(column) for column in _columns(scene).values()]
    if any(header.has("taxed") for header in headers):
        return True
    tax, price, units = (scene.named(concept) for concept in ("tax", "price", "units"))
    if not tax or len(headers) > 1 or headers[0].has("net", "subtotal"):
        return False
    if not (price and units):
        return None
    ((revenue, listed, taxes),) = run_query(
        Query(metrics=["revenue", f"sum({price} * {units})", tax]), scene.context
    ).rows
    if not (isinstance(revenue, int | float) and isinstance(listed, int | float) and isinstance(taxes, int | float)):
        return None
    if math.isclose(revenue, listed + taxes, rel_tol=ROUNDING):
        return True
    return False if revenue <= listed * (1 + ROUNDING) else None
