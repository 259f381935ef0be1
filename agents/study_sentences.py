"""Code's sentences for the analyses. Each gives none for a table that it does not fit, such as one cut into slices."""

from collections.abc import Callable, Iterator

from ..tools.evidence import Column
from ..tools.studies.customers import STATUSES
from ..tools.studies.why import OTHERS, OVERLAP
from .wording import LISTED, NAMED, Wording


def _movement(w: Wording) -> Iterator[str]:
    """The whole metric's change."""
    facts = w.result.facts
    name = next((key[6:-7] for key in facts if key.startswith("total_") and key.endswith("_change")), None)
    if name is None or not {f"total_{name}", f"total_{name}_before"} <= set(facts):
        return
    known = w.catalog.metric_by_name.get(name)
    formats = (column.format for column in w.result.columns if column.about == name)
    column = Column(name, "value", known.format if known else next(formats, "number"))
    change = facts[f"total_{name}_change"]
    size = w.show(abs(change), column)
    if column.format == "percent":
        size = w.say("points", number=size.rstrip("%"))
    elif growth := facts.get(f"total_{name}_change_pct"):
        size = w.say("item", label=size, value=w.percent(abs(growth)))
    yield w.say(
        "whole_rose" if change > 0 else "whole_fell" if change else "whole_flat",
        metric=w.metric(column),
        change=size,
        before=w.show(facts[f"total_{name}_before"], column),
        value=w.show(facts[f"total_{name}"], column),
    )


def _drivers(w: Wording) -> Iterator[str]:
    change = w.column("change")
    moved = sum(w.number(row, change) for row in w.rows)
    named = [row for row in w.rows if row[w.labels[0]] not in (OTHERS, OVERLAP)]
    rows = w.sorted(named, change, descending=moved >= 0)
    sign = 1 if moved >= 0 else -1
    if along := [w.item(row, change) for row in rows[:NAMED] if w.number(row, change) * sign > 0]:
        yield w.say("drivers", items=w.phrases.listing(along))
    if rows and w.number(rows[-1], change) * sign < 0:
        yield w.say("against", item=w.item(rows[-1], change))


def _why(w: Wording) -> Iterator[str]:
    for sentence in _movement(w):
        yield sentence
        yield from _drivers(w)


def _bridge(w: Wording) -> Iterator[str]:
    for sentence in _movement(w):
        yield sentence
        change = w.column("change")
        rows = sorted((row for row in w.rows if row[change]), key=lambda row: -abs(w.number(row, change)))
        parts = [w.say("item", label=w.say(f"effect_{row[w.labels[0]]}"), value=w.cell(row, change)) for row in rows]
        if parts:
            yield w.say("effects", items=w.phrases.listing(parts))


def _attainment(w: Wording) -> Iterator[str]:
    facts, value, reached = w.result.facts, w.values[0], w.column("share")
    if "total_attainment" not in facts:
        return
    actual, target = (w.show(facts[f"total_{name}"], value) for name in (value.name, "target"))
    share = w.percent(facts["total_attainment"])
    yield w.say("attainment", metric=w.metric(value), share=share, value=actual, target=target)
    if len(rows := w.sorted(w.having(reached), reached)) > 1:
        met = sum(w.number(row, reached) >= 1 for row in rows)
        yield w.say("met", met=met, count=len(rows), high=w.item(rows[-1], reached), low=w.item(rows[0], reached))


def _customers(w: Wording) -> Iterator[str]:
    counts = {c.name: w.rows[0][c] for c in w.values} if w.rows and not w.labels else w.result.facts
    known = {status: count for status in STATUSES if (count := counts.get(f"{status}_customers")) is not None}
    if known:
        parts = [w.say(f"status_{status}", count=f"{int(count):,}") for status, count in known.items()]
        yield w.say("customers", items=w.phrases.listing(parts))
    if len(known) == 1 and w.labels and w.rows:
        rows = w.sorted(w.rows, w.values[0], descending=True)
        yield w.say("namely", items=w.some([w.cell(row, w.labels[0]) for row in rows[:LISTED]], len(rows)))


def _retention(w: Wording) -> Iterator[str]:
    if not w.labels:
        yield w.say("retention", net=w.cell(w.rows[0], w.values[0]), gross=w.cell(w.rows[0], w.values[1]))


def _concentration(w: Wording) -> Iterator[str]:
    facts, value = w.result.facts, w.values[0]
    if facts.get("members") == len(w.rows):
        counts = {"count": f"{len(w.rows):,}", "all": f"{int(facts['all_members']):,}"}
        share = w.percent(facts[f"{value.name}_share_together"])
        yield w.say("concentration", member=w.metric(w.labels[0]), metric=w.metric(value), share=share, **counts)
        yield w.say("largest", items=w.phrases.listing([w.item(row, w.column("share")) for row in w.rows[:NAMED]]))


def _review(w: Wording) -> Iterator[str]:
    yield from _movement(w)
    for title, write in (("What drove the change", _drivers), ("Attainment", _attainment), ("Customers", _customers)):
        if section := w.result.sections.get(title):
            yield from write(Wording(section, w.catalog, w.phrases))


STUDIES: dict[str, Callable[[Wording], Iterator[str]]] = {
    "why": _why,
    "bridge": _bridge,
    "attainment": _attainment,
    "customers": _customers,
    "retention": _retention,
    "concentration": _concentration,
    "review": _review,
}
