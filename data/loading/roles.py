"""What a record looks like in one table, and SQL for the rows that don't look like one."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from .columns import kind_of
from .groups import Group
from .sql import literal
from .survey import Survey
from .vocabulary import TOTAL_WITHIN, names_identifier

_KINDS = {"BIGINT": "number", "DOUBLE": "number", "BOOLEAN": "boolean", "DATE": "date", "TIMESTAMP": "date"}


@dataclass(frozen=True)
class Roles:
    amounts: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)  # what most records have besides amounts: a date, an id, names
    dates: list[str] = field(default_factory=list)
    texts: list[str] = field(default_factory=list)  # where a word is in place


def find_roles(group: Group, sample: Mapping[str, Survey]) -> Roles:
    most = max((found.values + found.absent for found in sample.values()), default=0)
    roles = Roles()
    for key, header in group.headers.items():
        found = sample.get(key)
        kind = kind_of(header, found) if found else _KINDS[group.types[key]]
        # The word "Total" may be all that keeps a short column from being numbers.
        numeric = kind == "number" or bool(found and found.numbers * 2 > found.values)
        if numeric and kind != "date" and not names_identifier(header):
            roles.amounts.append(key)
        elif not found or (found.values + found.absent) * 2 >= max(most, 1):
            roles.labels.append(key)
        if kind == "date":
            roles.dates.append(key)
        elif kind == "text" and not numeric:
            roles.texts.append(key)
    return roles


def suspect(roles: Roles, text_keys: list[str]) -> str:
    """A row that says "Total" or lacks its labels. One that has three labels or more, and lacks none, is a record."""
    count = len(roles.labels)
    blanks = " + ".join(["0", *(f"({key} IS NULL)::INT" for key in roles.labels[:100])])
    worded = f"regexp_matches(concat_ws(' ', '', {', '.join(text_keys or ['NULL'])}), {literal(TOTAL_WITHIN)})"
    return f"CASE WHEN {count} >= 3 AND {blanks} = 0 THEN false ELSE {blanks} >= {max(count - 1, 1)} OR {worded} END"


def repeats_header(text_headers: Mapping[str, str]) -> str:
    named = [(key, header) for key, header in text_headers.items() if header][:4]
    same = [f"lower(tidy({key})) = lower({literal(header)})" for key, header in named]
    return f"CASE WHEN {same[0]} THEN {' AND '.join(same)} END" if len(same) > 1 else "false"
