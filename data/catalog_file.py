"""The catalog as YAML, for its owner to correct."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

import yaml

from ..errors import InputError
from .catalog import Catalog, DefaultFilter, Field
from .catalog_schema import VERSION
from .view import View

COMMENTS = {
    "version": "What asksales understood of the data. Correct it, then pass it with --catalog.\n"
    "Whatever you delete is inferred again.",
    "fact": "The table with one row for each sale or order line, and the field that periods apply to.",
    "currency": "An ISO code such as USD, and the month in which the fiscal year starts.",
    "joins": "Many rows of `table` point at one row of `to`.",
    "fields": "To rename a field, change its key. It may also have `synonyms`, and `aliases` for its values.\n"
    "Giving a `concept` settles a `doubt`.",
    "metrics": "Add your own, such as `revenue_per_customer: {formula: revenue / customers, format: money}`.",
    "default_filters": "Each applies unless a question names its field:\n"
    "`- {field: status, values: [Cancelled], exclude: true}`.",
    "policy": "Credentials and contact details stay hidden unless they are listed under `shown` or `masked`.\n"
    "`rows` takes filters like those above, which no question can lift.",
}


def write_catalog(view: View, path: Path) -> None:
    parts = []
    for key, value in document(view).items():
        if key in COMMENTS:
            parts.append("\n" + "".join(f"# {line}\n" for line in COMMENTS[key].splitlines()))
        flow = None if isinstance(value, dict | list) and value else False
        parts.append(
            yaml.safe_dump({key: value}, allow_unicode=True, sort_keys=False, default_flow_style=flow, width=120)
        )
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.write_text("".join(parts).lstrip(), encoding="utf-8")
        draft.replace(path)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another path.") from None


def document(view: View) -> dict[str, Any]:
    definition = view.definition
    catalog, policy = definition.catalog, definition.policy
    sources = {table.name: table.source for table in catalog.tables if not table.grouped and not table.members}
    links = dict.fromkeys(
        (sources[join.table], join.columns, sources[join.to], join.to_columns)
        for join in catalog.joins
        if join.table in sources and join.to in sources
    )
    return {
        "version": VERSION,
        **({"use": list(definition.use)} if definition.use else {}),
        "fact": sources[catalog.fact],
        "date": catalog.date,
        "currency": catalog.currency,
        "fiscal_year_start": catalog.fiscal_year_start,
        "joins": [{"table": a, "columns": short(b), "to": c, "to_columns": short(d)} for a, b, c, d in links],
        "fields": {field.name: field_entry(field, catalog) for field in catalog.fields},
        "metrics": {
            metric.name: {"formula": metric.formula, "format": metric.format}
            | ({"synonyms": list(metric.synonyms)} if metric.synonyms else {})
            for metric in catalog.metrics
        },
        "default_filters": [rule_entry(rule) for rule in catalog.default_filters],
        "policy": {
            "hidden_tables": list(policy.hidden_tables),
            "hidden": list(policy.hidden),
            "shown": [name for name in definition.private if name not in (*policy.hidden, *policy.masked)],
            "masked": list(policy.masked),
            "rows": [rule_entry(rule) for rule in policy.rows],
        },
    }


def short(columns: tuple[str, ...]) -> str | list[str]:
    return columns[0] if len(columns) == 1 else list(columns)


def rule_entry(rule: DefaultFilter) -> dict[str, Any]:
    return asdict(rule) | {"values": list(rule.values)}


def field_entry(field: Field, catalog: Catalog) -> dict[str, Any]:
    table = next(table for table in catalog.tables if table.name == field.table)
    entry: dict[str, Any] = {"table": field.table} if len(catalog.tables) > 1 else {}
    entry |= {"column": field.column, "kind": field.kind}
    if field.name in catalog.doubts:
        return entry | {"doubt": catalog.doubts[field.name]}
    if field.concept or field.kind == "measure":
        entry["concept"] = field.concept
    if field.kind == "measure":
        entry |= {"format": field.format, "additive": field.additive}
    if table.grouped:
        entry["per"] = next((f.name for f in catalog.fields if (f.column,) == table.key), "order")
    aliases = {value: list(names) for value, names in field.aliases.items()}
    extras = {"scale": field.scale if field.scale != 1 else None, "synonyms": list(field.synonyms), "aliases": aliases}
    return entry | {key: value for key, value in extras.items() if value}
