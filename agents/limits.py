"""The limits on a run. Each stands alone, and all are checked before every turn."""

from collections import Counter
from collections.abc import Sequence

from ..settings import variable
from .case import Case
from .turn import Turn, usage

MAX_REVISIONS = 2  # times that the reviewer may send work back
MAX_CODE_RUNS = 3  # failed runs of generated code


def reached(case: Case) -> tuple[str, str] | None:
    """The name of the first limit that the run has reached, and a sentence about it."""
    settings, turns = case.settings, case.turns[case.counted_from :]
    if case.brake.pulled:
        return "interrupted", "Stopped by Ctrl-C."
    if stuck := _stuck(turns[1:]):
        return stuck
    spent = usage(turns[1:])
    due = case.last.next
    used: dict[str, tuple[float, str]] = {
        "max_round": (len(turns), "rounds"),
        "max_replies": (
            sum(turn.speaker == due and turn.action not in ("results", "pass") for turn in turns[1:])
            - (case.last.action == "call"),  # running the calls is part of the reply that made them
            f"replies by the {due}",
        ),
        # The calls that wait may run if they stay within the limit.
        "max_function_calls": (sum(len(turn.tool_calls) for turn in turns[1:]) - 1, "function calls"),
        "max_tokens": (spent["prompt_tokens"] + spent["completion_tokens"], "tokens"),
        "max_cost": (spent["cost"] or 0, "US dollars"),
        "max_batch_cost": (case.brake.spent, "US dollars for the batch"),
        "max_seconds": (settings.max_seconds - case.seconds_left, "seconds"),
    }
    for name, (amount, unit) in used.items():
        limit = getattr(settings, name)
        if limit is None:
            continue
        if amount >= limit:
            return name, f"Stopped at the limit of {limit:,g} {unit}. {variable(name)} raises it."
        if name.endswith("_cost") and spent["cost"] is None:
            return name, (
                f"Stopped: the model's price is unknown, so {variable(name)} cannot be kept to. "
                f"Set {variable('prompt_price')} and {variable('completion_price')}."
            )
    return None


def _stuck(turns: Sequence[Turn]) -> tuple[str, str] | None:
    turns = [turn for turn in turns if turn.action != "pass"]
    if not turns:
        return None
    last = turns[-1]
    if last.action == "revise" and sum(turn.action == "revise" for turn in turns) > MAX_REVISIONS:
        return "max_revisions", f"Stopped: the reviewer refused {MAX_REVISIONS + 1} answers. {last.content}"
    code = {call.id for turn in turns for call in turn.tool_calls if call.name == "run_python"}
    failed = [o for turn in turns for o in turn.tool_results if o.id in code and o.failure == "bad_call"]
    if len(failed) >= MAX_CODE_RUNS:
        why = failed[-1].content.strip().splitlines()[-1]
        return "max_code_runs", f"Stopped: the generated code failed {len(failed)} times. {why}"
    if [turn.action for turn in turns[-2:]] == ["retry", "retry"]:
        return "no_progress", f"Stopped: the {last.speaker} made no progress. {last.content}"
    said = Counter(_gist(turn) for turn in turns if turn.action in ("plan", "call", "need_data"))
    if said[_gist(last)] > 1:
        why = next((turn.content for turn in reversed(turns) if turn.action in ("revise", "results")), "")
        return "no_progress", f"Stopped: the {last.speaker} repeated itself. {why.partition(chr(10))[0]}".strip()
    return None


def _gist(turn: Turn) -> object:
    """What a turn says, without the ids that differ each time."""
    calls = tuple((call.name, "".join(call.arguments.split())) for call in turn.tool_calls)
    return turn.action, calls or turn.content
