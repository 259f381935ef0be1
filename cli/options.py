"""The options that commands share, and how a failure ends a command.

Each option is named after its setting and is None unless given, so a command passes them on as `**flags`.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ..errors import AskSalesError, CannotAnswer, InputError

Command = Callable[..., Any]

EXIT_CODES = {"answered": 0, "failed": 1, "declined": 3, "needs_clarification": 3, "stopped": 4}
BAD_USAGE = 2
INTERRUPTED = 130

FILE = click.Path(dir_okay=False, path_type=Path)


def exit_code(error: AskSalesError) -> int:
    if isinstance(error, InputError):
        return BAD_USAGE
    return EXIT_CODES["declined" if isinstance(error, CannotAnswer) else "failed"]


def together(*options: Callable[[Command], Command]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def _named(_context: click.Context, _option: click.Parameter, sources: tuple[str, ...]) -> tuple[str, ...]:
    if "" in sources:  # an unset shell variable, which would otherwise mean the working folder
        raise click.BadParameter("It is empty.")
    return sources


data_options = together(
    click.option(
        "--data",
        multiple=True,
        metavar="PATH|URL",
        callback=_named,
        help="A file, a folder or a database URL; may be repeated. Default: sample data.",
    ),
    click.option("--catalog", type=FILE, help="A catalog file that corrects what is inferred from the data."),
    click.option("--today", metavar="YYYY-MM-DD", help='The day that "last quarter" is counted from.'),
    click.option("--encoding", metavar="NAME", help="The encoding of text files. Default: detected."),
    click.option("--date-order", type=click.Choice(["dmy", "mdy", "ymd"]), help="How to read a date like 03/04/24."),
    click.option("--decimal", type=click.Choice([".", ","]), help="The decimal mark in text files."),
)

model_option = click.option(
    "--model", metavar="NAME", help="embedded (default), none, or the name of a model at OPENAI_BASE_URL."
)

team_options = together(
    model_option,
    click.option(
        "--speakers",
        type=click.Choice(["rules", "auto", "round_robin"]),
        help="How the next speaker is chosen. Default: rules.",
    ),
    click.option("--no-shortcuts", "shortcuts", flag_value=False, default=None, help="Every role calls the model."),
    click.option("--max-round", type=click.IntRange(min=1), metavar="N", help="Limit on messages per question."),
    click.option("--max-tokens", type=click.IntRange(min=1), metavar="N", help="Limit on tokens per question."),
    click.option("--max-cost", type=float, metavar="USD", help="Limit on money per question."),
    click.option("--max-seconds", type=float, metavar="N", help="Limit on time per question."),
)

human_option = click.option(
    "--human-input-mode",
    type=click.Choice(["NEVER", "TERMINATE", "ALWAYS"], case_sensitive=False),
    metavar="NEVER|TERMINATE|ALWAYS",
    help="TERMINATE shows every message and asks you at the end; ALWAYS also asks before each function call.",
)

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON.")

output_options = together(
    json_option,
    click.option("--chart", type=FILE, help="Write a chart: .png or .svg."),
    click.option("--export", type=FILE, help="Write every row: .csv, .xlsx, .json, or a report as .md or .html."),
)
