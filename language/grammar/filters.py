"""Turns cell values, and conditions on dates and text, into filters."""

from typing import Any

from ...data.text import fold
from ...tools.request import Filter
from ..words import Senses
from .phrase import Item
from .scene import Measure, Scene

LIST = "and|or|comma|versus"
# A word with one of these senses is that first, and a value only if it is marked as one.
ORDINARY = "verb|with|in|that|unit|measure|most|least|top|all|total|other|none|never|except|count|each|by|which|label"
OFFERED_PARTS = 4


def read_filters(scene: Scene) -> None:
    phrase = scene.phrase
    _read_dates(scene)
    _read_texts(scene)
    for item in phrase.find("value"):
        if not _is_value(scene, item):
            del item.senses["value"]
    for item in phrase.find("value"):
        name = _field_of(scene, item)
        values = _meant(scene, item, [value for field, value in item["value"] if field == name])
        item.senses = item.only("plural") | _filter(scene, Filter(field=name, values=values))
        item.senses["value"] = tuple((name, value) for value in values)
    for item in phrase.find("days_of_week"):
        beside = phrase.before(item).has(f"in|all|except|open|{LIST}") or phrase.after(item).has(
            "measure|versus|field|open|filter|hint"
        )
        if (beside or "han" in item) and not ("cycle" in item and phrase.before(item).has("by|per|each|which")):
            numbers = [int(day) for day in item["days_of_week"].split()]
            item.senses = {"filter": Filter(field=f"weekday({scene.sale_date()})", values=[*numbers])}


def _filter(scene: Scene, condition: Filter) -> Senses:
    return {"filter": condition, "about": scene.names.concept_of(condition.field)}


def _is_value(scene: Scene, item: Item) -> bool:
    phrase = scene.phrase
    before, after = phrase.before(item), phrase.after(item)
    if "labelled" in item:
        return True
    if "goods" in item:
        return True
    if "grain" in item:  # "annual revenue", where some plans are annual
        return not scene.choices.perhaps(item.text)
    if "sale" in item or "row" in item:  # "payments only", where Payment is also a kind of row
        return "narrowing" in after or not scene.choices.perhaps(item.text)
    if item.has("alias=true|alias=false|counter"):
        return False
    if "field" in item:  # "sales in store", where there are stores too
        return "plural" not in item and before.has("in|except|versus|and|or")
    if "number" in item:
        return len(item.text) >= 5 and not before.has("comparator|between|and")
    if "place" in item:
        return item.text.isupper() or "filler" not in item
    if item.has("soft|alias"):  # in "paid by card", "paid" is only the verb
        takes_object = after.has("by|in") and "value" in phrase.after(after)
        if item.has("soft|verb") and (takes_object or ("value" in after and "verb" in before)):
            return False
        # "Total paid" need not mean the status Settled.
        renamed = all(fold(str(value)) != fold(item.text) for _, value in item["value"])
        return not (item.has("soft&-han") and renamed and "total" in before and scene.choices.perhaps(item.text))
    if item.has(ORDINARY) or ("filler" in item and len(item.text) <= 3):
        return False
    if "hint" in item and "field" in after:  # "the business plan"
        return True
    if item.has("filler|hint"):  # "a table of sales", where tables are also sold
        return "plural" in item or before.has("except|versus") or not scene.choices.perhaps(item.text)
    return True


def _field_of(scene: Scene, item: Item) -> str:
    """Values that are named together share a field, and a field that the question names is the likely one."""
    phrase = scene.phrase
    names = list(dict.fromkeys(name for name, _ in item["value"]))
    neighbours = (phrase.before(item, LIST), phrase.after(item, LIST))
    shared = next(
        filter(None, ([name for name in names if name in dict(other.get("value") or ())] for other in neighbours)), []
    )
    mentioned = [name for name in shared or names if any(name in other["field"] for other in phrase.find("field"))]
    shipped = [name for name in names if "destination" in phrase.before(item) and "ship" in name]
    return scene.choices.pick(scene.names.nearest(shipped or mentioned or shared or names))


def _meant(scene: Scene, item: Item, values: list[Any]) -> list[Any]:
    """ "Laptops" are all that end in that word. "Laptop" may also be just one of Laptop Air and Laptop Pro."""
    word = fold(item.text).removesuffix("s")
    is_kind = not item.text.istitle() and all(fold(str(value)).removesuffix("s").endswith(word) for value in values)
    if item.get("parts") in (None, "all") or is_kind or scene.phrase.find("all|label"):
        return [*values]
    return scene.choices.pick([[*values], *([value] for value in values[:OFFERED_PARTS])])


def _read_texts(scene: Scene) -> None:
    def starting(name: Item, _: Item, word: Item, text: Item) -> Senses:
        return _filter(scene, Filter(field=scene.field(name), op=word["text_test"], values=[text.text]))

    def present(_: Item, name: Item) -> Senses:
        return _filter(scene, Filter(field=scene.field(name), op="not_blank"))

    scene.phrase.rewrite("field with? text_test -field&-filler&-filter", starting)
    scene.phrase.rewrite("having field&-sale&-plural (-of&-value)", present)


def _read_dates(scene: Scene) -> None:
    """ "Shipped in March" moves the period to the ship date; "shipped late" compares two dates."""
    phrase = scene.phrase

    def gap(start: Item, end: Item) -> str:
        first, last = (scene.field(item, "date") if "date" in item else scene.sale_date() for item in (start, end))
        return f"days({first}, {last})"

    def compared(one: Item, word: Item, _: Item, other: Item) -> Senses:
        return {"filter": Filter(field=gap(other, one), op=">" if "after" in word else "<", values=[0])}

    def late(verb: Item, _: Item) -> Senses | None:
        done = scene.field(verb, "date") if verb else scene.named("delivery_date", "ship_date")
        due = scene.named("due_date")
        return {"filter": Filter(field=f"days({due}, {done})", op=">", values=[0])} if done and due else None

    def duration(word: Item) -> Senses | None:
        end = scene.named(word["duration"])
        return Measure(f"days({scene.sale_date()}, {end})", concept="duration").senses if end else None

    phrase.rewrite("date after|before that? date", compared)
    phrase.rewrite("date? late&-value", late)
    phrase.rewrite("duration", duration)
    for word in phrase.find("between|from"):
        start, unit = phrase.after(word), phrase.before(word, "statistic|verb|soft")
        end = phrase.after(start, "and|to")
        if unit.has("unit=day") and start.has("date|sale|noun=order") and "date" in end:
            phrase.join(
                [unit, word, start, phrase.after(start), end], Measure(gap(start, end), concept="duration").senses
            )
    for item in phrase.find("date"):
        _read_date(scene, item)


def _read_date(scene: Scene, item: Item) -> None:
    phrase, name = scene.phrase, scene.field(item, "date")
    timed = phrase.after(item, "in|by|per|each").has("period|unit|grain") or phrase.before(item).has("period&han")
    if not item.has("soft|alias|destination|inflected"):
        item.senses = {"dated": name, "date_noun": True} | ({"plural": True} if "plural" in item else {})
    elif timed and not ("value" in item and name == scene.catalog.date):
        item.senses = {"dated": name}
    elif "value" not in item and name != scene.catalog.date and not phrase.after(item, "in").has("value|field"):
        item.senses = {"filter": Filter(field=name, op="not_blank")}  # "orders that have shipped"
    else:
        del item.senses["date"]
        item.senses["soft"] = True
