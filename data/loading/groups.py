"""Which files and sheets are one table, and what each table is called."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from .inputs import printable
from .layout import clean, unique
from .parts import Part
from .typed import as_text
from .vocabulary import names_amount, names_date, names_identifier, subject, words

COPY = r"\b(?:copy(?: of)?|backup|bak|old|final)\b|副本|备份"


@dataclass
class Group:
    """Its columns are called k0, k1 and so on until the table is written."""

    parts: list[Part]
    name: str = ""

    @cached_property
    def places(self) -> dict[str, dict[int, int]]:
        """By column: its position in each part that has it."""
        found: dict[str, dict[int, int]] = {}
        for number, part in enumerate(self.parts):
            for index, name in enumerate(_match_names(part)):
                found.setdefault(name, {})[number] = index
        return {f"k{index}": places for index, places in enumerate(found.values())}

    @cached_property
    def headers(self) -> dict[str, str]:
        return {key: self.parts[min(places)].headers[places[min(places)]] for key, places in self.places.items()}

    @cached_property
    def types(self) -> dict[str, str]:
        """Where the parts disagree, the column is text, and its type is decided from the values."""
        result = {}
        for key, places in self.places.items():
            types = {self.parts[number].types[index] for number, index in places.items()}
            result[key] = types.pop() if len(types) == 1 else "VARCHAR"
        return result

    @property
    def text_headers(self) -> dict[str, str]:
        return {key: header for key, header in self.headers.items() if self.types[key] == "VARCHAR"}

    @property
    def part_names(self) -> list[str]:
        names = [part.name for part in self.parts]
        return names if len(set(names)) == len(names) else unique(part.label for part in self.parts)

    def rows(self, number: int) -> str:
        """A query for one part's rows, with the columns of the whole group."""
        part = self.parts[number]
        columns = []
        for key, places in self.places.items():
            index = places.get(number)
            value = "NULL" if index is None else f"c{index}"
            if index is not None and part.types[index] != self.types[key]:
                value = as_text(value, part.types[index])
            columns.append(f"({value})::{self.types[key]} AS {key}")
        return f"SELECT {number} AS part, {', '.join(columns)} FROM ({part.rows})"

    def place(self, number: int, row: int) -> str:
        return f"{self.parts[number].label}, row {self.parts[number].first_line + row}"


def group_parts(parts: Sequence[Part]) -> list[Group]:
    members: list[list[Part]] = []
    for part in parts:
        home = next((group for group in members if _alike(group[0], part)), None)
        if home is None:
            members.append([part])
        else:
            home.append(part)
    return [Group(group, name) for group, name in zip(members, unique(map(_name, members)), strict=True)]


def _match_names(part: Part) -> list[str]:
    names = unique(words(header).replace(" ", "") or header for header in part.headers)
    return [name or f"?{index}" for index, name in enumerate(names)]


def _alike(first: Part, second: Part) -> bool:
    """The same columns, or nearly: an export gains a column from one year to the next."""
    # The sheets "2023" of budget.xlsx and of sales.xlsx differ by their workbook.
    apart = first.parent != second.parent
    if len({subject(part.name) or (subject(part.parent) if apart else None) for part in (first, second)}) > 1:
        return False
    ours, theirs = ({name for name in _match_names(part) if not name.startswith("?")} for part in (first, second))
    shared = len(ours & theirs) / max(len(ours), len(theirs), 1)
    if _stem(first.name) == _stem(second.name) and (shared >= 0.6 or ours == theirs):
        return True
    return shared >= 0.8 and (ours <= theirs or theirs <= ours) and not _is_list(first.headers)


def _is_list(headers: Sequence[str]) -> bool:
    """Customers and products may both be just an id and a name."""
    has_facts = any(names_amount(header) or names_date(header) for header in headers)
    return len(headers) <= 4 and not has_facts and any(map(names_identifier, headers))


def _stem(name: str) -> str:
    """A name without its period, or its mark of a copy."""
    months = "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"
    endings = "uary|ruary|ch|il|e|y|ust|t|tember|ober|ember"
    periods = rf"\b(?:(?:{months})(?:{endings})?|q|h|fy)(?![a-z])|\d+[年月日]?"
    return " ".join(re.sub(f"{periods}|{COPY}", " ", words(name)).split())


def _name(parts: Sequence[Part]) -> str:
    if len(parts) == 1:
        return clean(parts[0].name.rsplit("/", 1)[-1]) or "data"
    stems = [_stem(part.name.rsplit("/", 1)[-1]).split() for part in parts]
    common = " ".join(word for word in stems[0] if word != "sheet" and all(word in stem for stem in stems))
    return common or clean(printable(parts[0].parent.rsplit("/", 1)[-1])) or "data"
