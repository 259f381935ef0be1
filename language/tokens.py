"""Cuts text into words, numbers, single Chinese characters and symbols."""

import re
import unicodedata
from dataclasses import dataclass

from ..data.text import fold

HAN = "\u3400-\u9fff〇"
MARKS = "\u0300-\u036f\u0900-\u0dff\u0e00-\u0eff"  # accents and vowel signs, which are not letters to `re`
LETTER = rf"(?:(?![{HAN}])[^\W\d_]|[{MARKS}])"
TOKEN = re.compile(
    rf"(?P<number>\d{{1,3}}(?:,\d{{3}})+(?!\d)(?:\.\d+)?|\d+(?:\.\d+(?!\d|\.\d))?|(?<![\w.])\.\d+)"
    rf"|(?P<word>'s\b|{LETTER}+(?:'(?!s\b){LETTER}+)?)|(?P<han>[{HAN}])|(?P<symbol>[^\s_'\"“”‘`…])",
    re.IGNORECASE,
)
ALL_HAN = re.compile(f"[{HAN}]+")
HAS_HAN = re.compile(f"[{HAN}]")
QUOTED = re.compile(r"[\"“「][^\"”」]+[\"”」]|(?<![A-Za-z])['‘][^']+'(?![A-Za-z])")


@dataclass(frozen=True)
class Token:
    kind: str  # number, word, han or symbol
    text: str
    key: str  # without case or accents
    start: int
    end: int
    quoted: bool = False


def is_han(text: str) -> bool:
    return HAS_HAN.search(text) is not None


def plain(text: str) -> str:
    """Full-width letters and punctuation as ASCII. Tokens' positions count in this form."""
    return unicodedata.normalize("NFKC", text).replace("’", "'")


def tokenize(text: str) -> list[Token]:
    quotes = [range(*match.span()) for match in QUOTED.finditer(text)]
    tokens = []
    for match in TOKEN.finditer(text):
        kind, word = str(match.lastgroup), match.group()
        key = word.lower() if kind != "word" or word.isascii() else fold(word)
        tokens.append(Token(kind, word, key, *match.span(), any(match.start() in quote for quote in quotes)))
    return tokens


def key_of(tokens: list[Token]) -> str:
    """What a run of tokens is looked up by. A hyphen inside it counts as a space."""
    last = len(tokens) - 1
    return " ".join(token.key for index, token in enumerate(tokens) if token.key != "-" or index in (0, last))


def phrase_key(text: str) -> str:
    """Thousands of phrases are keyed at each start, so the plain ones skip the tokenizer."""
    if text.isascii() and text.replace(" ", "").isalpha():
        return text.lower()
    if ALL_HAN.fullmatch(text):
        return " ".join(text)
    return key_of(tokenize(plain(text)))
