from collections import Counter
from pathlib import Path

import pytest
import yaml

from asksales.data.inference.headers import lexicon, read_header, vocabulary

HEADERS = yaml.safe_load(Path(__file__).with_name("headers.yaml").read_text(encoding="utf-8"))


def meaning(text):
    header = read_header(text)
    return (header.amount() or header.entity() or [header.attribute()])[0] or ""


@pytest.mark.parametrize("concept", HEADERS)
def test_headers_are_read_as_a_person_would(concept):
    found = {text.strip(): meaning(text.strip()) for text in HEADERS[concept].split("|")}
    assert {text: other for text, other in found.items() if other != concept} == {}


def test_no_spelling_has_two_meanings():
    counts = Counter(variant for variants in vocabulary()["words"].values() for variant in variants.split())
    assert [variant for variant, count in counts.items() if count > 1] == []


def test_phrases_are_in_standard_words():
    sections = (vocabulary()[name] for name in ("amounts", "dates", "entities", "stand_ins", "attributes"))
    phrases = [phrase for section in sections for phrases in section.values() for phrase in phrases]
    phrases += [words for rule in vocabulary()["composed"].values() for words in rule.values()]
    spellings = lexicon().keys() - " ".join(vocabulary()["words"]).split()
    assert spellings & set(" ".join(phrases).split()) == set()
