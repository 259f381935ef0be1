"""The model of each role. A batch shares one pool, and so its connections, its breakers and its loaded weights."""

from typing import Self

from ..errors import InputError
from ..settings import Settings
from .embedded import EmbeddedModel
from .endpoint import Endpoint
from .fallback import Fallbacks
from .model import Model
from .server import ServerModel
from .weights import ensure_model

ROLES = ("planner", "executor", "writer", "reviewer")
EMBEDDED, NONE = "embedded", "none"


class Models:
    """Making one contacts no server and loads nothing."""

    def __init__(self, settings: Settings, progress: bool = False) -> None:
        self._settings = settings
        self._progress = progress
        self.names = {role: getattr(settings, f"{role}_model") or settings.model for role in ROLES}
        self._embedded = EmbeddedModel(settings, progress)
        self._endpoint: Endpoint | None = None
        self._servers: dict[str, ServerModel] = {}
        if served := {settings.model, *self.names.values()} - {EMBEDDED, NONE}:
            if {EMBEDDED, NONE} & set(settings.fallback_models):
                raise InputError("ASKSALES_FALLBACK_MODELS can name only models on the server.")
            self._endpoint = Endpoint(settings)
            for name in sorted({*served, *settings.fallback_models}):
                self._servers[name] = ServerModel(name, self._endpoint, settings)
            self._check_prices()

    @property
    def on_server(self) -> bool:
        return self._endpoint is not None

    def for_role(self, role: str) -> Model | None:
        """None with `--model none`. Anyone who is not one of the four roles gets the main model."""
        name = self.names.get(role, self._settings.model)
        if name == EMBEDDED:
            return self._embedded
        if name == NONE:
            return None
        chain = [self._servers[each] for each in dict.fromkeys([name, *self._settings.fallback_models])]
        return Fallbacks(chain) if len(chain) > 1 else chain[0]

    def fetch(self) -> None:
        """Downloads the embedded model if a role needs it, so that the wait counts against no question's time."""
        if EMBEDDED in self.names.values():
            ensure_model(self._settings, self._progress)

    def warm_up(self) -> None:
        """Starts to load the embedded model in the background, if a role uses it."""
        if EMBEDDED in self.names.values():
            self._embedded.warm_up()

    def close(self) -> None:
        self._embedded.close()
        if self._endpoint:
            self._endpoint.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _check_prices(self) -> None:
        """A limit on money that cannot be counted would never stop anything."""
        settings = self._settings
        both = "ASKSALES_PROMPT_PRICE and ASKSALES_COMPLETION_PRICE, in US dollars per million tokens"
        if (settings.prompt_price is None) != (settings.completion_price is None):
            raise InputError(f"Set both {both}.")
        if settings.max_cost or settings.max_batch_cost:
            for name, model in self._servers.items():
                if model.cost(1, 1) is None:
                    raise InputError(f"A limit on cost needs the price of {name}, which is unknown. Set {both}.")
