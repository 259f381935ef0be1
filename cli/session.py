"""What the commands that give a table have in common: saying which data it is from, and writing the files."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ..runs.answer import Answer
from ..runs.assistant import Assistant
from .exports import Report, export
from .options import EXIT_CODES, INTERRUPTED
from .screen import Screen

SAMPLE = "Using synthetic sample data. For your own, add --data FILE."


@contextmanager
def opened(data: Sequence[str], flags: dict[str, Any], as_json: bool) -> Iterator[Assistant]:
    with Assistant(data, progress=Screen(stderr=True).at_terminal, **flags) as assistant:
        announce(assistant, as_json)
        yield assistant


def announce(assistant: Assistant, as_json: bool) -> None:
    if assistant.view.is_sample:  # on standard output, so that the warning goes wherever the figures go
        Screen(stderr=as_json).say(SAMPLE, "yellow")
    for note in assistant.view.notes:
        Screen(stderr=True).say(note, "yellow")


def write_files(report: Report | None, *paths: Path | None) -> None:
    screen = Screen(stderr=True)
    for path in filter(None, paths):
        if report:
            export(report, path)
            if report.sheet.result.sections and path.suffix.lower() == ".csv":
                screen.say("A CSV file holds only the first table. An .xlsx or .html file holds them all.", "yellow")
        screen.say(f"Wrote {path}" if report else f"{path} was not written, as there is no approved table.", "dim")


def exit_code_of(answer: Answer) -> int:
    return INTERRUPTED if answer.stop_reason == "interrupted" else EXIT_CODES[answer.status]
