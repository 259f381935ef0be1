"""Settles which metric a word stands for, and reads the words that qualify revenue."""

from ...data.inference.headers import read_header
from ..names import fields_in
from ..words import Senses
from .phrase import NOTHING, Item, Unclear, keep, mean
from .scene import Measure, Scene

RATES = {"discount": "discount_rate", "profit": "margin", "margin": "margin", "discount_rate": "discount_rate"}
DISCOUNT = "concept=discount|concept=discount_rate|noun=discount"
EXTRA = "concept=freight|concept=tax|noun=freight|noun=tax|noun=tip"
RETURNS = "alias=returned&-filter|alias=refunded&-filter&-amount"


def read_amounts(scene: Scene) -> None:
    phrase = scene.phrase
    _read_names(scene)

    def rate(amount: Item, _: Item) -> Senses | None:
        name = scene.named(RATES.get(amount["concept"], ""))
        return scene.measure(name).senses if name else None

    def summed(_: Item, __: Item, amount: Item) -> Senses | None:
        """A price is averaged unless the question says "sum of"; a total of discounts is money."""
        name = amount["amount"].formula
        if amount.has(DISCOUNT):
            return scene.standard("discount").senses
        return Measure(f"sum({name})", True).senses if name in scene.catalog.field_by_name else None

    phrase.rewrite("amount&-concept=units ~hint=revenue&-currency", keep(0))
    phrase.rewrite("amount ~amount", lambda one, other: other.senses if _only_qualifies(one, other) else None)
    phrase.rewrite("amount ~percent|rate (-of&-rise&-fall&-change&-share&-split)", rate)
    phrase.rewrite("total ~of? ~amount&-additive", summed)
    phrase.rewrite("(sale|row) ~total (-amount&-hint)", mean(hint="revenue"))  # "the invoice total"
    _read_hints(scene)
    _read_qualifiers(scene)
    _drop_kinds(scene)


def _only_qualifies(one: Item, other: Item) -> bool:
    """The "sales" of "sales profit", or a word said twice."""
    return bool(one["amount"] == other["amount"]) or "sales_word" in one


def _read_names(scene: Scene) -> None:
    """A header such as Total or Amount is an everyday word too, and is that where another metric is named."""
    phrase = scene.phrase
    named = phrase.find("measure&-total&-hint&-filler&-count|count&-measure|hint=revenue&-measure|hint=profit")
    for item in phrase.find("measure"):
        counts_previous = "count" in item and phrase.touching(name := phrase.before(item), item) and "field" in name
        if counts_previous or (
            named and item.has("total|hint|filler") and len(item.text.split()) == 1 and not item.has("han")
        ):
            del item.senses["measure"]
        else:
            kept = {sense: item[sense] for sense in ("plural", "sales_word", "absolute") if sense in item}
            item.senses = kept | scene.measure(scene.field(item, "measure")).senses
    for item in phrase.find("counter&-amount&-field&-filter"):  # "boxes", 台
        item.senses = scene.units().senses


def _read_hints(scene: Scene) -> None:
    """ "Profitable" is profit. "Spend" and "dollars" are revenue, where they are not the unit of another metric."""
    phrase = scene.phrase
    for item in phrase.find("hint=profit"):
        item.senses = scene.standard("profit").senses
    for item in phrase.find("hint=revenue&-field"):
        listed = "amount" in phrase.before(item, "and") and "and" in phrase.before(item)
        operand = phrase.after(item).has("per|and|arithmetic&-in") or phrase.before(item, "total").has(
            "by|arithmetic&-in"
        )
        alone = not phrase.find("amount&-concept=revenue|hint=cost|hint=price")
        if (alone and scene.named("revenue")) or (
            (listed or operand) and not phrase.find("concept=revenue") and scene.named("revenue")
        ):
            kept = {sense: item[sense] for sense in ("absolute", "actor", "implies", "plural") if sense in item}
            item.senses = kept | scene.standard("revenue").senses | {"implied": True}


def _read_qualifiers(scene: Scene) -> None:
    """ "After discounts" and "excluding tax" are accepted only where they are true of revenue."""
    phrase, catalog = scene.phrase, scene.catalog
    if not scene.named("revenue"):
        return
    columns = [catalog.field_by_name[name] for name in fields_in("revenue", catalog)]
    concepts = {column.concept for column in columns}
    discounted = bool(scene.named("discount", "discount_rate"))
    is_net = "price" not in concepts or not discounted or bool(concepts & {"discount", "discount_rate"})
    # Where a file has a column for the tax and one amount, the amount may or may not include it.
    is_untaxed = "price" in concepts or any(read_header(column.column).has("net", "subtotal") for column in columns)

    def restate(measure: Measure) -> Senses | None:
        if not (targets := phrase.find("concept=revenue")):
            raise Unclear("I cannot tell which figure the question qualifies.")
        targets[-1].senses |= measure.senses
        return {}

    def without(item: Item) -> Senses | None:
        if item.has(DISCOUNT):
            return restate(scene.standard("gross_revenue")) if discounted and is_net else {}
        return {} if is_untaxed or not item.has("concept=tax|noun=tax") else None

    def with_extra(item: Item) -> Senses | None:
        return (
            restate(Measure(f"revenue + {item['amount'].formula}", True)) if is_untaxed and "amount" in item else None
        )

    def after(_: Item, __: Item, item: Item) -> Senses | None:
        return {"hint": "revenue"} if is_net or item.has(RETURNS) else None

    phrase.rewrite(f"net_of&-having all? {DISCOUNT}|{RETURNS} (-comparator&-of)", after)
    phrase.rewrite(f"{DISCOUNT} after_after", lambda item, _: after(NOTHING, NOTHING, item))
    phrase.rewrite(f"gross_of&-none|except&-none all? {DISCOUNT} (-comparator)", lambda *items: without(items[-1]))
    phrase.rewrite(f"gross_of|except|none|net_of&-contain all? {EXTRA}", lambda *items: without(items[-1]))
    phrase.rewrite(f"{EXTRA} except_after", lambda item, _: without(item))
    phrase.rewrite(f"(-verb) contain {EXTRA}", lambda _, item: with_extra(item))
    phrase.rewrite(f"contain {RETURNS}", lambda *_: {})
    phrase.rewrite(f"{RETURNS} contain", lambda *_: {})
    if is_net:
        phrase.rewrite("discounted of? concept=revenue", keep(2))
        phrase.take("net")


def _drop_kinds(scene: Scene) -> None:
    """In "product revenue by region" and "median item price", the first word only says what kind of amount."""
    phrase = scene.phrase

    def kind(name: Item, amount: Item) -> Senses | None:
        before = phrase.before(name, "filter|number|period")
        averaged_over = "statistic" in before and name.has("concept=customer") and not phrase.find("per")
        if before.has("per|each|which|what|top|count") or averaged_over:
            return None
        alone = len(phrase.find("-filler")) == 2 and "additive" in amount
        return None if alone and scene.choices.perhaps(f"by {name.text}") else amount.senses

    phrase.rewrite("concept=product&field&-plural|concept=customer&field&-plural&-han ~amount", kind)
