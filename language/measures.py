"""Rules that read what is measured: counts, statistics, ratios, and the words that qualify revenue."""

from itertools import takewhile

from ..tools.formula import names_in
from .names import fields_in
from .phrase import NOTHING, Item, Unclear
from .scene import Measure, Scene
from .words import Senses

# What may stand between a word such as "average" and the thing that it is about.
ADJECTIVES = "filter|period|of|distinct|total|all|except|loss|discounted|undiscounted|late|soft|value|which|blank"


GLOSS_WORDS = "amount|field|row|arithmetic|per|each|total|statistic|filler|hint|by|distinct|all|together|net_of|across"


def read_measures(scene: Scene) -> None:
    rules = Measures(scene)
    rules.names()
    rules.qualifiers()
    rules.counts()
    rules.arithmetic()
    rules.glosses()
    rules.statistics()
    rules.ratios()


def suggested(scene: Scene) -> Measure | None:
    """The metric that words such as "profitable" or "dollars" point to."""
    hints = {item["hint"] for item in scene.phrase.find("hint")}
    for hint in ("cost", "profit", "price", "units", "revenue"):
        if hint in hints:
            return scene.standard(hint)
    return None


class Measures:
    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.phrase = scene.phrase

    def names(self) -> None:
        scene, phrase = self.scene, self.phrase
        doubtful = [item for item in phrase.find("measure") if item.has("total|hint|count|filler|rate|share|value")]
        sure = len(doubtful) < len(phrase.find("measure")) or bool(phrase.find("count|statistic"))
        for item in phrase.find("measure"):
            counts_previous = "count" in item and phrase.touching(name := phrase.before(item), item) and "field" in name
            if counts_previous or (item in doubtful and sure and item.has("total|hint|filler")):
                del item.senses["measure"]
            else:
                item.senses = {"amount": scene.measure(scene.field(item, "measure"))} | ({"plural": True} if "plural" in item else {})
        for item in phrase.find("duration"):
            end = scene.named("delivery_date" if "deliver" in item.text or "配送" in item.text else "ship_date")
            if end:
                item.senses = {"amount": Measure(f"days({scene.sale_date()}, {end})", concept="duration")}
        phrase.rewrite("field amount|hint", self._qualified)
        phrase.rewrite("amount hint", lambda amount, hint: amount.senses if hint["hint"] == "revenue" and scene.concept(amount) != "units" and phrase.touching(amount, hint) and "currency" not in hint else None)
        phrase.rewrite("amount amount", lambda one, other: other.senses if phrase.touching(one, other) and (one["amount"] == other["amount"] or one.text.lower() == "sales") else None)
        phrase.rewrite("amount percent|rate", lambda amount, sign: self._rate(amount) if phrase.touching(amount, sign) and not phrase.after(sign).has("of|rise|fall|change|share|split") else None)

    def _qualified(self, name: Item, amount: Item) -> Senses | None:
        """In "product revenue by region" and "customer spend", the first word only says what kind of revenue."""
        scene, phrase = self.scene, self.phrase
        before = phrase.before(name, "filter|number|period")
        asked = before.has("per|each|which|top|count") or ("statistic" in before and not phrase.find("per"))
        if scene.concept(name) not in ("product", "customer") or asked or "plural" in name or not phrase.touching(name, amount) or not name.text.isascii():
            return None
        other_rows = any(item.has("field|unit|grain|successive|versus|rise|fall|change") and item is not name for item in phrase)
        if other_rows or phrase.find("period|filter|together|total") or scene.choices.pick([False, True]):
            return amount.senses
        return None

    def _rate(self, item: Item) -> Senses | None:
        twin = {"discount": "discount_rate", "profit": "margin", "margin": "margin", "discount_rate": "discount_rate"}
        name = self.scene.named(twin.get(self.scene.concept(item) or "", ""))
        return {"amount": self.scene.measure(name)} if name else None

    def qualifiers(self) -> None:
        """ "After discounts" and "excluding freight" are accepted only where they are true of revenue."""
        scene, phrase = self.scene, self.phrase
        revenue = scene.catalog.metric_by_name.get("revenue")
        if revenue is None:
            return
        inside = {scene.names.concept_of(name) for name in names_in(revenue.formula)}
        computed = "price" in inside
        has_discount = bool(scene.names.concept("discount") or scene.names.concept("discount_rate"))
        is_net = not (computed and has_discount) or bool(inside & {"discount", "discount_rate"})

        def qualify(word: Item, _: Item, amount: Item) -> Senses | None:
            concept = scene.concept(amount) or next(iter(amount.get("noun") or ()), None)
            if "bound" in phrase.after(amount) or phrase.after(amount).has("comparator"):
                return None
            if concept in ("discount", "discount_rate"):
                if word.has("net_of"):
                    return {"hint": "revenue", "filler": True} if is_net and "with" not in word else None
                return {"gross": True} if "none" not in word else None
            is_extra = concept in ("freight", "tax", "tip", "fee") and word.has("gross_of|except_after|except")
            return {"filler": True} if is_extra and concept not in inside and (computed or concept != "tax") else None

        def after_word(amount: Item, word: Item) -> Senses | None:
            return qualify(word, NOTHING, amount) if "except_after" in word else None

        phrase.rewrite("net_of|gross_of|except all|dash? amount|noun", qualify)
        phrase.rewrite("amount except_after", after_word)
        phrase.rewrite("amount after_after", lambda amount, word: qualify(Item(0, 0, "", {"net_of": True}), word, amount))
        phrase.rewrite("discounted of? amount", lambda word, _, amount: amount.senses if is_net and scene.concept(amount) == "revenue" else None)
        if phrase.take("gross"):
            gross = scene.standard("gross_revenue") if has_discount and is_net else scene.standard("revenue")
            targets = [item for item in phrase.find("amount") if scene.concept(item) in ("revenue", "gross_revenue")]
            if not targets:
                raise Unclear('I cannot tell what "before discounts" applies to.')
            targets[-1].senses["amount"] = gross

    def counts(self) -> None:
        scene, phrase = self.scene, self.phrase
        for word in phrase.find("count"):
            after, before = phrase.after(word, ADJECTIVES + "|more|fewer"), phrase.before(word, "verb|of|together|each|total|distinct")
            postfix = not word.text.isascii() or word.text.lower() == "count"
            if after.has("field|row|unit|amount") and not (postfix and phrase.touching(before, word) and before.has("field|row") and word.text[0] not in "多几"):
                self._count(word, after)
            elif postfix and before.has("field|row") and not (phrase.find("amount") and "how_much" in word and word.text[0] in "多几") and not (word.text[0] in "多几" and phrase.before(before).has("each|by")):
                self._count(word, before)
            elif "how_much" in word:
                word.senses = {"filler": True}
            elif "hint" in phrase.after(word, ADJECTIVES + "|more|fewer"):  # "how many dollars"
                phrase.remove(word)
            elif sale := next((item for item in phrase.find("field|row") if scene.is_sale(item)), None):
                self._count(word, sale)
            elif any(item.get("hint") == "selling" or item.get("actor") for item in phrase) and not word.text.lower().startswith("count"):
                word.senses = {"amount": scene.standard("units")}
        for word in phrase.find("many"):
            name = phrase.after(word, "filter|value|distinct") if word.text.isascii() else phrase.before(word)
            asked = phrase.before(name, "filter|value").has("which|each")
            if name.has("field|row") and not asked and ("plural" in name or not word.text.isascii()) and (word.text.isascii() or not phrase.find("amount")):
                self._count(NOTHING, name)
        for name in phrase.find("field|row"):  # "orders and revenue by month"
            beside = [phrase.before(name, "and|comma|total"), phrase.after(name, "and|comma|total")]
            joined = any("amount" in other and any(item.has("and|comma") for item in phrase.between(*sorted((name, other), key=lambda item: item.start))) for other in beside)
            listed = not phrase.before(name).has("by|per|each|in|of|filter|value|number|top|which|across|all|most|least")
            if joined and listed and "plural" in name and (scene.is_sale(name) or scene.concept(name) == "customer"):
                self._count(NOTHING, name)

    def _count(self, word: Item, target: Item) -> None:
        scene, phrase = self.scene, self.phrase
        distinct = "distinct" in phrase.before(target, "filter|value|of")
        if "amount" in target:
            if scene.concept(target) == "revenue" and "how_much" not in word and word.text.isascii():
                target.senses = {"amount": scene.standard("orders") if scene.named("orders") else Measure("rows()", True)}
        elif "field" not in target and "unit" in target:
            if target["unit"] != "day":
                return
            target.senses = {"amount": Measure(f"count(date({scene.sale_date()}))", True)}
        elif scene.concept(target) == "product" and not distinct and scene.named("units") and not phrase.find("comparator|never|none") and (target.text.lower() == "items" or any(item.get("hint") == "selling" for item in phrase)):
            options = [scene.standard("units"), scene.count(target)]
            target.senses = {"amount": scene.choices.pick(options[: 1 if target.text.lower() == "items" else 2])}
        else:
            target.senses = {"amount": scene.count(target), "counted": scene.field(target) if "field" in target else None}
        phrase.remove(word, *(item for item in phrase.find("distinct") if "each" not in item or distinct))

    def _operand(self, item: Item) -> Measure:
        measure: Measure = item["amount"] if "amount" in item else self.scene.count(item)
        return measure

    def arithmetic(self) -> None:
        scene = self.scene

        def combine(left: Item, sign: Item, _: Item, __: Item, right: Item) -> Senses | None:
            if "amount" not in right and (sign["arithmetic"] != "/" or sign.has("in") and not self.phrase.before(left, "total").has("open|gloss")):
                return None
            one, other, operator = left["amount"], self._operand(right), sign["arithmetic"]
            if operator == "*":
                return {"amount": Measure(f"sum({one.formula} * {other.formula})", True, "gross_revenue" if {one.concept, other.concept} == {"price", "units"} else None)}
            if operator != "/" and not (one.additive and other.additive):
                return None
            return {"amount": Measure(f"{_term(one)} {operator} {_term(other)}", operator != "/")}

        for operator in "*-+/":
            self.phrase.rewrite("amount arithmetic total? of? amount|field|row", lambda left, sign, *rest, wanted=operator: combine(left, sign, *rest) if sign["arithmetic"] == wanted else None)

    def glosses(self) -> None:
        """In "margin (profit / sales)" the user defines a word, which need not be one that we know."""
        phrase = self.phrase
        for opener in phrase.find("open|gloss"):
            formula = phrase.after(opener, "total|open|gloss")
            closer = phrase.after(formula)
            if "amount" not in formula or not (closer is NOTHING or closer.has("close|comma|stop|in|by")) or ("comma" in closer and "open" in opener):
                self._drop_restatement(opener)
                continue
            defined = "/" in formula["amount"].formula or "*" in formula["amount"].formula or " - " in formula["amount"].formula
            heads = [item for item in phrase.items if item.end <= opener.start and ("amount" in item or _is_unknown(item))]
            if not heads or not (defined or phrase.before(opener) is heads[-1]):
                continue
            head = heads[-1]
            if "amount" in head and not defined and formula["amount"].concept != head["amount"].concept and "counted" not in head and head["amount"].concept not in ("revenue", "units"):
                continue
            if "amount" in head and head["amount"].concept == "revenue" and formula["amount"].concept == "gross_revenue" and not self.scene.named("gross_revenue") and "*" in self.scene.catalog.metric_by_name["revenue"].formula:
                formula.senses = head.senses
            head.senses = dict(formula.senses)
            phrase.remove(opener, formula, *(item for item in phrase.find("statistic|rate|percent") if "/" in head["amount"].formula and item.end <= opener.start and item.get("statistic") in (None, "avg")))
            if "/" in head["amount"].formula and "per" in (per := phrase.after(head)) and self._countable(name := phrase.after(per)):
                phrase.remove(per, name)

    def _drop_restatement(self, opener: Item) -> None:
        """A gloss in words is left out if it names the very columns that the metric before it is made of."""
        scene, phrase = self.scene, self.phrase
        later = [item for item in phrase.items if item.start >= opener.end]
        ends = "close" if "open" in opener else "stop|comma"
        inside = list(takewhile(lambda item: not item.has(ends), later))
        earlier = [item for item in phrase.items if item.end <= opener.start]
        heads = [item["amount"] for item in earlier if "amount" in item][-1:]
        if not heads and any(item.has("statistic|hint") for item in earlier) and scene.named("revenue"):
            heads = [scene.standard("revenue")]
        if not heads or not any("amount" in item for item in inside) or not all(item.has(GLOSS_WORDS) for item in inside):
            return
        named = {name for item in inside if "amount" in item for name in fields_in(item["amount"].formula, scene.catalog)}
        nouns = {name for item in inside for name in item.get("field") or ()}
        own = fields_in(heads[0].formula, scene.catalog)
        known = own | {name for item in earlier for name in item.get("field") or ()}
        has_statistic = any("statistic" in item for item in earlier) or not heads[0].additive
        if named | (nouns & own) == own and (not nouns or nouns & known) and (has_statistic or not any("statistic" in item for item in inside)):
            phrase.remove(opener, *inside)

    def _countable(self, item: Item) -> bool:
        return self.scene.is_sale(item) or self.scene.concept(item) in ("customer", "units")

    def statistics(self) -> None:
        scene, phrase = self.scene, self.phrase
        for word in phrase.find("average_per"):
            word.senses = {"statistic": "avg", "over": word["average_per"]}
        phrase.rewrite("ordinal|number percentile", lambda number, _: {"statistic": "percentile", "level": (number.get("ordinal") or number["number"]) / 100})
        for word in phrase.find("statistic"):
            if word.has("most|least") and phrase.find("which|who|when"):
                continue
            function = word["statistic"]
            target = phrase.after(word, ADJECTIVES + "|grain|field|row|per|each|in|verb")
            per = next((item for item in phrase.between(word, target) if item.has("grain") or (item.has("field|row") and self._countable(item))), NOTHING) if target is not NOTHING else NOTHING
            if "amount" not in target:
                earlier = phrase.before(word, "of|verb|per|each|field|row|unit|filter|value|period|in|comma|hint|stop")
                sale = phrase.after(word, ADJECTIVES)
                if "amount" in earlier and not target.has("hint") and not (sale.has("field|row") and scene.is_sale(sale)):
                    target = earlier
                else:
                    counted = sale.has("field|row") and "plural" in sale and ("over" in word or phrase.after(sale).has("per"))
                    measure = scene.count(sale) if counted else suggested(scene) or scene.standard("revenue")
                    per = NOTHING if counted else per if per is not NOTHING or not (sale.has("field|row") and self._countable(sale)) else sale
                    target = Item(word.start, word.end, word.text, {"amount": measure})
                    phrase.items.insert(phrase.items.index(word), target)
                    phrase.remove(sale if counted else NOTHING)
            measure = target["amount"]
            if per is NOTHING and "over" not in word and (measure.additive or function != "avg"):
                per = self._per(target, measure)
            if "field" in per and "amount" not in per and "plural" in per and phrase.after(per).has("per"):
                measure = scene.count(per)
            target.senses = {"amount": self._statistic(function, measure, word.get("over") or per, word.get("level")), "summary": True}
            phrase.remove(word, per, marker if (marker := phrase.before(per)).has("per|each") else NOTHING)

    def _per(self, target: Item, measure: Measure) -> Item:
        """What an average is taken over. "Per region" groups, but "per order" and "per month" divide."""
        phrase = self.phrase
        for item in phrase.find("field|row|unit|grain|amount"):
            marker = phrase.before(item)
            if marker.get("number") == 1 and "spelt" in marker:  # "in one order"
                marker = NOTHING
            if item is target or marker.has("by|which|top|number|most|least") or "plural" in item:
                continue
            if "amount" in item:
                if "per" in marker and self.scene.concept(item) == "units":
                    return item
            elif not measure.additive:
                if self.scene.is_sale(item):
                    return item
            elif self._countable(item) and (marker.has("per") or not marker.has("each")):
                return item
            elif item.has("unit") and "field" not in item and (marker.has("per") or not marker.has("each")):
                return item
            elif "per" in marker and "field" in item and (measure.formula.startswith("count") or measure.concept in ("orders", "customers") or self.scene.concept(item) in ("store", "rep")) and not any(self._countable(other) for other in phrase.find("field|row")):
                return item
        return NOTHING

    def _statistic(self, function: str, measure: Measure, per: Item | str, level: float | None) -> Measure:
        scene = self.scene
        if measure.concept == "discount" and per is NOTHING and (rate := scene.named("discount_rate")):
            measure = scene.measure(rate)
        if function == "avg" and measure.formula in scene.catalog.metric_by_name and not measure.additive:
            return measure
        if isinstance(per, str):
            over = per
        elif "amount" in per or ("field" in per and function == "avg" and measure.additive):
            return self._ratio(measure, self._operand(per))
        elif not measure.additive and function == "avg":
            over = ""
        else:
            over = scene.field(per) if "field" in per else per.get("unit") or per.get("grain") or ""
        inner = measure.formula[4:-1] if measure.formula.startswith("sum(") and not over else measure.formula
        arguments = [inner, *([str(level)] if level else []), *([f"per={over}"] if over else [])]
        return Measure(f"{function}({', '.join(arguments)})")

    def _ratio(self, top: Measure, bottom: Measure) -> Measure:
        standard = {("revenue", "orders"): "average_order_value", ("profit", "revenue"): "margin", ("revenue", "units"): "average_price"}
        name = self.scene.named(standard.get((top.concept or "", bottom.concept or ""), ""))
        return self.scene.measure(name) if name else Measure(f"{_term(top)} / {_term(bottom)}")

    def ratios(self) -> None:
        scene, phrase = self.scene, self.phrase

        def ratio(*items: Item) -> Senses | None:
            top, bottom = (item["amount"] for item in items if "amount" in item)
            return {"amount": self._ratio(top, bottom)} if top != bottom and top.additive and bottom.additive else None

        def per(top: Item, _: Item, bottom: Item) -> Senses | None:
            grouped = any(item.start > bottom.start for item in phrase.find("by|each")) or phrase.find("which|most|least|top")
            divides = "amount" in bottom or scene.is_sale(bottom) or (scene.concept(bottom) == "customer" and grouped)
            if not divides or ("amount" not in top and "plural" not in top):
                return None
            if "amount" in top and not top["amount"].additive:
                return top.senses if "amount" in bottom or scene.is_sale(bottom) else None
            measure = scene.standard("units") if "piece" in top and scene.named("units") else self._operand(top)
            return {"amount": self._ratio(measure, self._operand(bottom))}

        phrase.rewrite("amount|field|row per amount|field|row", per)
        phrase.rewrite("amount verb? as? which? percent|share of total? amount", ratio)
        phrase.rewrite("ratio of total? amount to|and|versus total? amount", ratio)
        phrase.rewrite("amount to|and|versus amount of? ratio", ratio)
        phrase.rewrite("amount occupy total? amount of? share|percent", ratio)
        phrase.rewrite("percent|share of total? amount verb in? amount", lambda *items: ratio(*items[::-1]))


def _term(measure: Measure) -> str:
    simple = measure.formula.isidentifier() or (measure.formula.endswith(")") and measure.formula.count("(") == 1 and measure.formula.split("(")[0].isidentifier())
    return measure.formula if simple else f"({measure.formula})"


def _is_unknown(item: Item) -> bool:
    return not set(item.senses) - {"noun", "plural"}
