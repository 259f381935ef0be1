"""The chat's slash commands."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import timedelta
from difflib import get_close_matches

from ..errors import InputError
from ..language.ground import ground
from ..language.grounding import Reading
from ..runs.answer import Answer
from ..runs.assistant import Assistant
from ..runs.conversation import Conversation
from ..runs.memory import Memory
from ..tools.functions import describe_call
from .catalog import show_catalog
from .exports import Report
from .files import CHARTS, EXPORTS, at_home, check_target
from .screen import Screen
from .session import write_files

QUOTES = " \"'“”「」"


@dataclass(frozen=True)
class Exchange:
    answer: Answer
    report: Report | None  # where it was answered
    before: Reading | None  # what the question could build on


class Commands:
    def __init__(self, assistant: Assistant, conversation: Conversation, screen: Screen, data: Sequence[str]) -> None:
        self.last: Exchange | None = None
        self._assistant, self._conversation, self._screen, self._data = assistant, conversation, screen, data
        self._memory = Memory(assistant.settings.config_dir)
        self._catalog = assistant.view.catalog
        self._commands: dict[str, tuple[str, str, Callable[[str], None]]] = {
            "/sql": ("", "Show the SQL or code behind the last answer", self._sql),
            "/chart": ("[FILE]", "Write its chart: .png or .svg", lambda name: self._write(name, CHARTS)),
            "/export": (
                "[FILE]",
                "Write its rows: .csv .xlsx .json .md .html",
                lambda name: self._write(name, EXPORTS),
            ),
            "/save": ("[NAME]", "Reuse its reading for that question, or for NAME", self._save),
            "/define": ("TERM = MEANING", "Keep a term; or just type: TERM means MEANING", self.define),
            "/saved": ("", "List your terms and saved questions", self._saved),
            "/forget": ("TEXT", "Remove a term or a saved question", self._forget),
            "/catalog": ("", "Show the fields and metrics", lambda _: show_catalog(screen, assistant.view)),
            "/reset": ("", "Start afresh, with nothing to follow up on", self._reset),
            "/help": ("", "Show this list", self._help),
        }

    def run(self, line: str) -> None:
        name, _, rest = line.partition(" ")
        if (command := self._commands.get(name.lower())) is None:
            near = get_close_matches(name, self._commands, 1)
            raise InputError(f"No command {name}. " + (f"Did you mean {near[0]}?" if near else "/help lists them."))
        command[-1](rest.strip())

    def names(self) -> list[str]:
        return [*self._commands, "/exit", *self._memory.terms(), *self._memory.questions(self._catalog)]

    def define(self, text: str) -> None:
        term, _, meaning = (text if "=" in text else text.replace(" means ", "=", 1)).partition("=")
        term, meaning = term.strip(QUOTES), meaning.strip().rstrip(".。")
        if not (term and meaning):
            raise InputError("Write a term and its meaning, such as: /define big orders = orders over 5000")
        self._memory.define(term, meaning, self._catalog)
        self._screen.say(f'"{term}" now means "{meaning}". It is kept in {self._memory.path}.')
        if unknown := ground(meaning, self._assistant.context()).unlinked:
            self._screen.say(f"Nothing in this data matches: {', '.join(unknown)}.", "yellow")

    def _report(self) -> Report:
        if not (self.last and self.last.report):
            raise InputError("This needs an answer, and the last question has none." if self.last else "Ask first.")
        return self.last.report

    def _sql(self, _: str) -> None:
        for _language, text in self._report().statements:
            self._screen.say(text)

    def _write(self, name: str, suffixes: Collection[str]) -> None:
        report = self._report()
        path = at_home(name.strip(QUOTES) or f"asksales-{report.json['id']}{next(iter(suffixes))}")
        check_target(path, suffixes, self._data)
        write_files(report, path)

    def _save(self, name: str) -> None:
        question, reading = name.strip(QUOTES) or self._report().title, self._conversation.previous
        self._report()
        assert reading is not None and self.last is not None
        if not name and self._follows_up(question, self.last.before):
            raise InputError("That question builds on the one before. Give it a name of its own: /save NAME")
        if self._would_go_stale(question, reading):
            raise InputError("This reading has fixed dates, but the question's move with the day. Use /save NAME")
        self._memory.save(question, reading, self._catalog)
        self._screen.say(f'Saved in {self._memory.path}. "{question}" is now read this way.')

    def _follows_up(self, question: str, before: Reading | None) -> bool:
        if before is None:
            return False
        context, terms = self._assistant.context(), self._memory.terms()
        alone = ground(question, context, terms=terms).readings
        return not alone or alone != ground(question, context, before, terms).readings

    def _would_go_stale(self, question: str, reading: Reading) -> bool:
        """A model may have written out "last month" as two dates."""
        now = self._assistant.context()
        later = self._assistant.context(now.today + timedelta(days=400))
        periods = [[link for link in ground(question, day).links if link.kind == "period"] for day in (now, later)]
        call = reading.calls[0]
        return periods[0] != periods[1] and describe_call(call, now) == describe_call(call, later)

    def _saved(self, _: str) -> None:
        lines = [f"{term} means {meaning}" for term, meaning in self._memory.terms().items()]
        for line in [*lines, *self._memory.questions(self._catalog)] or ["Nothing is saved yet."]:
            self._screen.say(line)
        self._screen.say(f"To edit them: {self._memory.path}", "dim")

    def _forget(self, text: str) -> None:
        if not self._memory.forget(text.strip(QUOTES), self._catalog):
            raise InputError(f'No term or saved question reads "{text}". /saved lists them.')
        self._screen.say("Forgotten.")

    def _reset(self, _: str) -> None:
        self._conversation.reset()
        self.last = None
        self._screen.say("The next question starts afresh.")

    def _help(self, _: str) -> None:
        rows = [[f"{name} {argument}", what] for name, (argument, what, _) in self._commands.items()]
        self._screen.table(["command", "what it does"], [*rows, ["/exit", "Leave, as Ctrl-D does"]])
        self._screen.say('\nFollow up with words such as "by month", "and last year?" or "why?".')
