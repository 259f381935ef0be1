"""A model on an OpenAI-compatible server: retries, the circuit breaker, the price and the reply cache."""

import itertools
import math
import random
import time
from dataclasses import replace
from typing import Any

from ..errors import ServiceError
from ..settings import Settings
from .breaker import Breaker
from .cache import ReplyCache
from .dialect import Dialect
from .endpoint import Endpoint, Rejected, Transient
from .model import Prompt, Reply
from .prices import cost

FIRST_PAUSE_SECONDS = 0.5
LONGEST_PAUSE_SECONDS = 120


class ServerModel:
    trusted = True

    def __init__(self, name: str, endpoint: Endpoint, settings: Settings) -> None:
        self._name = name
        self._endpoint = endpoint
        self._settings = settings
        self._dialect = Dialect(name)
        self._breaker = Breaker()
        self._cache = ReplyCache(settings.cache_dir, endpoint.url, name) if settings.reply_cache else None

    def complete(self, prompt: Prompt) -> Reply:
        if self._cache and (cached := self._cache.get(prompt)):
            return cached
        self._breaker.admit()
        started = time.monotonic()
        try:
            reply = self._with_retries(prompt, started + (math.inf if prompt.timeout is None else prompt.timeout))
        except Rejected:
            self._breaker.succeeded()  # one bad question says nothing against the server
            raise
        except ServiceError as error:
            self._breaker.failed(str(error))
            raise
        self._breaker.succeeded()
        reply = replace(
            reply,
            cost=self.cost(reply.prompt_tokens, reply.completion_tokens),
            seconds=time.monotonic() - started,
        )
        if self._cache:
            self._cache.put(prompt, reply)
        return reply

    def cost(self, prompt_tokens: int, completion_tokens: int) -> float | None:
        return cost(self._settings, self._endpoint.url, self._name, prompt_tokens, completion_tokens)

    def llm_config(self) -> dict[str, Any]:
        entry = self._endpoint.config_entry(self._name)
        per_thousand = [self.cost(1000, 0), self.cost(0, 1000)]
        return {
            "config_list": [entry if None in per_thousand else entry | {"price": per_thousand}],
            "cache_seed": None,  # AutoGen's own cache is on by default, and holds pickles
            "timeout": self._settings.model_timeout,
            "max_retries": self._settings.model_retries,
        }

    def _with_retries(self, prompt: Prompt, deadline: float) -> Reply:
        retries = itertools.count()
        while True:
            try:
                return self._attempt(prompt, deadline)
            except Transient as error:
                retry = next(retries)
                # The jitter keeps a batch's workers from all coming back at the same moment.
                backoff = min(FIRST_PAUSE_SECONDS * 2**retry, LONGEST_PAUSE_SECONDS) * random.uniform(0.75, 1)
                pause = max(backoff, error.retry_after)
                time_left = deadline - time.monotonic()
                if retry >= self._settings.model_retries or pause > min(LONGEST_PAUSE_SECONDS, time_left):
                    raise
                time.sleep(pause)

    def _attempt(self, prompt: Prompt, deadline: float) -> Reply:
        """One reply, and any further request that it takes to learn the model's dialect."""
        had_room_to_think = self._dialect.thinks
        request = self._dialect.request(prompt)
        seconds = max(0.001, min(self._settings.model_timeout, deadline - time.monotonic()))
        try:
            reply = self._endpoint.send(request, prompt.role, seconds)
        except Rejected as refusal:
            if not self._dialect.learn(request, str(refusal)):
                raise
            return self._attempt(prompt, deadline)
        spent_on_thought = reply.cut_off and (reply.reasoning or not (reply.content or reply.tool_calls))
        if had_room_to_think or not spent_on_thought:
            return reply
        self._dialect.thinks = True
        second = self._attempt(prompt, deadline)
        return replace(
            second,
            prompt_tokens=reply.prompt_tokens + second.prompt_tokens,
            completion_tokens=reply.completion_tokens + second.completion_tokens,
        )
