"""Takes a case to its ending, and logs it whatever happens."""

import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from ..errors import AskSalesError
from .case import Case, evidence_in
from .ending import Ending
from .executor import run_ahead
from .limits import reached
from .log import Log, now
from .planner import settle
from .turn import Turn, usage


def run_case(case: Case, log: Log, warm_up: Callable[[], None], earlier: Sequence[Turn] = ()) -> dict[str, Any]:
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
        if settle(case).action == "plan" or case.trusts("planner"):  # a refusal by code loads no model
            warm_up()
        from .chat import Team  # AutoGen takes over a second to import

        ending = Team(case, record).run()
    except KeyboardInterrupt:
        ending = Ending("stopped", "interrupted", "Stopped by Ctrl-C.")
    except AskSalesError as error:
        limit = reached(case) if case.seconds_left <= 0 else None
        ending = Ending("stopped", *limit) if limit else Ending("failed", "failed", str(error))
    finally:
        seconds = round(time.monotonic() - began, 3)
        line = {"type": "end", "time": now(), **asdict(ending), "usage": usage(case.turns), "seconds": seconds}
        log.write(line)
    return line


def _restore(case: Case, turns: Sequence[Turn], record: Callable[[Turn], None]) -> None:
    case.context.evidence.extend(evidence_in(turns))
    if any(outcome.failure == "service" for outcome in turns[-1].tool_results):
        # Try again the calls that met a broken service, and only those.
        case.finished = {outcome.id: outcome for outcome in turns[-1].tool_results if outcome.evidence}
        turns = turns[:-1]
    for turn in turns:
        record(turn)
    case.restart_limits()
    if case.table:
        case.show(case.table)
