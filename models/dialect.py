"""Builds the request that one model accepts.

Names cannot tell which parameters a model takes, since gateways and Azure rename models. The first refusal does.
"""

import re
from typing import Any

from .model import Prompt

# What some models refuse and the team can do without. Reasoning models want max_completion_tokens for max_tokens.
OPTIONAL = ("max_tokens", "temperature", "stop", "tool_choice")
THINKING_TOKENS = 8000  # thinking counts against the reply's limit


class Dialect:
    def __init__(self, model: str) -> None:
        self._model = model
        self._refused: frozenset[str] = frozenset()
        self.thinks = False

    def request(self, prompt: Prompt) -> dict[str, Any]:
        refused = self._refused
        limit = "max_completion_tokens" if "max_tokens" in refused else "max_tokens"
        request: dict[str, Any] = {
            "model": self._model,
            "messages": list(prompt.messages),
            "temperature": prompt.temperature,
            limit: prompt.max_tokens + (THINKING_TOKENS if self.thinks else 0),
        }
        if prompt.tools:
            request["tools"] = [{"type": "function", "function": tool} for tool in prompt.tools]
            if prompt.must_call:
                request["tool_choice"] = "required"
        if prompt.stop:
            request["stop"] = list(prompt.stop)
        return {name: value for name, value in request.items() if name not in refused}

    def learn(self, request: dict[str, Any], refusal: str) -> bool:
        """True if the refusal names a parameter of the request that later ones will leave out."""
        if not re.search(r"support|allow|require", refusal, re.IGNORECASE):
            return False
        named = {name for name in OPTIONAL if name in request and re.search(rf"\b{name}\b", refusal)}
        self._refused |= named
        self.thinks |= "max_tokens" in named or "thinking" in refusal.lower()
        return bool(named)
