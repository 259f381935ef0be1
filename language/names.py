"""Which fields and metrics a word stands for."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import PurePath

from ..data.catalog import Catalog, Field, Metric
from ..data.inference.headers import read_header
from ..data.text import fold, header_words
from ..data.view import View
from ..tools.formula import Apply, names_in, parse
from .tokens import phrase_key
from .words import Senses, noun_keys, words_for

# What people also mean by a noun, where the data has nothing of that very name.
STAND_INS = {
    "region": ("territory",),
    "territory": ("region",),
    "sale": ("order",),
    "discount": ("discount_rate",),
    "cost": ("unit_cost",),
    "price": ("list_price", "average_price"),
}
JOINING = {"in", "of", "on", "per", "to", "by", "at", "for", "is", "and", "no", "id"}
ENTITIES = ("order", "customer", "product", "rep", "store", "supplier", "shipper", "manager")


def fields_in(formula: str, catalog: Catalog) -> set[str]:
    """The columns that a formula comes down to."""
    names = names_in(formula)
    inner = [catalog.metric_by_name[name].formula for name in names if name in catalog.metric_by_name and name not in catalog.field_by_name]
    return {name for name in names if name in catalog.field_by_name}.union(*(fields_in(formula, catalog) for formula in inner))


class Names:
    def __init__(self, view: View) -> None:
        self.catalog: Catalog = view.catalog
        dated = self.catalog.date is not None
        self._all: list[Field | Metric] = [
            *self.catalog.metrics,
            *(field for field in self.catalog.fields if not (dated and field.concept == "date_part")),
        ]
        self._whole: dict[str, list[str]] = defaultdict(list)
        self._parts: dict[str, list[str]] = defaultdict(list)
        self._heads: dict[str, list[str]] = defaultdict(list)
        for item in self._all:
            if item.concept in ("orders", "customers"):  # "customers" names the field, and the grammar counts it
                continue
            headers = [item.name, *([item.column] if isinstance(item, Field) else [])]
            for name in dict.fromkeys(map(fold, [*headers, *item.synonyms])):
                self._whole[name].append(item.name)
            if isinstance(item, Field):
                for header in headers:
                    self._index_parts(item.name, phrase_key(" ".join(header_words(header))).split())
        fact = next(table for table in self.catalog.tables if table.name == self.catalog.fact)
        self.titles = {word for text in (fact.source, PurePath(view.name).stem) for word in header_words(text)}

    def _index_parts(self, name: str, words: list[str]) -> None:
        for start in range(len(words)):
            for end in range(start + 1, len(words) + 1):
                if len(part := "".join(words[start:end])) > 1 and not {words[start], words[end - 1]} & JOINING:
                    self._parts[part].append(name)
                    if end == len(words):
                        self._heads[part].append(name)

    def spellings(self) -> Iterable[str]:
        return self._parts

    def exact(self, text: str) -> list[str]:
        return self._whole.get(fold(text), [])

    def partial(self, text: str) -> list[str]:
        """Fields whose header holds these words. "tier" is more likely `loyalty_tier` than `tier_change`."""
        return list(dict.fromkeys(self._heads.get(fold(text)) or self._parts.get(fold(text), [])))

    def concept(self, noun: str) -> list[str]:
        metrics = [item.name for item in self.catalog.metrics if noun in (item.concept, item.name)]
        return metrics or [item.name for item in self._all if item.concept == noun]

    def translated(self, noun: str) -> list[str]:
        """Fields that are headed by another word for the noun, and that the catalog took for nothing else."""
        fields = self.catalog.field_by_name
        for find in (self.exact, lambda key: self._heads.get(fold(key), [])):
            found = [name for key in sorted(noun_keys(noun)) for name in find(key)]
            if found := [name for name in found if name in fields and fields[name].concept in (None, noun)]:
                return list(dict.fromkeys(found))
        return []

    def alike(self, text: str) -> list[str]:
        """Fields whose header says the same in other words: "material group" for `MAT_GRP`."""
        words = {word for word in read_header(text).words if word != "of"}
        headers = {item.name: read_header(item.column) for item in self._all if isinstance(item, Field)}
        same = [name for name, header in headers.items() if words in (set(header.words), set(header.stem))]
        return same or [name for name, header in headers.items() if set(header.words[-len(words) :]) == words]

    def lookup(self, texts: Sequence[str], nouns: Sequence[str]) -> list[str]:
        """The closest kind of match wins: the header, the concept, a part of the header, a synonym, a stand-in."""
        exact = [name for text in texts for name in self.exact(text)]
        meant = [name for noun in nouns for name in self.concept(noun)]
        if exact:
            return list(dict.fromkeys(exact + (meant if set(exact) & set(meant) else [])))
        partial = [name for text in texts for name in self.partial(text)]
        if meant:
            return [name for name in meant if name in partial] or meant
        return (
            [name for name in partial if self._fits(name, nouns)]
            or [name for noun in nouns for name in self.translated(noun)]
            or [name for noun in nouns for other in STAND_INS.get(noun, ()) for name in self.concept(other)]
        )

    def _fits(self, name: str, nouns: Sequence[str]) -> bool:
        """A standard noun is not the first word of a header that is about something else, as in `customer_type`."""
        field = self.catalog.field_by_name[name]
        if not nouns:
            return True
        is_head = fold(field.column).endswith(tuple(fold(key) for noun in nouns for key in noun_keys(noun)))
        return field.concept in (None, *nouns) and (is_head or not set(nouns) & {*ENTITIES, "sale", "revenue", "units"})

    def senses(self, names: Sequence[str]) -> Senses:
        """`measure`, `field` and `date`, each with the names that could be meant."""
        found: dict[str, list[str]] = defaultdict(list)
        for name in names:
            if name in self.catalog.metric_by_name:
                found["measure"].append(name)
                continue
            field = self.catalog.field_by_name[name]
            if field.kind == "measure":
                found["measure"].append(self._as_metric(field))
            else:
                found["date" if field.kind == "date" else "field"].append(name)
        return {sense: tuple(dict.fromkeys(members)) for sense, members in found.items()}

    def _as_metric(self, field: Field) -> str:
        summed = f"sum({field.name})"
        return next((metric.name for metric in self.catalog.metrics if metric.formula == summed), field.name)

    def nearest(self, names: Iterable[str]) -> list[str]:
        """Of several fields, those closest to the sale itself. A label is preferred to its own id."""
        fields = self.catalog.field_by_name
        names = list(dict.fromkeys(names))
        keys = {fields[name].key for name in names if name in fields}
        keys |= {name for name in names if name in fields and fields[name].kind == "identifier" and any(other in fields and fields[other].kind == "dimension" and fields[other].concept == fields[name].concept for other in names)}
        names = [name for name in names if name not in keys] or names

        def distance(name: str) -> int:
            if name not in fields:
                return -1
            path = self.catalog.path(self.catalog.fact, fields[name].table)
            return 99 if path is None else len(path)

        return [name for name in names if distance(name) == min(map(distance, names))]

    def concept_of(self, name: str) -> str | None:
        item = self.catalog.metric_by_name.get(name) or self.catalog.field_by_name.get(name)
        return item.concept if item else None

    def is_additive(self, name: str) -> bool:
        if metric := self.catalog.metric_by_name.get(name):
            syntax = parse(metric.formula)
            return not isinstance(syntax, Apply) or syntax.function in ("sum", "count", "rows", "+", "-")
        return name in self.catalog.field_by_name and self.catalog.field_by_name[name].additive

    def titled(self, key: str) -> bool:
        """The data's own name says what a row is, as in `subscriptions.csv`."""
        english = words_for("en")
        forms = {key, *english.singulars(key)}
        return any(forms & {title, *english.singulars(title)} for title in self.titles)
