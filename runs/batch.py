"""Asks many questions at once, unattended. Each has a team of its own; they share the data and the models."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from dataclasses import asdict
from datetime import date
from multiprocessing.pool import ThreadPool
from pathlib import Path
from typing import Self

from ..agents.brake import Brake
from ..agents.turn import usage
from ..data.cache import digest
from ..data.view import View
from ..errors import AskSalesError
from ..models.pool import Models
from ..settings import Settings
from .answer import Answer
from .assistant import Assistant
from .batch_file import ResultsFile
from .memory import Memory
from .questions import Question, Record

RETRIED = ("failed", "stopped")
SERVER_WORKERS = 4


class Batch:
    """Entering it opens the data and works out which questions are still to ask; `run` asks them."""

    def __init__(
        self,
        questions: Sequence[Question],
        out: Path,
        data: Sequence[str],
        settings: Settings,
        *,
        again: bool = False,
        progress: bool = False,
    ) -> None:
        self.questions = questions
        self.pending: list[Question] = []
        self.outdated = 0  # results that are asked again although they did not fail
        self.interrupted = False
        self.brake = Brake()
        self.file = ResultsFile(out)
        self._data = tuple(data)
        self._settings = settings.model_copy(update={"human_input_mode": "NEVER"})
        self._today = settings.today or date.today()  # one date, even if the batch runs past midnight
        memory = Memory(settings.config_dir).path  # the user's own terms and saved readings
        self._memory = digest(memory.read_bytes()) if memory.exists() else None
        self._again = again
        self._progress = progress
        self._assistants: dict[tuple[tuple[str, ...], date], Assistant | AskSalesError] = {}
        self._spent_before: dict[str, float] = {}

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            stack.enter_context(self.file)
            self._models = stack.enter_context(Models(self._settings, self._progress))
            for question in self.questions:
                self._open(question, stack)
            self._models.fetch()
            self._resume()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self.interrupted = self.brake.pulled
        self.brake.pulled = True  # workers that are left behind call no model again
        self._stack.close()

    def run(self, workers: int | None = None) -> Iterator[Record]:
        """Each new result, once it is on disk."""
        # The embedded model and `--model none` keep the processor busy, so more workers would only queue.
        workers = workers or (SERVER_WORKERS if self._models.on_server else 1)
        # Unlike an executor's threads, these do not hold up the exit after a second Ctrl-C.
        with ThreadPool(min(workers, len(self.pending)) or 1) as pool:
            for result in pool.imap_unordered(self._ask, self.pending):
                if result:
                    self.file.add(result)
                    yield result

    def results(self) -> Iterator[Record]:
        """In the order of the questions, with those of earlier runs."""
        return self.file.in_order(question.id for question in self.questions)

    def _source(self, question: Question) -> tuple[tuple[str, ...], date]:
        """The sample data ends on the day that it is made for, so each day has its own."""
        sources = question.sources or self._data
        return sources, self._today if sources else question.today or self._today

    def _open(self, question: Question, stack: ExitStack) -> None:
        sources, today = key = self._source(question)
        if question.problem or key in self._assistants:
            return
        settings = self._settings.model_copy(update={"today": today})
        try:
            assistant = Assistant(sources, settings=settings, models=self._models, progress=self._progress)
            self._assistants[key] = stack.enter_context(assistant)
        except AskSalesError as error:
            if not question.sources:
                raise
            self._assistants[key] = error

    def _view(self, question: Question) -> View | None:
        assistant = self._assistants.get(self._source(question))
        return assistant.view if isinstance(assistant, Assistant) else None

    def _basis(self, question: Question) -> str:
        """A result stands only while everything that it was an answer to is the same."""
        view = self._view(question)
        return digest(
            question.text, question.today or self._today, view and view.fingerprint, self._models.names, self._memory
        )

    def _resume(self) -> None:
        bases = {question.id: self._basis(question) for question in self.questions}
        finished = set()
        for result in self.file:
            name = result["id"]
            if not self._again and name in bases and result.get("basis") == bases[name]:
                self._spent_before[name] = result["spent"]
                if result["status"] not in RETRIED:
                    finished.add(name)
            elif name in bases and result["status"] not in RETRIED:
                self.outdated += 1
        self.file.keep(lambda result: result["id"] in finished or result["id"] not in bases)
        self.pending = [question for question in self.questions if question.id not in finished]
        self.brake.spend(sum(self._spent_before.values()))

    def _ask(self, question: Question) -> Record | None:
        if self.brake.pulled:
            return None
        answer = self._answer(question)
        parts = {"": answer.result, **answer.result.sections} if answer.result else {}
        view = self._view(question)
        return answer.to_json() | {
            "data": view and view.name,
            "basis": self._basis(question),
            "spent": self._spent_before.get(question.id, 0) + (answer.usage["cost"] or 0),
            "formats": {
                title: {"currency": part.currency, "columns": list(map(asdict, part.columns))}
                for title, part in parts.items()
            },
        }

    def _answer(self, question: Question) -> Answer:
        assistant = question.problem or self._assistants[self._source(question)]
        if not isinstance(assistant, Assistant):
            return _failure(question, str(assistant))
        try:
            return assistant.ask(question.text, id=question.id, today=question.today, brake=self.brake)
        except AskSalesError as error:
            return _failure(question, str(error))
        except Exception as error:  # even a bug of ours must cost only its own question
            return _failure(question, f"A fault in asksales ({type(error).__name__}). Ask it alone to see where.")


def _failure(question: Question, why: str) -> Answer:
    return Answer(question.id, question.text, "failed", why, "failed", usage=usage([]))
