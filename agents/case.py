"""One question's state: what was asked, what code made of it, and the turns so far."""

import json
import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ..language.ground import ground
from ..language.grounding import Grounding, Reading
from ..models.model import Message, Model, Prompt, Reply
from ..tools.context import Context
from ..tools.evidence import Call, Evidence
from .brake import Brake
from .observer import Observer
from .turn import Outcome, Turn


@dataclass(frozen=True)
class Question:
    """The question, and all else that decides how it is read. The log's header keeps it."""

    text: str
    history: str = ""  # the chat so far, for a model
    previous: Reading | None = None  # how the chat's last question was read
    reading: Reading | None = None  # one that the user picked or saved
    terms: Mapping[str, str] = field(default_factory=dict)


class Case:
    def __init__(
        self,
        question: Question,
        context: Context,
        models: Mapping[str, Model | None],
        observer: Observer,
        brake: Brake | None = None,
    ) -> None:
        self.question, self.context, self.models, self.observer = question, context, models, observer
        self.brake = brake or Brake()
        self.settings = context.settings
        self.turns: list[Turn] = []
        self.chosen = question.reading
        self.grounding = Grounding(question.text, "en", "unclear")  # until the question is added as a turn
        self.finished: dict[str, Outcome] = {}  # by id: calls that have run and are not yet in a turn
        self.refusals: dict[str, str] = {}  # by id: what the person said against a call
        self.shown: str | None = None  # the evidence that the observer has
        self.restart_limits()

    def restart_limits(self) -> None:
        self.counted_from = max(len(self.turns) - 1, 0)
        self.started = time.monotonic()

    def add(self, turn: Turn) -> None:
        if turn.action == "ask" and self.turns:
            offered = self.last.readings if self.last.action == "clarify" else ()
            self.chosen = {str(n): option for n, option in enumerate(offered, 1) if option.calls}.get(turn.content)
        self.turns.append(turn)
        if turn.action == "ask":
            self.grounding = self._ground(turn.content, self.reading_of(self.table) or self.question.previous)
            self.restart_limits()

    def _ground(self, text: str, previous: Reading | None) -> Grounding:
        found = ground(text, self.context, previous, self.question.terms)
        return Grounding(text, found.language, "complete", readings=(self.chosen,)) if self.chosen else found

    @property
    def last(self) -> Turn:
        """The last turn that did something."""
        return next(turn for turn in reversed(self.turns) if turn.action != "pass")

    def since(self, *actions: str) -> list[Turn]:
        """The last turn with one of these actions, and all after it."""
        start = max((index for index, turn in enumerate(self.turns) if turn.action in actions), default=0)
        return self.turns[start:]

    @property
    def plan(self) -> Turn:
        return self.since("plan")[0]

    @property
    def evidence(self) -> list[Evidence]:
        """What the current plan has produced."""
        return evidence_in(self.since("plan"))

    @property
    def standing(self) -> list[Evidence]:
        """What an answer may rest on. A result that was sent back is void, unless it is one step of several."""
        turns = self.since("plan")
        back = [at for at, turn in enumerate(turns) if (turn.action, turn.next) == ("revise", "executor")]
        fresh = evidence_in(turns[back[-1] :]) if back and len(self.plan.steps) == 1 else self.evidence
        needed = self.with_sources([item.call for item in fresh])
        return [item for item in evidence_in(self.turns) if item in fresh or item.call in needed[: -len(fresh)]]

    @property
    def table(self) -> Evidence | None:
        """The evidence that answers the question, as things stand."""
        named = next((turn.table for turn in reversed(self.turns) if turn.table), None)
        return next((item for item in evidence_in(self.turns) if item.id == named), None)

    @property
    def explained(self) -> dict[str, str]:
        return {word: meaning for turn in self.since("ask") for word, meaning in turn.explained.items()}

    def with_sources(self, calls: Sequence[Call]) -> list[Call]:
        """The calls, after those whose results they name by id."""
        found = list(calls)
        for item in reversed(self.context.evidence):
            named = re.search(rf"\b{item.id}\b", json.dumps([call.arguments for call in found]))
            if named and item.call not in found:
                found.insert(0, item.call)
        return found

    def reading_of(self, table: Evidence | None) -> Reading | None:
        """The calls that give this table again. Ids count from e1, so one that names an id needs all before it."""
        if table is None:
            return None
        every = evidence_in(self.turns)
        needed = every[: every.index(table) + 1] if len(self.with_sources([table.call])) > 1 else [table]
        return Reading(tuple(item.call for item in needed), table.result.reading)

    def show(self, table: Evidence) -> None:
        if table.id != self.shown:
            self.shown = table.id
            self.observer.table(table.result)

    def trusts(self, role: str) -> bool:
        model = self.models[role]
        return model is not None and model.trusted

    @property
    def seconds_left(self) -> float:
        return self.settings.max_seconds - (time.monotonic() - self.started)

    def complete(self, role: str, messages: Sequence[Message], max_tokens: int, **options: Any) -> Reply:
        model = self.models[role]
        assert model is not None
        temperature = getattr(self.settings, f"{role}_temperature")
        reply = model.complete(Prompt(role, messages, temperature, max_tokens, timeout=self.seconds_left, **options))
        self.brake.spend(reply.cost or 0.0)
        return reply


def evidence_in(turns: Sequence[Turn]) -> list[Evidence]:
    return [outcome.evidence for turn in turns for outcome in turn.tool_results if outcome.evidence]
