import shutil

import pytest

from asksales.language import words
from asksales.language.ground import ground

SPANISH = """
plurals: {es: "", s: ""}
meanings:
  period: {"{unit: year, offset: -1}": el año pasado}
senses: {by: por, filler: "las, cuáles, fueron"}
nouns: {revenue: ventas, region: región}
"""


@pytest.fixture
def spanish(tmp_path, monkeypatch):
    folder = shutil.copytree(words.FOLDER, tmp_path / "words")
    (folder / "es.yaml").write_text(SPANISH, "utf-8")
    monkeypatch.setattr(words, "FOLDER", folder)
    caches = (words.languages, words.words_for, words.vocabulary, words.noun_keys)
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


def test_a_new_language_is_a_new_file(shop, spanish):
    grounding = ground("Cuáles fueron las ventas por region el año pasado?", shop)
    assert (grounding.language, grounding.outcome) == ("es", "complete")
    assert grounding.readings == ground("sales by region last year", shop).readings


def test_labels_are_the_plain_words(shop):
    labels = [words.words_for("zh").label(name, shop.view.catalog) for name in ("revenue", "product", "units")]
    assert labels == ["销售额", "产品", "销量"]
