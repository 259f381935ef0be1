"""Brings arguments that have one evident meaning into the shape of a request, which saves a model a second try."""

import json
import re
from contextlib import suppress
from typing import Any

LISTS = ("metrics", "by", "within", "filters", "having", "versus", "part", "values")
OBJECTS = ("period", "compare", "members_of", "inputs")
OPERATORS = {
    "=": "in", "==": "in", "eq": "in", "equals": "in", "is": "in", "!=": "not_in", "<>": "not_in", "ne": "not_in",
    "not in": "not_in", "gt": ">", "gte": ">=", "lt": "<", "lte": "<=",
}  # fmt: skip
DIRECTED = re.compile(r"(.+) (asc|desc)(?:ending)?", re.IGNORECASE)
FILTER_KEYS = {"value": "values", "operator": "op"}


def reshaped(value: Any) -> Any:
    if isinstance(value, list):
        return [reshaped(item) for item in value]
    if not isinstance(value, dict):
        return value
    shaped: dict[str, Any] = {}
    for name, given in value.items():
        key = FILTER_KEYS[name] if "field" in value and FILTER_KEYS.get(name, "field") not in value else name
        item = _argument(key, given)
        if key == "inputs" and isinstance(item, dict):  # its keys are a program's variables, not arguments
            shaped[key] = {variable: reshaped(source) for variable, source in item.items()}
        elif not _is_left_out(key, item := reshaped(item), value):
            shaped[key] = item
    if found := DIRECTED.fullmatch(str(shaped.get("order_by"))):
        shaped |= {"order_by": found[1], "ascending": found[2].lower().startswith("asc")}
    return shaped


def _is_left_out(key: str, value: Any, beside: dict[str, Any]) -> bool:
    """Some models fill in every argument. With no values beside it, an empty `members_of` means "with sales"."""
    if value == {}:
        return key != "period" and (key != "members_of" or bool(beside.get("values")))
    return value in (None, "")


def _argument(key: str, value: Any) -> Any:
    if key in (*LISTS, *OBJECTS) and isinstance(value, str) and value.startswith(("[", "{")):
        with suppress(ValueError, RecursionError):  # JSON inside a string
            value = json.loads(value)
    if key in LISTS and not isinstance(value, list) and value not in (None, "", {}):
        return [value]
    return OPERATORS.get(value.lower(), value.lower()) if key == "op" and isinstance(value, str) else value
