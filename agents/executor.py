"""The executor asks for function calls. `calls.py` checks and runs them."""

import json
from dataclasses import replace

from ..models.model import Reply, ToolCall
from ..tools.functions import FUNCTIONS
from . import briefs, planner, small
from .calls import attempt, parse, problems_with, run_calls, serves_writer
from .case import Case, evidence_in
from .replies import MAX_TOKENS, TOOLS, Decline, Unusable, plain_text, read
from .turn import Turn

# Offered only after a check has failed, since most questions never need it.
EXPLAINED = {"explained": {"type": "object", "additionalProperties": {"type": "string"}}}


def execute(case: Case) -> Turn:
    if case.last.action == "call":
        return run_calls(case, case.last.tool_calls)
    if case.trusts("executor") and not (case.chosen and case.last.action == "plan"):
        return _by_model(case)
    if case.last.action == "revise":  # code has no second way to read the question
        return Turn("executor", "clarify", case.last.content, readings=case.grounding.readings)
    turn = planner.refuse(case, "executor") or _settle(case)
    return small.confirm(case, turn) if turn.action == "call" and small.chooses(case, "executor") else turn


def run_ahead(case: Case) -> None:
    """Runs the one reading that code is sure of, so that its table waits for neither AutoGen nor a model to load.

    The executor then finds these calls finished, and reports them in its turn.
    """
    by_code = not any(case.trusts(role) or small.chooses(case, role) for role in ("planner", "executor"))
    if not (case.chosen or by_code) or case.settings.human_input_mode != "NEVER":
        return
    plan = planner.settle(case)
    if plan.action == "plan":
        case.turns.append(plan)
        results = run_calls(case, _settle(case).tool_calls)
        case.turns.pop()
        case.finished = {outcome.id: outcome for outcome in results.tool_results}


def _settle(case: Case) -> Turn:
    reading = case.grounding.readings[0]
    # The reading numbers its own results from e1, and feedback may have put others before them.
    before = len(evidence_in(case.turns))
    calls = tuple(
        ToolCall(f"call_{before + number}", call.tool, json.dumps(_shift(call.arguments, before), ensure_ascii=False))
        for number, call in enumerate(reading.calls, 1)
    )
    return Turn("executor", "call", "", "executor", tool_calls=calls)


def _shift(value: object, by: int, key: str = "") -> object:
    if isinstance(value, dict):
        return {name: _shift(item, by, name) for name, item in value.items()}
    if isinstance(value, list):
        return [_shift(item, by) for item in value]
    return f"e{int(value[1:]) + by}" if key == "members_of" and isinstance(value, str) else value


def _by_model(case: Case) -> Turn:
    functions = list(FUNCTIONS)
    if any(outcome.failure == "check" for turn in case.since("ask") for outcome in turn.tool_results):
        functions = [
            spec | {"parameters": spec["parameters"] | {"properties": spec["parameters"]["properties"] | EXPLAINED}}
            for spec in functions
        ]
    messages, made = briefs.for_executor(case), attempt(case)
    reply = case.complete("executor", messages, MAX_TOKENS, tools=[*functions, TOOLS[Decline]], must_call=not made)
    if [call.name for call in reply.tool_calls] == ["decline"]:
        typed = read(reply, [Decline], messages, case.turns)
        assert isinstance(typed, Decline)
        if serves_writer(case):
            return Turn("executor", "done", typed.reason, "writer", replies=(reply,))
        return Turn("executor", "decline", typed.reason, replies=(reply,))
    if reply.tool_calls:
        return _calls(case, reply)
    # Some models say nothing at all once they have their results.
    is_silent = made and not reply.content.strip() and not reply.cut_off
    text = "No more calls are needed." if is_silent else plain_text(reply, messages, case.turns)
    if serves_writer(case):
        return Turn("executor", "done", text, "writer", replies=(reply,))
    if not made:
        raise Unusable("No function was called, so there is no result. Call one, or decline.", reply)
    if problems := problems_with(case, [item.call for item in made]):
        raise Unusable(f"The results do not answer the question yet. {' '.join(problems)}", reply)
    case.show(made[-1])
    return Turn("executor", "done", text, "writer", table=made[-1].id, replies=(reply,))


def _calls(case: Case, reply: Reply) -> Turn:
    taken = {call.id for turn in case.turns for call in turn.tool_calls}
    calls, explained = [], dict[str, str]()
    for call in reply.tool_calls:
        # Some servers repeat an id or send none, and each call must get its own reply.
        calls.append(call if call.id and call.id not in taken else replace(call, id=f"{call.id}_{len(taken)}"))
        taken.add(calls[-1].id)
        explained |= parse(call)[1]
    return Turn(
        "executor", "call", reply.content, "executor", explained=explained, tool_calls=tuple(calls), replies=(reply,)
    )
