"""Decides what the rows of the answer are."""

from .draft import Draft
from .phrase import NOTHING, Item, Unclear
from .scene import Scene

NOUNS = "field|unit|cycle|grain|row|date_noun"
ASKS = "which|top|most|least|sort|ordinal"
# What may stand between "which" or "top" and its noun.
MODIFIERS = "filter|threshold|period|number|of|hint|all|distinct|top|most|least|verb|label|total|ordinal|soft|reversed"


def read_groups(scene: Scene, draft: Draft) -> None:
    phrase = scene.phrase
    nouns = [item for item in phrase.find(NOUNS) if not _is_idle(scene, item)]
    marked: list[Item] = []
    for item in nouns:
        if _is_marked(scene, item, marked):
            marked.append(item)
    bare = [item for item in nouns if item not in marked]
    subject = _subject(scene, bare, marked)
    if subject is not NOTHING:
        draft.subject = _add(scene, draft, subject)
        draft.plural = "plural" in subject or bool(phrase.find("several"))
    elif phrase.find("when") and phrase.find("most|least"):
        draft.subject = draft.grain = scene.choices.pick(["month", "day"])
    elif phrase.find("who") and not any("counted" in item for item in phrase):
        actors = [item["actor"] for item in phrase.find("actor")][:1] or ["customer", "rep"]
        if names := [name for actor in actors if (name := scene.named(actor))]:
            draft.subject = scene.choices.pick(names)
            draft.plural = not phrase.find("most|least|top")
            draft.group(draft.subject)
        elif not marked:
            raise Unclear(f"The data names no {' or '.join(actors)}.")
    for item in nouns:
        if item in marked or (item is not subject and _groups_anyway(scene, item)):
            name = _add(scene, draft, item)
            if draft.subject not in (None, name) and name not in draft.within:
                draft.within.append(name)
    for item in phrase.find("period"):  # "each of the last four quarters"
        if ("each" in phrase.before(item, "of") or "each" in phrase.after(item, "comma") and not phrase.after(phrase.after(item, "comma")).has(NOUNS)) and item["period"].count > 1:
            draft.grain = draft.grain or item["period"].unit
    if phrase.take("trend") and not draft.grain:
        draft.grain = "month"
    phrase.take("when" if draft.grain else "")


def _is_idle(scene: Scene, item: Item) -> bool:
    """ "Across all orders", "whatever the status", "by order date" beside a period: these narrow and group nothing."""
    phrase = scene.phrase
    if "date_noun" in item:
        return bool(phrase.find("period|grain|unit")) or not phrase.before(item).has("by|per|each|which")
    before = phrase.before(item, "that|of")
    if "all" in before and "filter" not in item:
        summed = phrase.before(before).has("across") or phrase.before(before).text.lower() == "over" or phrase.find("together|share|percent|occupy")
        status = scene.concept(item) == "status" or scene.is_sale(item) or before.text.lower() not in ("all", "所有", "全部")
        if (summed or status) and not phrase.find("sort"):
            phrase.remove(item)
            return True
    return False


def _is_marked(scene: Scene, item: Item, marked: list[Item]) -> bool:
    phrase = scene.phrase
    if item.has("grain|grouped") or ("cycle" in item and item.text.lower() == "hourly"):
        return True
    marker = phrase.before(item, "of|all|filter|distinct" if "each" not in phrase.before(item) else "")
    if "each" in phrase.before(item, "of|period|in") or marker.has("per|each|across") or ("by" in marker and "filter" not in phrase.before(item)):
        # In "top reps by orders", the orders are what is counted.
        return not ("by" in marker and "plural" in item and scene.is_sale(item)) and "row" not in item
    if phrase.after(item).has("split") and "row" not in item:
        return True
    previous = phrase.before(item, "and|comma|arithmetic|dash|stop")
    return previous in marked and ("grain" not in previous or bool(phrase.between(previous, item))) and not scene.is_sale(item) and not phrase.after(item).has("verb|with")


def _subject(scene: Scene, bare: list[Item], marked: list[Item]) -> Item:
    phrase = scene.phrase
    if not phrase.find(ASKS + "|who|threshold|never|both|rise|fall"):
        return NOTHING
    usable = [item for item in bare if not ("row" in item and "field" not in item) and "date_noun" not in item]
    for signs in ("which", ASKS):
        for item in usable:
            word = phrase.before(item, MODIFIERS.replace("|top|most|least", "") if signs == ASKS else MODIFIERS)
            skipped = phrase.between(word, item)
            # "What were Furniture orders worth" asks for no list of orders.
            if "filler" in item and skipped:  # the "bill" of "what did Lee bill"
                continue
            if word.has(signs) and not (signs == "which" and word.text.lower() in ("what", "什么") and any("verb" in other for other in skipped) and not phrase.find("top|most|least") and phrase.find("amount|hint")):
                return item
    ranked = phrase.find("top|most|least|sort|ordinal")
    rest = [item for item in usable if "filler" not in item]
    # Last come the nouns that only carry a value, as "customers" does in "sales to corporate customers".
    rest.sort(key=lambda item: (scene.is_sale(item), "filter" in phrase.before(item)))
    if ranked and rest and not (scene.is_sale(rest[0]) and marked and not phrase.find("amount|hint")):
        return rest[0]
    listed = not phrase.find("amount|share|percent|occupy") or (phrase.find("rise|fall") and phrase.find("with"))
    return rest[0] if rest and listed and not marked and phrase.find("threshold|never|both|who|with") else NOTHING


def _groups_anyway(scene: Scene, item: Item) -> bool:
    """ "Region sales" and "category mix" group without a "by"; "sales to customers in Ohio" does not."""
    phrase = scene.phrase
    if "field" not in item and "cycle" not in item or scene.is_sale(item) or "filler" in item:
        return False
    before, after = phrase.before(item), phrase.after(item, "of")
    if before.has("filter|threshold") or phrase.after(item, "in|with|verb|of|actor").has("threshold") or (phrase.after(item).has("in|with") and "filter" in phrase.after(item, "in|with|verb")):
        return False
    return "all" in before or after.has("amount|share|total|sort|versus")


def _add(scene: Scene, draft: Draft, item: Item) -> str:
    """Groups by the item, and returns the name that the query has for it."""
    marker = scene.phrase.before(item, "distinct")
    scene.phrase.remove(item, marker if "per" in marker else NOTHING)
    if "field" in item and not item.has("unit|grain"):
        name = scene.field(item)
    elif "cycle" in item:
        name = f"{item['cycle']}({draft.date or scene.sale_date()})"
    else:
        grain = item.get("unit") or item.get("grain") or "day"
        if draft.grain not in (None, grain):
            # "The best month of each year" ranks the finer unit inside the coarser one.
            order = ["day", "week", "month", "quarter", "half", "year"]
            draft.grain, coarser = sorted((draft.grain, grain), key=order.index)
            if draft.subject is None:
                return grain
            draft.group(name := f"{coarser}({draft.date or scene.sale_date()})")
            return name
        draft.grain = grain
        return str(grain)
    draft.group(name)
    return name
