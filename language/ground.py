"""Reads a question in code, as far as that can be done with certainty."""

import copy
import re
from collections.abc import Mapping
from dataclasses import replace

from ..errors import BadArgument, CannotAnswer
from ..tools.context import Context
from ..tools.evidence import Call
from ..tools.formula import names_in
from ..tools.functions import describe_call, run_call
from .grounding import Grounding, Link, Reading
from .link import Linker
from .links import links_of
from .names import Names
from .phrase import Choices, Item, Phrase, Unclear
from .refusals import is_inert, refusal, unknown_words
from .requests import read_call, read_phrases
from .scene import Scene
from .tokens import plain
from .words import language_of

MOST_READINGS = 6


def ground(
    question: str, context: Context, previous: Reading | None = None, terms: Mapping[str, str] | None = None
) -> Grounding:
    text = _with_terms(plain(question), terms or {})
    language, names = language_of(text), Names(context.view)
    items = [item for item in Linker(text, language, names, context.view).items() if set(item.senses) - {"plural"} != {"filler"}]
    choices = Choices()
    readings: dict[str, Reading] = {}
    problems: list[Exception] = []
    unknown: list[Item] = []
    links: list[Link] = []
    for run in range(4 * MOST_READINGS):
        scene = Scene(Phrase(text, [replace(item, senses=copy.copy(item.senses)) for item in items]), names, context.view, context.today, choices)
        try:
            try:
                read_phrases(scene)
            finally:
                if run == 0:
                    links, unknown = links_of(scene), unknown_words(scene)
                    declined = refusal(scene, unknown)
            scene.phrase.remove(*(item for item in scene.phrase if is_inert(item)))
            call = read_call(scene, previous.calls[-1] if previous else None)
            reading = describe_call(call, context)
            readings.setdefault(reading, Reading((call,), reading))
        except (Unclear, BadArgument, CannotAnswer) as problem:
            problems.append(problem)
        if not choices.advance():
            break

    mentioned = {name for item in items for sense in ("field", "measure", "date") for name in item.get(sense) or ()}
    mentioned |= {name for item in items for name, _ in item.get("value") or ()}
    mentioned |= {name for link in links if link.kind == "metric" for name in names_in(link.meaning)}
    grounding = Grounding(
        question,
        language,
        "unclear",
        readings=tuple(readings.values())[:MOST_READINGS],
        links=tuple(links),
        unlinked=tuple(item.text for item in unknown),
        names=frozenset(mentioned),
        needs_code=any("code" in item for item in unknown),
    )
    if declined:
        return replace(grounding, outcome="declined", reason=declined, readings=())
    if unknown:
        return replace(grounding, reason=_not_understood(unknown, context), readings=grounding.readings if links else ())
    if not links and not previous and not any(item.has("analysis|hint") for item in items):
        return replace(grounding, reason="The question names nothing that is in the data.", readings=())
    if not readings:
        outcome = "declined" if isinstance(problems[0], CannotAnswer) and not hasattr(problems[0], "options") else "unclear"
        return replace(grounding, outcome=outcome, reason=str(problems[0]))
    if len(readings) == 1 or _agree([reading.calls[0] for reading in readings.values()], context):
        return replace(grounding, outcome="complete", readings=grounding.readings[:1])
    return replace(grounding, outcome="ambiguous", reason="The question can be read in more than one way.")


def _with_terms(text: str, terms: Mapping[str, str]) -> str:
    """Puts the meaning of each of the user's own terms in its place."""
    meanings = {plain(term).casefold(): plain(meaning) for term, meaning in terms.items()}
    if not meanings:
        return text
    either = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    return re.sub(rf"(?i)(?<![a-z0-9])(?:{either})(?![a-z0-9])", lambda match: meanings[match[0].casefold()], text)


def _not_understood(unknown: list[Item], context: Context) -> str:
    words = ", ".join(f'"{item.text}"' for item in unknown[:5])
    near = [f"{value} ({name})" for name, value, score in context.view.near(unknown[0].text, limit=3) if score >= 75]
    return f"I found nothing in the data for {words}." + (f" The nearest values are {', '.join(near)}." if near else "")


def _agree(calls: list[Call], context: Context) -> bool:
    """Readings that give the same table are one answer. So are rankings with the same members in the same order."""
    if len(calls) > MOST_READINGS or any(call.tool != "query_sales" for call in calls):
        return False
    tables = []
    for call in calls:
        try:
            result = run_call(call, replace(context, evidence=[])).result
        except (BadArgument, CannotAnswer):
            return False
        kept = [place for place, column in enumerate(result.columns) if column.role in ("label", "time") or "limit" not in call.arguments]
        tables.append([[row[place] for place in kept] for row in result.rows])
    return all(table == tables[0] for table in tables)
