"""The planner splits the question into steps, or declines it, or asks back."""

import re
from dataclasses import replace

from ..data.text import fold
from ..language.grounding import Reading
from ..language.translate import translated_reading, translated_refusal
from . import briefs, small
from .case import Case
from .phrases import phrases_for
from .replies import MAX_TOKENS, PLANNER, TOOLS, AskBack, Decline, Plan, read
from .turn import Action, Turn

STEP = re.compile(r"^\d+[.)] +(.+(?:\n(?!\d+[.)] ).+)*)", re.MULTILINE)  # of a plan that came as text


def plan(case: Case) -> Turn:
    if case.trusts("planner") and not case.chosen:
        return _by_model(case)
    turn = settle(case)
    if turn.action != "plan" or not small.chooses(case, "planner"):
        return turn
    return small.confirm(case, turn)


def settle(case: Case) -> Turn:
    """The planner's turn as far as code can take it."""
    grounding = case.grounding
    if case.trusts("executor") and not case.chosen:
        return Turn("planner", "plan", f"1. {grounding.question}", "executor", steps=(grounding.question,))
    if refusal := refuse(case, "planner"):
        return refusal
    reading = grounding.readings[0]
    return Turn("planner", "plan", f"1. {reading.text}", "executor", steps=(reading.text,), readings=(reading,))


def refuse(case: Case, role: str) -> Turn | None:
    """Why code has no single reading to run, if it has none."""
    grounding = case.grounding
    if grounding.outcome == "complete":
        return None
    catalog, language = case.context.view.catalog, grounding.language
    options = tuple(replace(item, text=translated_reading(item.text, catalog, language)) for item in grounding.readings)
    if grounding.needs_code:
        return Turn(role, "decline", phrases_for(language).say("needs_code"), readings=options)
    action: Action = "decline" if grounding.outcome == "declined" else "clarify"
    return Turn(role, action, translated_refusal(grounding.reason, catalog, language), readings=options)


def _by_model(case: Case) -> Turn:
    messages = briefs.for_planner(case)
    reply = case.complete("planner", messages, MAX_TOKENS, tools=[TOOLS[kind] for kind in PLANNER], must_call=True)
    typed = read(reply, PLANNER, messages, case.turns)
    if isinstance(typed, Decline):
        return Turn("planner", "decline", typed.reason, replies=(reply,))
    if isinstance(typed, AskBack):
        options = tuple(Reading((), option) for option in typed.options)
        return Turn("planner", "clarify", typed.question, readings=options, replies=(reply,))
    made = typed if isinstance(typed, Plan) else Plan(steps=STEP.findall(str(typed)) or [str(typed)])
    # Models gloss linked words too. That must not excuse the executor from using them.
    linked = [fold(link.text) for link in case.grounding.links]
    words = {
        word: meaning
        for word, meaning in made.words.items()
        if not any(fold(word) in text or text in fold(word) for text in linked)
    }
    steps, words = made.steps, words | made.wrong_links
    lines = [f"{number}. {step}" for number, step in enumerate(steps, 1)]
    lines += [f'"{word}": {meaning}' for word, meaning in words.items()]
    return Turn("planner", "plan", "\n".join(lines), "executor", tuple(steps), words, replies=(reply,))
