"""The outcome of one question, as the command line, a batch and Python callers get it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..agents.turn import Status
from ..language.grounding import Reading
from ..tools.evidence import Evidence, Result

if TYPE_CHECKING:
    import pandas as pd

FORMAT_VERSION = 1


@dataclass(frozen=True)
class Answer:
    id: str
    question: str
    status: Status
    text: str  # the prose, or why there is none
    stop_reason: str
    result: Result | None = None  # only once the reviewer has approved it
    evidence: tuple[Evidence, ...] = ()
    options: tuple[Reading, ...] = ()  # readings to pick from, where the question is asked back
    usage: dict[str, Any] = field(default_factory=dict)
    seconds: float = 0.0
    log: Path | None = None

    @property
    def table(self) -> "pd.DataFrame | None":
        import pandas as pd  # slow to import, and most callers never ask

        if self.result is None:
            return None
        return pd.DataFrame(self.result.rows, columns=[column.name for column in self.result.columns])

    def to_json(self) -> dict[str, Any]:
        result = self.result
        return {
            "format": FORMAT_VERSION,
            "id": self.id,
            "question": self.question,
            "status": self.status,
            "answer": self.text,
            "reading": result and result.reading,
            "table": result and _table(result),
            "notes": list(result.notes) if result else [],
            "sections": {title: _table(part) for title, part in result.sections.items()} if result else {},
            "options": [option.text for option in self.options],
            "evidence": [
                {"id": item.id, "tool": item.call.tool, "arguments": item.call.arguments, "sql": item.result.sql}
                for item in self.evidence
            ],
            "usage": self.usage,
            "seconds": self.seconds,
            "stop_reason": self.stop_reason,
            "log": self.log and str(self.log),
        }


def _table(result: Result) -> dict[str, Any]:
    return {"columns": [column.name for column in result.columns], "rows": result.rows}
