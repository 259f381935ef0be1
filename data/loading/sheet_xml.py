"""What calamine does not report of an .xlsx file: number formats, formulas with no result, and size."""

import re
import zipfile
from contextlib import AbstractContextManager
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from ...errors import InputError
from .cells import STORED
from .vocabulary import CURRENCY

MAX_UNPACKED_BYTES = 1_500 * 10**6
MAX_CELLS = 50_000_000

_PLACE = rb'<c r="([A-Z]+)(\d+)"'
_FORMULA = re.compile(_PLACE + rb"([^>]*)><f\b[^>]*?(?:/>|>[^<]*</f>)(?:<v>([^<]*))?")


class Markup(AbstractContextManager["Markup"]):
    """Does nothing for other kinds of workbook."""

    def __init__(self, path: Path, label: str) -> None:
        self._zip = zipfile.ZipFile(path) if zipfile.is_zipfile(path) else None
        self._sheet = b""
        if self._zip and sum(member.file_size for member in self._zip.infolist()) > MAX_UNPACKED_BYTES:
            self._zip.close()
            raise InputError(f"{label} unpacks to over {MAX_UNPACKED_BYTES // 10**6:,} MB, the limit. Save it as CSV.")

    def __exit__(self, *_: object) -> None:
        if self._zip:
            self._zip.close()

    def open_sheet(self, name: str, label: str) -> None:
        targets = {link.get("Id"): link.get("Target", "") for link in self._find("xl/_rels/workbook.xml.rels", "*")}
        self._sheet = b""
        for sheet in self._find("xl/workbook.xml", "{*}sheets/*"):
            if sheet.get("name") == name:
                target = next(targets[value] for key, value in sheet.items() if key.endswith("}id"))
                self._sheet = self._read(target[1:] if target.startswith("/") else f"xl/{target}")
        self._check_extent(label)

    def apply(self, grid: list[list[str]]) -> None:
        """Writes into the open sheet's cells what their formats show, and marks the formulas that have no result."""
        shown = self._styles()
        styled = _PLACE + rb'(?: t="n")? s="(%b)"' % b"|".join(shown)
        for letters, number, style in re.findall(styled, self._sheet) if shown else ():
            row, column = int(number) - 1, _column(letters)
            if row < len(grid) and column < len(grid[row]):
                grid[row][column] = _formatted(grid[row][column], shown[style])

        formulas = _FORMULA.findall(self._sheet) if b"</f>" in self._sheet else []
        # Programs that cannot calculate save each result as 0, and ask the spreadsheet to calculate on opening.
        zeros = b"fullCalcOnLoad" in self._read("xl/workbook.xml") and all(f[3] in (b"", b"0") for f in formulas)
        for letters, number, attributes, result in formulas:
            row, column = int(number) - 1, _column(letters)
            if (zeros or not result) and b't="str"' not in attributes and row < len(grid) and column < len(grid[row]):
                grid[row][column] = "#UNCALCULATED!"

    def _check_extent(self, label: str) -> None:
        """calamine fills the whole rectangle, so one stray cell in a far corner would take all memory."""
        claimed = re.search(rb'<dimension ref="\w+:([A-Z]+)(\d+)"', self._sheet[:5000])
        if claimed and (_column(claimed[1]) + 1) * int(claimed[2]) <= MAX_CELLS:
            return
        rows = columns = 0
        for cell in re.finditer(_PLACE + rb"[^>/]*>", self._sheet):
            rows, columns = int(cell[2]), max(columns, _column(cell[1]) + 1)
        if rows * columns > MAX_CELLS:
            raise InputError(
                f"{label} spans {rows:,} rows and {columns:,} columns, and the limit is {MAX_CELLS:,} cells. "
                "Delete stray cells outside the table, or save it as CSV."
            )

    def _styles(self) -> dict[bytes, str]:
        """By style number: "%", a currency, or the zeros to which a code is padded."""
        codes = {"9": "0%", "10": "0.00%"}
        for item in self._find("xl/styles.xml", "{*}numFmts/*"):
            codes[item.get("numFmtId", "")] = item.get("formatCode", "")
        styles = enumerate(self._find("xl/styles.xml", "{*}cellXfs/*"))
        return {b"%d" % n: sign for n, style in styles if (sign := _sign(codes.get(style.get("numFmtId", ""), "")))}

    def _find(self, member: str, path: str) -> list[ElementTree.Element]:
        content = self._read(member)
        return ElementTree.fromstring(content).findall(path) if content else []

    def _read(self, member: str) -> bytes:
        return self._zip.read(member) if self._zip and member in self._zip.namelist() else b""


def _sign(code: str) -> str | None:
    if re.fullmatch("00+", code):
        return code
    if "%" in re.sub(r'"[^"]*"|[\\_].', "", code):
        return "%"
    # [$€-407] is a euro sign, and [$-409] only a locale.
    visible = re.sub(r'\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|_.|["\\]', lambda match: match[1] or "", code)
    currency = re.search(CURRENCY, visible.replace("￥", "¥"))
    return currency[0] if currency and re.search("[0#]", visible) else None


def _formatted(cell: str, sign: str) -> str:
    if sign.startswith("0"):
        return cell.zfill(len(sign)) if cell.isdigit() else cell
    if cell.startswith(STORED):
        return cell + sign
    return f"{STORED}{cell}{sign}" if cell.removeprefix("-").isdecimal() and cell.isascii() else cell


@cache
def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**power for power, letter in enumerate(reversed(letters))) - 1
