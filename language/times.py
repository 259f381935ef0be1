"""Rules that read periods."""

from datetime import date, timedelta
from typing import NamedTuple

import yaml

from ..data.periods import Period, Unit
from .phrase import NOTHING, Item, Unclear
from .scene import Scene
from .words import Senses

DAY = timedelta(days=1)
PER_YEAR = {"half": 2, "quarter": 4, "month": 12, "week": 53}


class Part(NamedTuple):
    """A stretch of a year that is not yet known: March, Q3, 15 March, the first 3 months."""

    unit: Unit
    number: int
    day: int | None = None
    size: int = 1


def read_times(scene: Scene) -> None:
    times = Times(scene)
    times.words()
    times.dates()
    times.parts()
    times.relative()
    times.years()
    times.ranges()


def _whole(item: Item, most: int) -> int | None:
    value = item.get("ordinal") or item.get("number")
    usable = value and float(value).is_integer() and 1 <= value <= most and not item.has("money|fraction")
    return int(value) if usable else None


class Times:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.phrase = scene.phrase
        self.range = scene.view.date_range(scene.catalog.date) if scene.catalog.date and self._timed() else None

    def _timed(self) -> bool:
        return bool(self.phrase.find("year|part|unit|numbered"))

    def words(self) -> None:
        for item in self.phrase:
            if isinstance(item.get("period"), str):
                item.senses = {"period": Period(**yaml.load(item["period"], yaml.CSafeLoader))}
            elif "part" in item:
                unit, number = item["part"].split()
                item.senses["part"] = Part(unit, int(number))
            elif "number" in item and self._is_short_year(item):
                item.senses["year"] = 2000 + int(item["number"])
            elif "year" in item and self._is_amount(item):
                del item.senses["year"]

    def _is_short_year(self, item: Item) -> bool:
        """As in '24 and 24年."""
        if not (len(item.text) == 2 and item.text.isdigit()) or self.phrase.before(item).has("last|past|top"):
            return False
        unit = self.phrase.after(item)
        return self.phrase.text[: item.start].endswith("'") or (unit.get("unit") == "year" and not unit.text.isascii())

    def _is_amount(self, item: Item) -> bool:
        """ "Over 2000" is a threshold, unless the data has such a year and the word can also mean "during"."""
        before, after = self.phrase.before(item), self.phrase.after(item)
        covered = self.range and self.range[0].year <= item["year"] <= self.range[1].year
        if "comparator" in before:
            return not (covered and (before.has("in|until") or "unit" in after))
        return "comparator_after" in after or (not covered and before.has("top|most|least|and|between") and "unit" not in after and bool(self.phrase.find("between|top")))

    def dates(self) -> None:
        def numeric(first: Item, _: Item, second: Item, __: Item, third: Item) -> Senses | None:
            if " " in self.phrase.text[first.start : third.end] or not ("year" in first or "year" in third):
                return None
            numbers = [int(item["number"]) for item in (first, second, third)]
            orders = [numbers] if "year" in first else [numbers[::-1], [numbers[2], *numbers[:2]]]
            days = sorted({day for order in orders if (day := _date(*order))})
            if not days:
                raise Unclear(f"No calendar has the day {self.phrase.text[first.start : third.end]}.")
            return self._between(day := self.scene.choices.pick(days), day)

        def year_month(year: Item, _: Item, month: Item) -> Senses | None:
            number = _whole(month, 12) if " " not in self.phrase.text[year.start : month.end] else None
            return {"period": Period(unit="month", year=year["year"], number=number)} if number else None

        def fiscal(_: Item, number: Item) -> Senses | None:
            year = number.get("year") or (2000 + number["number"] if len(number.text) == 2 else None)
            return {"period": Period(unit="year", year=int(year), fiscal=True)} if year else None

        def year(number: Item, *rest: Item) -> Senses | None:
            named = any(item.get("unit") not in (None, "year") for item in rest)
            return None if named else {"period": Period(unit="year", year=number["year"])}

        self.phrase.rewrite("number dash number dash number", numeric)
        self.phrase.rewrite("year dash number", year_month)
        self.phrase.rewrite("fiscal number", fiscal)
        self.phrase.rewrite("year fiscal", lambda number, word: fiscal(word, number))
        self.phrase.rewrite("full? unit of? year", lambda full, unit, of, number: year(number, unit) if self._bare(unit) else None)
        self.phrase.rewrite("year unit?", lambda number, unit: None if unit.text.isascii() and unit.text else year(number, unit))
        self.phrase.rewrite("period all|full unit", lambda period, _, unit: period.senses if unit["unit"] == "year" else None)

    def _bare(self, unit: Item) -> bool:
        return not self.phrase.before(unit).has("by|per|each|which|last|ordinal|most|least") and "plural" not in unit

    def parts(self) -> None:
        def numbered(unit: Unit, number: Item) -> Senses | None:
            whole = _whole(number, PER_YEAR.get(unit, 0))
            return {"part": Part(unit, whole)} if whole else None

        def counted(number: Item, unit: Item) -> Senses | None:
            """ "Third quarter" and 3月 name one unit; "3 months" and 3个月 count them."""
            chinese = not unit.text.isascii() and self.phrase.touching(number, unit) and unit["unit"] != "week"
            counts = self.phrase.before(number).has("last|past|top") and unit["unit"] != "month"
            return numbered(unit["unit"], number) if "ordinal" in number or (chinese and not counts) else None

        def first(word: Item, number: Item, unit: Item) -> Senses | None:
            size = _whole(number, PER_YEAR.get(unit["unit"], 0))
            of_year = self.phrase.after(unit, "of|in|this|last").has("period|unit") or "period" in self.phrase.before(word, "of")
            ranked = "top" in word and "ordinal" not in word and (word.text.isascii() or bool(self.phrase.find("most|least|sort")))
            if not size or not of_year or ranked:
                return None
            return {"part": Part(unit["unit"], PER_YEAR[unit["unit"]] if "last" in word else size, size=size)} if "last" not in word or self.phrase.after(unit).has("of") else None

        def last_of(_: Item, unit: Item) -> Senses | None:
            following = self.phrase.after(unit)
            named = following.text.lower() == "of" and self.phrase.after(following, "this|last").has("period|unit")
            return {"part": Part(unit["unit"], PER_YEAR[unit["unit"]])} if named and unit["unit"] in PER_YEAR else None

        def day(month: Item, number: Item, unit: Item = NOTHING) -> Senses | None:
            whole = _whole(number, 31)
            usable = month["part"].unit == "month" and not month["part"].day and unit.get("unit") in (None, "day")
            return {"part": month["part"]._replace(day=whole)} if whole and usable and "spelt" not in number else None

        def days(start: Item, _: Item, number: Item, unit: Item) -> None:
            if start["part"].day and (whole := _whole(number, 31)) and "part" not in self.phrase.after(number):
                self.phrase.join([number, unit], {"part": start["part"]._replace(day=whole)})

        def shared_unit(number: Item, _: Item, end: Item) -> None:
            """The 1 of 1到3月, and of "1 to 15 March"."""
            part = end["part"]
            if (whole := _whole(number, 31)) and (part.day or not end.text.isascii()):
                number.senses = {"part": part._replace(day=whole) if part.day else part._replace(number=whole)}

        self.phrase.rewrite("numbered number", lambda letter, number: numbered(letter["numbered"], number))
        self.phrase.rewrite("number numbered", lambda number, letter: numbered(letter["numbered"], number))
        self.phrase.rewrite("ordinal|top|last number unit", first)
        self.phrase.rewrite("number|ordinal unit", counted)
        self.phrase.rewrite("unit number", lambda unit, number: numbered(unit["unit"], number) if self._bare(unit) and unit.text.isascii() and self.phrase.touching(unit, number) else None)
        self.phrase.rewrite("last unit", last_of)
        self.phrase.rewrite("number|ordinal of? part", lambda number, _, month: day(month, number) if month.text[0].isalpha() and month.text.isascii() and not self.phrase.before(number).has("top|least|most") else None)
        self.phrase.rewrite("part number|ordinal unit?", day)
        self.phrase.rewrite("part to number|ordinal unit?", days)
        self.phrase.rewrite("number|ordinal to|and part", shared_unit)
        self.phrase.rewrite("unit of part", lambda unit, _, part: part.senses if self._bare(unit) and unit["unit"] == part["part"].unit else None)

    def relative(self) -> None:
        def recent(word: Item, full: Item, number: Item, also_full: Item, fiscal: Item, unit: Item) -> Senses | None:
            name, size = unit.get("unit") or "year", _whole(number, 1000) if number is not NOTHING else 1
            if not size or ("plural" in unit and number is NOTHING):
                return None
            is_fiscal = fiscal is not NOTHING or "fiscal" in unit
            if "this" in word:
                return {"period": Period(unit=name, offset=0, count=size, fiscal=is_fiscal)}
            whole = full is not NOTHING or also_full is not NOTHING
            if not whole and ("rolling" in word or (name == "day" and size > 1) or ("past" in word and size == 1)):
                return {"period": Period(unit=name, count=size, rolling=True)}
            period = Period(unit=name, offset=-1, count=size, fiscal=is_fiscal)
            return {"period": period} | ({"base": name} if "previous" in word else {})

        def ago(number: Item, unit: Item, word: Item) -> Senses | None:
            if (size := _whole(number, 100) if number is not NOTHING else 1) is None:
                return None
            if word.text.lower() == "before" and self.phrase.after(word).has("period|part"):
                return None
            return {"period": Period(unit=unit["unit"], offset=-size)} | ({"base": unit["unit"]} if size == 1 else {})

        def same(*items: Item) -> Senses | None:
            earlier = next(item for item in items if "period" in item)["period"]
            if earlier.unit != "year":
                return {"base": "any", "period": earlier}
            return {"base": "year", "same": True, "period": earlier}

        self.phrase.rewrite("this|last|previous|past|rolling full? number? full? fiscal? unit|fiscal", recent)
        self.phrase.rewrite("number? unit ago", ago)
        self.phrase.rewrite("previous stretch", lambda *_: {"base": "any"})
        self.phrase.rewrite("stretch ago", lambda *_: {"base": "any"})
        self.phrase.rewrite("same number? stretch|unit|period of|in? period", same)
        self.phrase.rewrite("period same stretch|unit", same)
        self.phrase.rewrite("same stretch", lambda *_: {"base": "year", "same": True} if not self.phrase.text.isascii() else None)

    def years(self) -> None:
        """Gives each part its year: the one beside it, another in the question, or one that the data decides."""

        def dated(part: Item, year: Item) -> Senses | None:
            if year["period"].unit != "year" or year["period"].count > 1 or year["period"].to_date:
                return None
            return {"period": self._period(part["part"], self._year(year["period"]), year["period"].fiscal)}

        for part in self.phrase.find("part"):  # in "Q1 2019 and 2020", each year gets the part
            year = self.phrase.after(part)
            second = self.phrase.after(year, "and|versus|to")
            if "period" in year and "period" in second and "part" not in self.phrase.after(second) and self.phrase.between(year, second) and second["period"].year and part.text.isascii():
                second.senses = dated(part, second) or second.senses
        chinese = not self.phrase.text.isascii()
        orders = [("part comma|of|in? period", lambda part, _, year: dated(part, year)), ("period of|dash? part", lambda year, _, part: dated(part, year))]
        for pattern, build in orders[::-1] if chinese else orders:
            self.phrase.rewrite(pattern, build)
        for item in self.phrase.find("part"):
            others = [other for other in self.phrase.find("period") if "base" not in other]
            later = [other for other in others if other.start > item.start]
            earlier = [other for other in others if other.start < item.start][::-1]
            near = (earlier + later if chinese else later + earlier)[:1]
            year = self._year(near[0]["period"]) if near else self._likely_year(item["part"])
            item.senses = {"period": self._period(item["part"], year, bool(near) and near[0]["period"].fiscal), "borrowed": True}

    def _year(self, period: Period) -> int:
        return period.year or (self.scene.span(period).end or self.scene.today).year

    def _likely_year(self, part: Part) -> int:
        today = self.scene.today
        first, last = self.range or (today, today)
        spans = {year: self.scene.span(self._period(part._replace(day=None), year)) for year in range(first.year, last.year + 1)}
        years = [year for year, (start, end) in spans.items() if start and end and start <= min(last, today) and end >= first]
        if not years or today - last < timedelta(days=92):  # on current data, "March" is the latest one
            return years[-1] if years else last.year
        return self.scene.choices.pick(years[:-4:-1])

    def _period(self, part: Part, year: int, fiscal: bool = False) -> Period:
        if part.day is None:
            return Period(unit=part.unit, year=year, number=part.number, count=part.size, fiscal=fiscal)
        if (day := _date(year, part.number, part.day)) is None:
            raise Unclear(f"No calendar has the day {year}-{part.number}-{part.day}.")
        return Period(start=day, end=day)

    def ranges(self) -> None:
        span, today = self.scene.span, self.scene.today

        def through(opener: Item, first: Item, joint: Item, _: Item, last: Item) -> Senses | None:
            closer = self.phrase.after(last).text in ("之间", "期间", "间")
            if "base" in last or not ("to" in joint or "between" in opener or closer):
                return None
            start, end = span(first["period"]).start, span(last["period"]).end
            if start and end and start > end:
                if "borrowed" not in first:
                    return None
                start = start.replace(year=start.year - 1)
            return self._between(start, end) | {"ends": (first["period"], last["period"])}

        def so_far(period: Item) -> Senses:
            named: Period = period["period"]
            return {"period": named.model_copy(update={"to_date": True})} if named.offset == 0 or self._year(named) == today.year and named.unit == "year" else self._between(span(named).start, today)

        def opened(word: Item, period: Item, to_now: Item = NOTHING) -> Senses | None:
            start, end = span(period["period"])
            if not (start and end) or "base" in period:
                return None
            if word.has("since|since_after") or to_now is not NOTHING:
                return self._between(start, None) | {"opening": period["period"]}
            if word.has("after|after_after"):
                return self._between(end + DAY, None)
            return self._between(None, start - DAY if word.has("before|before_after") else end)

        def closed(first: Item, second: Item) -> Senses | None:
            """ "2020 up to June", and "this year, YTD"."""
            one, other = first["period"], second["period"]
            if "base" in first or "base" in second:
                return None
            if one.to_date != other.to_date and one.unit == other.unit:
                named = other if one.to_date else one
                shift = self._year(named) - today.year
                return {"period": Period(unit=one.unit, offset=shift, to_date=True)} if one.unit == "year" else None
            return self._between(span(one).start, other.end) if other.end and not other.start else None

        self.phrase.rewrite("edge period", lambda edge, period: period.senses if self.phrase.before(edge).has("from|to|since|until|between|and") else None)
        self.phrase.rewrite("period edge", lambda period, edge: None if edge.text.isascii() else period.senses)
        self.phrase.rewrite("from|between|since? period to|and|until edge? period", through)
        self.phrase.rewrite("from? period so_far", lambda word, period, _: so_far(period))
        self.phrase.rewrite("so_far comma|in? period", lambda _, __, period: so_far(period))
        self.phrase.rewrite("unit so_far", lambda unit, _: {"period": Period(unit=unit["unit"], offset=0, to_date=True)})
        self.phrase.rewrite("since|after|before|until period", lambda word, period: None if "to" in word and "in" in word and "until" not in word else opened(word, period))
        self.phrase.rewrite("period since_after|after_after|before_after", lambda period, word: opened(word, period))
        self.phrase.rewrite("period period", closed)
        if self.phrase.take("so_far"):
            for item in self.phrase.find("period"):
                if item["period"].offset == 0:
                    item.senses = so_far(item)

    @staticmethod
    def _between(start: date | None, end: date | None) -> Senses:
        return {"period": Period(start=start, end=end)}


def _date(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None
