"""Takes a case to its ending, and logs it whatever happens."""

import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from ..errors import AskSalesError, CannotAnswer
from ..models.pool import Models
from . import small
from .case import Case, evidence_in
from .ending import Ending
from .executor import run_ahead
from .limits import reached
from .log import Log, now
from .planner import settle
from .turn import ROLES, Turn, usage


def run_case(case: Case, log: Log, models: Models, earlier: Sequence[Turn] = ()) -> dict[str, Any]:
    """Returns the log's ending. `earlier` holds the turns of a run to go on with."""

    def record(turn: Turn) -> None:
        log.write(turn.to_json())
        case.add(turn)
        case.observer.message(turn)

    began = time.monotonic()
    ending = Ending("failed", "failed", "asksales met an error of its own.")
    try:
        if earlier:
            _restore(case, earlier, record)
        else:
            record(Turn("user", "ask", case.question.text, "planner", time=now()))
            run_ahead(case)
        if _needs_embedded_model(case):
            models.fetch()
            models.warm_up()
        from .chat import Team  # AutoGen takes over a second to import

        case.restart_limits()  # a download is no part of the question's time
        ending = Team(case, record).run()
    except KeyboardInterrupt:
        ending = Ending("stopped", "interrupted", "Stopped by Ctrl-C.")
    except CannotAnswer as error:
        ending = Ending("declined", "declined", str(error))
    except AskSalesError as error:
        limit = reached(case) if case.seconds_left <= 0 else None
        ending = Ending("stopped", *limit) if limit else Ending("failed", "failed", str(error))
    finally:
        seconds = round(time.monotonic() - began, 3)
        line = {"type": "end", "time": now(), **asdict(ending), "usage": usage(case.turns), "seconds": seconds}
        log.write(line)
    return line


def _needs_embedded_model(case: Case) -> bool:
    """What code refuses, or writes in another language, is done without loading it."""
    if not case.trusts("planner") and settle(case).action != "plan":
        return False
    return small.writes(case) or any(small.chooses(case, role) for role in ROLES)


def _restore(case: Case, turns: Sequence[Turn], record: Callable[[Turn], None]) -> None:
    case.context.evidence.extend(evidence_in(turns))
    if any(outcome.failure in ("service", "refused") for outcome in turns[-1].tool_results):
        # Try again the calls that were refused or met a broken service, and only those.
        case.finished = {outcome.id: outcome for outcome in turns[-1].tool_results if outcome.evidence}
        turns = turns[:-1]
    for turn in turns:
        record(turn)
    if case.table:
        case.show(case.table)
