"""The model that runs on the user's own machine."""

import threading
import time
from dataclasses import replace
from typing import Any

from ..settings import Settings
from .completion import read_completion
from .constraints import constrained_request, interpreted
from .engine import Engine
from .model import Prompt, Reply
from .prefixes import Prefixes
from .weights import ensure_model, model_path

SPEAKER_TOKENS = 12  # enough for a role's name; left alone, the model goes on for minutes


class EmbeddedModel:
    """Every message of a prompt but the last should be fixed: those are read once, and kept between processes."""

    trusted = False

    def __init__(self, settings: Settings, progress: bool) -> None:
        self._settings = settings
        self._progress = progress
        self._path = model_path(settings)
        self._running: tuple[Engine, Prefixes] | None = None
        self._turn = threading.Lock()  # one reply already uses every core

    def warm_up(self) -> None:
        """Never waits, and so never downloads."""
        if self._path.is_file() and self._turn.acquire(blocking=False):
            try:
                self._start()
            finally:
                self._turn.release()

    def complete(self, prompt: Prompt) -> Reply:
        request = constrained_request(prompt)
        request["model"] = self._path.stem
        with self._turn:
            engine, prefixes = self._start()
            started = time.monotonic()
            prefixes.load(request["messages"][:-1], prompt.timeout)
            reply = read_completion(engine.post("/v1/chat/completions", request, prompt.timeout), request)
        return replace(interpreted(prompt, reply), cost=0.0, seconds=time.monotonic() - started)

    def llm_config(self) -> dict[str, Any]:
        with self._turn:
            engine, _ = self._start()
            server = {"base_url": f"{engine.url}/v1", "api_key": engine.key, "http_client": engine.client}
        return {
            "config_list": [{"model": self._path.stem, "price": [0, 0], **server}],
            "cache_seed": None,
            "timeout": self._settings.max_seconds,
            "max_retries": 0,
            "temperature": 0,
            "max_tokens": SPEAKER_TOKENS,
        }

    def close(self) -> None:
        if self._running:
            self._running[0].close()
            self._running = None

    def _start(self) -> tuple[Engine, Prefixes]:
        if self._running and self._running[0].running:
            return self._running
        self.close()
        ensure_model(self._settings, self._progress)
        folder = self._settings.cache_dir / "prefixes"
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        engine = Engine(self._path, folder)
        self._running = engine, Prefixes(engine, self._path, folder)
        return self._running
