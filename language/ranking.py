"""Decides the order of the answer's rows, and how many there are."""

from .draft import Draft
from .phrase import NOTHING, Item, Unclear
from .scene import Measure, Scene

USUAL_LIMIT = 10  # for "top customers", with no number
COSTS = ("cost", "unit_cost", "discount", "discount_rate", "freight", "tax", "duration")


def ranked_measure(scene: Scene) -> Item:
    """Of several metrics, the one after "by" or beside "highest"."""
    phrase = scene.phrase
    amounts = phrase.find("amount")
    for signs in ("by", "most|least"):
        for item in amounts:
            if phrase.before(item, "total|period|filter|of|hint|in").has(signs) or phrase.after(item, "of|verb").has(signs.replace("by", "")) and not item.text.isascii():
                return item
    return NOTHING


def read_ranking(scene: Scene, draft: Draft, key: Measure | None, reverse: bool) -> None:
    """`reverse` is for amounts that grow as the figure falls, such as a loss."""
    phrase = scene.phrase
    most, least, top = phrase.find("most"), phrase.find("least"), phrase.find("top")
    ordinals = [item for item in phrase.find("ordinal") if "top" not in item or not (most or least or phrase.find("number"))]
    orders = phrase.take("ascending|descending")
    sorting = phrase.take("sort")
    if not (most or least or top or ordinals or orders or sorting):
        if draft.subject and not phrase.find("most|least"):
            draft.within = []
        return
    if (most and least) or len(ordinals) > 1 or (top and least and any(item.has("and|versus") for item in phrase.between(top[0], least[0]))):
        raise Unclear("The question asks for both ends of a ranking. Ask for one at a time.")
    if key is None or not (draft.by or draft.grain):
        raise Unclear("I cannot tell what is to be ranked.")
    words = [*most, *least, *top, *ordinals]
    draft.ascending = (bool(least) if words else any("ascending" in item for item in orders)) != reverse
    if any("judging" in item for item in words) and key.concept in COSTS:
        draft.ascending = scene.choices.pick([not draft.ascending, draft.ascending])
    if words and orders and not reverse and ("ascending" in orders[0]) != draft.ascending:
        raise Unclear("The question ranks one way and sorts the other.")

    numbers = [item for item in phrase.find("number") if not item.has("money|fraction") and item["number"] >= 1 and item["number"].is_integer()]
    if len({item["number"] for item in numbers}) > 1:
        numbers = [item for item in numbers if item.text not in ("one", "一")]
    if len({item["number"] for item in numbers}) > 1:
        raise Unclear("The question has several numbers, and I cannot tell which is the size of the ranking.")
    if ordinals and not (numbers and numbers[0]["number"] > 1):
        draft.skip, draft.limit = ordinals[0]["ordinal"] - 1, 1
    elif ordinals:
        raise Unclear("I cannot tell which places of the ranking are meant.")
    elif numbers:
        draft.limit = int(numbers[0]["number"])
    elif words and not (sorting and draft.plural and not top):
        draft.limit = USUAL_LIMIT if draft.plural and not (draft.within and most + least) else 1
    draft.order_by = draft.order_by or key.formula
    if draft.limit is None:
        draft.within = []
    elif draft.subject is None and len(draft.by) + bool(draft.grain) > 1:
        raise Unclear("I cannot tell which of the groups is to be ranked.")
    phrase.remove(*words, *numbers)
