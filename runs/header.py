"""A log's first line: all that it takes to run the question again, and no secret."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

from ..agents.case import Case, Question
from ..agents.turn import reading_from_json
from ..errors import InputError
from ..models.pool import NONE
from ..settings import Settings
from .history import Run

HIDDEN = "***"
FRAME = "(DataFrame)"

# A log may come from someone else, so it never decides where data is sent, or which model or image is run.
RESTORED = (
    "catalog", "encoding", "date_order", "decimal", "speakers", "shortcuts", "history_tokens",
    "planner_temperature", "executor_temperature", "writer_temperature", "reviewer_temperature",
)  # fmt: skip


def describe(case: Case, id: str | None, data: Sequence[object]) -> dict[str, Any]:
    asked, view = case.question, case.context.view
    logged = case.settings.model_dump(mode="json", exclude={"api_key"})
    logged["base_url"] = case.settings.base_url and _without_secrets(case.settings.base_url)
    logged["catalog"] = case.settings.catalog and str(case.settings.catalog.resolve())
    return {
        "id": id,
        "question": asked.text,
        "today": case.context.today.isoformat(),
        "data": [source_name(source) for source in data],
        "fingerprint": view.fingerprint,
        "models": {role: model and ("trusted" if model.trusted else "embedded") for role, model in case.models.items()},
        "settings": logged,
        "history": asked.history,
        "previous": asked.previous,
        "reading": asked.reading,
        "terms": asked.terms,
    }


def secrets(settings: Settings, data: Sequence[object]) -> list[str]:
    """What must not be logged, even if a question or a server's error repeats it."""
    found = [settings.api_key.get_secret_value()] if settings.api_key else []
    for url in (settings.base_url, *data):
        with suppress(ValueError):
            if _is_url(url) and (password := urlsplit(str(url)).password):
                found += [password, unquote(password)]
    return found


def question(run: Run) -> Question:
    previous, reading = (run.header[key] and reading_from_json(run.header[key]) for key in ("previous", "reading"))
    return Question(run.question, run.header["history"], previous, reading, run.header["terms"])


def today(run: Run) -> date:
    return date.fromisoformat(run.header["today"])


def settings(run: Run) -> dict[str, Any]:
    logged = run.header["settings"]
    no_model = {"model": NONE} if logged["model"] == NONE else {}
    return {name: value for name, value in logged.items() if name in RESTORED} | no_model


def sources(run: Run) -> list[str]:
    names: list[str] = run.header["data"]
    for name in names:
        if name == FRAME or HIDDEN in name:
            raise InputError(f"The log does not hold enough to open {name} again. Give the data with --data.")
    return names


def _is_url(source: object) -> bool:
    return isinstance(source, str) and "://" in source


def source_name(source: object) -> str:
    if _is_url(source):
        return _without_secrets(str(source))
    return str(Path(source).expanduser().resolve()) if isinstance(source, str | Path) else FRAME


def _without_secrets(url: str) -> str:
    """Hides the password, and the parameters, where drivers take tokens under many names."""
    scheme, _, rest = url.partition("://")
    rest = re.sub(r"^([^:/@]*):(?!\d+(?:/[^@]*)?\?).*@", rf"\1:{HIDDEN}@", rest)
    place, mark, _ = rest.partition("?")
    return f"{scheme}://{place}{mark and mark + HIDDEN}"
