"""Builds a follow-up on the call before it: what it names replaces its like, and the rest stays."""

from typing import Any

from ...data.periods import Period, shift, shift_end
from ...tools.evidence import Call
from ...tools.request import Filter, Query
from .compose import compose
from .draft import Draft
from .phrase import Unclear
from .ranking import USUAL_LIMIT, read_ranking
from .scene import MARKER, RANK, SALE, Measure, Scene

LAYOUT = ("by", "grain", "order_by", "ascending", "limit", "skip", "within", "having")
CONTENT = "-filler&-following&-following_after&-too|all|together|total|by"


def is_follow_up(scene: Scene) -> bool:
    """It opens with "and", points back, or is too little to stand alone: "by month", "why?"."""
    phrase = scene.phrase
    words = phrase.find("-stop&-comma")
    if words and ("following" in words[0] or words[-1].has("following_after|too")):
        return True
    if phrase.find("analysis"):
        return not phrase.find("analysis&-analysis=why|period")
    nouns = [item for item in phrase.find("field|row|who|implies") if not phrase.before(item).has(f"{MARKER}|and|all")]
    if back := phrase.first("back"):
        return "of" in phrase.before(back) or not any(item.start < back.start for item in nouns)
    measured = [
        item
        for item in phrase.find("amount|hint")
        if not phrase.before(item).has("by") and not phrase.after(item).has("too")
    ]
    return not nouns and not measured


def as_query(call: Call) -> Query:
    arguments = {key: value for key, value in call.arguments.items() if key in Query.model_fields}
    if call.tool == "analyze":
        arguments["metrics"] = [call.arguments.get("metric", "revenue")]
    return Query.model_validate(arguments)


def follow_up(scene: Scene, before: Query) -> tuple[Draft, Query]:
    """What the follow-up itself names, and the query that it comes to."""
    phrase = scene.phrase
    adds = bool(phrase.find("too") or (phrase.find("back") and before.limit))
    back, swapped = bool(phrase.find("back")), _read_bare_noun(scene)
    before = _widened(scene, before)
    _step_period(scene, before)
    inherited = [Measure(name, True) if not name.isidentifier() else scene.measure(name) for name in before.metrics]
    having = _read_group_limits(scene, before, inherited)
    shared = bool(before.by and phrase.find(CONTENT) == phrase.find("share|percent") and phrase.take("share|percent"))
    draft = compose(scene, inherited)

    old = before.model_dump(exclude_defaults=True) | having | ({"share": True} if shared else {})
    if not draft.groups and phrase.find(f"{RANK}|sort|ascending|descending"):
        old |= _reranked(scene, draft, before)
    new = draft.query().model_dump(exclude_defaults=True)
    named = {condition.field for condition in draft.filters} | set(draft.by)
    filters = [condition for condition in before.filters if condition.field not in named]
    if draft.groups and not (swapped and before.limit and len(before.by) == 1):
        if before.limit and len(before.by) == 1 and not before.within and (back or not draft.by):
            filters.append(Filter(field=before.by[0], members_of=before))  # the same members, cut another way
            new.setdefault("by", before.by)
        old = _without(old, *LAYOUT, *(("compare", "share") if draft.grain else ()))
    if draft.metrics != inherited and adds:  # "and their profit?", "units too"
        new["metrics"] = list(dict.fromkeys([*before.metrics, *new["metrics"]]))
    elif draft.metrics != inherited:
        old.pop("order_by", None)
    if draft.assumed_period and (before.period or before.grain):
        del new["period"]
    elif draft.period and isinstance(old.get("compare"), dict):
        del old["compare"]
    return draft, Query.model_validate(old | new | {"filters": [*filters, *draft.filters]})


def _without(arguments: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in arguments.items() if key not in keys}


def _read_bare_noun(scene: Scene) -> bool:
    """ "What about products?" takes the place of the earlier grouping, and "what about orders?" of the metric."""
    content = scene.phrase.find(CONTENT)
    if content and "per" in content[0] and content[-1].has(SALE):
        raise Unclear('I cannot tell whether "per order" asks for an average or for a row for each order.')
    if not content or "field" not in content[0] or not all(item.has("filter|period") for item in content[1:]):
        return False
    content[0].senses = (
        scene.count(content[0]).senses if content[0].has(SALE) else content[0].senses | {"grouped": True}
    )
    return "grouped" in content[0]


def _widened(scene: Scene, before: Query) -> Query:
    """ "All regions" lifts the filter on the region, and "in total" the grouping."""
    content = scene.phrase.find(CONTENT)
    if len(content) == 1 and content[0].has("together|total"):
        return Query.model_validate(_without(before.model_dump(), *LAYOUT, "share"))
    if len(content) == 2 and "all" in content[0] and "field" in content[1]:
        kept = [condition for condition in before.filters if condition.field not in content[1]["field"]]
        if kept != before.filters:
            scene.phrase.remove(*content)
            return before.model_copy(update={"filters": kept})
    return before


def _step_period(scene: Scene, before: Query) -> None:
    """In "and the month before?", the month is counted from the earlier question's, and not from today."""
    item = scene.phrase.first("base&period&-same")
    if item and before.period and not scene.phrase.find("versus|than|rise|fall|change"):
        unit, (start, end) = item["period"].unit, scene.span(before.period)
        if not (start and end) or (unit != "year" and unit != before.period.unit):
            raise Unclear(f'I cannot tell which period "{item.text}" comes before.')
        item.senses = {"period": Period(start=shift(start, unit, -1), end=shift_end(end, unit, -1))}


def _read_group_limits(scene: Scene, before: Query, metrics: list[Measure]) -> dict[str, Any]:
    """After a table of groups, "only those over 5000" is about their figures."""
    items = scene.phrase.find("threshold") if (before.by or before.grain) and not scene.phrase.find("field|row") else []
    scene.phrase.remove(*items)
    having = [
        item["threshold"]
        .filter()
        .model_copy(update={"field": metrics[0].formula} if "assumed" in item and metrics else {})
        for item in items
    ]
    return {"having": having} if having else {}


def _reranked(scene: Scene, draft: Draft, before: Query) -> dict[str, Any]:
    """ "Top 3", "and the worst?" """
    grain = None if before.by else before.grain
    ranking = Draft(metrics=draft.metrics, by=before.by, grain=grain, plural=bool(scene.phrase.find("top|sort")))
    numbered = scene.phrase.find("number")
    read_ranking(scene, ranking)
    limit = before.limit if ranking.limit == USUAL_LIMIT and before.limit and not numbered else ranking.limit
    return {"order_by": ranking.order_by, "ascending": ranking.ascending, "limit": limit, "skip": ranking.skip}
