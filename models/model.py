"""What the agents need from a model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

Message = dict[str, Any]  # in OpenAI's chat format


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: str  # JSON text as the model wrote it, which may be broken


@dataclass(frozen=True)
class Prompt:
    role: str  # the agent that asks
    messages: Sequence[Message]
    temperature: float
    max_tokens: int
    tools: Sequence[dict[str, Any]] = ()  # each has a name, a description and parameters
    must_call: bool = False
    choices: Sequence[str] = ()  # the embedded model's reply is exactly one of these
    stop: Sequence[str] = ()
    timeout: float | None = None  # seconds left for the question, retries included


@dataclass(frozen=True)
class Reply:
    content: str  # without any <think> block
    tool_calls: tuple[ToolCall, ...] = ()
    reasoning: str | None = None  # some servers want it back, as the message's `reasoning_content`
    cut_off: bool = False
    model: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0
    cost: float | None = None  # US dollars; None where the price is unknown
    seconds: float = 0.0


class Model(Protocol):
    """Safe to share between threads."""

    @property
    def trusted(self) -> bool:
        """True for a model that the user configured. The embedded one only chooses among readings made by code."""

    def complete(self, prompt: Prompt) -> Reply:
        """Raises ServiceError, with the remedy, once retries and fallbacks are spent."""

    def llm_config(self) -> dict[str, Any]:
        """For AutoGen's own `auto` speaker selection, which can call a model in no other way."""
