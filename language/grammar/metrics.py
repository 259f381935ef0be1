"""Decides what is measured, also where the question leaves it unsaid."""

from .counts import NOUN
from .draft import Draft
from .phrase import NOTHING, Item, Unclear
from .scene import MARKER, RANK, SALE, Measure, Scene


def read_extremes(scene: Scene) -> None:
    """ "The highest price", with nothing to rank, is a maximum."""
    phrase = scene.phrase
    subjects = [item for item in phrase.find("field|unit|cycle") if not phrase.before(item).has(MARKER)]
    if subjects or phrase.find(
        "grain|who|when|where|reversed|implies|number|ordinal|rise|fall|change|listed|which|hint=selling"
    ):
        return
    for word in phrase.find("most|least"):
        target = phrase.after(word, "distinct|filter|period|of|row")
        if "with" in phrase.before(word):
            continue  # something has the highest, and it is that which is asked for
        if target.has("amount&-counted") and target["amount"].formula.isidentifier():
            target.senses = Measure(f"{'max' if 'most' in word else 'min'}({target['amount'].formula})").senses
            phrase.remove(word)


def read_metrics(scene: Scene, draft: Draft, inherited: list[Measure] | None) -> None:
    phrase = scene.phrase
    amounts = phrase.find("amount&-implied") + phrase.find("implied")
    key = _ranked_amount(scene) if phrase.find(f"{RANK}|sort") else NOTHING
    draft.metrics = [item["amount"] for item in ([key] if key else []) + amounts]
    if phrase.find("hint=price") and not key:  # "the cheapest product"
        if scene.names.concept_of(draft.subject or "") in ("shipper", "rep", "customer"):
            raise Unclear("I cannot tell which price is meant.")
        draft.metrics.insert(0, scene.standard("price", "list_price"))
    best_selling = any(phrase.after(word).has("hint=selling") for word in phrase.find(f"{RANK}&-han"))
    if draft.metrics and best_selling and not key:  # "the average rating of the top-selling city"
        draft.metrics.insert(0, scene.standard("revenue"))
    if phrase.find("physical") and draft.metrics and draft.metrics[0].concept in ("revenue", "average_order_value"):
        raise Unclear(f'I cannot tell which column "{phrase.first("physical").text}" is about.')
    if not draft.metrics and (measure := _unsaid(scene, draft, fragment=inherited is not None)):
        draft.metrics = [measure]
    draft.metrics = draft.metrics or list(inherited or ())
    if (
        phrase.find("how_much&-han")
        and phrase.find("and")
        and phrase.find("hint=selling")
        and len(phrase.find("how_much|counted")) > 1
    ):
        draft.metrics.insert(0, scene.standard("revenue"))  # "how much did we sell, and how many orders"
    if draft.metrics:
        phrase.take("traffic&-most&-least")


def _ranked_amount(scene: Scene) -> Item:
    """Of several metrics, the one after "by", or else the one beside "highest"."""
    phrase = scene.phrase
    amounts = phrase.find("reversed") or phrase.find("amount")
    after_by = [item for item in amounts if "by" in phrase.before(item, "total|period|filter|of|hint|in|sale")]
    beside = [
        item
        for item in amounts
        if phrase.before(item, "total|period|filter|of").has("most|least")
        or phrase.after(item, "of|verb").has("most&han|least&han|top&han")
    ]
    return next(iter(phrase.find("reversed") + after_by + beside), NOTHING)


def _unsaid(scene: Scene, draft: Draft, fragment: bool) -> Measure | None:
    """None leaves the question a list of its subject."""
    phrase = scene.phrase
    ranked, share = phrase.find(f"{RANK}|sort"), phrase.find("share|percent|occupy")
    for hint in ("cost", "units", "revenue"):
        if phrase.find(f"hint={hint}"):
            return scene.units() if hint == "units" else scene.standard(hint)
    if draft.subject and phrase.find("threshold|history") and not ranked:
        return None
    fast = phrase.find("relative&most|relative&least") if not (draft.compare or phrase.find("hint=selling")) else []
    if words := fast or phrase.find("physical"):
        raise Unclear(f'I cannot tell which column "{words[0].text}" is about.')
    if draft.subject == scene.named("order") and draft.subject:  # "the largest order"
        return scene.standard("revenue") if ranked else None
    counted = f"{SALE}|concept=customer&-actor|concept=product" if not share else NOUN
    nouns = [
        item
        for item in phrase.find(counted)
        if (item.has(NOUN) and "filler" not in item) or ("plural" in item and item.has(NOUN))
    ]
    if not share:  # nor are they in "losses on lines with a discount"
        nouns = [
            noun
            for noun in nouns
            if "in" not in phrase.before(noun) and (noun.has(SALE) or draft.groups or draft.period)
        ]
    if ranked:  # in "which plan earns the most, paid orders only", the orders are not counted
        nouns = [noun for noun in nouns if "comma" not in phrase.before(noun, "filter")]
    nouns = [noun for noun in nouns if "plural" in noun or "han" in noun or "verb" not in phrase.before(noun)]
    if nouns and (share or not phrase.find("how_much&-han" if nouns[0].has(SALE) else "actor|hint|how_much")):
        phrase.remove(nouns[0])
        return scene.count(nouns[0])
    if phrase.find("traffic|rate|filter&plural&about=status"):
        return scene.sales()
    if (
        phrase.find("hint=selling")
        and scene.named("units")
        and not phrase.find("how_much")
        and (ranked or not draft.subject)
    ):
        # "Best-selling" is by money or by units, and "chairs sold" are units.
        sold = not ranked and phrase.before(phrase.first("hint=selling")).has("filter")
        return scene.standard("units" if sold or not scene.choices.perhaps("revenue") else "revenue")
    if fragment or (draft.subject and not (ranked or share or draft.compare)):
        return None
    if words := phrase.find("threshold|dated&plural"):
        raise Unclear(f'I cannot tell which figure is wanted for "{words[0].text}".')
    if phrase.find("many") and not phrase.find("verb|actor|hint|earning"):
        raise Unclear(f'I cannot tell what "{phrase.first("many").text}" counts.')
    return scene.standard("revenue")
