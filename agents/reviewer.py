"""The reviewer judges whether the work is complete. Code's checks come first, and no model can overrule them."""

from ..tools.evidence import Evidence
from . import briefs, small
from .calls import problems_with
from .case import Case
from .replies import MAX_TOKENS, TOOLS, Unusable, Verdict, read
from .turn import Turn
from .writer import by_code


def review(case: Case) -> Turn:
    draft, table = case.since("write")[0], case.table
    assert table is not None
    if problems := _problems(case, table):
        return Turn("reviewer", "revise", " ".join(problems), "executor")
    if case.trusts("reviewer"):
        return _by_model(case, draft)
    reworded = bool(draft.replies) and not draft.remarks
    if small.is_small(case, "reviewer") and not case.trusts("writer") and (reworded or not case.settings.shortcuts):
        return _by_small_model(case, draft, table)
    return Turn("reviewer", "approve", "Code's checks passed.")


def _problems(case: Case, table: Evidence) -> list[str]:
    """The executor checked its own last table. The writer may have named another."""
    checked = [turn.table for turn in case.turns if turn.speaker == "executor" and turn.table]
    return [] if table.id == checked[-1] else problems_with(case, [table.call])


def _by_model(case: Case, draft: Turn) -> Turn:
    messages = briefs.for_reviewer(case, draft)
    reply = case.complete("reviewer", messages, MAX_TOKENS, tools=[TOOLS[Verdict]], must_call=True)
    verdict = read(reply, [Verdict], messages, case.turns)
    if not isinstance(verdict, Verdict):
        raise Unusable("Only a call to verdict can approve or refuse.", reply)
    if verdict.approved:
        return Turn("reviewer", "approve", verdict.reason or "Approved.", replies=(reply,))
    return Turn("reviewer", "revise", verdict.reason or "It is not complete.", verdict.send_to, replies=(reply,))


def _by_small_model(case: Case, draft: Turn, table: Evidence) -> Turn:
    """It is too weak to judge a reading, so it judges the reworded sentence, where a wrong "no" costs nothing."""
    own = by_code(case, table)
    agreed, reply = small.agrees(case, own.headline, draft.content.removesuffix(own.text.removeprefix(own.headline)))
    if agreed:
        return Turn("reviewer", "approve", "Code's checks passed, and the sentence is faithful.", replies=(reply,))
    return Turn("reviewer", "approve", "Approved with code's own sentence.", prose=own.text, replies=(reply,))
