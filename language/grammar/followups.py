"""Builds a follow-up on the call before it: what it names replaces its like, and the rest stays."""

from typing import Any

from ...tools.evidence import Call
from ...tools.request import Filter, Query
from .draft import Draft
from .phrase import Item
from .ranking import USUAL_LIMIT, read_ranking
from .scene import MARKER, RANK, Measure, Scene

LAYOUT = ("by", "grain", "order_by", "ascending", "limit", "skip", "within", "having")


def is_follow_up(scene: Scene) -> bool:
    """It opens with "and", points back, or is too little to stand alone: "by month", "why?"."""
    phrase = scene.phrase
    words = phrase.find("-stop&-comma")
    if words and ("following" in words[0] or "following_after" in words[-1]):
        return True
    if phrase.find("analysis"):
        return not phrase.find("analysis&-analysis=why|period")
    nouns = [item for item in phrase.find("field|row|who|implies") if not phrase.before(item).has(f"{MARKER}|and")]
    if back := phrase.first("back"):
        return "of" in phrase.before(back) or not any(item.start < back.start for item in nouns)
    return not nouns and not phrase.find("amount|hint")


def mark_swaps(scene: Scene) -> None:
    """A noun with nothing said about it takes the place of the earlier grouping."""
    content = scene.phrase.find("-filler&-following&-following_after")
    if (
        content
        and "field" in content[0]
        and all(item.has("filter|period") for item in content[1:])
        and not scene.phrase.find(MARKER)
    ):
        content[0].senses["grouped"] = True
        scene.phrase.join([Item(content[0].end, content[0].end, "")], {"filler": True, "swapped": True})


def as_query(call: Call) -> Query:
    arguments = {key: value for key, value in call.arguments.items() if key in Query.model_fields}
    if call.tool == "analyze":
        arguments["metrics"] = [call.arguments.get("metric", "revenue")]
    return Query.model_validate(arguments)


def merged(scene: Scene, draft: Draft, before: Query) -> Query:
    back = bool(scene.phrase.find("back"))
    old, regroups = before.model_dump(exclude_defaults=True), bool(draft.groups)
    if not regroups and scene.phrase.find(f"{RANK}|sort|ascending|descending"):
        old |= _reranked(scene, draft, before)
    new = draft.query().model_dump(exclude_defaults=True)
    named = {condition.field for condition in draft.filters} | set(draft.by)
    filters = [condition for condition in before.filters if condition.field not in named]
    if regroups and before.limit and len(before.by) == 1 and draft.by and scene.phrase.find("swapped"):
        old.pop("by")  # after the top customers, "what about products?"
    elif regroups:
        if before.limit and len(before.by) == 1 and not before.within and (back or not draft.by):
            filters.append(Filter(field=before.by[0], members_of=before))  # the same members, cut another way
            new.setdefault("by", before.by)
        dropped = (*LAYOUT, *(("compare", "share") if draft.grain else ()))
        old = {key: value for key, value in old.items() if key not in dropped}
    elif draft.metrics and back and before.limit:  # "and their profit?"
        new["metrics"] = list(dict.fromkeys([*before.metrics, *new["metrics"]]))
    elif draft.metrics:
        old.pop("order_by", None)
    if draft.assumed_period and (before.period or before.grain):
        del new["period"]
    elif draft.period and isinstance(old.get("compare"), dict):
        del old["compare"]
    return Query.model_validate(old | new | {"filters": [*filters, *draft.filters]})


def _reranked(scene: Scene, draft: Draft, before: Query) -> dict[str, Any]:
    """ "Top 3", "and the worst?" """
    metrics = draft.metrics or [Measure(formula) for formula in before.metrics]
    ranking = Draft(metrics=metrics, by=before.by, grain=None if before.by else before.grain, plural=before.limit != 1)
    numbered = scene.phrase.find("number")
    read_ranking(scene, ranking)
    limit = before.limit if ranking.limit == USUAL_LIMIT and before.limit and not numbered else ranking.limit
    return {"order_by": ranking.order_by, "ascending": ranking.ascending, "limit": limit, "skip": ranking.skip}
