"""Plain-language questions about your sales data: the answer is right, or it says that it cannot answer."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .runs.answer import Answer
    from .runs.assistant import Assistant
    from .runs.conversation import Conversation

__all__ = ["Answer", "Assistant", "Conversation"]


def __getattr__(name: str) -> Any:
    """Imports on first use, so that `--help` and `replay` do not pay for the engine."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f".runs.{name.lower()}", __name__), name)
