"""What the person is asked in TERMINATE and ALWAYS modes. The answers go to AutoGen, which acts on them."""

import signal
import time

from ..errors import AskSalesError
from ..models.model import ToolCall
from ..tools.functions import describe_call
from .brake import handling_ctrl_c
from .calls import parse
from .case import Case
from .ending import Ending
from .observer import Pause

CONSENT = ("", "y", "yes", "run")


class Person:
    def __init__(self, case: Case) -> None:
        self.case = case
        self.answered = 0.0  # when, by the monotonic clock

    def at_end(self, ending: Ending | None) -> str:
        assert ending is not None
        options = [f"{number}. {option.text}" for number, option in enumerate(ending.options, 1)]
        text = "\n".join(["The reviewer approved." if ending.status == "answered" else ending.answer, *options])
        return self._ask(Pause("end", text, "Enter accepts, text goes back to the team, exit quits:"))

    def before_calls(self) -> str:
        """AutoGen asks before each of the executor's turns, but only one that would run something needs an answer."""
        for call in self.case.last.tool_calls:
            reply = self._ask(Pause("call", self._show(call), "Enter runs it, text refuses it, exit quits:"))
            if reply == "exit":
                return reply
            if reply.lower() not in CONSENT:
                self.case.refusals[call.id] = reply
        return ""

    def _show(self, asked: ToolCall) -> str:
        call, _ = parse(asked)
        if call is None:
            return f"{asked.name} {asked.arguments}"
        try:
            summary = describe_call(call, self.case.context)
        except AskSalesError:  # it is wrong, or names a result that an earlier call has yet to give
            summary = asked.arguments
        return f"{call.tool}: {summary}\n{call.arguments.get('code', '')}".strip()

    def _ask(self, pause: Pause) -> str:
        began = time.monotonic()
        try:
            with handling_ctrl_c(signal.default_int_handler):  # no turn is under way, so once is enough
                reply = self.case.observer.ask(pause).strip()
        except EOFError:
            reply = "exit"
        self.answered = time.monotonic()
        self.case.started += self.answered - began  # the time limit is on the team, and not on the person
        return "exit" if reply.lower() == "exit" else reply
