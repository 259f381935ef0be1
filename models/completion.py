"""Reads a chat completion, with the liberties that real servers take."""

import json
import re
import uuid
from typing import Any

from pydantic import AliasChoices, BaseModel, Field

from .model import Reply, ToolCall

# Some chat templates open the block themselves, and a reply that was cut off never closes it.
THINKING = re.compile(r"\A\s*<think>.*?(</think>|\Z)|\A.*?</think>", re.DOTALL)
FENCED_JSON = re.compile(r"\A```(?:json)?\s*(\{.*\})\s*```\Z", re.DOTALL)
CHARACTERS_PER_TOKEN = 3  # errs high, so that limits still hold on a server that reports no usage


class _Function(BaseModel):
    name: str
    arguments: Any = Field("{}", validation_alias=AliasChoices("arguments", "parameters"))


class _Call(BaseModel):
    id: str | None = None
    function: _Function


class _Message(BaseModel):
    content: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[_Call] | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


def read_completion(raw: bytes, request: dict[str, Any]) -> Reply:
    """Raises ValueError if it is not a chat completion."""
    completion = _Completion.model_validate_json(raw)
    choice, usage = completion.choices[0], completion.usage or _Usage()
    content = _unwrapped(THINKING.sub("", choice.message.content or "", count=1))
    written = [] if choice.message.tool_calls else _written_call(content, request)
    return Reply(
        content="" if written else content,
        tool_calls=_calls(choice.message.tool_calls or written),
        reasoning=choice.message.reasoning_content,
        cut_off=choice.finish_reason in ("length", "content_filter"),
        model=request["model"],
        prompt_tokens=usage.prompt_tokens or _estimate(json.dumps(request)),
        completion_tokens=usage.completion_tokens or _estimate(choice.message.model_dump_json(exclude_none=True)),
    )


def new_call_id() -> str:
    return uuid.uuid4().hex[:9]  # Mistral takes no other shape


def _written_call(content: str, request: dict[str, Any]) -> list[_Call]:
    """A server that does not know its model's way of calling a function passes the call on as the whole text."""
    offered = [tool["function"]["name"] for tool in request.get("tools", ())]
    try:
        function = _Function.model_validate_json(content.removeprefix("<tool_call>").removesuffix("</tool_call>"))
    except ValueError:
        return []
    return [_Call(function=function)] if function.name in offered else []


def _calls(calls: list[_Call]) -> tuple[ToolCall, ...]:
    """Each call needs an id of its own, or its result cannot be told from another's."""
    by_id: dict[str, ToolCall] = {}
    for call in calls:
        call_id = call.id if call.id and call.id not in by_id else new_call_id()
        arguments = call.function.arguments
        text = _unwrapped(arguments) if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False)
        by_id[call_id] = ToolCall(call_id, call.function.name, text)
    return tuple(by_id.values())


def _unwrapped(text: str) -> str:
    return FENCED_JSON.sub(r"\1", text.strip())


def _estimate(text: str) -> int:
    return len(text) // CHARACTERS_PER_TOKEN
