"""Settles which metric a word stands for."""

from ..words import Senses
from .phrase import NOTHING, Item, Unclear, keep, mean
from .scene import SALE, Measure, Scene

RATES = {"discount": "discount_rate", "profit": "margin", "margin": "margin", "discount_rate": "discount_rate"}
DISCOUNT = "concept=discount|concept=discount_rate|noun=discount"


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

    for item in phrase.find("concept=margin&bare"):  # "margin" is money in "margin amount" and "margin in euros"
        if phrase.find("hint=revenue&-earning") or (phrase.find("how_much|many") and scene.choices.perhaps("money")):
            item.senses = scene.standard("profit").senses
    phrase.rewrite("amount&-concept=units ~hint=revenue&-currency", keep(0))
    phrase.rewrite("amount ~amount", lambda one, other: other.senses if _only_qualifies(one, other) else None)
    phrase.rewrite("amount ~percent|rate (-of&-rise&-fall&-change&-share&-split)", rate)
    phrase.rewrite("total ~of? ~amount&-additive", summed)
    phrase.rewrite("(sale|row) ~total (-amount&-hint)", mean(hint="revenue"))  # "the invoice total"
    if phrase.find(SALE):  # "deal size"
        phrase.rewrite("noun=size&-field&-amount", mean(hint="revenue"))
    phrase.rewrite("how_much&-han concept=discount_rate", lambda *_: scene.standard("discount").senses)
    _check_currency(scene)
    _read_hints(scene)
    _drop_kinds(scene)


def _check_currency(scene: Scene) -> None:
    own = scene.catalog.currency
    for item in scene.phrase.find("currency_code"):
        if own and item["currency_code"] != own:
            raise Unclear(f"The data is in {own}, and I cannot convert it to {item['currency_code']}.")


def _only_qualifies(one: Item, other: Item) -> bool:
    """The "sales" of "sales profit", or a word said twice."""
    return bool(one["amount"] == other["amount"]) or "sales_word" in one


def _read_names(scene: Scene) -> None:
    """A header such as Total or Amount is an everyday word too, and is that where another metric is named."""
    phrase = scene.phrase
    named = phrase.find("measure&-total&-hint&-filler&-count|count&-measure|hint=revenue&-measure|hint=profit")
    for item in phrase.find("measure"):
        counts_previous = "count" in item and phrase.touching(name := phrase.before(item), item) and "field" in name
        if (
            counts_previous
            or item.has("count&-count_after&-han")
            or (named and item.has("total|hint|filler") and len(item.text.split()) == 1 and not item.has("han"))
        ):
            del item.senses["measure"]
        else:
            kept = {sense: item[sense] for sense in ("plural", "sales_word", "absolute", "bare") if sense in item}
            item.senses = kept | scene.measure(scene.field(item, "measure")).senses
    for item in phrase.find("counter&-amount&-field&-filter"):  # "boxes", 台
        # In 几份合同 and 合同有多少份, it only goes with the noun.
        noun = phrase.after(item).has("field&-concept=product|row") or phrase.before(item, "count|verb").has(SALE)
        if "han" in item and noun:
            phrase.join(
                [word if "count" in (word := phrase.before(item)) else NOTHING, item],
                {"count": True} if "count" in word else {},
            )
        else:
            item.senses = scene.units().senses


def _read_hints(scene: Scene) -> None:
    """ "Profitable" is profit. "Spend" and "dollars" are revenue, where they are not the unit of another metric."""
    phrase = scene.phrase
    for item in phrase.find("hint=profit"):
        item.senses = scene.standard("profit").senses
    phrase.rewrite("hint&alias (amount)", lambda word: {"alias": word["alias"]})  # "cash sales" are not all sales
    for item in phrase.find("hint=revenue&-field"):
        listed = "amount" in phrase.before(item, "and") and "and" in phrase.before(item)
        operand = phrase.after(item).has("per|and|arithmetic&-in") or phrase.before(item, "total").has(
            "by|arithmetic&-in"
        )
        bounded = "han" in item and "number" in phrase.after(item, "in|comparator")  # 金额在2万以上
        alone = bounded or not phrase.find("amount&-concept=revenue|hint=cost|hint=price|loss")
        if (alone and scene.named("revenue")) or (
            (listed or operand) and not phrase.find("concept=revenue") and scene.named("revenue")
        ):
            kept = {sense: item[sense] for sense in ("absolute", "actor", "implies", "plural") if sense in item}
            item.senses = kept | scene.standard("revenue").senses | {"implied": True}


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

    phrase.rewrite("(by) sale&-plural ~amount", keep(1))
    phrase.rewrite("concept=product&field&-plural|concept=customer&field&-plural&-han ~amount", kind)
