"""An index of the visible values of text fields: by exact name, by word and by typo."""

import json
import sqlite3
import string
import threading
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain
from typing import TypeVar

from .text import fold, words

Match = tuple[str, str]  # a field, and its value
K = TypeVar("K", int, str)

NEAR_ENOUGH = 60  # of 100

# A field's entries have consecutive ids, most frequent first. Its listing has one line of words for each of them,
# because one long string is searched many times quicker than a million rows.
SCHEMA = """
PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
CREATE TABLE entry (id INTEGER PRIMARY KEY, key TEXT, field TEXT, value TEXT);
CREATE TABLE listing (field TEXT, first INTEGER, whole INTEGER, lines TEXT);
"""


def write_index(
    connection: sqlite3.Connection, fields: Iterable[tuple[str, Sequence[str], Mapping[str, Sequence[str]], bool]]
) -> None:
    """Each field comes with its values, their aliases, and whether those are all of its values."""
    connection.executescript(SCHEMA)
    first = 1
    for field, values, aliases, whole in fields:
        others = [(alias, value) for value in values if value in aliases for alias in aliases[value]]
        lines = [" ".join(words(name)) for name in chain(values, (alias for alias, _ in others))]
        named = zip(lines, chain(values, (value for _, value in others)), strict=True)
        connection.executemany(
            "INSERT INTO entry VALUES (NULL, ?, ?, ?)", ((line.replace(" ", ""), field, value) for line, value in named)
        )
        listing = " " + " \n ".join(lines) + " " if lines else ""
        connection.execute("INSERT INTO listing VALUES (?, ?, ?, ?)", (field, first, whole, listing))
        first += len(lines)
    connection.execute("CREATE INDEX by_key ON entry (key)")
    connection.commit()


class Lookup:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._lock = threading.Lock()
        self._keys: dict[str, list[str]] = {}
        self.partial = [field for (field,) in connection.execute("SELECT field FROM listing WHERE NOT whole")]

    def find(self, texts: Iterable[str]) -> dict[str, list[Match]]:
        keys = {text: key for text in texts if (key := fold(text))}
        found: dict[str, dict[Match, None]] = {}
        for key, field, value in self._entries("key", list(set(keys.values()))):
            found.setdefault(key, {})[field, value] = None
        return {text: list(found[key]) for text, key in keys.items() if key in found}

    def containing(self, word: str, fields: Collection[str], limit: int) -> list[Match]:
        needle = " ".join(words(word))
        if not needle:
            return []
        if not any("\u3400" <= char <= "\u9fff" for char in needle):  # Chinese has no spaces between words
            needle = f" {needle} "
        ids: list[int] = []
        for first, lines in (listing for name, listing in self._listings.items() if name in fields):
            line, start = first, 0
            while len(ids) < limit and (at := lines.find(needle, start)) >= 0:
                line += lines.count("\n", start, at)
                ids.append(line)
                if (start := lines.find("\n", at)) < 0:
                    break
        return list(dict.fromkeys((field, value) for _, field, value in self._entries("id", ids)))

    def one_off(self, text: str, fields: Collection[str]) -> list[Match]:
        """Looks up each spelling that is one slip away, which takes no longer among a million values than among ten."""
        key = fold(text)
        cuts = [(key[:at], key[at:]) for at in range(len(key) + 1)]
        keys = {start + rest[1::-1] + rest[2:] for start, rest in cuts}
        for char in ("", *string.ascii_lowercase):
            keys.update(start + char + rest[dropped:] for start, rest in cuts for dropped in (0, 1))
        entries = self._entries("key", list(keys - {key, ""}))
        return list(dict.fromkeys((field, value) for _, field, value in entries if field in fields))

    def near(self, text: str, fields: Collection[str], limit: int) -> list[tuple[str, str, float]]:
        from rapidfuzz import fuzz, process

        key = fold(text)
        scores: dict[int, float] = {}
        for name, (first, lines) in self._listings.items():
            if key and name in fields:
                if name not in self._keys:
                    self._keys[name] = lines.replace(" ", "").split("\n")
                # Twice the limit leaves room for a value that is also near under an alias.
                best = process.extract(
                    key, self._keys[name], scorer=fuzz.ratio, limit=2 * limit, score_cutoff=NEAR_ENOUGH
                )
                scores |= {first + position: score for _, score, position in best}
        matches: dict[Match, float] = {}
        for id_, name, value in sorted(self._entries("id", list(scores)), key=lambda entry: -scores[entry[0]]):
            matches.setdefault((name, value), scores[id_])
        return [(name, value, score) for (name, value), score in matches.items()][:limit]

    def close(self) -> None:
        self._connection.close()

    @cached_property
    def _listings(self) -> dict[str, tuple[int, str]]:
        with self._lock:
            rows = self._connection.execute("SELECT field, first, lines FROM listing WHERE lines <> ''").fetchall()
        return {field: (first, lines) for field, first, lines in rows}

    def _entries(self, column: str, wanted: Sequence[K]) -> list[tuple[K, str, str]]:
        query = (
            f"SELECT {column}, field, value FROM entry WHERE {column} IN (SELECT value FROM json_each(?)) ORDER BY id"
        )
        with self._lock:
            return self._connection.execute(query, (json.dumps(wanted),)).fetchall()
