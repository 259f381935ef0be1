"""Writes a run as JSON Lines: a header, each message as it is sent, and an ending. `docs/log.md` has the format."""

import json
import os
import secrets
from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from ..errors import InputError
from .turn import plain

FORMAT_VERSION = 1
SHORTEST_SECRET = 8  # a local server's key may be a word such as "none", which data can hold too


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Log:
    def __init__(self, folder: Path, header: Mapping[str, Any], hidden: Iterable[str] = ()) -> None:
        """Starts a new run's file. No line will hold any of the `hidden` texts."""
        self.run = f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{secrets.token_hex(4)}"
        self.path = folder / f"{self.run}.jsonl"
        self._hidden = [json.dumps(text, ensure_ascii=False)[1:-1] for text in hidden if len(text) >= SHORTEST_SECRET]
        self.write({"type": "header", "format": FORMAT_VERSION, "run": self.run, "time": now(), **header})

    def write(self, line: Mapping[str, Any]) -> None:
        text = json.dumps(line, ensure_ascii=False, default=plain)
        for secret in self._hidden:
            text = text.replace(secret, "***")
        try:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with open(self.path, "a", encoding="utf-8", errors="replace", opener=_for_owner) as file:
                file.write(text + "\n")
        except OSError as error:
            raise InputError(
                f"Cannot write a log in {self.path.parent}: {error.strerror}. Set ASKSALES_LOG_DIR to another folder."
            ) from None


def _for_owner(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
