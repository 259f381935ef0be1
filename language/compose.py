"""Puts a question's items together into one typed query, in which every one of them has a part."""

from ..tools.request import Filter
from .comparing import read_change, read_members, read_periods
from .draft import Draft
from .grouping import read_groups
from .measures import suggested
from .phrase import NOTHING, Item, Unclear
from .ranking import ranked_measure, read_ranking
from .scene import Measure, Scene
from .selecting import note_owners, read_filters, read_limits, read_sets
from .shares import read_share

# Senses that change nothing when no rule has used them.
HARMLESS = (
    "filler|soft|hint|by|each|split|across|all|which|who|several|together|total|distinct|label|that|back|full|stretch|"
    "following|destination|filter|threshold|amount|dated|whole_of|inside|contribute|imperative|actor|gloss|as|same"
)
RANKS = "most|least|top"


def compose(scene: Scene, fragment: bool = False) -> Draft:
    """A fragment leaves out what it does not name, for an earlier question to supply."""
    phrase, draft = scene.phrase, Draft()
    inner = _inner_ranking(scene)
    note_owners(scene)
    read_sets(scene)
    if dates := {item["dated"] for item in phrase.find("dated")} - {scene.catalog.date}:
        draft.date = scene.choices.pick(sorted(dates))
    _read_extreme(scene)
    read_groups(scene, draft)
    conditions = read_filters(scene, draft)
    read_periods(scene, draft)
    read_members(scene, draft)
    key = _read_metrics(scene, draft, fragment)
    conditions += read_limits(scene, draft)
    if inner:
        conditions.append(_apply_inner(draft, *inner))
    key = key or next(iter(draft.metrics), None)
    falling = read_change(scene, draft, key.formula if key else "revenue")
    if not (fragment and not draft.by):
        read_ranking(scene, draft, key or (Measure("") if fragment else None), falling or bool(phrase.find("reversed")))
    read_share(scene, draft, conditions)
    return draft


def check_used(scene: Scene) -> None:
    left = [item for item in scene.phrase if not item.has(HARMLESS) and not _is_backdrop(scene, item)]
    if left:
        raise Unclear(f'I cannot tell what part "{left[0].text}" plays in the question.')


def _is_backdrop(scene: Scene, item: Item) -> bool:
    """Nouns that only say whose sales they are: "on orders", "to corporate customers", "customers in Ohio"."""
    phrase = scene.phrase
    if "number" in item:
        return item["number"] == 1 and "spelt" in item or item["number"] == 2 and "spelt" in item and bool(phrase.find("side_by_side|listed|apart"))
    if item.has("currency|rate") and "field" not in item:
        return "currency" in item
    if "field" not in item:
        return scene.is_sale(item)
    beside = (phrase.before(item, "of|in"), phrase.after(item, "in|with|verb|actor|of|soft"))
    return scene.is_sale(item) or any(other.has("filter|threshold") for other in beside) or scene.concept(item) in ("customer", "product") and bool(phrase.find("amount|hint")) and not phrase.find("percent|share")


def _read_metrics(scene: Scene, draft: Draft, fragment: bool) -> Measure | None:
    """Returns the one to rank by, where the question singles one out."""
    phrase = scene.phrase
    key: Measure | None = ranked_measure(scene).get("amount")
    draft.metrics = [item["amount"] for item in phrase.find("amount")]
    if relation := phrase.take("relation"):
        if len(draft.metrics) != 2:
            raise Unclear(f'"{relation[0].text}" needs two amounts.')
        first, second = (scene.named("discount_rate") or item.formula if item.concept == "discount" else item.formula for item in draft.metrics)
        draft.metrics = [Measure(f"{relation[0]['relation']}({first}, {second})")]
        phrase.take("versus|code")
    ranks = phrase.find(RANKS + "|sort")
    nouns = [item for item in phrase.find("field|row") if "filler" not in item]
    hinted = suggested(scene) if not draft.metrics or (ranks and key is None and any(item["hint"] in ("profit", "price") for item in phrase.find("hint"))) else None
    if draft.metrics and hinted:
        draft.metrics.insert(0, key := hinted)
    elif hinted:
        draft.metrics = [hinted]
    elif draft.metrics:
        if key and len(draft.metrics) > 1:
            draft.metrics.insert(0, key)
    elif counted := [item for item in nouns if scene.is_sale(item) or (scene.concept(item) in ("customer", "product") and not phrase.find("actor|hint") or phrase.find("share|percent|occupy"))]:
        if not (phrase.find("threshold|history") and draft.subject):
            draft.metrics = [scene.count(counted[0])]
            phrase.remove(counted[0])
    elif phrase.take("traffic") or phrase.find("rate"):
        draft.metrics = [scene.standard("orders") if scene.named("orders") else Measure("rows()", True)]
    elif ranks and any(item["hint"] == "selling" for item in phrase.find("hint")):
        draft.metrics = [scene.standard(name) for name in [scene.choices.pick([name for name in ("revenue", "units") if scene.named(name)] or ["revenue"])]]
    elif not fragment and (ranks or not draft.subject or draft.compare or phrase.find("share|percent")):
        draft.metrics = [scene.standard("revenue")]
    if draft.metrics and draft.metrics[0].formula.startswith(("orders", "rows(", "count(")):
        phrase.take("traffic")
    phrase.take("absolute" if not draft.compare and not phrase.find("rise") else "")
    return key


def _read_extreme(scene: Scene) -> None:
    """ "The highest price", with nothing to rank, is a maximum."""
    phrase = scene.phrase
    for word in phrase.find("most|least"):
        target = phrase.after(word, "distinct|filter|period") if word.text.isascii() else phrase.after(word, "of")
        nouns = [item for item in phrase.find("field|unit|grain|cycle|who|when") if not phrase.before(item).has("by|per|each")]
        if "amount" in target and not nouns and not phrase.find("number|ordinal|rise|fall|change|listed") and target["amount"].formula.isidentifier() and "counted" not in target and not phrase.find("which" if phrase.find("by|per|each") else ""):
            target.senses = {"amount": Measure(f"{'max' if 'most' in word else 'min'}({target['amount'].formula})")}
            phrase.remove(word)


def _inner_ranking(scene: Scene) -> tuple[Item, Draft] | None:
    """A ranking that only picks the members for the rest of the question: "monthly sales of our top customer"."""
    phrase = scene.phrase
    items = _earlier_clause(scene) or _noun_phrase(scene)
    if not items:
        return None
    inside = scene.about(items)
    amounts = [item for item in phrase.find("amount") if item not in items]
    if amounts and not inside.phrase.find("amount|hint") and amounts[0]["amount"].additive:
        inside.phrase.items.append(Item(items[-1].end, items[-1].end, "", {"amount": amounts[0]["amount"]}))
    draft = compose(inside)
    check_used(inside)
    if draft.limit is None or len(draft.by) != 1 or draft.grain:
        raise Unclear("I cannot tell how the two parts of the question fit together.")
    marker = phrase.join(items, {"filler": True, "inner": True})
    phrase.remove(*(item for item in phrase.find("field") if draft.by[0] in item["field"]))
    if not phrase.find("amount|hint") and draft.metrics:
        marker.senses["amount"] = draft.metrics[0]
    return marker, draft


def _apply_inner(draft: Draft, marker: Item, inner: Draft) -> tuple[Item, Filter]:
    """A period or a filter that is named once holds for both parts."""
    inner.period, draft.period = inner.period or draft.period, draft.period or inner.period
    inner.filters, draft.filters = inner.filters or list(draft.filters), draft.filters or list(inner.filters)
    condition = Filter(field=inner.by[0], members_of=inner.query())
    draft.filters.append(condition)
    marker.senses["negated"] = False
    return marker, condition


def _earlier_clause(scene: Scene) -> list[Item]:
    """ "Take the best state. What are its top cities?" """
    phrase = scene.phrase
    for word in phrase.find("that|inside"):
        breaks = [item for item in phrase.find("stop|comma|and|inside") if item.start <= word.start]
        if not breaks:
            continue
        first = [item for item in phrase.items if item.end <= breaks[-1].start]
        nouns = {name for item in first for name in item.get("field") or ()}
        rest = [item for item in phrase.items if item.start >= breaks[-1].end]
        others = [item for item in rest if item.has("grain|unit|trend") or ("field" in item and not nouns & set(item["field"]) and not scene.is_sale(item))]
        if nouns and others and any(item.has(RANKS) for item in first):
            return first
    return []


def _noun_phrase(scene: Scene) -> list[Item]:
    phrase = scene.phrase
    for word in reversed(phrase.find(RANKS)):
        noun = phrase.after(word, "number|hint|filter|of|amount" if not word.text.isascii() else "number|hint|filter")
        if "field" in noun and word.text.isascii():  # "top 5 customers by profit"
            start, end = phrase.before(word) if "number" in phrase.before(word) else word, noun
            measure = phrase.after(phrase.after(noun), "total|period|filter")
            end = measure if "by" in phrase.after(noun) and "amount" in measure else end
        elif "field" in noun:  # 利润最高的五个客户
            start, end = phrase.before(word) if "amount" in phrase.before(word) else word, noun
        else:  # "the state with the highest revenue"
            noun, end = phrase.before(word, "with|verb|hint|actor"), phrase.after(word, "total")
            if "field" not in noun or not end.has("amount|hint"):
                continue
            start = phrase.before(noun) if "number" in phrase.before(noun) else noun
        items = [start, *phrase.between(start, end), end]
        outside = [item for item in phrase.items if item not in items]
        summed = any(item.has("share|percent|occupy|together") for item in outside) and not any(item.has("each|rise|fall|change") or item.text.lower() in ("their", "and") for item in outside)
        other_rows = [item for item in outside if item.has("grain|trend|unit") or ("field" in item and not scene.is_sale(item) and not set(item["field"]) & set(noun["field"]))]
        introduced = phrase.before(start).has("in|of") and phrase.before(phrase.before(start)).has("amount|field|unit|grain|trend|verb|counted|hint") or phrase.before(start).has("in") and "comma" in phrase.after(end) or (not word.text.isascii() and other_rows and "of" in phrase.after(end))
        if (summed and any("number" in item for item in items)) or (introduced and other_rows and not phrase.find("which" if phrase.before(start) is NOTHING else "")):
            return list(dict.fromkeys(items))
    return []
