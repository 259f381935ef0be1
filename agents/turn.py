"""One message of the team's chat. A run's whole state is its list of these, which is why a log can be resumed."""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Literal, TypeVar

from ..language.grounding import Reading
from ..models.model import Reply, ToolCall
from ..tools.evidence import Call, Column, Evidence, Result

T = TypeVar("T")

ROLES = ("planner", "executor", "writer", "reviewer")

Status = Literal["answered", "declined", "needs_clarification", "stopped", "failed"]
Action = Literal[
    "ask",  # the user: the question, or feedback
    "plan",
    "call",  # the executor asks for functions to run
    "results",  # and they have run
    "done",  # the executor needs no further call
    "write",
    "need_data",
    "approve",
    "revise",
    "decline",
    "clarify",
    "retry",  # the reply was unusable, and the same agent tries again
    "pass",  # picked out of turn, under `--speakers auto` or `round_robin`
]
Failure = Literal["bad_call", "check", "refused", "cannot_answer", "ambiguous", "service"]


@dataclass(frozen=True)
class Outcome:
    """The one reply that each function call gets."""

    id: str  # the call's
    content: str  # as a model reads it
    evidence: Evidence | None = None
    failure: Failure | None = None
    options: tuple[str, ...] = ()  # the readings, where the failure is `ambiguous`
    seconds: float = 0.0


@dataclass(frozen=True)
class Turn:
    speaker: str
    action: Action
    content: str
    next: str | None = None  # whose turn the rules say it is now; nobody's, once the chat has its outcome
    steps: tuple[str, ...] = ()
    explained: Mapping[str, str] = field(default_factory=dict)  # what words were taken for, or why they were not
    readings: tuple[Reading, ...] = ()  # the one that was planned, or those to pick from
    tool_calls: tuple[ToolCall, ...] = ()
    tool_results: tuple[Outcome, ...] = ()
    table: str | None = None  # the id of the evidence that answers the question
    prose: str | None = None  # what the reviewer approved in place of the writer's sentence
    remarks: tuple[str, ...] = ()  # what code did about a model's reply
    replies: tuple[Reply, ...] = ()  # one per model call; none where code settled the turn
    selection: tuple[Reply, ...] = ()  # the manager's calls that picked this speaker
    time: str = ""
    seconds: float = 0.0

    @property
    def usage(self) -> dict[str, Any]:
        return total(self.replies)

    @property
    def openai_calls(self) -> list[dict[str, Any]]:
        return [
            {"id": call.id, "type": "function", "function": {"name": call.name, "arguments": call.arguments}}
            for call in self.tool_calls
        ]

    @property
    def openai_results(self) -> list[dict[str, Any]]:
        return [{"role": "tool", "tool_call_id": item.id, "content": item.content} for item in self.tool_results]

    def to_json(self) -> dict[str, Any]:
        first = {"type": "message", "time": self.time, "speaker": self.speaker, "model_call": bool(self.replies)}
        return {**first, **plain(self), **self.usage}

    @classmethod
    def from_json(cls, line: Mapping[str, Any]) -> "Turn":
        return _build(
            cls,
            line,
            readings=tuple(map(reading_from_json, line["readings"])),
            tool_calls=tuple(ToolCall(**call) for call in line["tool_calls"]),
            tool_results=tuple(map(_outcome, line["tool_results"])),
            replies=tuple(map(_reply, line["replies"])),
            selection=tuple(map(_reply, line["selection"])),
        )


def total(replies: Iterable[Reply]) -> dict[str, Any]:
    """Calls, tokens and cost. One unknown price makes the cost unknown."""
    replies = list(replies)
    costs = [reply.cost for reply in replies if reply.cost is not None]
    return {
        "calls": len(replies),
        "prompt_tokens": sum(reply.prompt_tokens for reply in replies),
        "completion_tokens": sum(reply.completion_tokens for reply in replies),
        "cost": sum(costs, 0.0) if len(costs) == len(replies) else None,
    }


def usage(turns: Iterable[Turn]) -> dict[str, Any]:
    """The totals of a run, and the same by agent."""
    replies: dict[str, list[Reply]] = {role: [] for role in ROLES}
    for turn in turns:
        for agent, made in ((turn.speaker, turn.replies), ("manager", turn.selection)):
            if made:
                replies.setdefault(agent, []).extend(made)
    by_agent = {agent: total(made) for agent, made in replies.items()}
    return total(reply for made in replies.values() for reply in made) | {"by_agent": by_agent}


def plain(value: Any) -> Any:
    """One level of a value as JSON can hold it; `json.dumps` takes this as its `default`."""
    if isinstance(value, bytes):
        return b64encode(value).decode()
    if hasattr(value, "__dataclass_fields__"):
        return {item.name: getattr(value, item.name) for item in fields(value)}
    return str(value)


def reading_from_json(data: Mapping[str, Any]) -> Reading:
    return Reading(tuple(Call(**call) for call in data["calls"]), data["text"])


def _build(kind: type[T], data: Mapping[str, Any], **parts: Any) -> T:
    known = {name: value for name, value in data.items() if name in kind.__annotations__}
    return kind(**{name: tuple(value) if isinstance(value, list) else value for name, value in known.items()} | parts)


def _reply(data: Mapping[str, Any]) -> Reply:
    return _build(Reply, data, tool_calls=tuple(ToolCall(**call) for call in data["tool_calls"]))


def _outcome(data: Mapping[str, Any]) -> Outcome:
    found = data["evidence"]
    evidence = found and Evidence(found["id"], Call(**found["call"]), _result(found["result"]))
    return _build(Outcome, data, evidence=evidence)


def _result(data: Mapping[str, Any]) -> Result:
    return _build(
        Result,
        data,
        columns=tuple(_build(Column, column) for column in data["columns"]),
        rows=data["rows"],
        sections={title: _result(part) for title, part in data["sections"].items()},
        chart=data["chart"] and b64decode(data["chart"]),
    )
