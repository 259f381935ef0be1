"""Whether a result is right, wrong or unanswered. Only its table is judged, and only on the cells that are expected."""

import math
import re
from dataclasses import dataclass
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, model_validator

from .questions import Record

Verdict = Literal["right", "wrong", "unanswered"]
Expected = list[str | float]

# Half of the last digit, for an amount with two decimals and a percentage with one.
AMOUNT_SLACK, PERCENT_SLACK = 0.0051, 0.051


class Expectation(BaseModel):
    model_config = ConfigDict(extra="forbid")

    rows: list[Expected] | None = None
    ordered: bool = False
    name_parts: bool = False  # a label may be whole words of a cell, such as a last name
    decline: bool = False

    @model_validator(mode="after")
    def _says_what(self) -> "Expectation":
        if self.decline == (self.rows is not None):
            raise ValueError("give either rows or decline")
        return self

    def judge(self, result: Record) -> Verdict:
        if result["status"] == "answered":
            return "right" if self._fits(result.get("table") or {}) else "wrong"
        return "right" if self.decline and result["status"] in ("declined", "needs_clarification") else "unanswered"

    def _fits(self, table: Record) -> bool:
        if self.rows is None:
            return False
        from_prose = table.get("prose", False)  # another tool's sentence, with its numbers, as one row
        rows = [_Row(cells, self.name_parts or from_prose) for cells in table.get("rows", [])]
        figures_only = not any(isinstance(cell, str) for cells in self.rows for cell in cells)
        match self.rows, rows:
            case ([], _) | (_, []):
                return not self.rows and not rows
            case _, [row] if from_prose or (figures_only and len(self.rows) == 2):  # two periods in one row
                return all(map(row.shows, self.rows))
            case [figures], [*earlier, last] if figures_only:  # a change may follow the row that it is from
                return len(earlier) <= 1 and last.shows(figures)
            case [winner], [first, *_]:
                return first.shows(winner)
        if len(rows) != len(self.rows):
            return False
        if self.ordered:
            return all(map(_Row.shows, rows, self.rows))
        return all(any(row.shows(expected) for row in rows) for expected in self.rows)


@dataclass(frozen=True)
class _Row:
    cells: list[Any]
    by_words: bool

    def shows(self, expected: Expected) -> bool:
        return all(self._has_label(cell) if isinstance(cell, str) else self._has_figure(cell) for cell in expected)

    def _has_label(self, label: str) -> bool:
        label, texts = label.casefold(), [str(cell).strip().casefold() for cell in self.cells]
        if self.by_words:
            return bool(re.search(f"(?<![a-z]){re.escape(label)}(?![a-z])", " ".join(texts)))
        # A person's name may fill two columns.
        return any(label in (text, " ".join(texts[at : at + 2])) for at, text in enumerate(texts))

    def _has_figure(self, figure: float) -> bool:
        numbers = list(map(_number, self.cells))
        if figure % 1 and abs(figure) < 10:  # it may be a ratio, and so be shown as a percentage
            return any(
                math.isclose(number, figure, rel_tol=0.002) or abs(number - 100 * figure) <= PERCENT_SLACK
                for number in numbers
            )
        return any(math.isclose(number, figure, rel_tol=1e-6, abs_tol=AMOUNT_SLACK) for number in numbers)


def _number(cell: Any) -> float:
    try:
        return float(cell)
    except (TypeError, ValueError):
        return math.nan
