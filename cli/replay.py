"""`asksales replay`: a logged run again, with no model and no data."""

import json
from pathlib import Path
from typing import Any

import click

from ..runs.history import Run, find_run
from .files import check_target, write_file
from .logs import log_dir
from .options import EXIT_CODES, FILE, data_options, json_option
from .pages import render
from .screen import Screen
from .transcript import facts, pieces, show_turn, spending


@click.command()
@click.argument("name", metavar="[RUN]", required=False)
@click.option("--summary", is_flag=True, help="200 characters of each message, and the function calls.")
@click.option("--html", type=FILE, help="Write the run as a timeline on one self-contained page.")
@click.option("--verify", is_flag=True, help="Feed the logged replies to today's code and data; name what differs.")
@json_option
@data_options
def replay(name: str | None, summary: bool, html: Path | None, verify: bool, as_json: bool, **flags: Any) -> None:
    """Show a logged run again.

    RUN is an id or a log's path; the default is the last run. The options about data apply to --verify.
    """
    run = find_run(name, log_dir())
    answer, screen = run.answer, Screen()
    started = f"Run {run.id} · {run.header['time'][:19].replace('T', ' ')} UTC · as of {run.header['today']}"
    started += f"\nData: {', '.join(run.header['data']) or 'synthetic sample data'}"
    outcome = answer.status.replace("_", " ").capitalize()
    if answer.stop_reason != answer.status:
        outcome += f" ({answer.stop_reason})"
    outcome += f" · {spending(answer.usage)} · {answer.seconds:.1f} s"
    if html:
        check_target(html, (".html", ".htm"))
        _write_timeline(html, run, started, outcome)
    if verify:
        _verify(run, as_json, **flags)
    elif as_json:
        click.echo(json.dumps(answer.to_json(), ensure_ascii=False))
    elif not html:
        screen.say(f"{started}\n", "dim")
        for turn in run.turns:
            show_turn(screen, turn, summary)
        screen.say(outcome, "bold green" if answer.result else "bold red")
        if not (summary and answer.result):
            screen.say(answer.text)


def _write_timeline(path: Path, run: Run, started: str, outcome: str) -> None:
    import base64

    from ..tools.formatting import format_cell

    helpers = {"facts": facts, "pieces": pieces, "format_cell": format_cell, "base64": base64.b64encode}
    write_file(path, render("timeline.html", run=run, answer=run.answer, started=started, outcome=outcome, **helpers))
    Screen(stderr=True).say(f"Wrote {path}", "dim")


def _verify(run: Run, as_json: bool, data: tuple[str, ...], **flags: Any) -> None:
    from ..runs.assistant import Assistant

    with Assistant.for_run(run, data or None, progress=Screen(stderr=True).at_terminal, **flags) as assistant:
        difference = assistant.verify(run)
    if as_json:
        click.echo(json.dumps({"run": run.id, "same": not difference, "difference": difference}, ensure_ascii=False))
    else:
        Screen().say(difference or f"Run {run.id} goes the same way with today's code and data.")
    if difference:
        raise click.exceptions.Exit(EXIT_CODES["failed"])
