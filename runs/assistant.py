"""The Python API. The command line is a thin layer over it."""

import threading
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from datetime import date
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from ..agents.brake import Brake
from ..agents.case import Case, Question
from ..agents.log import Log
from ..agents.observer import Observer
from ..agents.team import run_case
from ..agents.turn import ROLES, Turn
from ..data.source import open_view
from ..errors import InputError
from ..language.grounding import Reading
from ..models.pool import Models
from ..settings import Settings, load_settings
from ..tools.context import Context
from ..tools.evidence import Call, Result
from ..tools.functions import run_call
from ..tools.request import Query
from . import header
from .answer import Answer
from .conversation import Conversation
from .history import Run, find_run
from .memory import Memory
from .verify import first_difference

if TYPE_CHECKING:
    from pandas import DataFrame

    Source = str | Path | DataFrame

MAX_QUESTION = 2000  # characters


class Assistant:
    """Answers questions about one source of data. Threads may share it.

    `data` is a file, a folder, a database URL or a DataFrame, or a list of them; with none, it is the sample data.
    Other keywords are settings, such as `model="gpt-4o"`, and win over the environment and `.env`.
    """

    def __init__(
        self,
        data: "Source | Sequence[Source] | None" = None,
        *,
        settings: Settings | None = None,
        models: Models | None = None,
        progress: bool = False,
        **flags: Any,
    ) -> None:
        self.settings = load_settings((settings.model_dump() if settings else {}) | flags)
        self._sources = _listed(data)
        self._loading: threading.Thread | None = None
        self._shares_models = models is not None
        self.models = models or Models(self.settings, progress)
        self.view = open_view(self._sources, self.settings, progress)

    @classmethod
    def for_run(
        cls, run: Run, data: "Source | Sequence[Source] | None" = None, progress: bool = False, **flags: Any
    ) -> Self:
        """Opens a logged run's data with its settings, except where `data` or a keyword says otherwise."""
        given = {name: value for name, value in flags.items() if value is not None}
        return cls(_listed(data) or header.sources(run), progress=progress, **header.settings(run) | given)

    def ask(
        self,
        question: str,
        *,
        id: str | None = None,
        today: date | None = None,
        conversation: Conversation | None = None,
        reading: Reading | None = None,
        observer: Observer | None = None,
        brake: Brake | None = None,
    ) -> Answer:
        """Puts the question to a fresh team. `reading` is one of an earlier answer's options."""
        question = question.strip()
        if not question:
            raise InputError('The question is empty. Try: asksales "Revenue by region last year"')
        if len(question) > MAX_QUESTION:
            raise InputError(f"The question has {len(question):,} characters; the limit is {MAX_QUESTION:,}.")
        if reading and not reading.calls:  # an option in words only
            question, reading = f"{question} ({reading.text})", None
        context, memory = self.context(today), Memory(self.settings.config_dir)
        asked = Question(
            question,
            history=conversation.digest(self.settings.history_tokens) if conversation else "",
            previous=conversation.previous if conversation else None,
            reading=reading or memory.recall(question, context),
            terms=memory.terms(),
        )
        return self._run(asked, context, id, observer, brake, conversation)

    def query(self, query: Query | Mapping[str, Any]) -> Result:
        """Runs a typed query with no agents and no model."""
        arguments = query.model_dump(exclude_unset=True) if isinstance(query, Query) else dict(query)
        return run_call(Call("query_sales", arguments), self.context()).result

    def resume(self, run: Run | str | Path, *, observer: Observer | None = None) -> Answer:
        """Goes on from a run's last whole message, in a new log and with the limits counted afresh."""
        run = self._find(run)
        if run.answer.status not in ("stopped", "failed"):
            return run.answer
        if run.evidence and run.header["fingerprint"] != self.view.fingerprint:
            raise InputError(f"The data has changed since run {run.id}, so its results are stale. Ask again.")
        if "trusted" in run.header["models"].values() and "model" not in self.settings.model_fields_set:
            raise InputError(f"Run {run.id} used the model {run.header['settings']['model']}. Name one with --model.")
        context = self.context(header.today(run))
        return self._run(header.question(run), context, run.header["id"], observer, earlier=run.turns)

    def verify(self, run: Run | str | Path) -> str | None:
        """Feeds a run's model replies to today's code and data, as of its date. Returns the first difference."""
        run = self._find(run)
        return first_difference(run, self.context(header.today(run)))

    def warm_up(self) -> None:
        """Loads AutoGen and the embedded model in the background, such as while a person types."""
        self.models.warm_up()
        self._loading = threading.Thread(target=import_module, args=["..agents.chat", __package__])
        self._loading.start()

    def context(self, today: date | None = None) -> Context:
        return Context(self.view, today or self.settings.today or date.today(), self.settings)

    def close(self) -> None:
        self._finish_loading()
        self.view.close()
        if not self._shares_models:
            self.models.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _finish_loading(self) -> None:
        """Two threads that import at once can see each other's half-made modules."""
        if self._loading:
            self._loading.join()

    def _find(self, run: Run | str | Path) -> Run:
        return run if isinstance(run, Run) else find_run(run, self.settings.log_dir)

    def _run(
        self,
        question: Question,
        context: Context,
        id: str | None,
        observer: Observer | None,
        brake: Brake | None = None,
        conversation: Conversation | None = None,
        earlier: Sequence[Turn] = (),
    ) -> Answer:
        self._finish_loading()
        models = {role: self.models.for_role(role) for role in ROLES}
        if self.settings.speakers == "auto" and models["planner"] is None:
            raise InputError("--speakers auto needs a model to pick the speakers. Leave it out, or set --model.")
        case = Case(question, context, models, observer or Observer(), brake)
        first = header.describe(case, id, self._sources)
        log = Log(self.settings.log_dir, first, header.secrets(self.settings, self._sources))
        with nullcontext() if brake else case.brake.on_ctrl_c(case.observer.interrupted):
            ending = run_case(case, log, self.models, earlier)
        answer = Run(log.path, first | {"run": log.run}, tuple(case.turns), ending).answer
        if conversation:
            conversation.add(answer, case.reading_of(case.table) if answer.result else None)
        return answer


def _listed(data: "Source | Sequence[Source] | None") -> "list[Source]":
    if isinstance(data, str) or not isinstance(data, Sequence):
        return [] if data is None else [data]
    return list(data)
