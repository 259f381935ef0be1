"""The AutoGen group chat: four agents and the user under a manager, built afresh for each question."""

import logging
import sys
import time
import warnings
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..errors import ServiceError
from ..models.model import Message, Reply
from .case import Case
from .ending import Ending, ending_of
from .log import now
from .person import Person
from .roles import DESCRIPTIONS, take_turn
from .turn import ROLES, Turn

with warnings.catch_warnings():
    warnings.filterwarnings("ignore", "flaml.automl is not available")
    import openai
    from autogen import Agent, ConversableAgent, GroupChat, GroupChatManager, UserProxyAgent
    from autogen.io import IOStream


class Team:
    def __init__(self, case: Case, record: Callable[[Turn], None]) -> None:
        self.case, self.record = case, record
        self.person = Person(case)
        self.ending: Ending | None = None
        self.since = time.monotonic()
        mode = case.settings.human_input_mode
        self.user = UserProxyAgent(
            "user", human_input_mode=mode, is_termination_msg=lambda _: True, code_execution_config=False
        )
        self.user.get_human_input = lambda _: self.person.at_end(self.ending)
        self.agents = {role: self._agent(role) for role in ROLES}
        if mode == "ALWAYS":
            self.agents["executor"].human_input_mode = mode
            self.agents["executor"].get_human_input = lambda _: self.person.before_calls()
        members = [*self.agents.values(), self.user]
        for member in members:
            member.register_hook("process_message_before_send", self._on_send)
        self.chat = Chat(
            members,
            messages=[],
            max_round=sys.maxsize,  # AutoGen would end in silence, so limits.py counts the rounds and names the limit
            speaker_selection_method=self._next_speaker,
            # Only the rules give the user a turn.
            allowed_or_disallowed_speaker_transitions={member: list(self.agents.values()) for member in members},
            speaker_transitions_type="allowed",
        )
        self.chat.case, self.chat.selection = case, []
        picker = case.models["planner"] if case.settings.speakers == "auto" else None
        self.manager = GroupChatManager(
            self.chat, llm_config=picker.llm_config() if picker else False, is_termination_msg=_never, silent=True
        )

    def run(self) -> Ending:
        """Starts the chat, or goes on from the turns that the case has."""
        with IOStream.set_default(Silence()):
            if len(self.case.turns) > 1:
                speaker, _ = self.manager.resume([_message(turn) for turn in self.case.turns], silent=True)
            else:
                speaker = self.user
            opening = _message(self.case.turns[-1]) | {"turn": None}
            speaker.initiate_chat(self.manager, message=opening, clear_history=False, silent=True, summary_method=None)
        return self.ending or Ending("stopped", "exit", "Stopped by the user before a function ran.")

    def _agent(self, role: str) -> ConversableAgent:
        agent = ConversableAgent(
            role,
            description=DESCRIPTIONS[role],
            llm_config=False,
            human_input_mode="NEVER",
            is_termination_msg=_never,
            max_consecutive_auto_reply=sys.maxsize,
        )

        def reply(*_: object, **__: object) -> tuple[bool, Message]:
            self.case.observer.working(role)
            turn = take_turn(self.case, role)
            return True, _message(turn) | {"turn": turn}

        # Behind AutoGen's check for human input, and ahead of its own ways to run tools or code.
        functions = [entry["reply_func"] for entry in agent._reply_func_list]
        position = functions.index(ConversableAgent.check_termination_and_human_reply) + 1
        agent.register_reply([Agent, None], reply, position=position)
        return agent

    def _next_speaker(self, speaker: ConversableAgent, _: GroupChat) -> ConversableAgent | str | None:
        self.since = time.monotonic()
        settings = self.case.settings
        self.ending = ending_of(self.case)
        if self.ending:
            return None if settings.human_input_mode == "NEVER" or self.case.brake.pulled else self.user
        due = self.case.last.next
        assert due is not None
        # A model that has just picked the wrong speaker would mostly pick that one again.
        mispicked = settings.speakers == "auto" and self.case.turns[-1].action == "pass"
        return (
            self.agents[due] if settings.speakers == "rules" or due == speaker.name or mispicked else settings.speakers
        )

    def _on_send(self, sender: ConversableAgent, message: Message, **_: object) -> Message:
        """The one callback that sees each message as it is sent. What the person typed comes without a turn."""
        turn = message.pop("turn", Turn("user", "ask", message["content"], "planner"))
        if turn:
            self.ending = None
            seconds = 0.0 if sender is self.user else time.monotonic() - max(self.since, self.person.answered)
            self.record(replace(turn, time=now(), seconds=round(seconds, 4), selection=tuple(self.chat.selection)))
            self.chat.selection.clear()
        return message


class Chat(GroupChat):  # type: ignore[misc]
    """Counts what `auto` speaker selection spends, which AutoGen does not."""

    case: Case
    selection: list[Reply]

    def _auto_select_speaker(self, last: Agent, selector: Agent, _: object, agents: list[Agent]) -> Agent:
        # Servers refuse function traffic in a request with no tools, so the picker reads plain text.
        text = "\n".join(f"{turn.speaker} ({turn.action}): {turn.content[:200]}" for turn in self.case.turns[-8:])
        logging.getLogger("autogen.oai.client").setLevel(logging.ERROR)  # its price warning goes to standard output
        try:
            return super()._auto_select_speaker(last, selector, [{"role": "user", "content": text}], agents)
        except (openai.OpenAIError, TimeoutError) as error:
            problem = type(error).__name__
            raise ServiceError(f"The model failed to pick a speaker ({problem}). Try --speakers rules.") from None

    def _process_speaker_selection_result(self, result: Any, last: Agent, agents: list[Agent]) -> Agent:
        used = result.cost["usage_including_cached_inference"]
        for model, counts in used.items():
            if model != "total_cost":
                cost = counts["cost"] or (None if self.case.trusts("planner") else 0.0)
                tokens = {name: counts[name] for name in ("prompt_tokens", "completion_tokens")}
                self.selection.append(Reply("", model=model, cost=cost, **tokens))
                self.case.brake.spend(cost or 0.0)
        return super()._process_speaker_selection_result(result, last, agents)


class Silence:
    """AutoGen prints even when told to be silent. The observer does the showing."""

    def print(self, *_: object, **__: object) -> None:
        pass


def _never(_: Message) -> bool:
    """No word ends the chat."""
    return False


def _message(turn: Turn) -> Message:
    message: Message = {"role": "user", "name": turn.speaker, "content": turn.content}
    if turn.tool_calls:
        message |= {"role": "assistant", "tool_calls": turn.openai_calls}
    if turn.tool_results:
        message |= {"role": "tool", "tool_responses": turn.openai_results}
    return message
