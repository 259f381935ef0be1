"""Decides the period, and what it or a member is compared with."""

from itertools import pairwise

from ..data.periods import DAY, Period, shift
from ..tools.request import Filter
from .draft import Draft
from .phrase import Item, Unclear
from .scene import Scene

MOVES = "rise|fall|change"
GAPS = "difference|than|more|fewer"


def read_periods(scene: Scene, draft: Draft) -> None:
    phrase = scene.phrase
    moved = bool(phrase.find(MOVES + "|difference"))
    contrasted = moved or bool(phrase.find("versus|than|successive"))
    successive = {item["successive"] for item in phrase.take("successive")}
    items = phrase.take("period|base")
    bases = [item for item in items if "base" in item and (len(items) > 1 or "period" not in item or "same" in item or _is_opposed(scene, item))]
    if len(bases) == len(items) > 1:  # "the previous quarter against the one before"
        bases = bases[1:]
    periods = _narrowest(scene, [item for item in items if item not in bases], draft)

    if len(periods) == 1:
        item = periods[0]
        draft.period = item["period"]
        ends = item.get("ends")
        if ends and contrasted and not bases and _same_kind(*ends) and (draft.grain in (None, ends[0].unit) and not (draft.grain and successive) or draft.subject and not draft.grain):
            draft.grain = None
            draft.period, draft.compare = ends[1], _against(scene, ends[1], ends[0])
        elif "opening" in item and moved and not draft.grain and not bases:
            raise Unclear(f'I cannot tell which two periods "{item.text}" compares. Name both.')
        elif _is_opposed(scene, item) and not successive and not bases and item["period"].offset == -1 and not any("side_by_side" in other for other in phrase):
            bases, draft.period = [item], None
            item.senses["base"] = item["period"].unit
    elif len(periods) == 2 and not phrase.find("together") and not (draft.grain and not contrasted):
        first, second = periods
        if draft.grain and draft.grain == first["period"].unit:
            draft.grain = None
        # "More in A than in B" measures A. Otherwise the later one is measured against the earlier.
        stated = bool(phrase.find("than")) and not phrase.find(MOVES)
        if not stated and _start(scene, first) < _start(scene, second):
            first, second = second, first
        draft.period, draft.compare = first["period"], _against(scene, first["period"], second["period"])
    elif periods:
        _run_together(scene, draft, periods)

    kinds = {item["base"] for item in bases} | successive
    if len(kinds - {"any"}) > 1 or (successive and "any" in kinds and "year" in kinds):
        raise Unclear("The question asks for two comparisons. Ask for one at a time.")
    if kinds and not draft.compare:
        _step_back(scene, draft, next(iter(kinds - {"any"}), "any"), bases)
    elif moved and not draft.compare and not any("side_by_side" in item or "listed" in item for item in phrase) and not (phrase.find("than") and len(phrase.find("filter")) > 1):
        if draft.grain:
            draft.compare = "previous" if phrase.find("rise|fall|percent|relative") or draft.subject else None
            phrase.take("change")
        elif draft.period:
            draft.compare = "previous"
        elif draft.subject is None:
            draft.grain, draft.compare = "year", "previous"
        else:
            raise Unclear("I cannot tell which periods the change is between.")


def _is_opposed(scene: Scene, item: Item) -> bool:
    """It follows "versus", with nothing on the other side: "sales versus last year"."""
    return scene.phrase.before(item, "in|of").has("versus|than") and scene.phrase.before(item, "in|of").text.lower() not in ("compare", "对比", "比较")


def _start(scene: Scene, item: Item) -> str:
    return str(scene.span(item["period"]).start or "")


def _same_kind(one: Period, other: Period) -> bool:
    return one.unit is not None and one.unit == other.unit


def _narrowest(scene: Scene, items: list[Item], draft: Draft) -> list[Item]:
    """Drops a repeat, and the year in "in 2020, March against April". "Q4's share of 2020" keeps both."""
    spans = {scene.span(item["period"]): item for item in reversed(items)}
    for outer, item in spans.items():
        inner = [span for span in spans if span != outer]
        if inner and outer.start and outer.end and all(span.start and span.end and outer.start <= span.start and span.end <= outer.end for span in inner):
            if len(inner) == 1 and scene.phrase.find("share|percent|occupy") and not scene.phrase.find(MOVES + "|versus"):
                bounds = [str(day) for day in inner[0]]
                scene.phrase.items.append(Item(10_000, 10_000, spans[inner[0]].text, {"stretch_part": bounds}))
                return [item]
            if len(inner) > 1 or "borrowed" in spans[inner[0]]:
                return [spans[span] for span in reversed(inner)]
    return list(reversed(spans.values()))


def _against(scene: Scene, period: Period, other: Period) -> Period | str:
    """A named baseline as a step back, where it is one, so that a running period is compared like for like."""
    span, base = scene.span(period), scene.span(other)
    if other.unit == "year" and other.offset == -1 and other.count == 1 and period.unit != "year":
        return "year_before"  # "Q3 against last year"
    if span.start and base.start and _same_kind(period, other) and period.count == other.count and period.unit:
        if shift(span.start, period.unit, -period.count) == base.start and not period.to_date:
            return "previous"
        if shift(span.start, "year", -1) == base.start:
            return "year_before"
    return other


def _run_together(scene: Scene, draft: Draft, periods: list[Item]) -> None:
    spans = sorted(scene.span(item["period"]) for item in periods if all(scene.span(item["period"])))
    units = {item["period"].unit for item in periods}
    if len(spans) < len(periods) or any(one.end and one.end + DAY != other.start for one, other in pairwise(spans)):
        raise Unclear("The periods do not follow each other. Ask for two at a time.")
    draft.period = Period(start=spans[0].start, end=spans[-1].end)
    if not scene.phrase.find("together") and not draft.grain:
        if len(units) > 1 or None in units:
            raise Unclear("The periods differ in length. Ask for two at a time.")
        draft.grain = units.pop()
        scene.phrase.take("versus")


def _step_back(scene: Scene, draft: Draft, unit: str, bases: list[Item]) -> None:
    period = draft.period
    named = next((item["period"] for item in bases if "same" in item and "period" in item and item["period"].year), None)
    if named and period and named.year != (scene.span(period).end or scene.today).year - 1:
        raise Unclear("I can compare with the same period only one year earlier. Name both periods in full.")
    if period is None and not draft.grain:
        if unit == "any":
            draft.grain = "month"
        elif bases or draft.subject:
            draft.assumed_period = True
            draft.period = Period(unit=unit, offset=0, to_date=True) if bases else Period(unit=unit, offset=-1)
        else:
            draft.grain = unit
    elif period and unit not in ("any", "year") and not draft.grain and (period.unit != unit or period.count > 1):
        if bases:
            raise Unclear(f"The period is not one {unit}, so I cannot compare it with the {unit} before.")
        draft.grain = unit  # "month over month in 2020"
    elif unit not in ("any", "year", draft.grain) and draft.grain:
        raise Unclear(f"I cannot compare each {draft.grain} with the {unit} before.")
    draft.compare = "year_before" if unit == "year" else "previous"


def read_members(scene: Scene, draft: Draft) -> None:
    """Several values of one field are added up, shown side by side, or set against each other."""
    phrase = scene.phrase
    for place, condition in enumerate(draft.filters):
        if condition.op != "in" or len({str(value).casefold() for value in condition.values}) < 2:
            continue
        gap = phrase.find(GAPS) and not draft.compare
        chooses = gap and phrase.find("which|who") and not phrase.find("difference") and (any("either" in item for item in phrase) or draft.subject)
        if chooses:  # "Which sold more, East or West?"
            draft.group(condition.field)
            draft.ascending = bool(phrase.find("fewer"))
            phrase.take(GAPS + "|versus")
        elif gap and len(condition.values) == 2 and condition.field not in draft.by:
            draft.filters[place] = condition.model_copy(update={"values": condition.values[:1]})
            draft.versus = [condition.model_copy(update={"values": condition.values[1:]})]
        elif any("side_by_side" in item for item in phrase) or (phrase.find("versus|each|split") and not (draft.compare or draft.by or draft.grain) ):
            draft.group(condition.field)
            phrase.take("versus")
        elif any("apart" in item for item in phrase) and not phrase.find("together"):
            draft.group(condition.field)
        elif phrase.find("versus") and not draft.compare:
            draft.group(condition.field)
            phrase.take("versus")


def read_change(scene: Scene, draft: Draft, formula: str) -> bool:
    """Ranks or picks by the change, where that is asked. True if a fall is what is ranked."""
    phrase = scene.phrase
    if not (draft.compare or draft.versus):
        return False
    rises, falls = phrase.find("rise"), phrase.find("fall")
    if not phrase.find(MOVES) and draft.subject and not phrase.find("most|least|top"):
        rises, falls = phrase.find("more"), phrase.find("fewer")
    relative, absolute = phrase.find("percent|relative"), phrase.find("absolute|currency")
    ranking = phrase.find("most|least|top|sort|ascending|descending")
    # In "top 5 by revenue, and the change from the year before", the change is only shown.
    clause = [item for item in phrase.find(MOVES) if ranking and not any(other.has("and|comma|stop") or other.text.lower() == "with" and not ranking[0].start > other.start for other in phrase.between(*sorted((ranking[0], item), key=lambda part: part.start)))]
    if clause and (draft.by or draft.grain):
        ways = ["growth"] if relative else ["change"] if absolute else ["change", "growth"]
        draft.order_by = f"{scene.choices.pick(ways)}({formula})"
    elif draft.subject and not ranking and bool(rises) != bool(falls):
        bounds = phrase.take("bound")
        op, values = bounds[0]["bound"] if bounds else (">", (0,))
        way = "growth" if bounds and "fraction" in bounds[0] else "change"
        draft.having.append(Filter(field=f"{'-' if falls else ''}{way}({formula})", op=op, values=list(values)))
    phrase.take(f"{MOVES}|{GAPS}|versus|percent|relative|absolute|points")
    return bool(clause and falls and not rises)
