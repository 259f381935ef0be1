"""`asksales runs`: past runs, and what each agent spent on them."""

import json

import click

from ..agents.turn import usage
from ..runs.history import list_runs
from .logs import log_dir
from .options import json_option
from .screen import Screen, one_line
from .transcript import dollars, show_usage, tokens


@click.command()
@click.option("--limit", type=click.IntRange(min=1), default=20, show_default=True, metavar="N", help="How many.")
@json_option
def runs(limit: int, as_json: bool) -> None:
    """List past runs, with tokens and cost by agent."""
    folder, screen = log_dir(), Screen()
    found = list_runs(folder, limit)
    answers = [run.answer for run in found]
    spent = usage(turn for run in found for turn in run.turns)
    if as_json:
        keys = ("question", "status", "stop_reason", "usage", "seconds", "log")
        listed = [
            {"run": run.id, "time": run.header["time"]} | {key: answer.to_json()[key] for key in keys}
            for run, answer in zip(found, answers, strict=True)
        ]
        click.echo(json.dumps({"runs": listed, "usage": spent}, ensure_ascii=False))
        return
    if not found:
        screen.say(f"No run is logged in {folder}.")
        return
    for run, answer in zip(found, answers, strict=True):
        style = "green" if answer.result else "yellow"
        cost = f"{tokens(answer.usage):,} tokens · {dollars(answer.usage['cost'])}"
        screen.say(f"{run.id} · {answer.status} · {cost} · {answer.seconds:.1f} s", style)
        screen.say(f"  {one_line(run.question)[:200]}")
    screen.say()
    show_usage(screen, spent)
