"""The embedded model's narrow jobs. None of them lets it put a figure or a reading of its own before the user."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import yaml

from ..models.model import Message, Reply
from .briefs import prompt
from .case import Case
from .phrases import phrases_for
from .turn import Turn

SENTENCE_TOKENS = 48


def is_small(case: Case, role: str) -> bool:
    return case.models[role] is not None and not case.trusts(role)


def chooses(case: Case, role: str) -> bool:
    """With --no-shortcuts, the planner and the executor pick among code's readings by model."""
    return is_small(case, role) and not (case.settings.shortcuts or case.chosen) and bool(case.grounding.readings)


def writes(case: Case) -> bool:
    """A picked reading may differ from the question, so the question's words cannot describe it."""
    return is_small(case, "writer") and case.grounding.language == "en" and not case.chosen


def confirm(case: Case, turn: Turn) -> Turn:
    """The turn that code settled, if the model picks its reading. If it picks none, the user is asked."""
    grounding = case.grounding
    text = f"Question: {grounding.question}\n1. {grounding.readings[0].text}\n2. none of these"
    reply = _ask(case, turn.speaker, "chooser", text, choices=("1", "2"))
    if reply.content.strip() == "1":
        return replace(turn, replies=(reply,))
    doubt = phrases_for(grounding.language).say("doubt")
    return Turn(turn.speaker, "clarify", doubt, readings=grounding.readings, replies=(reply,))


def reword(case: Case, fact: str) -> Reply:
    return _ask(case, "writer", "writer", f"Question: {case.grounding.question}\nFact: {fact}")


def agrees(case: Case, fact: str, sentence: str) -> tuple[bool, Reply]:
    reply = _ask(case, "reviewer", "reviewer", f"Fact: {fact}\nSentence: {sentence}", choices=("yes", "no"))
    return reply.content.strip() == "yes", reply


def _ask(case: Case, role: str, job: str, text: str, choices: Sequence[str] = ()) -> Reply:
    messages = [*_prefixes()[job], {"role": "user", "content": text}]
    if choices:
        return case.complete(role, messages, 4, choices=choices)
    return case.complete(role, messages, SENTENCE_TOKENS, stop=["\n"])


@cache
def _prefixes() -> dict[str, list[Message]]:
    return {
        job: [
            {"role": "system", "content": spec["system"]},
            *(
                {"role": role, "content": text}
                for example in spec["examples"]
                for role, text in zip(("user", "assistant"), example, strict=True)
            ),
        ]
        for job, spec in yaml.safe_load(prompt("small.yaml")).items()
    }
