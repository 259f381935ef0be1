"""Links spans of a question to words, fields, metrics and cell values."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import get_args

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..data.catalog import Concept
from ..data.view import View
from .names import Names
from .phrase import Item
from .tokens import Token, key_of, tokenize
from .values import Values, is_slip
from .words import INERT, Senses, vocabulary, words_for

LONGEST_WORDS = 8
LONGEST_VALUE = 24
# A word that only joins or fills is never a piece of a header.
CONTENT = ("noun", "soft", "hint", "alias")
# Only these senses survive a change of ending: "ordering" fills like "order", but "lasts" is not "last".
PLURAL = ("noun", "alias", "unit", "row", "label", "id", "hint", "actor", "analysis", "filler", "soft", "share", "total",
          "statistic", "percent", "split", "code", "rise", "fall", "change", "difference", "contribute", "trend", "rate",
          "loss", "sort", "verb", "versus", "stretch", "piece")  # fmt: skip
INFLECTED = ("filler", "soft", "hint", "code", "rise", "fall", "change", "contribute", "trend", "sort")

Span = tuple[int, int]
Finder = Callable[[str, Senses], list[str]]  # the texts to look a span up by, best first


class Linker:
    def __init__(self, text: str, language: str, names: Names, view: View) -> None:
        self.text = text
        self.tokens = tokenize(text)
        self.words = words_for(language if words_for(language).plurals else "en")
        self.vocabulary = vocabulary(language)
        self.names = names
        self.values = Values(view, self.words)

    def items(self) -> list[Item]:
        """Items with no senses are the words that link to nothing."""
        spans = {span: senses for span in self._spans(LONGEST_WORDS) if (senses := self._senses(span))}
        self._add_values(spans, self.values.spelt)
        for rescue in (self._add_other_names, self._add_headers, self._add_parts, self._add_corrections):
            if unknown := [span for span in self._cut(spans) if not set(spans.get(span, ())) - INERT]:
                rescue(spans, unknown)
        return [
            Item(self.tokens[start].start, self.tokens[end - 1].end, self._text((start, end)), spans.get((start, end), {}))
            for start, end in self._cut(spans)
            if not self._is_hyphen(start, end, spans)
        ]

    def _is_hyphen(self, start: int, end: int, spans: dict[Span, Senses]) -> bool:
        """It joins two words, as in "best-selling", and is no range, as in "Jan-Mar"."""
        token, around = self.tokens[start], self.tokens[max(start - 1, 0) : end + 1]
        if token.text != "-" or end - start > 1 or len(around) < 3 or around[2].start - around[0].end > 1:
            return False
        return "word" in (around[0].kind, around[2].kind) and not {"part", "numbered", "measure"} & set(spans.get((end, end + 1), {})) or "word" == around[0].kind and not {"part", "measure"} & set(spans.get((start - 1, start), {}))

    def _spans(self, longest: int) -> Iterator[Span]:
        count = len(self.tokens)
        return ((start, end) for start in range(count) for end in range(start + 1, min(start + longest, count) + 1))

    def _text(self, span: Span) -> str:
        return self.text[self.tokens[span[0]].start : self.tokens[span[1] - 1].end]

    def _senses(self, span: Span) -> Senses:
        tokens = self.tokens[span[0] : span[1]]
        if len(tokens) == 1 and tokens[0].kind == "number":
            return {"number": float(tokens[0].text.replace(",", ""))}
        return self._key_senses(key_of(tokens), wordy=all(token.kind != "symbol" or token.key == "-" for token in tokens) and tokens[0].key != "-" != tokens[-1].key)

    def _key_senses(self, key: str, wordy: bool = True) -> Senses:
        senses = dict(self.vocabulary.get(key, {}))
        singulars = list(self.words.singulars(key))
        if not senses:
            for form in singulars:
                if found := {sense: meaning for sense, meaning in self.vocabulary.get(form, {}).items() if sense in PLURAL}:
                    senses = found | {"plural": True}
        if not senses:
            for form in self.words.stems(key):
                senses |= {sense: meaning for sense, meaning in self.vocabulary.get(form, {}).items() if sense in INFLECTED}
        if wordy and not key.startswith("a "):
            senses |= self._catalog_senses(key, singulars, senses)
        return senses

    def _catalog_senses(self, key: str, singulars: list[str], senses: Senses) -> Senses:
        texts = [key, *singulars]
        if "label" in senses or (senses and not any(sense in senses for sense in CONTENT)):
            names = [] if "label" in senses or "unit" in senses else self.names.exact(key)
        else:
            names = self.names.lookup(texts, senses.get("noun", ()))
            if "filler" in senses or "hint" in senses:
                names = [name for name in names if name in self.names.exact(key) or "noun" in senses]
        if not names and (not senses or "soft" in senses or "alias" in senses):
            names = [name for stem in self.words.stems(key) for name in self.names.partial(stem)]
        found = self.names.senses(names)
        if found and not self.names.exact(key) and any(self.names.exact(form) or self.names.partial(form) for form in singulars):
            found["plural"] = True
        if not found and " " not in key and self.names.titled(key) and (not senses or {"sale", "order"} & set(senses.get("noun", ()))):
            found = {"row": True}
        return found

    def _add_values(self, spans: dict[Span, Senses], find: Finder, only: list[Span] | None = None) -> None:
        wanted: dict[Span, list[str]] = {}
        for span in only if only is not None else self._spans(LONGEST_VALUE):
            first, last = self.tokens[span[0]], self.tokens[span[1] - 1]
            if "symbol" not in (first.kind, last.kind) and not self._splits_code(span):
                wanted[span] = find(self._text(span), spans.get(span, {}))
        found = self.values.find({text for texts in wanted.values() for text in texts})
        for span, texts in wanted.items():
            if matches := next((found[text] for text in texts if found.get(text)), None):
                if "value" not in spans.get(span, {}):
                    self._add_value(spans, span, matches)

    def _splits_code(self, span: Span) -> bool:
        """The "A" of "A12" names nothing."""
        outside = self.text[: self.tokens[span[0]].start][-1:] + self.text[self.tokens[span[1] - 1].end :][:1]
        return self._text(span).isascii() and any(char.isascii() and char.isalnum() for char in outside)

    def _add_value(self, spans: dict[Span, Senses], span: Span, matches: list[tuple[str, str]]) -> None:
        """A value that is spelt like ordinary words needs a sign: its own capitals, quotes, or its field beside it."""
        text, tokens = self._text(span), self.tokens[span[0] : span[1]]
        opens = not self.text[: tokens[0].start].rstrip()[-1:].isalnum()
        exact = any(text == value and not value.islower() for _, value in matches)
        marked = tokens[0].quoted or (exact and text.isascii() and len(text) > 1 and not text.isdigit() and (text.isupper() or not opens))
        if len(tokens) > 1 and span not in spans:
            parts = [spans.get((index, index + 1), {}) for index in range(*span)]
            ordinary = all("filler" in part or "number" in part for part in parts)
            if ordinary and not marked and not any(key_of(tokenize(value)) == key_of(tokens) for _, value in matches):
                return
            if all(token.kind in ("number", "symbol") for token in tokens) and not any(text == value for _, value in matches):
                return
        senses = spans.get(span, {})
        sure = marked and not any(sense in senses for sense in ("field", "measure", "month", "period", "numbered"))
        spans[span] = {"value": tuple(matches)} | ({"alias": senses["alias"]} if "alias" in senses else {} if sure else {}) | ({} if sure else senses)

    def _add_other_names(self, spans: dict[Span, Senses], unknown: list[Span]) -> None:
        self._add_values(spans, self.values.places, self._around(unknown))

    def _around(self, unknown: list[Span]) -> list[Span]:
        return [span for span in self._spans(LONGEST_WORDS) if any(span[0] < end and start < span[1] for start, end in unknown)]

    def _add_headers(self, spans: dict[Span, Senses], unknown: list[Span]) -> None:
        for span in self._around(unknown):
            edges = [spans.get((index, index + 1), {}) for index in (span[0], span[1] - 1)]
            wordy = all(token.kind in ("word", "han") for token in self.tokens[span[0] : span[1]])
            if span[1] - span[0] <= 4 and wordy and not any(set(edge) & {"verb", "in", "by", "of", "per", "each", "and", "that", "which"} or set(edge) == {"filler"} for edge in edges) and not set(spans.get(span, ())) - INERT:
                if senses := self.names.senses(self.names.alike(self._text(span))):
                    spans[span] = senses | ({"plural": True} if self._text(span).endswith("s") else {})

    def _add_parts(self, spans: dict[Span, Senses], unknown: list[Span]) -> None:
        """A part of one value stands for it: a last name, or "dairy" for "Dairy Products"."""
        for span in unknown:
            if "code" not in spans.get(span, {}) and not set(spans.get(span, {}).get("noun", ())) & set(get_args(Concept)) and (matches := self.values.holding(self._text(span))):
                spans[span] = {"value": tuple(matches)} | ({"parts": True} if len(matches) > 1 else {})
        for span in self._around(unknown):
            if span[1] - span[0] <= 4 and span not in spans and (matches := self.values.romanized(self._text(span))):
                spans[span] = {"value": tuple(matches)}

    def _add_corrections(self, spans: dict[Span, Senses], unknown: list[Span]) -> None:
        for span in sorted(self._around(unknown), key=lambda span: span[0] - span[1]):
            if span[1] - span[0] <= 3 and span not in spans and (matches := self.values.misspelt(self._text(span))):
                spans[span] = {"value": tuple(matches)}
        for start, end in unknown:
            if (start, end) not in spans and (word := self._corrected(self.tokens[start].key)):
                token = self.tokens[start]
                self.tokens[start] = Token(token.kind, token.text, word, token.start, token.end)
                spans |= {span: senses for span in self._around([(start, end)]) if (senses := self._senses(span))}

    def _corrected(self, word: str) -> str | None:
        known = {part for key in self.vocabulary for part in key.split()} | set(self.names.spellings())
        known |= {f"{part}s" for part in known if "noun" in self.vocabulary.get(part, {})}
        near = process.extract(word, known, scorer=OSA.distance, score_cutoff=1, limit=None)
        slips = [other for other, _, _ in near if is_slip(word, other) and not self.values.is_place(word)]
        meanings = {repr(sorted((sense, meaning) for sense, meaning in self._key_senses(slip).items() if sense != "plural")) for slip in slips}
        return min(slips) if len(meanings) == 1 else None

    def _cut(self, spans: dict[Span, Senses]) -> list[Span]:
        """The cut with the fewest unknown tokens, and then the fewest spans. Unknown characters form one span."""
        count = len(self.tokens)
        best: dict[int, tuple[tuple[int, int], list[Span]]] = {count: ((0, 0), [])}
        for start in reversed(range(count)):
            options = []
            for end in range(min(start + LONGEST_VALUE, count), start, -1):
                if (start, end) in spans or end == start + 1:
                    (unknown, pieces), rest = best[end]
                    options.append(((unknown + ((start, end) not in spans), pieces + 1), [(start, end), *rest]))
            best[start] = min(options, key=lambda option: option[0])
        cut: list[Span] = []
        for loose, group in groupby(best[0][1], lambda span: span not in spans and self.tokens[span[0]].kind == "han"):
            run = list(group)
            cut += [(run[0][0], run[-1][1])] if loose else run
        return cut
