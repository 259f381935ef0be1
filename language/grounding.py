"""What code made of a question."""

from dataclasses import dataclass, field
from typing import Literal

from ..tools.evidence import Call


@dataclass(frozen=True)
class Link:
    """A span of the question, and what it stands for."""

    text: str
    kind: Literal["metric", "field", "value", "period", "number", "operator"]
    meaning: str  # for a model to read, such as `region = East`
    target: object = field(default=None, compare=False)  # the same for code: values, a span of days, a number


@dataclass(frozen=True)
class Reading:
    """One way to answer: calls that run in order, the last of which gives the answer's table."""

    calls: tuple[Call, ...]
    text: str


@dataclass(frozen=True)
class Grounding:
    question: str
    language: str  # the word list that fitted best
    # complete: one reading consumes every word. ambiguous: several do. unclear: none does, and any readings are
    # guesses to offer. declined: it asks to change data, or for something that the data lacks.
    outcome: Literal["complete", "ambiguous", "unclear", "declined"]
    reason: str = ""  # for the user, unless complete
    readings: tuple[Reading, ...] = ()
    links: tuple[Link, ...] = ()
    unlinked: tuple[str, ...] = ()  # content words that link to nothing
    names: frozenset[str] = frozenset()  # the fields and metrics that the question may mean
    needs_code: bool = False  # it asks for a forecast or the like, which no typed request expresses
