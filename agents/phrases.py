"""The sentence templates and the prose checker's words, from `language/words/<language>.prose.yaml`."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

from .. import language as languages

FOLDER = Path(languages.__file__).parent / "words"


@dataclass(frozen=True)
class Phrases:
    language: str
    sentences: dict[str, str]
    words: dict[str, list[str]]
    scales: dict[str, float]

    def say(self, name: str, /, **values: object) -> str:
        return self.sentences[name].format(**values)

    def listing(self, items: Sequence[str]) -> str:
        *first, last = items
        return self.say("and", first=self.sentences["comma"].join(first), last=last) if first else last

    def paragraph(self, sentences: Sequence[str]) -> str:
        return self.sentences["space"].join(filter(None, sentences))


@cache
def phrases_for(language: str) -> Phrases:
    """English, for a language that has no such file."""
    path = FOLDER / f"{language}.prose.yaml"
    if not path.exists():
        return phrases_for("en")
    return Phrases(language, **yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


def all_phrases() -> list[Phrases]:
    return [phrases_for(path.name.partition(".")[0]) for path in sorted(FOLDER.glob("*.prose.yaml"))]
