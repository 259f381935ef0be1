"""Makes sure that every word of a question has had a part in its query."""

from .draft import Draft
from .phrase import Item, Unclear
from .scene import SALE, Scene

# Senses that a rule has read without taking the item, and senses that change nothing where no rule needs them.
READ = "filter|threshold|amount|dated|hint|actor|implies|all|which|what|who|several|together|total|distinct"
IDLE = (
    "filler|soft|across|label|that|back|full|following|whole_of|inside|contribute|gloss|currency|"
    "same|absolute|how_much|too|arrange|aside|earning"
)
PARTY = "concept=customer|concept=product|concept=store"


def check_used(scene: Scene, draft: Draft) -> None:
    for item in scene.phrase:
        if _dangles(scene, draft, item) or not _is_used(scene, draft, item):
            raise Unclear(f'I cannot tell what part "{item.text}" plays in the question.')


def _dangles(scene: Scene, draft: Draft, item: Item) -> bool:
    """A word that is often idle, and here promises something that the query lacks."""
    phrase = scene.phrase
    after = phrase.after(item)
    if "by" in item:  # it must lead to something that was read: "by profit", "by card"
        target = phrase.after(item, "total|all|of|distinct|sale|soft&-field|what|in")
        if "amount" in target and phrase.before(item).has("amount") and not draft.groups:
            return True  # "bookings by number of nights"
        read = target.has("amount|filter|threshold|dated|actor|each|filler&-hint&-field|how_much")
        return bool(target) and not read and not (draft.groups and target.has("label|hint"))
    if item.has("arithmetic=/&-in|arithmetic=*"):
        return "amount" in phrase.before(item, "close") and after.has("amount|hint")
    if "each" in item and phrase.touching(item, after):
        return after.has("amount&-han&-implied&-concept=units")
    if item.has("who&-han&-field") and draft.limit and not phrase.before(item).has("-stop&filler|field|amount|filter"):
        # It asks for a person, and the ranking is of months, or of products in an earlier sentence.
        return bool(draft.grain and not draft.by) or (bool(phrase.before(item)) and not _names_people(scene, draft))
    if item.has("who&han") and draft.limit and not _names_people(scene, draft):
        return True
    if "together" in item and draft.subject and draft.subject == draft.grain:
        return True  # "the best month, both years together"
    if item.has("whole_of&-in&-across"):
        return after.has("amount") and not (draft.part or draft.share)  # "out of stock"
    if not draft.metrics and not draft.filters and draft.subject:  # a plain list
        return item.has("together|hint=selling&-verb")
    if "implies" in item and "amount" not in item:
        return draft.subject is None
    return "running" in item and bool(draft.grain)


def _names_people(scene: Scene, draft: Draft) -> bool:
    return any(scene.names.concept_of(name) in ("customer", "rep") for name in draft.by)


def _is_used(scene: Scene, draft: Draft, item: Item) -> bool:
    phrase = scene.phrase
    if item.has("both&han&-filler"):
        return False
    if item.has("each&-filler|split&-filler|both&-filler"):
        return bool(draft.groups or draft.compare or draft.versus or len(set(draft.metrics)) > 1)
    if item.has(f"by|{READ}|{IDLE}|{SALE}"):
        return True
    if item.has("stretch|destination"):  # "over that period", "shipped to Spain"
        return "destination" in item and phrase.after(item, "in").has("filter|field")
    if "number" in item:  # "in one number", "the two"
        counts = item["number"] == 1 and phrase.touching(item, noun := phrase.after(item)) and noun.has("field|amount")
        return (
            "spelt" in item
            and not counts
            and item["number"] in (1, *(len(condition.values) for condition in draft.filters))
        )
    # A noun that only says whose sales they are: "to corporate customers", "customers in Ohio", "our shops".
    beside = (phrase.before(item, "of|in"), phrase.after(item, "in|with|verb|actor|of|soft"))
    asked = phrase.before(item).has("and|back|that&-han") or ("goods" in item and phrase.before(item).has("in&-from"))
    is_party = item.has(PARTY) and not (draft.part or asked) and bool(draft.metrics)
    return "field" in item and (is_party or any(other.has("filter|threshold") for other in beside))
