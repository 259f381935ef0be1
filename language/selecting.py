"""Decides which rows, and which customers, orders or other members, a request is about."""

from ..tools.request import Filter, Query
from .conditions import Threshold, negated
from .draft import Draft
from .phrase import NOTHING, Item, Unclear
from .scene import Scene

Conditions = list[tuple[Item, Filter]]


def note_owners(scene: Scene) -> None:
    """Ties each threshold to its noun, before the grouping uses the nouns up."""
    phrase = scene.phrase
    for item in phrase.find("threshold|never|both"):
        after = phrase.after(item, "of|filter")
        adjective = after.has("field|row|counted|unit") and (phrase.touching(item, after) or (not item.text.isascii() and "of" in phrase.after(item)))
        earlier = [other for other in phrase.find("field|row|counted|unit") if other.end <= item.start and not phrase.before(other).has("by|per|each")]
        later = [other for other in phrase.find("field|counted") if other.start >= item.end and not item.text.isascii()]
        if "threshold" not in item:
            earlier = [other for other in earlier if not scene.is_sale(other) and "unit" not in other] or earlier
            adjective = False
        owner = after if adjective else earlier[-1] if earlier else later[0] if later else NOTHING
        if "counted" in owner:
            item.senses["owner"] = owner["counted"] or ""
        elif owner.has("field|row"):
            item.senses["owner"] = scene.field(owner) if "field" in owner else ""
            owner.senses["soft"] = True


def read_filters(scene: Scene, draft: Draft) -> Conditions:
    found: Conditions = []
    for item in scene.phrase.find("filter"):
        condition: Filter = item["filter"]
        same = next((place for place, (_, other) in enumerate(found) if other.field == condition.field and other.op == condition.op == "in" and other.values and condition.values), None)
        if same is not None:  # "revenue in France and revenue in Spain"
            first, other = found[same]
            values = list(dict.fromkeys([*other.values, *condition.values]))
            found[same] = (first, other.model_copy(update={"values": values}))
            first.senses["apart"] = True
        elif "contained" in item and (order := scene.named("order")):
            found.append((item, Filter(field=order, members_of=Query(filters=[condition]))))
        else:
            found.append((item, condition))
    draft.filters = [condition for _, condition in found]
    return found


def read_sets(scene: Scene) -> None:
    """ "Bought in 2019 but not in 2020", "bought both A and B": conditions on a member's whole history."""
    phrase = scene.phrase

    def members(word: Item, items: list[Item], op: str) -> Item:
        owner = word.get("owner") or (scene.named("customer") if phrase.find("who") else None)
        if not owner:
            raise Unclear(f'I cannot tell who or what "{word.text}" is about.')
        periods = [item["period"] for item in items if "period" in item]
        query = Query(filters=[item["filter"] for item in items if "filter" in item], period=periods[0] if periods else None)
        if len(periods) > 1:
            raise Unclear(f'I cannot tell which period "{word.text}" is about.')
        return phrase.join([word, *items], {"filter": Filter(field=owner, op=op, members_of=query), "history": True})

    for word in phrase.find("never"):
        clause = [item for item in phrase.items if item.start >= word.end]
        clause = clause[: next((place for place, item in enumerate(clause) if item.has("stop") or item.text in ("but", "但")), len(clause))]
        items = [item for item in clause if item.has("period|filter")]
        earlier = [item for item in phrase.find("period") if item.end <= word.start]
        if not word.text.isascii() and earlier and not any("period" in item for item in items) and (len(earlier) > 1 or not items):
            items.append(earlier[-1])  # Chinese puts the time first: 2020年没有下单
        elif earlier and len(earlier) == 1 and not items:
            items = earlier
        elif earlier and not any("period" in item for item in items):
            raise Unclear(f'I cannot tell whether "{word.text}" is about {earlier[0].text} or all time.')
        if not word.get("owner") and len(items) == 1 and "filter" in items[0]:
            phrase.join([word, *items], {"filter": negated(items[0]["filter"])})
        else:
            members(word, items, "not_in")
            phrase.take("both")
    for word in phrase.find("both"):
        periods, listed = phrase.find("period"), phrase.find("listed")
        asks = word.get("owner") and word.text.lower() not in ("as well as",) and not phrase.find("each|versus|most|top|least")
        if asks and len(periods) == 2:
            members(word, periods[1:], "in")
        elif asks and listed and len((condition := listed[0]["filter"]).values) == 2:
            one, other = (condition.model_copy(update={"values": [value]}) for value in condition.values)
            word.senses = {"filter": Filter(field=word["owner"], members_of=Query(filters=[other], period=periods[0]["period"] if periods else None))}
            listed[0].senses = {"filter": one}
        elif asks and len(phrase.find("filter")) == 2 and word.text.lower() != "both":
            members(word, phrase.find("filter")[1:], "in")
        else:
            phrase.remove(word)


def read_limits(scene: Scene, draft: Draft) -> Conditions:
    """A threshold is about each row, each listed group, or each member of some other kind."""
    found: Conditions = []
    scope = list(draft.filters)
    items = scene.phrase.find("threshold")
    if any("or" in other for item in items[1:] for other in scene.phrase.between(items[0], item)):
        raise Unclear('I cannot combine two thresholds with "or".')
    for item in items:
        threshold: Threshold = item["threshold"]
        owner, condition = item.get("owner"), threshold.filter()
        of_rows = threshold.measure.formula in scene.catalog.field_by_name and not threshold.measure.additive or threshold.measure.concept == "duration"
        if of_rows or owner == "" or (owner is None and not (draft.by or draft.grain)):
            found.append((item, condition))
        elif owner is None or owner in draft.by:
            if owner is None and draft.subject is None and threshold.measure not in draft.metrics and draft.metrics and scene.choices.pick([True, False]):
                found.append((item, condition))
                continue
            draft.having.append(condition)
            if not draft.metrics:
                draft.metrics.append(threshold.measure)
        else:
            query = Query(having=[condition], metrics=[condition.field], filters=scope, period=draft.period, date=draft.date)
            found.append((item, Filter(field=owner, members_of=query)))
    draft.filters += [condition for _, condition in found]
    return found
