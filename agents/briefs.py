"""What each role's model reads. Each sees only what it needs, as turns that every server accepts."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from ..models.model import Message
from .case import Case
from .catalog_text import catalog_text
from .evidence_text import Mask, evidence_text
from .tokens import count_tokens
from .turn import Turn

RESULT_TOKENS = 500  # for the answer's table; each other result gets half
REVIEWED_TOKENS = 150  # code has checked the figures, so the reviewer needs only the shape of a result


@cache
def prompt(name: str) -> str:
    return files(__package__).joinpath("prompts", name).read_text(encoding="utf-8").strip()


def for_planner(case: Case) -> list[Message]:
    notes = [f"Your last plan:\n{turn.content}" for turn in case.turns if turn.action == "plan"][-1:]
    if case.table:
        notes.append(f"It ran as: {case.table.result.reading}")
    return _brief("planner", catalog_text(case, with_values=False), _question(case), _hints(case), *notes, _due(case))


def for_executor(case: Case) -> list[Message]:
    planned = case.since("plan")
    earlier = case.context.evidence[: len(case.context.evidence) - len(case.evidence)]
    ran = [f"Ran before, as {item.id}: {json.dumps(item.call.arguments, ensure_ascii=False)}" for item in earlier[-2:]]
    exchanges, folded = _exchanges(planned[1:], case.settings.history_tokens)
    opening = _brief(
        "executor",
        catalog_text(case, with_values=case.grounding.outcome != "complete"),
        _question(case),
        _hints(case),
        *ran,
        f"Plan:\n{planned[0].content}",
        *folded,
    )
    return _merged([*opening, *exchanges])


def for_writer(case: Case) -> list[Message]:
    results = [
        evidence_text(item, RESULT_TOKENS if item is case.table else RESULT_TOKENS // 2) for item in case.standing
    ]
    return _brief("writer", _question(case), *results, _due(case))


def for_reviewer(case: Case, draft: Turn) -> list[Message]:
    """No cell's text reaches the reviewer, so no cell can talk it into an approval."""
    mask = Mask(case.standing, _asked(case), draft.content)
    results = [evidence_text(item, REVIEWED_TOKENS, mask) for item in case.standing]
    words = "; ".join(f'"{word}": {meaning}' for word, meaning in case.explained.items())
    return _brief(
        "reviewer",
        f"Today: {case.context.today}",
        f"The question before was read as: {case.question.previous.text}" if case.question.previous else "",
        _asked(case),
        words and f"Words were taken as: {mask(words)}",
        *results,
        f"The answer shows {draft.table} and says: {mask(draft.content)}",
        _due(case) if case.last.action == "retry" else "",
    )


def _brief(role: str, *parts: str) -> list[Message]:
    text = "\n\n".join(part for part in parts if part)
    return [{"role": "system", "content": prompt(f"{role}.md")}, {"role": "user", "content": text}]


def _question(case: Case) -> str:
    return (f"The chat so far:\n{case.question.history}\n\n" if case.question.history else "") + _asked(case)


def _asked(case: Case) -> str:
    first, *feedback = [turn.content for turn in case.turns if turn.action == "ask"]
    return "\n".join([f"Question: {first}", *(f"The user then said: {text}" for text in feedback)])


def _hints(case: Case) -> str:
    grounding = case.grounding
    asked = grounding.question.casefold()
    parts = {
        "Links": [f'"{link.text}": {link.meaning}' for link in grounding.links],
        "Unlinked words": list(grounding.unlinked),
        "The user's terms": [
            f'"{term}": {meaning}' for term, meaning in case.question.terms.items() if term.casefold() in asked
        ],
    }
    return "\n".join(f"{title}: {'; '.join(items)}" for title, items in parts.items() if items)


def _due(case: Case) -> str:
    """Why the work has come back, if it has."""
    last = case.last
    if any(outcome.failure for outcome in last.tool_results):
        return f"The data that you asked for cannot be had: {last.content}"
    return _note(last) if last.action in ("revise", "retry", "done") else ""


def _note(turn: Turn) -> str:
    if turn.action == "retry":
        return " ".join(["Your last reply could not be used.", turn.content, *turn.remarks])
    return f"The {turn.speaker} says: {turn.content}"


def _exchanges(turns: Sequence[Turn], tokens: int) -> tuple[list[Message], list[str]]:
    """The executor's calls with their replies. Beyond the budget, older ones shrink to their ids and errors."""
    kept: list[Message] = []
    folded: list[str] = []
    calls = [turn for turn in turns if turn.action == "call"]
    for turn in reversed(turns):
        if turn.action == "results":
            whole = _exchange(calls.pop(), turn)
            first = not any(message["role"] == "tool" for message in kept)
            if first or (not folded and count_tokens(json.dumps([whole, kept], ensure_ascii=False)) <= tokens):
                kept[:0] = whole
            else:
                folded[:0] = [
                    f"{item.evidence.id}: {item.evidence.result.reading}"
                    if item.evidence
                    else f"An earlier call failed: {item.content[:300]}"
                    for item in turn.tool_results
                ]
        elif turn.action in ("revise", "need_data") or (turn.action, turn.speaker) == ("retry", "executor"):
            kept.insert(0, {"role": "user", "content": _note(turn)})
    return kept, folded


def _exchange(call: Turn, results: Turn) -> list[Message]:
    if not call.replies:  # a call that code made lacks the reasoning that some servers demand of an assistant
        return [{"role": "user", "content": f"Already run:\n{results.content}"}]
    asked = {"role": "assistant", "content": call.content or None, "tool_calls": call.openai_calls}
    if call.replies[-1].reasoning is not None:
        asked["reasoning_content"] = call.replies[-1].reasoning
    return [asked, *results.openai_results]


def _merged(messages: Sequence[Message]) -> list[Message]:
    """Some chat templates refuse two user messages in a row."""
    merged: list[Message] = []
    for message in messages:
        if merged and message["role"] == merged[-1]["role"] == "user":
            message = {"role": "user", "content": f"{merged.pop()['content']}\n\n{message['content']}"}
        merged.append(message)
    return merged
