"""Finds the command that was asked for, runs it, and turns each expected failure into one line and an exit code."""

import os
import sys
from collections.abc import Sequence
from difflib import get_close_matches
from importlib import import_module

import click

from ..errors import Ambiguous, AskSalesError
from .options import BAD_USAGE, EXIT_CODES, INTERRUPTED, exit_code
from .screen import one_line

CLOSED_PIPE = 141  # what a shell reports for any program whose reader has gone

# Each command's module. These import what is slow only once their command runs, which keeps --help quick.
COMMANDS = {
    "ask": "ask",
    "query": "query",
    "catalog": "catalog",
    "batch": "batch",
    "eval": "batch",
    "case": "batch",
    "replay": "replay",
    "resume": "ask",
    "runs": "runs",
    "doctor": "doctor",
}


class App(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        members = vars(import_module(f".{COMMANDS[cmd_name]}", __package__)).values()
        return next(item for item in members if isinstance(item, click.Command) and item.name == cmd_name)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command named, the command is `ask`. Its options may also come before another command's name."""
        if args == ["help"]:
            args = ["--help"]
        if args and args[0] in (*COMMANDS, *ctx.help_option_names, "--version"):
            return super().parse_args(ctx, args)
        take_value = {name for option in self._ask_options(ctx) if not option.is_flag for name in option.opts}
        words = [at for at, arg in enumerate(args) if arg[:1] != "-" and not (at and args[at - 1] in take_value)]
        if words and args[at := words[0]] in COMMANDS:
            return super().parse_args(ctx, [args[at], *args[:at], *args[at + 1 :]])
        if [args[at] for at in words] == ["chat"]:
            return super().parse_args(ctx, ["ask", *args[: words[0]], *args[words[0] + 1 :]])
        if len(words) == 1 and (near := get_close_matches(word := args[words[0]], COMMANDS, 1, 0.8)):
            raise click.UsageError(f"No command {word!r}. Did you mean {near[0]!r}? To ask it: asksales ask {word!r}.")
        return super().parse_args(ctx, ["ask", *args])

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [*self._ask_options(ctx), *self.get_params(ctx)]
        with formatter.section("Options"):
            formatter.write_dl([record for option in options if (record := option.get_help_record(ctx))])
        self.format_commands(ctx, formatter)

    def _ask_options(self, ctx: click.Context) -> list[click.Option]:
        return [item for item in self.get_command(ctx, "ask").params if isinstance(item, click.Option)]


@click.group(
    cls=App, subcommand_metavar="[QUESTION | COMMAND ...]", context_settings={"help_option_names": ["-h", "--help"]}
)
@click.version_option(package_name="asksales")
def app() -> None:
    """Ask plain-language questions about your sales data. The answer is right, or it says that it cannot answer.

    \b
    asksales "Top 5 products by revenue last quarter"   one answer, on sample data
    asksales --data sales.xlsx                          a chat about your own file
    """


def run(args: Sequence[str]) -> int:
    """Runs a command line and returns its exit code."""
    try:
        code = _dispatch(args)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again, aloud
        return CLOSED_PIPE
    return code


def _dispatch(args: Sequence[str]) -> int:
    try:
        with app.make_context("asksales", list(args)) as context:
            app.invoke(context)
    except click.exceptions.Exit as done:
        return done.exit_code
    except click.ClickException as error:
        context_of_error = getattr(error, "ctx", None)
        hint = f" See `{context_of_error.command_path} --help`." if context_of_error else ""
        return _fail(error.format_message() + hint, BAD_USAGE)
    except AskSalesError as error:
        options = f" ({'; '.join(error.options)})" if isinstance(error, Ambiguous) and error.options else ""
        return _fail(f"{error}{options}", exit_code(error))
    except (KeyboardInterrupt, click.Abort):
        return _fail("Interrupted.", INTERRUPTED)
    except BrokenPipeError:
        raise
    except OSError as error:  # a full disk, a folder that may not be written to
        where = f"{error.filename}: " if error.filename else ""
        return _fail(f"{where}{error.strerror or error}.", EXIT_CODES["failed"])
    return 0


def _fail(message: str, code: int) -> int:
    print(f"asksales: {one_line(message)}", file=sys.stderr)
    return code
