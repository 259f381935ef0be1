"""`asksales doctor`: is the set-up sound, and what would leave the machine?"""

import json
from dataclasses import asdict
from typing import Any

import click
from rich.table import Column, Table
from rich.text import Text

from .options import EXIT_CODES, data_options, json_option, model_option
from .screen import Screen, plain

COLORS = {"ok": "green", "off": "yellow", "failed": "bold red"}


@click.command()
@data_options
@model_option
@json_option
def doctor(data: tuple[str, ...], as_json: bool, **flags: Any) -> None:
    """Check the data, the model and Docker."""
    from ..runs.doctor import run_checks, what_leaves
    from ..settings import load_settings

    settings, screen, checks = load_settings(flags), Screen(), []
    for check in run_checks(data, settings, Screen(stderr=True).at_terminal):
        checks.append(check)
        if as_json:
            continue
        if screen.at_terminal:
            line = Table.grid(Column(width=8), Column(width=9), Column(overflow="fold"))
            line.add_row(Text(check.state, COLORS[check.state]), check.name, plain(check.detail))
            screen.print(line)
        else:
            screen.say(f"{check.state:8}{check.name:9}{check.detail}")
    leaves = what_leaves(data, settings)
    if as_json:
        click.echo(json.dumps({"checks": list(map(asdict, checks)), "leaves": leaves}, ensure_ascii=False))
    else:
        screen.say("\nWhat leaves this machine:" + ("" if leaves else " nothing."), "bold")
        for item in leaves:
            screen.say(f"- {item}")
    if any(check.state == "failed" for check in checks):
        raise click.exceptions.Exit(EXIT_CODES["failed"])
