"""Rules that settle which field a name or a value stands for, from the words beside it."""

from ..data.text import fold
from .names import ENTITIES
from .phrase import NOTHING, Item
from .scene import Scene
from .words import Senses, value_names

# Before a name, these show that it is meant as a field.
MARKS = "by|per|each|which|count|distinct|top|across"


def read_mentions(scene: Scene) -> None:
    phrase, fields = scene.phrase, scene.catalog.field_by_name

    def owned(owner: Item, names: list[str]) -> list[str]:
        """Those of the names that belong to the owner, by their table or by their header."""
        owners = [fields[name] for name in owner["field"]]
        tables = {field.table for field in owners if field.concept in ENTITIES} - {scene.catalog.fact}
        by_header = [name for name in names if any(field.name in name for field in owners)]
        return by_header or [name for name in names if fields[name].table in tables]

    def compound(owner: Item, of: Item, head: Item) -> Senses | None:
        """ "Customer country" is one field; "region segment" are two."""
        if not phrase.touching(owner, head if of is NOTHING else of) or of.text.lower() == "of":
            return None
        concept, names = scene.concept(owner), list(head["field"])
        if set(owner["field"]) & set(names) and of is NOTHING:
            return head.senses | {"field": tuple(set(owner["field"]) & set(names))}
        if concept not in ENTITIES or scene.concept(head) in ENTITIES or scene.is_sale(head):
            return None
        if concept not in ("order", "product", "customer") and not owned(owner, names) and not head.text.isascii():
            return None
        return head.senses | {"field": tuple(owned(owner, names) or names)}

    def key(name: Item, word: Item) -> Senses | None:
        keys = tuple(fields[field].key or field for field in name["field"])
        return {"field": keys} if phrase.touching(name, word) and not phrase.after(word).has("of") else None

    def destination(_: Item, name: Item) -> Senses | None:
        names = [field for field in name["field"] if "ship" in field or "deliver" in field]
        return name.senses | {"field": tuple(names)} if names else None

    def labelled(value: Item, name: Item) -> Senses | None:
        """ "The West region" says no more than "West", but says which West."""
        matches = tuple(match for match in value["value"] if match[0] in name["field"])
        asked = name.start < value.start and phrase.before(name).has("by|per|each|which")
        return {"value": matches, "labelled": True} if matches and not asked else None

    def numbered(name: Item, _: Item, number: Item) -> Senses | None:
        """ "Store 12"."""
        if "plural" in name or "year" in number or not number.text.isdigit() or phrase.before(name).has(MARKS + "|most|least"):
            return None
        coded = [field for field in (fields[name].key or name for name in name["field"]) if fields[field].type == "number"]
        return {"value": tuple((field, int(number.text)) for field in coded), "labelled": True} if coded else None

    phrase.rewrite("field label", lambda name, _: name.senses)
    phrase.rewrite("field id", key)
    phrase.rewrite("destination field", destination)
    phrase.rewrite("field of? field", compound)
    phrase.rewrite("value field", lambda value, name: labelled(value, name) if phrase.touching(value, name) else None)
    phrase.rewrite("value that field", lambda value, _, name: None if name.text.isascii() else labelled(value, name))
    phrase.rewrite("field of|verb|gloss|label|comma? value", lambda name, joint, value: None if joint.text == "," else labelled(value, name))
    phrase.rewrite("field id|count? number", numbered)
    for item in phrase.find("value"):
        owner = phrase.after(item) if "field" in phrase.after(item) else phrase.before(item, "in|with|verb")
        if "field" in owner and (names := owned(owner, [name for name, _ in item["value"]])):
            item.senses["value"] = tuple(match for match in item["value"] if match[0] in names)
    for item in phrase.find("field"):
        _read_flag(scene, item)


def _read_flag(scene: Scene, item: Item) -> None:
    """A yes-or-no field, named without "by", picks the rows where it is yes: "discontinued products"."""
    if len(item["field"]) > 1 or scene.phrase.before(item).has("by|per|each"):
        return
    field = scene.catalog.field_by_name[item["field"][0]]
    if field.type == "boolean":
        item.senses = {"value": ((field.name, True),), "labelled": True}
    elif field.kind == "dimension" and field.concept in (None, "status") and scene.view.distinct(field) == 2:
        values = {fold(str(value)): value for value in scene.view.values(field, 2)}
        yes = [value for key, value in values.items() if key in value_names("true")]
        if yes and any(key in value_names("false") for key in values):
            item.senses = {"value": ((field.name, yes[0]),), "labelled": True}
