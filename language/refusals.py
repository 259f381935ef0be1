"""What a question asks for that the data or the product does not have."""

from typing import get_args

from ..data.catalog import Concept
from .phrase import Item
from .scene import Scene
from .words import INERT, words_for

LACKING = (*get_args(Concept), "advertising")


def is_inert(item: Item) -> bool:
    return not set(item.senses) - INERT


def unknown_words(scene: Scene) -> list[Item]:
    fitted = bool(scene.phrase.find("relation"))
    return [
        item
        for item in scene.phrase
        if is_inert(item) and not (fitted and "code" in item) and not _carries_value(scene, item)
    ]


def _carries_value(scene: Scene, item: Item) -> bool:
    """ "Sales to government customers" needs no column of customers."""
    nouns = set(item.get("noun") or ())
    return bool(nouns & {"customer", "product", "order", "category", "channel", "region"}) and "filter" in scene.phrase.before(item) and not scene.phrase.find("count|top|most|least|several")


def refusal(scene: Scene, unknown: list[Item]) -> str | None:
    if _asks_to_write(scene):
        return "I only read the data, and cannot change it or act on it."
    for item in unknown:
        if noun := next((noun for noun in item.get("noun") or () if noun in LACKING), None):
            label = words_for("en").nouns.get(noun, [noun.replace("_", " ")])[0]
            said = "" if label == item.text.lower() else f' ("{item.text}")'
            needs = ", which needs a profit or a cost column" if noun in ("profit", "margin") else ""
            return f"The data has no {label}{said}{needs}."
    return None


def _asks_to_write(scene: Scene) -> bool:
    """The verb opens a sentence, and the sentence is no question about a figure: not "change in sales"."""
    phrase = scene.phrase
    for word in phrase.find("write"):
        if not word.text.isascii():
            return True
        before, after = phrase.before(word, "and"), phrase.after(word)
        opens = not before.text or "stop" in before
        other_use = word.has("rise|fall|change|fewer|except") and (after.has("in|of|from|versus|percent|rate") or phrase.find("period|base|successive") and not phrase.find("fraction"))
        if opens and not other_use:
            return True
    return False
