"""Choices and function calls for a small model, which gets them right only under a grammar."""

import json
from dataclasses import replace
from typing import Any

from .completion import new_call_id
from .model import Message, Prompt, Reply, ToolCall


def constrained_request(prompt: Prompt) -> dict[str, Any]:
    messages = [_as_text(message) for message in prompt.messages]
    request: dict[str, Any] = {
        "messages": messages,
        "temperature": prompt.temperature,
        "max_tokens": prompt.max_tokens,
        "stop": list(prompt.stop),
        "seed": 0,
    }
    if prompt.choices:
        request["grammar"] = "root ::= " + " | ".join(json.dumps(each, ensure_ascii=False) for each in prompt.choices)
        first_token_decides = len({choice[0] for choice in prompt.choices}) == len(prompt.choices)
        request["max_tokens"] = 1 if first_token_decides else max(map(len, prompt.choices))
    elif prompt.tools:
        listing = "\n".join(f"{tool['name']}: {tool.get('description', '')}" for tool in prompt.tools)
        messages[0]["content"] += f"\n\nReply with a call to one of these functions, as JSON.\n{listing}"
        schema = {"anyOf": [_call_schema(tool) for tool in prompt.tools]}
        request["response_format"] = {"type": "json_schema", "json_schema": {"schema": schema}}
    return request


def interpreted(prompt: Prompt, reply: Reply) -> Reply:
    if prompt.choices:
        choice = min((each for each in prompt.choices if each.startswith(reply.content)), key=len)
        return replace(reply, content=choice, cut_off=False)
    if prompt.tools and not reply.cut_off:
        call = json.loads(reply.content)
        arguments = json.dumps(call["arguments"], ensure_ascii=False)
        return replace(reply, content="", tool_calls=(ToolCall(new_call_id(), call["name"], arguments),))
    return reply


def _call_schema(tool: dict[str, Any]) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": {"name": {"const": tool["name"]}, "arguments": tool["parameters"]},
        "required": ["name", "arguments"],
    }


def _as_text(message: Message) -> Message:
    """The chat template knows no functions, and a cell that spells a control token must not end a turn."""
    calls = [
        f'{{"name": "{call["function"]["name"]}", "arguments": {call["function"]["arguments"]}}}'
        for call in message.get("tool_calls", ())
    ]
    text = "\n".join(filter(None, [message.get("content"), *calls]))
    return {"role": "user" if message["role"] == "tool" else message["role"], "content": text.replace("<|", "< |")}
