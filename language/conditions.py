"""Rules that read which rows are meant: values, exclusions and thresholds."""

from dataclasses import dataclass

from ..data.text import fold
from ..tools.request import Filter, Operator
from .measures import suggested
from .phrase import NOTHING, Item, Unclear
from .scene import Measure, Scene
from .words import Senses

OPPOSITES: dict[Operator, Operator] = {
    "in": "not_in", "not_in": "in", ">": "<=", "<=": ">", "<": ">=", ">=": "<", "blank": "not_blank", "not_blank": "blank",
}  # fmt: skip
# A word with one of these senses is that first, and a value only if it is marked as one.
ORDINARY = "verb|with|in|that|unit|measure|most|least|top|all|total|other|none|never|except|count|each|by|which|label"


@dataclass(frozen=True)
class Threshold:
    """A condition on an amount, before it is known whether it is about a row, a customer or a group."""

    measure: Measure
    op: Operator
    values: tuple[float, ...]

    def filter(self) -> Filter:
        return Filter(field=self.measure.formula, op=self.op, values=list(self.values))


def negated(condition: Filter) -> Filter:
    if condition.op not in OPPOSITES:
        raise Unclear("I cannot tell what is to be left out.")
    return condition.model_copy(update={"op": OPPOSITES[condition.op]})


def read_values(scene: Scene) -> None:
    phrase = scene.phrase
    _read_dates(scene)
    values = [item for item in phrase.find("value") if _is_value(scene, item)]
    for item in values:
        names = list(dict.fromkeys(name for name, _ in item["value"]))
        # Values that are named together share a field, and a field that the question names is the likely one.
        neighbours = [other for other in (phrase.before(item, "and|or|comma|versus"), phrase.after(item, "and|or|comma|versus")) if "value" in other]
        shared = [name for name in names if any(name == match[0] for other in neighbours for match in other["value"])]
        mentioned = [name for name in shared or names if any(name in other["field"] for other in phrase.find("field"))]
        shipped = [name for name in names if "destination" in phrase.before(item) and "ship" in name]
        name = scene.choices.pick(scene.names.nearest(shipped or mentioned or shared or names))
        chosen = [value for field, value in item["value"] if field == name]
        if "parts" in item:  # "laptops" are Laptop Air and Laptop Pro together, or one of them
            head = fold(item.text).removesuffix("s")
            is_kind = item.text.islower() and all(fold(value).removesuffix("s").endswith(head) for value in chosen)
            chosen = chosen if is_kind else scene.choices.pick([chosen, *([value] for value in chosen[:4])])
        item.senses = {"filter": Filter(field=name, values=chosen), "value": tuple((name, value) for value in chosen)}
    for item in phrase.find("days_of_week"):
        if item.text.isascii() and not (phrase.before(item).has("in|and|versus|except|or") or phrase.after(item).has("amount|measure|versus|field")):
            continue
        days = [int(day) for day in item["days_of_week"].split()]
        item.senses = {"filter": Filter(field=f"weekday({scene.sale_date()})", values=list(days))}
    for item in phrase.find("value"):
        if item not in values:
            del item.senses["value"]
    # "Online (Web)" says one thing twice.
    phrase.rewrite("filter open filter close", lambda one, _, other, __: one.senses if one["filter"] == other["filter"] else None)
    phrase.rewrite("field open field close", lambda one, _, other, __: other.senses if set(one["field"]) & set(other["field"]) else None)


def _is_value(scene: Scene, item: Item) -> bool:
    before = scene.phrase.before(item)
    if "field" in item:
        return not before.has("by|per|each|which|count|distinct|top|number|most|least") and "plural" not in item and before.has("in|except|versus|and|or")
    if "number" in item:
        return len(item.text) >= 5 and not before.has("comparator|between|and")
    if "place" in item:
        return item.text.isupper() or "filler" not in item
    if item.has("soft|alias"):  # in "paid by card", "paid" is only the verb
        after = scene.phrase.after(item)
        is_verb = item.has("soft|verb") and (after.has("by|in") and "value" in scene.phrase.after(after) or "value" in after and "verb" in before)
        return not is_verb and not (" " in item.text and "destination" in item)
    if item.has(ORDINARY) or ("filler" in item and len(item.text) <= 3):
        return False
    if item.has("filler|hint"):  # "a table of sales", where tables are also sold
        return "plural" in item or before.has("except|versus") or scene.choices.pick([False, True])
    return True


def _read_dates(scene: Scene) -> None:
    """ "Shipped in March" moves the period to the ship date; "shipped late" compares two dates."""
    phrase = scene.phrase

    def compare(one: Item, word: Item, _: Item, other: Item) -> Senses | None:
        first, second = scene.field(one, "date"), scene.field(other, "date")
        return {"filter": Filter(field=f"days({second}, {first})", op=">" if "after" in word else "<", values=[0])}

    phrase.rewrite("date after|before that? date", compare)
    for item in phrase.find("late"):
        done, due = scene.named("delivery_date") or scene.named("ship_date"), scene.named("due_date")
        if done and due and "value" not in item:
            verb = phrase.before(item)
            done = scene.field(verb, "date") if "date" in verb else done
            phrase.join([verb if "date" in verb else NOTHING, item], {"filter": Filter(field=f"days({due}, {done})", op=">", values=[0])})
    for item in phrase.find("date"):
        name, is_verb = scene.field(item, "date"), item.has("soft|alias|destination") or item.text.endswith("ed")
        if not is_verb or phrase.after(item, "in|from|by|per|each").has("period|unit|grain") or (not item.text.isascii() and "period" in phrase.before(item)):
            if "value" not in item or name != scene.catalog.date or not is_verb:
                item.senses = {"dated": name} | ({} if is_verb else {"date_noun": True})
        elif "value" not in item and name != scene.catalog.date and not phrase.after(item, "in").has("value|field"):
            item.senses = {"filter": Filter(field=name, op="not_blank")}
        else:
            item.senses = {sense: meaning for sense, meaning in item.senses.items() if sense != "date"} | {"soft": True}


def read_thresholds(scene: Scene) -> None:
    phrase = scene.phrase

    def bound(op: str, *numbers: Item) -> Senses:
        marks = {mark: True for mark in ("money", "fraction") if any(mark in number for number in numbers)}
        return {"bound": (op, tuple(number["number"] for number in numbers))} | marks

    def trailing(number: Item, name: Item, word: Item) -> None:
        """ "5 orders or more" reads as "5 or more orders"."""
        number.senses = bound(word["comparator_after"], number)
        phrase.remove(word)

    phrase.rewrite("between|from number and|to number", lambda _, low, __, high: bound("between", low, high))
    phrase.rewrite("comparator in|of? number", lambda word, _, number: bound(word["comparator"], number))
    phrase.rewrite("number amount|field|row? comparator_after", trailing)
    phrase.rewrite("negative", lambda _: {"bound": ("<", (0.0,))})
    phrase.rewrite("positive", lambda _: {"bound": (">", (0.0,))})
    phrase.rewrite("number", lambda number: bound("in", number) if "fraction" in number and any(scene.concept(item) in ("discount", "discount_rate") for item in (phrase.after(number), phrase.before(number, "of|verb"))) else None)
    for item in phrase.find("bound"):
        _attach(scene, item)

    def discount(op: Operator) -> Senses:
        return {"filter": Filter(field=f"zero({scene.standard('discount_rate', 'discount').formula})", op=op, values=[0])}

    def absent(word: Item, name: Item) -> Senses | None:
        if scene.concept(name) in ("discount", "discount_rate"):
            return discount("in")
        if "field" in name and not scene.is_sale(name):
            return {"filter": Filter(field=scene.field(name), op="blank")}
        return {"never": True, "absent": True} if scene.is_sale(name) or scene.concept(name) in ("revenue", "units") else None

    phrase.rewrite("none|blank amount|field|row", absent)
    phrase.rewrite("having field", lambda _, name: None if scene.is_sale(name) or "plural" in name or name is phrase.before(phrase.after(name)) and phrase.after(name).has("of|filter|verb") and not phrase.after(name).has("in") else {"filter": Filter(field=scene.field(name), op="not_blank")})
    phrase.rewrite("field verb? blank", lambda name, _, word: absent(word, name))
    phrase.rewrite("undiscounted", lambda _: discount("in"))
    phrase.rewrite("discounted", lambda _: discount(">"))
    ranked = phrase.find("most|least|top")
    for item in phrase.find("loss"):
        profit = scene.standard("profit")
        item.senses = {"amount": profit, "reversed": True} if ranked else {"threshold": Threshold(profit, "<", (0.0,))}


def _attach(scene: Scene, item: Item) -> None:
    """Joins "over 500" to the amount that it bounds."""
    phrase = scene.phrase
    before = phrase.before(item, "verb|by|of|total|in|with|together|period|hint")
    after = phrase.after(item, "of|in|total|distinct|hint")
    follows = "amount" in after or (after.has("field|row") and "money" not in item and not any(other.has("of|in") for other in phrase.between(item, after)))
    if "discounted" in before or ("discounted" in after and "fraction" in item):
        target, measure = (before if "discounted" in before else after), scene.standard("discount_rate", "discount")
    elif follows and ("amount" not in before or phrase.touching(item, after) and before["amount"].concept in ("revenue", "profit") and phrase.between(before, item) or "counted" in before and before.text.isascii()):
        target, measure = after, after["amount"] if "amount" in after else scene.count(after)
        phrase.remove(*(other for other in phrase.between(item, after) if "distinct" in other))
    elif "amount" in before and not ("counted" in before and before.text.isascii()):
        target, measure = before, before["amount"]
        if follows and not after.text.isascii():  # the 件 of 销量超过100件
            phrase.remove(after)
    elif "fraction" in item:
        return
    else:
        target, measure = NOTHING, suggested(scene) or scene.standard("revenue")
    if "fraction" in item and measure.concept in ("discount", "profit"):
        measure = scene.standard("discount_rate" if measure.concept == "discount" else "margin")
    op, values = item["bound"]
    field = scene.catalog.field_by_name.get(measure.formula) or scene.catalog.metric_by_name.get(measure.formula)
    if field and field.format == "percent" and "fraction" not in item and max(values) > 1:
        values = tuple(value / 100 for value in values)
    phrase.remove(target)
    item.senses = {"threshold": Threshold(measure, op, values)}


def read_exclusions(scene: Scene) -> None:
    phrase = scene.phrase

    def listed(one: Item, joint: Item, also: Item, _: Item, other: Item) -> Senses | None:
        first, second = one["filter"], other["filter"]
        if first.field == second.field and first.op == second.op == "in":
            merged = first.model_copy(update={"values": [*first.values, *second.values]})
            flags = {"side_by_side": True} if "versus" in joint or "side_by_side" in one else {}
            return {"filter": merged, "listed": True} | flags | ({"either": True} if "or" in joint or "or" in also else {})
        excluded = "except" in phrase.before(one, "in|field")
        if excluded and "comma" not in joint:
            phrase.items.insert(phrase.items.index(other), Item(joint.start, joint.end, joint.text, {"except": True}))
            phrase.remove(joint)
        elif joint.has("or|versus") or ("and" in joint and not phrase.between(joint, other)):
            raise Unclear(f'"{one.text}" and "{other.text}" are in different columns, and I cannot combine them.')
        return None

    phrase.rewrite("filter and|or|comma|versus|dash and|or? in? filter", listed)
    phrase.rewrite("contain contain", lambda word, _: word.senses)
    for word in phrase.find("contain"):
        target, owner = phrase.after(word, "in|of|number|contain"), phrase.before(word, "with|verb")
        if "filter" in target and "except" not in owner:
            sale = next((item for item in (owner, phrase.after(target, "of|piece")) if scene.is_sale(item) or item.get("counted")), NOTHING)
            if sale is not NOTHING and scene.names.concept_of(target["filter"].field) != "status":
                target.senses["contained"] = True
                phrase.remove(word, *phrase.between(word, target))
            else:  # "including cancelled orders" narrows nothing
                phrase.join([word, target], {"included": target["filter"].field, "filler": True})
    for word in phrase.find("except"):
        target = phrase.after(word, "in|of|verb|row|field|all|that|with|soft")
        if "filter" in target and not ("never" in word and word.text.lower() == "but not" and _names_members(scene)):
            target.senses |= {"filter": negated(target["filter"]), "negated": True}
            target.senses.pop("listed", None)
            phrase.remove(word)
    for word in phrase.find("except_after"):
        target = phrase.before(word, "field|row|of|verb")
        if "filter" in target:
            target.senses |= {"filter": target["filter"] if "negated" in target else negated(target["filter"]), "negated": True}
            target.senses.pop("listed", None)
            phrase.remove(word)
    for word in phrase.find("gloss"):  # "online (that is, not in store)" defines a word of the user's own
        head = phrase.before(word, "open|comma|field")
        if "filter" in phrase.after(word, "comma") and head is not NOTHING and not set(head.senses) - {"alias", "noun"}:
            phrase.remove(head, *(item for item in phrase.between(head, word) if "field" in item))
    if excluded := {item["filter"].field for item in phrase.find("negated")}:
        for word in phrase.find("other"):
            name = phrase.after(word, "of")
            phrase.remove(word, name if excluded & set(name.get("field") or ()) and not phrase.before(word).has("each|by|per") else NOTHING)


def _names_members(scene: Scene) -> bool:
    return any(item.get("counted") or scene.concept(item) == "customer" for item in scene.phrase)
