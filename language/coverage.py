"""Checks a model's calls against the question: nothing that it names is dropped, and nothing is invented."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from ..data.periods import Period, Span, resolve
from ..data.text import fold, words
from ..tools.context import Context
from ..tools.evidence import Call
from ..tools.request import Filter
from .grounding import Grounding, Link
from .names import fields_in

NUMBER = re.compile(r"-?\d+(?:\.\d+)?")


def check_calls(
    grounding: Grounding, calls: Sequence[Call], context: Context, explained: Mapping[str, str] | None = None
) -> list[str]:
    """Links are hints: one that the model has explained is its own business."""
    if grounding.outcome == "complete" and tuple(calls) == grounding.readings[0].calls:
        return []
    excused = [fold(text) for text in explained or {} if fold(text)]
    made = Made(calls, context)
    several = sum(link.kind == "period" for link in grounding.links) > 1
    # In a language with no word list, a word that looks like a value mostly is none.
    foreign = len(grounding.unlinked) > len(grounding.links)
    links = [link for link in grounding.links if not foreign or link.kind in ("period", "number")]
    problems = [
        f'The question says "{link.text}" ({link.meaning}), and no call uses it.'
        for link in links
        if not made.uses(link, several)
        and not _is_by_chance(link, grounding)
        and not any(text in fold(link.text) or fold(link.text) in text for text in excused)
    ]
    # A word that code could not link may be the source of any filter.
    if not grounding.unlinked and not excused:
        problems += [f"The question does not ask for {what}." for what in made.invented(grounding)]
    return problems


def _is_by_chance(link: Link, grounding: Grounding) -> bool:
    """In a question that is mostly unknown words, as in another language, one may well resemble a value."""
    if not isinstance(link.target, Filter) or len(grounding.unlinked) < len(grounding.links):
        return False
    return not any(fold(str(value)) == fold(link.text) for value in link.target.values)


def _restates(link: Link, condition: Mapping[str, Any]) -> bool:
    """Code made a formula of some words, and a field is named after one of them: "no discount" and discount_band."""
    is_formula = isinstance(link.target, Filter) and not link.target.field.isidentifier()
    return is_formula and not set(words(link.text)).isdisjoint(words(condition["field"]))


def _parts(value: Any) -> Iterator[dict[str, Any]]:
    """Every object in a call's arguments, however deep."""
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _parts(member)


class Made:
    """What a series of calls asks for."""

    def __init__(self, calls: Sequence[Call], context: Context) -> None:
        self.context = context
        self.catalog = context.view.catalog
        self.parts = [part for call in calls for part in _parts(call.arguments)]
        self.code = " ".join(str(call.arguments.get("code", "")) for call in calls).strip()
        self.open_ended = bool(self.code) or any(call.tool == "analyze" for call in calls)
        self.filters = [part for part in self.parts if "field" in part]
        self.spans = [
            resolve(Period.model_validate(period), context.today, self.catalog.fiscal_year_start)
            for part in self.parts
            for key in ("period", "compare")
            if isinstance(period := part.get(key), dict)
        ]
        self.formulas = [
            formula
            for part in self.parts
            for formula in (
                *(part.get("metrics") or ()),
                *(part.get("by") or ()),
                part.get("field"),
                part.get("order_by"),
            )
            if isinstance(formula, str)
        ]

    def _any(self, *keys: str) -> bool:
        return any(part.get(key) for part in self.parts for key in keys)

    def uses(self, link: Link, several: bool) -> bool:
        target = link.target
        if isinstance(target, Filter):
            return self._uses_filter(target) or any(_restates(link, part) for part in self.filters)
        if isinstance(target, Span):
            return self._uses_span(target, several)
        if link.kind == "number" and isinstance(target, tuple):
            return all(map(self._uses_number, target))
        if target == "compare":
            return self.open_ended or self._any("compare", "grain") or len(self.spans) > 1
        if target == "exclude":
            return self.open_ended or any(part.get("op", "in") != "in" for part in self.filters)
        if link.kind == "metric" and not self.open_ended:
            return self._uses_metric(link.meaning)
        return True

    def _uses_metric(self, formula: str) -> bool:
        """Loosely: a model may build the same figure another way, but not from other columns altogether."""
        wanted = self._fields(formula)
        return not wanted or "count(" in formula or any(wanted & self._fields(other) for other in self.formulas)

    def _fields(self, formula: str) -> set[str]:
        return fields_in(formula, self.catalog)

    def _spellings(self, value: object) -> set[str]:
        return {
            fold(str(value)),
            *(fold(found) for _, found in self.context.view.find([str(value)]).get(str(value), ())),
        }

    def _uses_filter(self, wanted: Filter) -> bool:
        if not wanted.field.isidentifier() or not wanted.values or not isinstance(wanted.values[0], str):
            return bool(self.code) or any(
                self._fields(wanted.field) & self._fields(part["field"]) for part in self.filters
            )
        names = {fold(str(value)) for value in wanted.values}
        if self.code and all(name in fold(self.code) for name in names):
            return True
        used = {"in": set[str](), "not_in": set[str]()}
        for part in self.filters:
            side = "not_in" if part.get("op", "in").startswith("not_") else "in"
            used[side].update(spelling for value in part.get("values") or () for spelling in self._spellings(value))
        if wanted.op == "not_in":  # it may also be left out by naming the others, or through a set of members
            return names <= used["not_in"] or self._any("members_of") or (bool(used["in"]) and not names & used["in"])
        return names <= used["in"] or (self._any("members_of") and names <= used["in"] | used["not_in"])

    def _uses_span(self, wanted: Span, several: bool) -> bool:
        today = self.context.today

        def same_end(span: Span) -> bool:
            return span.end == wanted.end or min(span.end or today, wanted.end or today) >= today

        if any(span.start == wanted.start for span in self.spans) and any(map(same_end, self.spans)):
            return True
        # Of several periods, one may be implied by `compare`, or be a bucket or a part of a longer one.
        return (
            bool(self.code)
            or self._filters_dates()
            or (several and bool(self.spans) and self._any("compare", "grain", "part"))
        )

    def _filters_dates(self) -> bool:
        """As in `year(date) in [2018, 2020]`, which no period can say."""
        names = {name for part in self.filters for name in self._fields(part["field"])}
        return any(self.catalog.field_by_name[name].kind == "date" for name in names)

    def _uses_number(self, number: float) -> bool:
        written = [float(text) for formula in (*self.formulas, self.code) for text in NUMBER.findall(formula)]
        for part in self.parts:
            written += [value for value in part.get("values") or () if isinstance(value, int | float)]
            written += [part[key] for key in ("limit", "threshold", "count") if part.get(key)]
            written += [part["skip"] + 1] if part.get("skip") else []
        written += [0.8] if any(part.get("kind") == "concentration" for part in self.parts) else []
        # "5 or more" is also "more than 4", and 20% is 0.2 or 20.
        return any(value in (number, -number, number - 1, number + 1, round(number * 100, 6)) for value in written)

    def invented(self, grounding: Grounding) -> Iterator[str]:
        question = fold(grounding.question)
        linked = {
            fold(str(value))
            for link in grounding.links
            if isinstance(link.target, Filter)
            for value in link.target.values
        }
        fields = {
            link.target.field
            for link in grounding.links
            if isinstance(link.target, Filter) and link.target.op == "not_in"
        }
        known = [part for reading in grounding.readings for call in reading.calls for part in _parts(call.arguments)]
        linked |= {fold(str(value)) for part in known for value in part.get("values") or ()}
        linked |= {fold(str(cell)) for item in self.context.evidence for row in item.result.rows[:100] for cell in row}
        for part in self.filters:
            if any(_restates(link, part) for link in grounding.links):
                continue
            for value in part.get("values") or ():
                spellings = self._spellings(value) if isinstance(value, str) and not value[:4].isdigit() else {""}
                if part["field"] not in fields and not any(name in linked or name in question for name in spellings):
                    yield f"{part['field']} = {value}"
        timed = any(link.kind in ("period", "operator") for link in grounding.links)
        if self.spans and not timed and not self.open_ended and not any("period" in part for part in known):
            yield f"the period {self.spans[0]}"
