"""Turns a question's items into a function call: a query, an analysis, or a change to the previous one."""

from typing import Any

from pydantic import BaseModel

from ..tools.evidence import Call
from ..tools.request import Analysis, Filter, Query, Scope
from .compose import check_used, compose
from .conditions import Threshold, read_exclusions, read_thresholds, read_values
from .draft import Draft
from .measures import read_measures
from .mentions import read_mentions
from .numbers import read_numbers
from .phrase import NOTHING, Unclear
from .ranking import USUAL_LIMIT, read_ranking
from .scene import Measure, Scene
from .times import read_times


def read_phrases(scene: Scene) -> None:
    """Joins words into numbers, periods, values, measures and conditions."""
    read_numbers(scene.phrase)
    read_mentions(scene)
    read_times(scene)
    read_values(scene)
    read_measures(scene)
    read_thresholds(scene)
    read_exclusions(scene)


def read_call(scene: Scene, previous: Call | None) -> Call:
    _read_reach(scene)
    kind = _analysis_kind(scene)
    earlier = previous if previous and _follows(scene) else None
    back = bool(scene.phrase.find("back"))
    extra = _analysis_words(scene, kind) if kind else {}
    draft = compose(scene, fragment=bool(earlier or kind))
    arguments = _dump(draft.query())
    if earlier:
        arguments = _merged(scene, draft, earlier, back)
        if earlier.tool == "analyze" and not kind:
            kind, extra = earlier.arguments["kind"], {key: earlier.arguments[key] for key in ("threshold",) if key in earlier.arguments}
    check_used(scene)
    if not kind:
        return Call("query_sales", _dump(Query.model_validate(arguments)))
    if draft.limit or draft.having or draft.part or draft.versus or len(draft.metrics) > 1:
        raise Unclear("That analysis takes one metric, a period, filters and a grouping, and nothing more.")
    scope = {key: value for key, value in arguments.items() if key in Scope.model_fields}
    if kind == "why" and not draft.by:
        scope.pop("by", None)
    if draft.grain:
        raise Unclear("That analysis is for one period at a time.")
    metric = {"metric": arguments["metrics"][0]} if arguments.get("metrics") else {}
    return Call("analyze", _dump(Analysis.model_validate({"kind": kind} | scope | metric | extra)))


def _dump(request: BaseModel) -> dict[str, Any]:
    return request.model_dump(mode="json", exclude_defaults=True)


def _read_reach(scene: Scene) -> None:
    """ "Which reps missed their target?" lists only those, so it is a query and no analysis."""
    phrase = scene.phrase
    targets = [item for item in phrase.find("amount") if scene.concept(item) == "target"]
    word = phrase.before(targets[0], "that|back|of|grain|period") if targets else NOTHING
    op = "<" if "miss" in word else ">=" if "meet" in word else word.get("comparator")
    if op and phrase.find("which|who|counted") and len(phrase.find("amount")) - len(phrase.find("counted")) == 1:
        attained = Measure(f"revenue / {targets[0]['amount'].formula}")
        phrase.join([word, targets[0]], {"threshold": Threshold(attained, op, (1.0,))})


def _analysis_kind(scene: Scene) -> str | None:
    phrase = scene.phrase
    kinds = {item["analysis"] for item in phrase.find("analysis")}
    targets = [item for item in phrase.find("amount") if scene.concept(item) == "target"]
    if targets and (phrase.find("versus|percent|share|comparator|more|fewer|reach|meet|miss|soft") or len(phrase.find("amount")) > 1):
        kinds.add("attainment")
    if any("fraction" in item for item in phrase.find("number")) and phrase.find("contribute|occupy|verb") and phrase.find("which|who|counted"):
        kinds.add("concentration")
    if "review" in kinds and (len(kinds) > 1 or phrase.find("amount|field|grain|unit")):  # "an overview of sales by region"
        kinds.remove("review")
        phrase.remove(*(item for item in phrase.find("analysis") if item["analysis"] == "review"))
    if kinds > {"why"}:
        kinds.remove("why")
    if len(kinds) > 1:
        raise Unclear("The question asks for two analyses. Ask for one at a time.")
    return next(iter(kinds), None)


def _analysis_words(scene: Scene, kind: str) -> dict[str, Any]:
    """Uses up the words that only name the analysis."""
    phrase = scene.phrase
    phrase.take("analysis|rise|fall|change|more|fewer|difference|contribute|occupy|rate|percent|share|who|count|direction")
    for item in phrase.find("versus|than"):
        if not phrase.after(item, "in|of").has("period|base"):
            phrase.remove(item)
    if kind in ("customers", "retention"):
        phrase.remove(*(item for item in phrase if scene.concept(item) in ("customer", "customers")))
    if kind == "bridge":
        phrase.remove(*(item for item in phrase if scene.concept(item) in ("price", "units", "average_price")))
    if kind == "attainment":
        phrase.take("reach|meet|miss|comparator")
        phrase.remove(*(item for item in phrase.find("amount") if scene.concept(item) == "target"))
    for item in phrase.find("counted|field"):
        if kind == "concentration" and (name := item.get("counted")):
            item.senses = {"field": (name,)}
        if "field" in item and not phrase.before(item).has("filter"):
            item.senses["grouped"] = True
    fractions = [item for item in phrase.find("number") if "fraction" in item]
    if kind == "concentration" and fractions:
        phrase.remove(fractions[0])
        return {"threshold": fractions[0]["number"]}
    return {}


def _follows(scene: Scene) -> bool:
    """It opens with "and", points back, or is too little to stand alone: "by month", "why?"."""
    phrase = scene.phrase
    ends = [item for item in phrase.items if not item.has("stop|comma")]
    if ends and ("following" in ends[0] or ("following" in ends[-1] and not ends[-1].text.isascii()) or ends[-1].text.lower() == "instead"):
        return True
    nouns = [item for item in phrase.find("field|row|who") if not phrase.before(item).has("by|per|each|and")]
    if any(item["analysis"] != "why" for item in phrase.find("analysis")):
        return False
    if back := phrase.find("back"):
        return not any(item.start < back[0].start for item in nouns) or "of" in phrase.before(back[0])
    if phrase.find("analysis"):
        return not phrase.find("period")
    return not nouns and not phrase.find("amount|hint")


def _merged(scene: Scene, draft: Draft, earlier: Call, back: bool) -> dict[str, Any]:
    """What the follow-up names replaces its like, and the rest stays."""
    old = {key: value for key, value in earlier.arguments.items() if key in Query.model_fields}
    if earlier.tool == "analyze":
        old["metrics"] = [earlier.arguments.get("metric", "revenue")]
    before = Query.model_validate(old)
    if not draft.by and scene.phrase.find("most|least|top|sort|ascending|descending"):
        draft.by, draft.grain, draft.plural = list(before.by), draft.grain or (None if before.by else before.grain), True
        read_ranking(scene, draft, (draft.metrics or [Measure(name) for name in before.metrics] or [None])[0], False)
        old = {key: value for key, value in old.items() if key not in ("ascending", "skip", "order_by")}
        draft.limit = draft.limit if draft.limit != USUAL_LIMIT or not before.limit else before.limit
        draft.by, draft.grain = [], None
    new = _dump(draft.query())
    named = {condition.field for condition in draft.filters} | set(draft.by)
    filters = [condition for condition in before.filters if condition.field not in named]
    if draft.by or draft.grain:
        if before.limit and len(before.by) == 1 and (back or not draft.by) and not before.within:
            filters.append(Filter(field=before.by[0], members_of=before))
            new["by"] = new.get("by") or before.by
        dropped = ["by", "grain", "order_by", "ascending", "limit", "skip", "within", "having", *(["compare", "share"] if draft.grain else [])]
        old = {key: value for key, value in old.items() if key not in dropped}
    elif draft.metrics and back and before.limit and before.metrics:
        new |= {"metrics": list(dict.fromkeys([*before.metrics, *new["metrics"]]))}
    elif draft.metrics:
        old.pop("order_by", None)
    if draft.period and isinstance(old.get("compare"), dict):
        del old["compare"]
    if draft.assumed_period and before.period:
        new.pop("period", None)
    return old | new | {"filters": [_dump(condition) for condition in [*filters, *draft.filters]]}
