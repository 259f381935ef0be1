"""Decides, for a share, which rows are the part and which the whole."""

from ..tools.request import Filter
from .draft import Draft
from .phrase import Item, Unclear
from .scene import Scene

SHARES = "share|percent|occupy|rate"


def read_share(scene: Scene, draft: Draft, conditions: list[tuple[Item, Filter]]) -> None:
    """`conditions` are the draft's filters, each with the words that it came from."""
    phrase = scene.phrase
    words = phrase.find(SHARES)
    if not words:
        return
    if draft.metrics and not draft.metrics[0].additive:
        phrase.take("percent|rate")  # "margin, in percent"
        return
    if draft.compare or draft.versus:
        return
    word = next((item for item in words if "occupy" in item), words[0])
    live = [(item, condition) for item, condition in conditions if condition.field not in draft.by or condition.members_of]
    parts = [pair for pair in live if not _in_whole(scene, pair[0], word)]
    grouped = bool(draft.by or draft.grain)
    if stretch := phrase.take("stretch_part"):
        draft.part = [Filter(field=draft.date or scene.sale_date(), op="between", values=stretch[0]["stretch_part"])]
    elif not grouped or (draft.grain and not draft.by and live and not parts and scene.choices.pick([True, False])):
        options = parts or live
        if not options:
            raise Unclear("I cannot tell what the share is a share of.")
        ways = [[pair] for pair in options] + ([options] if len(options) > 1 and parts else [])
        draft.part = [condition for _, condition in scene.choices.pick(ways)]
    elif parts and ("rate" in word or any(_is_part(scene, item, word) for item, _ in parts) or scene.choices.pick([False, True])):
        draft.part = [condition for _, condition in parts]
    elif "rate" in word:
        return
    else:
        draft.share = True
        # "Each channel's share within each region"
        inner = [name for name in draft.by[1:] or [draft.grain] if name and (phrase.find("whole_of|inside") or draft.grain)]
        if len(draft.by) + bool(draft.grain) > 1 and not draft.limit:
            groups = [*draft.by, *filter(None, [draft.grain])]
            draft.within = scene.choices.pick([[draft.grain]] if draft.grain and inner else [[groups[0]], [groups[-1]], []])
        # The shares of a few named members are of all members, so they are picked after the division.
        if named := [condition for _, condition in conditions if condition.field in draft.by and condition.op == "in" and not condition.members_of]:
            if len(named[0].values) > 1 and not scene.choices.pick([True, False]):
                named = []
            draft.part, draft.share = (named, False) if named else ([], True)
    draft.filters = [condition for condition in draft.filters if condition not in draft.part]
    if draft.part and draft.order_by:
        draft.order_by = f"share({draft.order_by})"
    phrase.take(SHARES + "|contribute")


def _in_whole(scene: Scene, item: Item, word: Item) -> bool:
    phrase = scene.phrase
    opener = next(iter(phrase.items))
    if opener.has("of|whole_of") and item.start < word.start and not any("comma" in other for other in phrase.between(opener, item)):
        return True  # "Of the orders that have shipped, what share ..."
    if "whole_of" in phrase.before(item, "field|row|with|verb|amount|of|period|in" if item.start < word.start else "") or "inside" in phrase.after(item, "field|row|of|amount|period"):
        return True
    if "occupy" in word:
        return item.start > word.start
    between = phrase.between(word, item)
    if item.start > word.start:  # "what share of West revenue came from ..."
        opened = bool(between) and any("of" in other for other in between[:2])
        owner = any(other.has("amount|field|row") for other in between)
        return opened and not any(other.has("verb|contribute|comma|from|stop") and "with" not in other or other.has("verb") and owner and other.text.lower() not in ("have", "has", "had") for other in between) and not (owner and between[-1].text.lower() in ("have", "has", "had", "with"))
    # "In the West, what share ..."
    return phrase.before(item, "field|row|period").has("in|of") and any("comma" in other for other in phrase.between(item, word))


def _is_part(scene: Scene, item: Item, word: Item) -> bool:
    """With groups too, "share of sales that is online" is clear, and "online share by region" nearly so."""
    return item.start > word.start or "occupy" in word or scene.phrase.after(item, "of|amount|field|row") is word and item.text.isascii()
