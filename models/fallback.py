"""Several models, tried in order."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ..errors import ServiceError
from .model import Model, Prompt, Reply


class Fallbacks:
    trusted = True

    def __init__(self, models: Sequence[Model]) -> None:
        self._models = models

    def complete(self, prompt: Prompt) -> Reply:
        started = time.monotonic()
        errors: list[ServiceError] = []
        for model in self._models:
            time_left = None if prompt.timeout is None else prompt.timeout - (time.monotonic() - started)
            if errors and time_left is not None and time_left <= 0:
                raise errors[0]
            try:
                return model.complete(replace(prompt, timeout=time_left))
            except ServiceError as error:
                errors.append(error)
        raise ServiceError(f"{errors[0]} The fallback models failed too.")

    def llm_config(self) -> dict[str, Any]:
        configs = [model.llm_config() for model in self._models]
        return configs[0] | {"config_list": [entry for config in configs for entry in config["config_list"]]}
