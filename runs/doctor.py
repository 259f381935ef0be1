"""Checks the set-up by using it: the data, each model, Docker and the folders. Also says what leaves the machine."""

import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import Literal
from urllib.parse import urlsplit

from ..data.source import open_view
from ..errors import AskSalesError, InputError, ServiceError
from ..models import weights
from ..models.endpoint import OPENAI_URL
from ..models.model import Prompt
from ..models.pool import EMBEDDED, NONE, ROLES, Models
from ..sandbox.engine import check_engine
from ..settings import Settings, variable
from ..tools.functions import FUNCTIONS
from .memory import Memory

# `off` is a part that questions can do without, or that sets itself up on first need.
State = Literal["ok", "off", "failed"]

LOOPBACK = ("localhost", "127.0.0.1", "::1")
PROBE = "Call query_sales with the metric revenue, and no other argument."
# A server gets the real schemas, in case it rejects one. The embedded model is never sent those.
SMALL_FUNCTION = {
    "name": "query_sales",
    "description": "Query the sales data.",
    "parameters": {"type": "object", "properties": {"metric": {"enum": ["revenue", "units"]}}, "required": ["metric"]},
}


@dataclass(frozen=True)
class Check:
    name: str
    state: State
    detail: str  # what was found, or the remedy


def run_checks(data: Sequence[str], settings: Settings, progress: bool = False) -> Iterator[Check]:
    """One failure does not hide the next."""
    yield _attempt("data", partial(_use_data, data, settings, progress))
    for name in _model_names(settings):
        if name == NONE:
            yield Check("model", "off", "none: only questions that code can read are answered. See --model.")
        elif name == EMBEDDED and _must_download(settings):
            size = weights.DOWNLOAD_GB
            yield Check("model", "off", f"embedded: not here yet. The first question downloads it ({size} GB).")
        else:
            yield _attempt("model", partial(_call_function, name, settings))
    yield _attempt("docker", lambda: f"Engine {check_engine()} can run generated code under its limits.", "off")
    yield _attempt("folders", partial(_use_folders, settings))


def what_leaves(data: Sequence[str], settings: Settings) -> list[str]:
    """Everything that would be sent to another machine under these settings."""
    names, sent = _model_names(settings), []
    server = _remote_host(settings.base_url or OPENAI_URL)
    if server and (served := [name for name in names if name not in (EMBEDDED, NONE)]):
        sent.append(
            f"To {server}, for {', '.join(served)}: your key, your questions and terms, the names of fields and "
            "metrics, some of their values, and the first rows of each result."
        )
    if EMBEDDED in names and _must_download(settings):
        sent.append("To Hugging Face, once: the request for the embedded model's files. None of your data.")
    sent += [f"To the database at {host}: your login and read-only SQL." for host in map(_remote_host, data) if host]
    if host := _remote_host(os.environ.get("DOCKER_HOST", "")):
        sent.append(f"To the Docker engine at {host}: generated code, and the rows that it works on.")
    if set(names) - {EMBEDDED, NONE}:  # only a model on a server writes code
        sent.append("To image and package registries, once: requests to build the sandbox. None of your data.")
    return sent


def _attempt(name: str, use: Callable[[], str], otherwise: State = "failed") -> Check:
    try:
        return Check(name, "ok", use())
    except AskSalesError as error:
        return Check(name, otherwise, str(error))


def _use_data(data: Sequence[str], settings: Settings, progress: bool) -> str:
    with closing(open_view(data, settings, progress)) as view:
        catalog = view.catalog
        span = view.date_range(catalog.date) if catalog.date else None
        dates = f"dated {span[0]} to {span[1]}" if span else "no dates, so no question about a period can be answered"
        found = f"{view.name}: {len(catalog.fields)} fields, {len(catalog.metrics)} metrics, {dates}."
        return " ".join([found, *view.notes, *catalog.doubts.values()])


def _model_names(settings: Settings) -> list[str]:
    names = [getattr(settings, f"{role}_model") or settings.model for role in ROLES]
    return list(dict.fromkeys([*names, *(settings.fallback_models if set(names) - {EMBEDDED, NONE} else ())]))


def _must_download(settings: Settings) -> bool:
    return not settings.gguf and not weights.model_path(settings).is_file()


def _call_function(name: str, settings: Settings) -> str:
    """Alone, so that no fallback, retry or cached reply covers for it."""
    alone = {"model": name, "fallback_models": (), "model_retries": 0, "reply_cache": False}
    with Models(settings.model_copy(update=alone | {f"{role}_model": None for role in ROLES})) as models:
        model = models.for_role("executor")
        assert model is not None
        tools = FUNCTIONS if model.trusted else [SMALL_FUNCTION]
        reply = model.complete(Prompt("executor", [{"role": "user", "content": PROBE}], 0, 200, tools, must_call=True))
    if [call.name for call in reply.tool_calls] != ["query_sales"]:
        raise ServiceError(f"{name} replied, but not with the function call. Choose a model that supports tools.")
    return f"{name} made a function call in {reply.seconds:.1f} s."


def _use_folders(settings: Settings) -> str:
    for name in ("log_dir", "cache_dir"):
        folder = getattr(settings, name)
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()
        except OSError as error:
            raise InputError(f"Cannot write in {folder}: {error.strerror}. Set {variable(name)}.") from None
    memory = Memory(settings.config_dir)
    memory.terms()
    return f"Logs are in {settings.log_dir}, the cache in {settings.cache_dir}, and your terms in {memory.path}."


def _remote_host(url: str) -> str | None:
    """The host alone, since the rest of a URL may hold a password."""
    scheme, _, rest = url.partition("://")
    try:
        host = urlsplit(f"//{rest.rpartition('@')[2]}").hostname if rest and not rest.startswith("/") else None
    except ValueError:
        return f"the {scheme} address"
    return None if host in LOOPBACK else host
