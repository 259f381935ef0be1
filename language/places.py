"""The names and codes of countries (CLDR) and of their states and provinces (ISO 3166)."""

import gettext
from collections import defaultdict
from functools import cache

from ..data.text import fold
from .words import languages

STATES_OF = ("US", "CN", "CA", "AU", "DE", "IN", "BR", "MX")


@cache
def _names() -> dict[str, list[str]]:
    """By code."""
    import pycountry
    from babel import Locale

    names: dict[str, list[str]] = defaultdict(list)
    for language in languages():
        for code, name in Locale(language).territories.items():
            names[code].append(name)
    for country in pycountry.countries:
        names[country.alpha_2] += [country.name, country.alpha_2, country.alpha_3]
    translations = [
        gettext.translation("iso3166-2", pycountry.LOCALES_DIR, [language], fallback=True)
        for language in ("zh_CN" if name == "zh" else name for name in languages())
    ]
    for country_code in STATES_OF:
        for state in (state for state in pycountry.subdivisions if state.country_code == country_code):
            written = {state.name, *(translation.gettext(state.name) for translation in translations)}
            if country_code == "CN":  # "Anhui Sheng" and 安徽省 are mostly written without their rank
                written |= {state.name.split()[0], *(name[:2] for name in written if not name.isascii())}
            else:
                written |= {name.removesuffix("州") for name in written} | {state.code.partition("-")[2]}
            names[state.code] = sorted(written)
    return dict(names)


@cache
def _codes() -> dict[str, list[str]]:
    codes: dict[str, list[str]] = defaultdict(list)
    for code, names in _names().items():
        for name in dict.fromkeys(map(fold, names)):
            codes[name].append(code)
    return dict(codes)


def place_names(text: str, code: str | None = None) -> list[str]:
    """Every name of the place that the text or the code stands for. A code counts only in capitals."""
    if code is None and text.isascii() and len(text) <= 3 and not text.isupper():
        return []
    return [name for found in ([code] if code else _codes().get(fold(text), [])) for name in _names()[found]]
