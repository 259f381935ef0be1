"""`asksales catalog`: what was understood of the data."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ..data.catalog import Catalog
from ..errors import InputError
from .options import FILE, data_options, json_option
from .screen import Screen

if TYPE_CHECKING:
    from ..data.view import View


@click.command()
@click.option("--write", type=FILE, help="Write it as YAML, to edit and pass back with --catalog.")
@data_options
@json_option
def catalog(write: Path | None, data: tuple[str, ...], as_json: bool, **flags: Any) -> None:
    """Show what was understood of the data."""
    if write and write.exists() and write.stat().st_size:
        raise InputError(f"{write} exists, and may hold your edits. Move it away, or choose another name.")
    from .session import opened

    with opened(data, flags, as_json) as assistant:
        if write:
            from ..data.catalog_file import write_catalog

            write_catalog(assistant.view, write)
            Screen(stderr=True).say(f"Wrote {write}. Edit it, then add --catalog {write}.")
        if as_json:
            click.echo(json.dumps(asdict(assistant.view.catalog), ensure_ascii=False))
        elif not write:
            show_catalog(Screen(), assistant.view)


def show_catalog(screen: Screen, view: "View") -> None:
    known = view.catalog
    screen.say(view.name, "bold")
    if known.date and (span := view.date_range(known.date)):
        screen.say(f"Periods apply to {known.date}, which runs from {span[0]} to {span[1]}.")
    for line in _conventions(known):
        screen.say(line)
    screen.say()
    screen.table(["metric", "formula", "format"], ([item.name, item.formula, item.format] for item in known.metrics))
    screen.say()
    prefix = len(known.tables) > 1
    screen.table(
        ["field", "kind", "stands for", "column"],
        (
            [item.name, item.kind, item.concept or "", f"{item.table}.{item.column}" if prefix else item.column]
            for item in known.fields
        ),
    )
    if known.joins:
        screen.say()
        screen.table(
            ["many rows of", "point at one row of"],
            (
                [f"{join.table} ({', '.join(join.columns)})", f"{join.to} ({', '.join(join.to_columns)})"]
                for join in known.joins
            ),
        )
    for field, doubt in known.doubts.items():
        screen.say(f"To settle before {field} is used: {doubt}", "yellow")


def _conventions(known: Catalog) -> list[str]:
    lines = [f"Each row of {known.fact} is a sale or an order line."]
    if known.currency_field:
        lines.append(f"Money is in the currency that {known.currency_field} names, and is never added across them.")
    elif known.currency:
        lines.append(f"Money is in {known.currency}.")
    if known.fiscal_year_start != 1:
        lines.append(f"The fiscal year starts in month {known.fiscal_year_start}.")
    for rule in known.default_filters:
        values = ", ".join(map(str, rule.values))
        lines.append(f"Unless asked otherwise, {rule.field} is {'not ' * rule.exclude}{values}.")
    return lines
