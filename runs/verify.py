"""Takes each logged turn again, with the logged model replies, and finds where today's code and data differ."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Any

from ..agents.case import Case
from ..agents.observer import Observer
from ..agents.roles import take_turn
from ..agents.turn import Outcome, Turn
from ..data.catalog import Cell
from ..models.model import Prompt, Reply
from ..tools.context import Context
from . import header
from .history import Run


class NotRecorded(Exception):
    """Today's code calls a model where the logged run did not."""


@dataclass
class Recording:
    """Stands in for a model."""

    trusted: bool
    replies: list[Reply]

    def complete(self, prompt: Prompt) -> Reply:
        if not self.replies:
            raise NotRecorded
        return self.replies.pop(0)

    def llm_config(self) -> dict[str, Any]:
        raise NotRecorded


def first_difference(run: Run, context: Context) -> str | None:
    replies: list[Reply] = []
    models = {role: kind and Recording(kind == "trusted", replies) for role, kind in run.header["models"].items()}
    settings = context.settings.model_copy(update={"shortcuts": run.header["settings"]["shortcuts"]})
    case = Case(header.question(run), replace(context, settings=settings), models, Observer())
    for number, logged in enumerate(run.turns, 1):
        if logged.speaker == "user":
            case.add(logged)
            continue
        replies[:] = logged.replies
        # A refusal and an outage came from outside, and are taken as they were.
        case.finished = {item.id: item for item in logged.tool_results if item.failure in ("refused", "service")}
        try:
            turn = take_turn(case, logged.speaker)
            difference = next(_differences(logged, turn), None)
        except NotRecorded:
            difference = "it now calls a model, and the log has no reply for that"
        if difference:
            changed = " The data has changed since." if run.header["fingerprint"] != context.view.fingerprint else ""
            return f"Message {number}, from the {logged.speaker}: {difference}.{changed}"
        case.add(turn)
    return None


def _differences(then: Turn, now: Turn) -> Iterator[str]:
    if then.action != now.action:
        yield f"it was `{then.action}` and is now `{now.action}` ({now.content})"
    yield from _changed("the calls", *([(c.name, c.arguments) for c in turn.tool_calls] for turn in (then, now)))
    for old, new in zip(then.tool_results, now.tool_results, strict=True):
        yield from _result_differences(old, new)
    if not then.tool_results:
        yield from _changed("the text", then.prose or then.content, now.prose or now.content)
    yield from _changed("the next speaker", then.next, now.next)


def _result_differences(then: Outcome, now: Outcome) -> Iterator[str]:
    if not (then.evidence and now.evidence):
        if then.failure != now.failure:
            yield from _changed("the function's reply", then.content, now.content)
        return
    name, old, new = then.evidence.id, then.evidence.result, now.evidence.result
    yield from _changed(f"the columns of {name}", *([column.name for column in r.columns] for r in (old, new)))
    for number, (was, row) in enumerate(zip_longest(old.rows, new.rows), 1):
        if was is None or row is None or not all(map(_same, was, row)):
            yield f"row {number} of {name} was {was or 'absent'} and is now {row or 'absent'}"
    yield from _changed(f"the reading of {name}", old.reading, new.reading)


def _same(then: Cell, now: Cell) -> bool:
    """A database may add floats in another order."""
    if isinstance(then, float) and isinstance(now, float):
        return math.isclose(then, now, rel_tol=1e-9, abs_tol=1e-9)
    return then == now


def _changed(what: str, then: object, now: object) -> Iterator[str]:
    if then != now:
        yield f"{what} changed from {then!r} to {now!r}"
