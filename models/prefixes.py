"""Keeps the model's state after each role's fixed messages in a file, so that no process reads them twice."""

import hashlib
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from .endpoint import Rejected
from .engine import Engine
from .model import Message

FILES_KEPT = 8  # each takes 0.2 MB a token


class Prefixes:
    """The prefix in the engine's one slot. The caller lets in one thread at a time."""

    def __init__(self, engine: Engine, model: Path, folder: Path) -> None:
        self._engine = engine
        self._folder = folder
        self._weights = [str(model.resolve()), model.stat().st_size, model.stat().st_mtime_ns]
        self._in_slot = ""

    def load(self, prefix: Sequence[Message], seconds: float | None) -> None:
        name = hashlib.sha256(json.dumps([self._weights, prefix]).encode()).hexdigest()[:32]
        if name == self._in_slot:
            return
        self._in_slot = ""
        if prefix and not self._restore(name, seconds):
            # The last message is left empty, so that nothing of a question is saved.
            request = {"messages": [*prefix, {"role": "user", "content": ""}], "max_tokens": 1}
            self._engine.post("/v1/chat/completions", request, seconds)
            with suppress(Rejected, OSError):  # a full disk makes the next start slow, and no more
                self._save(name, seconds)
        self._in_slot = name

    def _restore(self, name: str, seconds: float | None) -> bool:
        """False if the file is missing, damaged, or from a version of llama.cpp with another format."""
        try:
            os.utime(self._folder / name)  # marks it as in use
            self._engine.post("/slots/0?action=restore", {"filename": name}, seconds)
        except (Rejected, OSError):
            return False
        return True

    def _save(self, name: str, seconds: float | None) -> None:
        draft = f"{name}-{os.getpid()}"
        self._engine.post("/slots/0?action=save", {"filename": draft}, seconds)
        (self._folder / draft).replace(self._folder / name)
        for stale in sorted(self._folder.iterdir(), key=lambda path: path.stat().st_mtime)[:-FILES_KEPT]:
            stale.unlink()
