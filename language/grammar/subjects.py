"""Finds what a question asks for: the customer of "which customer", the products of "top 5 products"."""

from .draft import Draft
from .phrase import NOTHING, Item, Unclear
from .scene import MARKER, RANK, SALE, Scene

RANKED = f"{RANK}|sort|ordinal|ascending|descending"
# What may stand between "which" or "top" and its noun.
MODIFIERS = "filter|threshold|period|number|hint|implied|all|distinct|label|total|soft|reversed|of|verb"


def named_subject(scene: Scene, bare: list[Item]) -> Item:
    phrase = scene.phrase
    ranked = phrase.find(RANKED)
    for item in bare:
        word = phrase.before(item, f"{MODIFIERS}|{RANKED}")
        passed = phrase.between(word, item)
        # "What were Furniture orders worth" and "what did Lee bill" ask for no list.
        asks_amount = passed.find("verb|implied") and not passed.find(RANKED) and phrase.find("amount|hint")
        is_verb = passed.find("verb") and not ranked and "plural" not in item
        if word.has("which|what") and not asks_amount and not is_verb and not ("filler" in item and passed.items):
            return item
    plain = [item for item in bare if "filler" not in item or phrase.before(item).has(f"{RANKED}|number")]
    for item in plain:
        if phrase.before(item, MODIFIERS).has(RANKED):
            return item
    # Last come the nouns that only carry a value, as "customers" does in "sales to corporate customers".
    plain.sort(
        key=lambda item: (
            "unit" in item and "amount" in phrase.after(item),
            item.has(SALE),
            "filter" in phrase.before(item),
        )
    )
    if not plain or (phrase.find("counted") and not ranked):
        return NOTHING
    if ranked:
        grouped = phrase.find(MARKER) and not phrase.find("amount")
        return NOTHING if plain[0].has(SALE) and grouped else plain[0]
    picked = (
        phrase.find("threshold|history")
        or (phrase.find("who") and not phrase.find("amount"))
        or (phrase.find("rise|fall") and phrase.find("with|possessive&han"))
    )
    listed = (
        phrase.find("which") or not phrase.find("amount&-implied|share|percent|occupy|rate") or phrase.find("rise|fall")
    )
    return plain[0] if picked and listed else NOTHING


def add_unnamed_subject(scene: Scene, draft: Draft, marked: list[Item]) -> None:
    """ "Who", "when", and the product of "what sells best"."""
    phrase = scene.phrase
    ranked = phrase.find(RANK)
    concepts: list[str] = []
    if phrase.find("when") and ranked:
        draft.subject = draft.grain = scene.choices.pick(["month", "day"])
        phrase.take("when")
    elif _asks_who(scene) and (ranked or not phrase.find("counted|summary")):
        signs = [item.get("implies") or item["actor"] for item in phrase.find("implies") + phrase.find("actor")]
        concepts = signs[:1] or ["customer", "rep"]
        if len(concepts) > 1 and not all(map(scene.named, concepts)) and scene.unexplained("dimension"):
            raise Unclear('I cannot tell whom "who" means. Name the column, as in "which customer".')
    elif phrase.find("listed"):
        return
    elif ranked and (implied := phrase.first("implies")):
        concepts = [implied["implies"]]
    elif phrase.find(RANKED) and _ranks_goods(scene):
        concepts = ["product"]
    elif ranked and phrase.find("where") and not marked:
        concepts = ["region", "state", "country", "city", "store"]
    elif ranked and marked:
        raise Unclear("I cannot tell what is to be ranked in each group.")
    if concepts:
        if not (names := [name for concept in concepts if (name := scene.named(concept))]):
            raise Unclear(f"The data names no {' or '.join(concepts)}.")
        draft.subject = scene.choices.pick(names)
        draft.plural = not ranked or bool(phrase.find("implies&plural|filter&plural"))
        draft.group(draft.subject)


def _asks_who(scene: Scene) -> bool:
    """In "guests who came in May", the word asks nothing."""
    return any("han" in word or not scene.phrase.before(word).has("field|counted") for word in scene.phrase.find("who"))


def _ranks_goods(scene: Scene) -> bool:
    """ "What sells best", "sort the pastries by revenue"."""
    phrase = scene.phrase
    sold = phrase.find("hint=selling|actor=customer") and phrase.find("what|which|each")
    return bool(sold or (phrase.find("plural&about=category|plural&about=subcategory") and not phrase.find(MARKER)))


def single_sale(scene: Scene, subject: Item) -> Item:
    """The deal of "which account had our biggest deal", which is ranked in place of the accounts."""
    phrase = scene.phrase
    sales = [phrase.after(word, "filter|period|distinct") for word in phrase.find("most&-many&-han|least&-many&-han")]
    return next(
        (
            sale
            for sale in sales
            if sale is not subject
            and sale.has("sale&-plural|row&-plural")
            and not phrase.after(sale).has("amount|hint")
        ),
        NOTHING,
    )
