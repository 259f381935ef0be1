"""The catalog as a model reads it, cut to a budget with the likeliest names first."""

import json
from collections.abc import Iterable

from ..data.catalog import Field
from .case import Case
from .tokens import count_tokens

NAME_TOKENS = 330
VALUE_TOKENS = 380
FEW_VALUES = 8  # a field with at most this many is shown whole, and any other by two examples
KINDS = {"dimension": "Dimensions", "date": "Dates", "measure": "Measures", "identifier": "Identifiers"}


def catalog_text(case: Case, with_values: bool) -> str:
    view, likely = case.context.view, case.grounding.names
    catalog = view.catalog
    ranked = sorted(catalog.fields, key=lambda item: (item.name not in likely, item.concept is None))
    metrics = sorted(catalog.metric_by_name, key=lambda name: name not in likely)
    metrics = _within(metrics, NAME_TOKENS // 2)
    ranked = [item for item in ranked if item.name not in catalog.metric_by_name]
    shown = ranked[: len(_within((item.name for item in ranked), NAME_TOKENS - count_tokens(", ".join(metrics))))]

    lines = [f"Today: {case.context.today}."]
    if catalog.date and (span := view.date_range(catalog.date)):
        lines[0] += f" Sales are dated by {catalog.date}, from {span[0]} to {span[1]}."
    lines.append(f"Metrics: {', '.join(metrics)}")
    for kind, title in KINDS.items():
        if names := [item.name for item in shown if item.kind == kind]:
            lines.append(f"{title}: {', '.join(names)}")
    if left_out := len(ranked) + len(catalog.metrics) - len(shown) - len(metrics):
        lines.append(f"{left_out} more names are left out. Try one: an error names the nearest.")
    if with_values:
        lines += _within((_values(case, item) for item in shown if item.kind == "dimension"), VALUE_TOKENS)
    return "\n".join(lines)


def _values(case: Case, item: Field) -> str:
    values = case.context.view.values(item, FEW_VALUES + 1)
    few = len(values) <= FEW_VALUES
    listed = json.dumps([str(value)[:30] for value in values[: None if few else 2]], ensure_ascii=False)
    return f"{item.name} {'is one of' if few else 'is like'} {listed}"


def _within(texts: Iterable[str], tokens: int) -> list[str]:
    kept = []
    for text in texts:
        tokens -= count_tokens(text) + 1
        if tokens < 0:
            break
        kept.append(text)
    return kept
