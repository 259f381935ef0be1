"""Rules that read numbers: in digits or words, with a scale, a percent sign, a currency or an ordinal's mark."""

from .phrase import NOTHING, Item, Phrase
from .words import Senses


def read_numbers(phrase: Phrase) -> None:
    run: list[Item] = []
    for item in [*phrase.items, NOTHING]:
        if run and not (phrase.touching(run[-1], item) and _continues(run[-1], item)):
            if len(run) > 1 or "number" not in run[0]:
                phrase.join(run, (run[0].senses if len(run) == 1 else {}) | {"number": _total(run), "spelt": True})
            run = []
        if run or item.has("number|digit") or ("scale" in item and not item.text.isascii()):
            run.append(item)

    def minus(sign: Item, number: Item) -> Senses | None:
        leads = sign.text in "-−" and sign.end == number.start and not phrase.text[: sign.start][-1:].isalnum()
        return {"number": -number["number"]} if leads else None

    def money(number: Item, sign: Item) -> Senses | None:
        """In "2020 dollars by region" the number is a year."""
        named_year = _is_year(number) and sign.text.isalpha() and sign.text.isascii()
        return None if named_year else {"number": number["number"], "money": True}

    def ordinal(number: Item, mark: Item) -> Senses | None:
        return {"ordinal": int(number["number"])} if phrase.touching(*sorted((number, mark), key=lambda item: item.start)) else None

    def percent(number: Item, sign: Item) -> Senses | None:
        return None if _is_year(number) else {"number": number["number"] / 100, "fraction": True}

    phrase.rewrite("arithmetic number", minus)
    phrase.rewrite("currency number", lambda sign, number: money(number, sign) if phrase.touching(sign, number) else None)
    phrase.rewrite("number currency", money)
    phrase.rewrite("number percent", percent)
    phrase.rewrite("percent_before number", lambda sign, number: percent(number, sign))
    phrase.rewrite("number ordinal_mark", ordinal)
    phrase.rewrite("place_mark number", lambda mark, number: ordinal(number, mark) if number["number"] <= 10 and "field" not in phrase.before(mark) else None)
    phrase.rewrite("ordinal_before number", lambda mark, number: ordinal(number, mark))
    for item in phrase.find("number"):
        if _is_year(item):
            item.senses["year"] = int(item["number"])


def _is_year(item: Item) -> bool:
    return len(item.text) == 4 and item.text.isdigit() and 1950 <= item["number"] <= 2099


def _continues(previous: Item, item: Item) -> bool:
    if "scale" in item:
        return True
    tens = previous.get("digit") or 0
    return "digit" in item and ("scale" in previous or tens >= 20 or previous.get("digit") == 0)


def _total(run: list[Item]) -> float:
    """Reads "two hundred thousand" and 二十五万 alike: a scale multiplies the smaller amounts before it."""
    amounts: list[float] = []
    for item in run:
        if "scale" in item:
            smaller = [amount for amount in amounts if amount < item["scale"] or len(amounts) == 1]
            amounts = [*amounts[: len(amounts) - len(smaller)], (sum(smaller) or 1) * item["scale"]]
        else:
            amounts.append(item["number"] if "number" in item else item["digit"])
    return float(sum(amounts))
