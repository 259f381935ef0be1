"""Finds what prose claims: its figures, the labels and metrics beside them, and its words of direction and rank."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from .evidence_text import any_of
from .phrases import all_phrases

KINDS = ("up", "down", "above", "below", "top", "bottom", "change", "from", "total", "neutral", "clause")
LEADS = ("to", "by", "is", "up", "down")
SIGNS = str.maketrans({"−": "-", "٫": ".", "٬": ",", "٪": "%", "％": "%"})


@dataclass(frozen=True)
class Mark:
    kind: str  # label, metric, figure, stop, untraceable, or one of KINDS
    text: str
    start: int
    end: int
    value: float = 0.0  # of a figure, without its sign
    step: float = 0.0  # the size of its last digit
    sign: int = 0  # 0 where none is written
    unit: str = ""  # "percent", or "amount" where it has a currency, a scale or decimals
    lead: str = ""  # the kind of the word just before it, if that is one of LEADS


def normal(text: str) -> str:
    """Digits of any script as ASCII."""
    return re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), text.translate(SIGNS))


def clauses(text: str, labels: Iterable[str], metrics: Iterable[str]) -> list[list[Mark]]:
    """The marks in order, split at punctuation and conjunctions. A sentence's last clause ends in a stop."""
    found: list[list[Mark]] = [[]]
    for mark in marks(text, labels, metrics):
        if mark.kind not in ("clause", "neutral"):
            found[-1].append(mark)
        if mark.kind in ("clause", "stop"):
            found.append([])
    return [clause for clause in found if clause]


def marks(text: str, labels: Iterable[str] = (), metrics: Iterable[str] = ()) -> list[Mark]:
    text = normal(text)
    words, figure, scales = _vocabulary()
    found = [_figure(match, scales) for match in figure.finditer(text)]
    patterns = {"label": any_of(labels), **words, "metric": any_of(metrics)}
    found[:0] = [
        Mark(kind, match[0], *match.span()) for kind, pattern in patterns.items() for match in pattern.finditer(text)
    ]
    # Of marks that overlap, the longest stands, so the 15 of a product's name is no figure.
    kept: list[Mark] = []
    for mark in sorted(found, key=lambda mark: mark.start - mark.end):
        if all(mark.end <= other.start or other.end <= mark.start for other in kept):
            kept.append(mark)
    return sorted(kept, key=lambda mark: mark.start)


def _figure(match: re.Match[str], scales: Mapping[str, float]) -> Mark:
    scale = scales.get((match["scale"] or "").lower(), 1) / (100 if match["percent"] else 1)
    decimals = match["decimals"] or ""
    before = match.string[: match.start()].rstrip()[-20:]
    is_amount = match["currency"] or match["scale"] or decimals
    return Mark(
        "figure",
        match[0],
        *match.span(),
        value=float(f"{match['whole'].replace(',', '')}.{decimals}") * scale,
        step=10 ** -len(decimals) * scale,
        sign={"+": 1, "-": -1}.get(match["sign"] or match["late_sign"], 0),
        unit="percent" if match["percent"] else "amount" if is_amount else "",
        lead=next((kind for kind in LEADS if _lead(kind).search(before)), ""),
    )


@cache
def _lead(kind: str) -> re.Pattern[str]:
    words = any_of(word for phrases in all_phrases() for word in phrases.words[kind])
    return re.compile(f"{words.pattern}$", words.flags)


@cache
def _vocabulary() -> tuple[dict[str, re.Pattern[str]], re.Pattern[str], dict[str, float]]:
    """Every language's words at once, since a model may answer in any."""

    def every(kind: str) -> list[str]:
        return [word for phrases in all_phrases() for word in phrases.words[kind]]

    def either(words: Iterable[str]) -> str:
        return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))

    scales = {word: size for phrases in all_phrases() for word, size in phrases.scales.items()}
    words = {kind: any_of(every(kind)) for kind in KINDS}
    # A scale with no digits before it belongs to a number in words.
    words["untraceable"] = any_of([*every("untraceable"), *(w for w in scales if len(w) > 2 or not w.isascii())])
    words["clause"] = re.compile(rf"{words['clause'].pattern}|[,;，；、،]", re.IGNORECASE)
    words["stop"] = re.compile(r"[.!?](?=\s|$)|[。！？\n]")
    figure = re.compile(
        r"(?:(?<![0-9A-Za-z%])(?P<sign>[-+]))?(?:(?P<currency>[$€£¥￥₹])(?P<late_sign>-)?)?"
        r"(?P<whole>\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.(?P<decimals>\d+))?"
        rf"(?:\s?(?:(?P<percent>%|(?:{either(every('percent'))})(?![a-z]))|(?P<scale>{either(scales)})(?![a-z])))?",
        re.IGNORECASE,
    )
    return words, figure, scales
