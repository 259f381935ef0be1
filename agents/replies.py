"""The typed replies of the planner, the writer and the reviewer. They are sent as function calls, and run nothing."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator
from pydantic.alias_generators import to_snake

from ..models.model import Message, Reply
from .turn import Turn

MAX_TOKENS = 4000  # a reasoning model thinks within this allowance too


class Typed(BaseModel):
    model_config = ConfigDict(str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, data: Any) -> Any:
        """Models fill what they have no use for with a null, or an empty value of any type."""
        if not isinstance(data, dict):
            return data
        return {name: value for name, value in data.items() if value not in (None, "", [], {})}


class Plan(Typed):
    """The steps that answer the question."""

    steps: list[str] = Field(min_length=1)
    words: dict[str, str] = {}
    wrong_links: dict[str, str] = {}


class Decline(Typed):
    """The data cannot answer the question."""

    reason: str = Field(min_length=1)


class AskBack(Typed):
    """The question has several readings."""

    question: str = Field(min_length=1)
    options: list[str] = []


class Write(Typed):
    """The finding, and the id of the table that answers the question."""

    text: str
    table: str = ""


class NeedData(Typed):
    """Ask the executor for a figure that is missing."""

    request: str = Field(min_length=1)


class Verdict(Typed):
    """Approve, or send the work back."""

    approved: bool
    reason: str = ""
    send_to: Literal["planner", "executor", "writer"] = "executor"


class Unusable(Exception):
    """A model's reply that its agent cannot act on. The message goes back to the model."""

    def __init__(self, message: str, reply: Reply) -> None:
        super().__init__(message)
        self.reply = reply

    def retry(self, role: str) -> Turn:
        return Turn(role, "retry", str(self), next=role, replies=(self.reply,))


def tool(kind: type[Typed]) -> dict[str, Any]:
    schema = kind.model_json_schema()
    properties = {
        name: {key: value for key, value in spec.items() if key in ("type", "items", "enum", "additionalProperties")}
        for name, spec in schema["properties"].items()
    }
    parameters = {"type": "object", "properties": properties, "required": schema["required"]}
    return {"name": to_snake(kind.__name__), "description": kind.__doc__, "parameters": parameters}


PLANNER = (Plan, Decline, AskBack)
TOOLS: dict[type[Typed], dict[str, Any]] = {kind: tool(kind) for kind in (*PLANNER, Write, NeedData, Verdict)}


def read(reply: Reply, kinds: Sequence[type[Typed]], asked: Sequence[Message], before: Sequence[Turn]) -> Typed | str:
    """The typed reply, or else the plain text. Raises Unusable."""
    by_name = {TOOLS[kind]["name"]: kind for kind in kinds}
    for call in reply.tool_calls:
        if call.name in by_name:
            try:
                return by_name[call.name].model_validate_json(call.arguments)
            except ValidationError as error:
                problem = error.errors()[0]
                where = ".".join(map(str, problem["loc"])) or "arguments"
                raise Unusable(f"The call to {call.name} is not valid ({where}: {problem['msg']}).", reply) from None
    if reply.tool_calls:
        name = json.dumps(reply.tool_calls[0].name[:40])
        raise Unusable(f"Nothing ran: {name} is not one of {', '.join(by_name)}.", reply)
    text = plain_text(reply, asked, before)
    for kind in kinds:  # a server with no function calling sends the arguments as text, often in a fence
        with suppress(ValidationError):
            return kind.model_validate_json(text[text.find("{") : text.rfind("}") + 1])
    return text


def plain_text(reply: Reply, asked: Sequence[Message], before: Sequence[Turn]) -> str:
    text = reply.content.strip()
    if not text:
        raise Unusable("The reply was blank.", reply)
    if reply.cut_off:
        raise Unusable("The reply was cut off; it must be shorter.", reply)
    heard = [turn.content for turn in before if turn.action not in ("write", "done") or turn is before[-1]]
    if text in (message.strip() for message in (*heard, str(asked[-1]["content"]))):
        raise Unusable("The reply only echoed an earlier message.", reply)
    return text
