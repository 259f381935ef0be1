"""A user's own terms and saved readings, kept in one YAML file that they may edit."""

import hashlib
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from ..data.catalog import Catalog
from ..errors import CannotAnswer, InputError
from ..language.grounding import Reading
from ..tools.context import Context
from ..tools.evidence import Call
from ..tools.functions import describe_call

HEADER = "# Your terms and saved questions for asksales. You may edit this file; comments are not kept.\n"


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)


class SavedQuestion(Entry):
    question: str
    columns: str  # a digest of the field names: next week's file has the same one, and another company's has not
    calls: list[Call] = Field(min_length=1)


class Contents(Entry):
    version: Literal[1] = 1
    terms: dict[str, str] = {}
    questions: list[SavedQuestion] = []

    def drop(self, text: str, catalog: Catalog) -> bool:
        """Removes the term, and this data's saved question, with that wording. True if there was one."""
        before = len(self.terms) + len(self.questions)
        self.terms = {term: meaning for term, meaning in self.terms.items() if _key(term) != _key(text)}
        self.questions = [item for item in self.questions if not _matches(item, text, catalog)]
        return len(self.terms) + len(self.questions) < before


class Memory:
    def __init__(self, folder: Path) -> None:
        self.path = folder / "memory.yaml"

    def terms(self) -> dict[str, str]:
        return self._read().terms

    def questions(self, catalog: Catalog) -> list[str]:
        return [item.question for item in self._read().questions if item.columns == _digest(catalog)]

    def recall(self, question: str, context: Context) -> Reading | None:
        """The reading saved for this question, as of today; None if there is none, or the data no longer fits it."""
        for item in self._read().questions:
            if _matches(item, question, context.view.catalog):
                try:
                    return Reading(tuple(item.calls), describe_call(item.calls[-1], context))
                except (InputError, CannotAnswer):
                    return None
        return None

    def define(self, term: str, meaning: str, catalog: Catalog) -> None:
        with self._editing() as contents:
            contents.drop(term, catalog)
            contents.terms[term] = meaning

    def save(self, question: str, reading: Reading, catalog: Catalog) -> None:
        with self._editing() as contents:
            contents.questions = [item for item in contents.questions if not _matches(item, question, catalog)]
            contents.questions.append(
                SavedQuestion(question=question, columns=_digest(catalog), calls=list(reading.calls))
            )

    def forget(self, text: str, catalog: Catalog) -> bool:
        with self._editing() as contents:
            return contents.drop(text, catalog)

    def _read(self) -> Contents:
        if not self.path.exists():
            return Contents()
        try:
            stored: Any = yaml.safe_load(self.path.read_bytes()) or {}
            if isinstance(stored, dict):  # a heading whose last entry was deleted
                stored = {name: value for name, value in stored.items() if value is not None}
            return Contents.model_validate(stored)
        except yaml.YAMLError as error:
            problem = " ".join(str(error).split())
        except ValidationError as error:
            first = error.errors()[0]
            problem = f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
        raise InputError(f"Cannot read {self.path} ({problem}). Correct it, or move it away.")

    @contextmanager
    def _editing(self) -> Iterator[Contents]:
        """Two chats may save at once, and a crash must not leave half a file."""
        from filelock import FileLock  # slow to import, and most runs only read

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_suffix(".lock")):
            contents = self._read()
            yield contents
            text = yaml.safe_dump(contents.model_dump(mode="json"), allow_unicode=True, sort_keys=False)
            draft = self.path.with_suffix(".draft")
            draft.touch(mode=0o600)
            draft.write_text(HEADER + text, encoding="utf-8")
            draft.replace(self.path)


def _key(text: str) -> str:
    """Case, spacing and the closing mark make no difference. Other punctuation does: > is not <, nor 1.5 15."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split()).rstrip("?.!。 ")


def _digest(catalog: Catalog) -> str:
    return hashlib.sha256(" ".join(sorted(catalog.field_by_name)).encode()).hexdigest()[:12]


def _matches(item: SavedQuestion, question: str, catalog: Catalog) -> bool:
    return _key(item.question) == _key(question) and item.columns == _digest(catalog)
