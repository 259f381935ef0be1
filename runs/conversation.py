"""What a chat remembers between questions."""

import json
from dataclasses import dataclass, field

from ..agents.tokens import count_tokens
from ..language.grounding import Reading
from .answer import Answer

WHOLE_EXCHANGES = 2
FOLDED_QUESTIONS = 4


@dataclass
class Conversation:
    """Pass the same one to each `Assistant.ask`, and a question may build on those before it."""

    previous: Reading | None = None  # how the last answered question was read
    _whole: list[tuple[str, str]] = field(default_factory=list)  # the latest questions, each with its exchange
    _folded: list[str] = field(default_factory=list)  # a few questions before those
    _count: int = 0

    def reset(self) -> None:
        self.previous, self._whole, self._folded, self._count = None, [], [], 0

    def add(self, answer: Answer, reading: Reading | None) -> None:
        lines = [f"Q: {answer.question}"]
        if reading:
            self.previous = reading
            lines += [f"Ran: {call.tool} {json.dumps(call.arguments, ensure_ascii=False)}" for call in reading.calls]
        lines.append(f"A ({answer.status}): {answer.text[:400]}")
        lines += [f"{number}. {option.text}" for number, option in enumerate(answer.options, 1)]
        self._whole.append((answer.question, "\n".join(lines)))
        self._count += 1
        if len(self._whole) > WHOLE_EXCHANGES:
            self._folded = [*self._folded, self._whole.pop(0)[0]][-FOLDED_QUESTIONS:]

    def digest(self, tokens: int) -> str:
        """The latest exchanges whole, as far as they fit, and one line for all before them."""
        whole, folded = list(self._whole), list(self._folded)
        while whole and count_tokens("".join(text for _, text in whole)) > tokens:
            folded.append(whole.pop(0)[0])
        latest = "; ".join(question[:80] for question in folded[-FOLDED_QUESTIONS:])
        summary = [f"{self._count - len(whole)} earlier questions, the last of them: {latest}"] if folded else []
        return "\n".join([*summary, *(text for _, text in whole)])
