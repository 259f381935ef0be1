"""Puts a result's reading and notes in the question's language, from `words/<language>.results.yaml`.

Each entry pairs an English text with its translation. A text that fits no entry stays as it is.
"""

import re
from dataclasses import replace
from functools import cache

import yaml

from ..data.catalog import Catalog
from ..tools.evidence import Result
from .words import FOLDER, words_for

_OPERAND = r"\(*[\w.]+(?:\([^\[\]·]*?\))?\)*"
_FORMULA = rf"{_OPERAND}(?: ?[-+*/×] ?{_OPERAND})*"
_ITEM = rf"(?:average |fiscal )?{_FORMULA}"
_DATE = r"\d{4}-\d\d-\d\d"
# What a slot such as {name} or {name2} takes.
SLOTS = {
    "name": _FORMULA,
    "names": rf"{_ITEM}(?:(?:, | and ){_ITEM})*",
    "date": _DATE,
    "span": rf"(?:from |up to |{_DATE} to )?{_DATE}|all dates|the (?:first|last) \w+",
    "n": r"\S*\d\S*",
    "text": ".+?",  # from the data, and kept as it is
    "values": ".+?",  # of a filter
    "part": ".+?",  # translated in its turn
    "parts": ".+?",  # of a query inside a filter
    "reading": ".+?",
}
SLOT = re.compile(r"\{([a-z]+)(\d?)\}")
Entries = list[tuple[re.Pattern[str], str]]


def translated(result: Result, catalog: Catalog, language: str) -> Result:
    if not _book(language):
        return result
    translator = _Translator(catalog, language)
    return replace(
        result,
        reading=translator.reading(result.reading),
        notes=tuple(translator.entry(note, "notes") for note in result.notes),
        sections={title: translated(part, catalog, language) for title, part in result.sections.items()},
    )


def translated_reading(text: str, catalog: Catalog, language: str) -> str:
    return _Translator(catalog, language).reading(text) if _book(language) else text


def translated_refusal(text: str, catalog: Catalog, language: str) -> str:
    return _Translator(catalog, language).entry(text, "refusals") if _book(language) else text


class _Translator:
    def __init__(self, catalog: Catalog, language: str) -> None:
        self.catalog, self.language, self.words = catalog, language, _book(language)["words"]

    def reading(self, text: str) -> str:
        return " · ".join(self.entry(part, "readings") for part in re.split(r" · (?![^\[]*\])", text))

    def entry(self, text: str, section: str) -> str:
        for pattern, translation in _entries(self.language, section):
            if found := pattern.fullmatch(text):
                slots = found.groupdict().items()
                return translation.format_map({slot: self._fill(slot, value, section) for slot, value in slots})
        return text

    def _fill(self, slot: str, text: str, section: str) -> str:
        match slot.rstrip("0123456789"):
            case "name":
                return re.sub(r"\b[^\W\d]\w*\b(?!\()", lambda word: self._label(word[0]), text)
            case "names":
                items = re.split(r"(?:, | and )(?![^(]*\))", text)
                return self.words["and"].join(self.entry(item, "names") for item in items)
            case "values":
                return re.sub(" (or|nor|and) ", lambda word: self.words[word[1]], text)
            case "parts":
                return self.words["and"].join(self.entry(part, "readings") for part in text.split(", "))
            case "part":
                return self.entry(text, section)
            case "span":
                return self.entry(text, "readings")
            case "reading":
                return self.reading(text)
        return text

    def _label(self, name: str) -> str:
        known = name in self.catalog.metric_by_name or name in self.catalog.field_by_name
        return words_for(self.language).label(name, self.catalog) if known else self.words.get(name, name)


@cache
def _book(language: str) -> dict[str, dict[str, str]]:
    path = FOLDER / f"{language}.results.yaml"
    return dict(yaml.load(path.read_bytes(), yaml.CSafeLoader)) if path.exists() else {}


@cache
def _entries(language: str, section: str) -> Entries:
    def pattern(english: str) -> re.Pattern[str]:
        escaped = re.escape(english).replace(r"\{", "{").replace(r"\}", "}")
        return re.compile(SLOT.sub(lambda slot: f"(?P<{slot[1]}{slot[2]}>{SLOTS[slot[1]]})", escaped))

    return [(pattern(english), translation) for english, translation in _book(language)[section].items()]
