"""Puts a question's items together into one typed query, in which every one of them has a part."""

from ...tools.request import Filter
from .contrasts import read_change, read_members
from .draft import Draft
from .grouping import read_groups
from .metrics import read_extremes, read_metrics
from .nesting import inner_ranking
from .phrase import Item, Unclear
from .ranking import read_ranking
from .scene import SALE, Scene
from .selecting import note_owners, read_histories, read_limits, read_selection, widen_counts
from .shares import read_share
from .timing import read_timing

# Senses that a rule has read without taking the item, and senses that change nothing where no rule needs them.
READ = "filter|threshold|amount|dated|hint|actor|implies|all|which|what|who|several|together|total|distinct"
IDLE = (
    "soft|across|label|that|back|full|stretch|following|destination|whole_of|inside|contribute|gloss|currency|same|"
    "absolute|how_much|arrange|aside|earning"
)


def compose(scene: Scene, fragment: bool = False) -> Draft:
    """A fragment leaves out what it does not name, for an earlier question or an analysis to supply."""
    phrase, draft = scene.phrase, Draft()
    inner = _compose_inner(scene, items) if (items := inner_ranking(scene)) else None
    note_owners(scene)
    read_histories(scene)
    if dates := {item["dated"] for item in phrase.find("dated")} - {scene.catalog.date}:
        draft.date = scene.choices.pick(sorted(dates))
    read_extremes(scene)
    read_groups(scene, draft)
    read_selection(scene, draft)
    read_timing(scene, draft)
    read_members(scene, draft)
    read_metrics(scene, draft, fragment)
    read_limits(scene, draft)
    if inner:  # a period or a filter that is named once holds for both parts
        inner.period, draft.period = inner.period or draft.period, draft.period or inner.period
        inner.filters, draft.filters = inner.filters or list(draft.filters), draft.filters or list(inner.filters)
        draft.narrow(phrase.first("inner"), Filter(field=inner.by[0], members_of=inner.query()))
    falling = read_change(scene, draft)
    if draft.groups or not fragment:
        read_ranking(scene, draft, reverse=falling or bool(phrase.find("reversed")))
    read_share(scene, draft)
    widen_counts(scene, draft)
    return draft


def _compose_inner(scene: Scene, items: list[Item]) -> Draft:
    phrase, inside = scene.phrase, scene.about(items)
    marker = phrase.join(items, {"filler": True, "inner": True})
    if not inside.phrase.find("amount|hint") and (outer := phrase.first("additive")):
        inside.phrase.join([Item(marker.end, marker.end, "")], dict(outer.senses))
    draft = compose(inside)
    check_used(inside, draft)
    if draft.limit is None or len(draft.by) != 1 or draft.grain:
        raise Unclear("I cannot tell how the two parts of the question fit together.")
    phrase.remove(*(item for item in phrase.find("field") if draft.by[0] in item["field"]))
    if not phrase.find("amount|hint=revenue|hint=units"):
        marker.senses |= draft.metrics[0].senses
    return draft


def check_used(scene: Scene, draft: Draft) -> None:
    for item in scene.phrase:
        if not _is_used(scene, draft, item):
            raise Unclear(f'I cannot tell what part "{item.text}" plays in the question.')


def _is_used(scene: Scene, draft: Draft, item: Item) -> bool:
    phrase = scene.phrase
    if item.has("by&-han"):  # it must lead to something that was read: "by profit", "by card"
        target = phrase.after(item, "total|all|of|distinct|sale|soft|what|in")
        return (
            not target
            or target.has("amount|filter|threshold|dated|actor|filler&-hint|how_much")
            or bool(draft.groups and target.has("label|hint"))
        )
    if item.has("arithmetic&-in&-and") and "amount" in phrase.before(item) and phrase.after(item).has("amount|hint"):
        return False
    if ("running" in item and draft.grain) or (
        "each" in item and phrase.touching(item, after := phrase.after(item)) and after.has("amount&-han")
    ):
        return False
    if item.has("each|split|both"):
        return bool(draft.groups or draft.compare or draft.versus or len(draft.metrics) > 1 or item.has("filler"))
    if item.has(f"filler|{READ}|{IDLE}|{SALE}"):
        return True
    if "number" in item:  # "in one number", "the two"
        return "spelt" in item and (item["number"] == 1 or any(item["number"] == len(c.values) for c in draft.filters))
    # A noun that only says whose sales they are: "to corporate customers", "customers in Ohio", "our shops".
    beside = (phrase.before(item, "of|in"), phrase.after(item, "in|with|verb|actor|of|soft"))
    is_party = item.has("concept=customer|concept=product|concept=store") and not draft.part and bool(draft.metrics)
    return "field" in item and (is_party or any(other.has("filter|threshold") for other in beside))
