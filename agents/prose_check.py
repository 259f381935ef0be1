"""Traces a model's prose to the evidence: each figure beside its own label, and each direction and rank true.

What cannot be traced counts as wrong. That costs little, since code's own sentence takes the draft's place.
"""

import re
from collections.abc import Iterator, Sequence

from ..tools.evidence import Role
from .prose_marks import Mark, clauses, marks
from .prose_table import Scope, Table

MAX_LENGTH = 3000  # characters
LAST_DAY = 31
SIGN = {"up": 1, "above": 1, "top": 1, "down": -1, "below": -1, "bottom": -1}


def prose_problems(text: str, tables: Sequence[Table], question: str) -> list[str]:
    if len(text) > MAX_LENGTH:
        return ["It is far too long."]
    labels = {name for table in tables for name in (*table.names, *table.sides)}
    metrics = {name for table in tables for name in table.metrics}
    problems: list[str] = []
    named: list[str] = []  # the labels so far, the latest first
    sentence: list[Mark] = []
    for clause in clauses(text, labels, metrics):
        for index, mark in enumerate(clause):
            scope = _scope(clause, index, sentence, named)
            if mark.kind == "untraceable":
                problems.append(f'"{mark.text}" cannot be checked: give the figures, in digits.')
            elif mark.kind == "figure" and not _traced(mark, scope, tables, question):
                beside = f" for {scope.labels[0]}" if scope.labels else ""
                problems.append(f"{mark.text} is not a figure of the results{beside}.")
            elif mark.kind in SIGN and not _true(clause, index, scope, tables):
                problems.append(f'The results do not bear out "{mark.text}".')
        named[:0] = _texts(reversed(clause), "label")
        sentence = [] if clause[-1].kind == "stop" else sentence + clause
    return list(dict.fromkeys(problems))


def _texts(found: Iterator[Mark] | Sequence[Mark], kind: str) -> list[str]:
    return [mark.text.casefold() for mark in found if mark.kind == kind]


def _scope(clause: list[Mark], index: int, sentence: list[Mark], named: list[str]) -> Scope:
    """What a mark is about: the nearest label before it in its clause, or else after it, or else in earlier ones."""
    before, after = clause[:index][::-1], clause[index + 1 :]
    # In "from 80 in March to 100 in April", each figure's label follows it.
    order = [mark.kind for mark in clause if mark.kind in ("label", "figure")]
    trailing = clause[index].kind == "figure" and order[-2:] == ["figure", "label"] and "figure" in order[:-2]
    near = [*after, *before] if trailing else [*before, *after]
    own = _texts(near, "label")
    metric = next(iter(_texts([*before, *after], "metric")), None)
    if after and after[0].kind == "metric" and after[0].start - clause[index].end <= len(" in "):
        metric = after[0].text.casefold()
    whole = not own and (any(mark.kind == "total" for mark in clause) or not _texts(sentence, "label"))
    return Scope(
        labels=[*own, *named],
        near=len(own),
        metric=metric,
        whole=whole or (bool(_texts(before, "total")) and not _texts(before, "label")),
        role="baseline" if before and before[0].kind == "from" else _role(clause, clause[index]),
        sized="figure" in order,
    )


def _role(clause: list[Mark], figure: Mark) -> Role | None:
    """The figure in "rose by 80" is a change; in "rose to 80" and in "was 80" it is the level now."""
    kinds = {mark.kind for mark in clause}
    moved = bool(kinds & {"up", "down"})
    if figure.lead in ("up", "down") or (figure.lead == "by" and moved):
        return "change"
    is_stated = figure.lead == "is" and not (figure.sign or moved or kinds & {"change", "above", "below"})
    return "value" if is_stated or (figure.lead == "to" and moved) else None


def _given(tables: Sequence[Table], question: str, with_dates: bool) -> set[tuple[float, str]]:
    """Numbers that need no cell: those of the question, the readings and the notes, and the count of rows."""
    texts = [question, *(text for table in tables for text in (table.result.reading, *table.result.notes))]
    texts = texts if with_dates else [re.sub(r"\d{4}-\d\d-\d\d", "", text) for text in texts]
    found = {(mark.value, mark.unit) for text in texts for mark in marks(text) if mark.kind == "figure"}
    return found | {(float(len(table.result.rows)), "") for table in tables}


def _traced(figure: Mark, scope: Scope, tables: Sequence[Table], question: str) -> bool:
    if any(table.holds(figure, scope) for table in tables):
        return True
    is_claim = scope.role in ("value", "change") and scope.metric is not None  # as in "had 3 orders"
    given = _given(tables, question, with_dates=not is_claim)
    if figure.value <= LAST_DAY:  # a day, a quarter or a count, which some row may equal by chance
        return (figure.value, figure.unit) in given or (not figure.unit and figure.value <= 4 and not is_claim)
    # A threshold may gain a currency sign. One that is also another row's figure is more likely a swap.
    units = {figure.unit, "" if figure.unit == "amount" else figure.unit}
    return any((figure.value, unit) in given for unit in units) and not any(t.holds_anywhere(figure) for t in tables)


def _true(clause: list[Mark], index: int, scope: Scope, tables: Sequence[Table]) -> bool:
    mark, after = clause[index], clause[index + 1 :]
    sign = SIGN[mark.kind]
    follows = after[0] if after and after[0].start - mark.end <= 1 else None
    if mark.kind in ("top", "bottom"):
        if follows and follows.kind == "figure" and not follows.unit:  # "the top 5"
            return True
        kinds = {other.kind for other in clause}
        moved = -1 if "down" in kinds else 1 if kinds & {"up", "change"} else 0
        return any(table.ranks(scope, sign, moved) for table in tables)
    if mark.kind in ("above", "below"):
        if follows and follows.kind == "figure":  # a threshold, which is traced like any figure
            return True
        if others := _texts(after, "label"):
            subject = [label for label in scope.labels if label not in others]
            return any(table.compare(subject, others, scope.metric) == sign for table in tables)
    span = _texts(clause, "label")
    return any(sign == table.direction(scope, span) for table in tables)
