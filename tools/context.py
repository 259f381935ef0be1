"""What a function needs beside its arguments."""

from dataclasses import dataclass, field
from datetime import date

from ..data.view import View
from ..settings import Settings
from .evidence import Evidence


@dataclass(frozen=True)
class Context:
    view: View
    today: date
    settings: Settings
    evidence: list[Evidence] = field(default_factory=list)  # this question's results so far
