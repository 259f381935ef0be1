"""The four roles. Each is a function from the case so far to its next turn."""

from .case import Case
from .executor import execute
from .planner import plan
from .replies import Unusable
from .reviewer import review
from .turn import Turn
from .writer import write

WORK = {"planner": plan, "executor": execute, "writer": write, "reviewer": review}

# What the manager's model reads under `--speakers auto`.
DESCRIPTIONS = {
    "planner": "Speaks first, after the user: plans the steps.",
    "executor": "Speaks after the planner, or when more data is asked for: runs queries.",
    "writer": "Speaks after the executor's results: writes the finding.",
    "reviewer": "Speaks after the writer: approves the answer or sends it back.",
}


def take_turn(case: Case, role: str) -> Turn:
    due = case.last.next
    if role != due:
        return Turn(role, "pass", f"The {due} must speak next.", due)
    try:
        return WORK[role](case)
    except Unusable as problem:
        return problem.retry(role)
