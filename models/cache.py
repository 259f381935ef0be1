"""The optional reply cache: one JSON file for each server, model and request."""

import hashlib
import json
import tempfile
from dataclasses import asdict, replace
from pathlib import Path

from pydantic import TypeAdapter

from .model import Prompt, Reply

FORMAT_VERSION = 1
REPLY = TypeAdapter(Reply)


class ReplyCache:
    def __init__(self, cache_dir: Path, url: str, model: str) -> None:
        self._folder = cache_dir / f"replies-v{FORMAT_VERSION}"
        self._scope = [url, model]

    def get(self, prompt: Prompt) -> Reply | None:
        """A reply from the cache spends no tokens and no money."""
        try:
            reply = REPLY.validate_json(self._path(prompt).read_bytes())
        except (OSError, ValueError):
            return None
        return replace(reply, prompt_tokens=0, completion_tokens=0, cost=0.0, seconds=0.0)

    def put(self, prompt: Prompt, reply: Reply) -> None:
        if reply.cut_off or not (reply.content or reply.tool_calls):
            return  # worth asking again
        self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile(dir=self._folder, delete=False) as file:
            file.write(REPLY.dump_json(reply))
        Path(file.name).replace(self._path(prompt))

    def _path(self, prompt: Prompt) -> Path:
        key = json.dumps([self._scope, asdict(replace(prompt, timeout=None))], sort_keys=True)
        return self._folder / f"{hashlib.sha256(key.encode()).hexdigest()}.json"
