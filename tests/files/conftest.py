from dataclasses import dataclass
from pathlib import Path

import duckdb
import openpyxl
import pytest

from asksales.data.files import Loaded, load_files
from asksales.settings import Settings


@dataclass
class Database:
    loaded: Loaded
    tables: dict  # by table, by column: the values
    types: dict  # by column

    def __getitem__(self, column):
        (table,) = self.tables.values()
        return table[column]

    @property
    def doubts(self):
        return {column: doubt for (_, column), doubt in self.loaded.doubts.items()}

    @property
    def formats(self):
        return {column: shown for (_, column), shown in self.loaded.formats.items()}

    @property
    def notes(self):
        return " ".join([*self.loaded.notes, *self.loaded.column_notes.values()])


@pytest.fixture
def load(tmp_path):
    """Loads sources. Text or bytes stand for a file sales.csv that holds them."""

    def run(*sources, **flags):
        if isinstance(sources[0], str | bytes):
            path = tmp_path / "sales.csv"
            path.write_bytes(sources[0].encode() if isinstance(sources[0], str) else sources[0])
            sources = (path,)
        loaded = load_files(sources, Settings(cache_dir=tmp_path / ".cache", **flags))
        tables, types = {}, {}
        with duckdb.connect(loaded.path, read_only=True) as db:
            for (name,) in db.sql("SHOW TABLES").fetchall():
                table = db.sql('FROM "' + name.replace('"', '""') + '"')
                tables[name] = dict(zip(table.columns, map(list, zip(*table.fetchall(), strict=True)), strict=True))
                types |= zip(table.columns, map(str, table.types), strict=True)
        return Database(loaded, tables, types)

    return run


@pytest.fixture
def load_columns(load):
    """Loads columns of cells from one file, the shorter ones padded with blanks."""

    def run(columns, **flags):
        height = max(map(len, columns.values()))
        rows = [["label", *columns]]
        rows += [[f"r{n}", *(cells[n] if n < len(cells) else "" for cells in columns.values())] for n in range(height)]
        return load("".join("\t".join(row) + "\n" for row in rows), **flags)

    return run


@pytest.fixture
def workbook(tmp_path):
    """Saves sheets of rows. `change` may edit the openpyxl workbook first."""

    def save(sheets, change=None, name="sales.xlsx"):
        book = openpyxl.Workbook()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        if change:
            change(book)
        book.save(tmp_path / name)
        return tmp_path / name

    return save


@pytest.fixture
def folder(tmp_path):
    def save(files):
        for name, text in files.items():
            path = Path(tmp_path, "exports", name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        return tmp_path / "exports"

    return save
