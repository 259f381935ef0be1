"""Checks the executor's calls against the question, runs them, and gives each exactly one reply."""

import json
import time
from collections.abc import Sequence
from dataclasses import replace

from ..errors import Ambiguous, AskSalesError, BadArgument, CannotAnswer, InputError
from ..language.coverage import check_calls
from ..language.translate import translated, translated_refusal
from ..models.model import ToolCall
from ..tools.evidence import Call, Evidence
from ..tools.functions import describe_call, run_call
from ..tools.shapes import reshaped
from .case import Case, evidence_in
from .evidence_text import evidence_text
from .turn import Failure, Outcome, Turn

HOW_TO_GO_ON = (
    "Send the corrected calls. If a point is mistaken, send them again with "
    '`explained`: {"the words in question": "what they mean here"}.'
)


def parse(call: ToolCall) -> tuple[Call | None, dict[str, str]]:
    """The call, unless its arguments are no JSON object, and the words that it explains."""
    try:
        arguments = reshaped(json.loads(call.arguments))
    except (ValueError, RecursionError):
        return None, {}
    if not isinstance(arguments, dict):
        return None, {}
    explained = arguments.pop("explained", None)
    words = {word: str(meaning) for word, meaning in explained.items()} if isinstance(explained, dict) else {}
    return Call(call.name, arguments), words


def serves_writer(case: Case) -> bool:
    """What the writer asks for is background, and need not match the question."""
    return case.since("plan", "revise", "need_data")[0].action == "need_data"


def attempt(case: Case) -> list[Evidence]:
    """The evidence since the executor was handed the work, or last failed a check."""
    made: list[Evidence] = []
    for turn in case.since("plan", "revise", "need_data"):
        failed = any(outcome.failure == "check" for outcome in turn.tool_results)
        made = [] if failed else made + evidence_in([turn])
    return made


def problems_with(case: Case, calls: Sequence[Call]) -> list[str]:
    """What the calls drop from the question or add to it. Other steps, or calls sent along, may hold the rest."""
    if case.chosen and not any(turn.action == "revise" for turn in case.since("plan")):
        return []
    problems = check_calls(case.grounding, case.with_sources(calls), case.context, case.explained)
    others = case.evidence if len(case.plan.steps) > 1 else attempt(case)
    earlier = [item.call for item in others if item.call not in calls]
    if problems and earlier:
        return min(problems, check_calls(case.grounding, [*earlier, *calls], case.context, case.explained), key=len)
    return problems


def run_calls(case: Case, calls: Sequence[ToolCall]) -> Turn:
    extra, by_model = serves_writer(case), case.trusts("executor")
    last_step = not by_model or len(case.evidence) + len(calls) >= len(case.plan.steps)
    made, outcomes = attempt(case), list[Outcome]()
    for call in calls:
        # The question can be checked only against the whole plan, which is known just before its last call runs.
        whole = last_step and not extra and call is calls[-1] and all(outcome.evidence for outcome in outcomes)
        outcome = case.finished.pop(call.id, None) or _run(case, call, made if whole else None)
        outcomes.append(outcome)
        made += [outcome.evidence] if outcome.evidence else []
    failures = {outcome.failure for outcome in outcomes if outcome.failure}
    following = _following(failures, by_model, extra, last_step)
    table = made[-1] if following == "writer" and not extra else None
    if table:
        case.show(table)
    content = "\n\n".join(outcome.content for outcome in outcomes)
    shown = table.id if table else None
    return Turn("executor", "results", content, following, tool_results=tuple(outcomes), table=shown)


def _following(failures: set[Failure], by_model: bool, extra: bool, last_step: bool) -> str | None:
    if not failures:
        return "writer" if last_step else "executor"
    if "service" in failures or not by_model:
        return None
    if failures & {"cannot_answer", "ambiguous"}:
        return "writer" if extra else None
    return "executor"


def _run(case: Case, asked: ToolCall, check_with: Sequence[Evidence] | None) -> Outcome:
    if asked.id in case.refusals:
        return Outcome(asked.id, f"The user refused this call: {case.refusals.pop(asked.id)}", failure="refused")
    call, _ = parse(asked)
    catalog, language = case.context.view.catalog, case.grounding.language
    try:
        if call is None:
            raise BadArgument("The arguments must be one JSON object.")
        if check_with is not None:
            describe_call(call, case.context)  # a wrong name is more use to hear about than what it leaves out
            if problems := problems_with(case, [*(item.call for item in check_with), call]):
                advice = [HOW_TO_GO_ON] if case.trusts("executor") else []
                return Outcome(asked.id, "\n".join([" ".join(problems), *advice]), failure="check")
        began = time.monotonic()
        evidence = run_call(call, case.context)
    except AskSalesError as error:
        why = translated_refusal(str(error), catalog, language)
        return Outcome(asked.id, why, failure=_failure(error), options=getattr(error, "options", ()))
    evidence = case.context.evidence[-1] = replace(evidence, result=translated(evidence.result, catalog, language))
    return Outcome(asked.id, evidence_text(evidence), evidence, seconds=round(time.monotonic() - began, 4))


def _failure(error: AskSalesError) -> Failure:
    if isinstance(error, Ambiguous):
        return "ambiguous"
    if isinstance(error, BadArgument):
        return "bad_call"
    return "cannot_answer" if isinstance(error, CannotAnswer | InputError) else "service"
