"""The chat's prompt, with history and completion of the catalog's names."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

from .screen import one_line

LONGEST_NAME = 4  # words


class NameCompleter(Completer):
    """Completes the last words of the line, since a name may have several."""

    def __init__(self, names: Callable[[], Iterable[str]]) -> None:
        self._names = names

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        starts = [at for at in range(len(typed)) if not typed[at].isspace() and (at == 0 or typed[at - 1].isspace())]
        unspaced = [at for at in range(max(0, len(typed) - 8), len(typed)) if not typed[at].isascii()]  # Chinese
        names = list(dict.fromkeys(map(one_line, self._names())))
        for start in sorted({*starts[-LONGEST_NAME:], *unspaced}):
            if found := [name for name in names if name.casefold().startswith(typed[start:].casefold())]:
                yield from (Completion(name, start - len(typed)) for name in found)
                return


def make_prompt(history_file: Path, names: Callable[[], Iterable[str]]) -> Callable[[], str]:
    history: History = InMemoryHistory()
    with suppress(OSError):  # a chat can do without a lasting history
        history_file.parent.mkdir(parents=True, exist_ok=True)
        history_file.touch(mode=0o600)
        history = FileHistory(history_file)
    session: PromptSession[str] = PromptSession(
        "> ", history=history, completer=NameCompleter(names), complete_while_typing=False, reserve_space_for_menu=4
    )
    return session.prompt
