"""Tables, bars, lines and charts, drawn from results written out here."""

import io
import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from matplotlib import font_manager
from rich.cells import cell_len

from asksales.cli.charts import draw
from asksales.cli.screen import Screen
from asksales.cli.sheet import Sheet
from asksales.cli.tables import show_result
from asksales.data.catalog import Catalog
from asksales.errors import InputError
from asksales.tools.evidence import Column, Result

CATALOG = Catalog((), (), (), (), "sales", {})
PRODUCT, MONTH = Column("product", "label"), Column("month", "time")
REVENUE = Column("revenue", "value", "money", "revenue")
CHANGE = Column("revenue_change", "change", "money", "revenue")
GROWTH = Column("revenue_change_pct", "change", "percent", "revenue")


def sheet(columns, rows, **more):
    return Sheet(Result(tuple(columns), rows, "the reading", **more), CATALOG)


def shown(sheet, at_terminal=True):
    screen = Screen()
    screen.file, screen.at_terminal, screen.width = io.StringIO(), at_terminal, 80
    show_result(screen, sheet)
    return re.sub(r"\x1b\[[0-9;]*m", "", screen.file.getvalue())


def line_with(text, word):
    return next(line for line in text.splitlines() if word in line)


def test_a_ranking_has_formatted_figures_and_bars_in_proportion():
    text = shown(sheet([PRODUCT, REVENUE, GROWTH], [["Desk", 2400.0, 0.25], ["Lamp", 600.0, -0.1]], currency="USD"))
    assert line_with(text, "Desk").split() == ["Desk", "$2,400.00", "+25.0%", "█" * 24]
    assert line_with(text, "Lamp").split() == ["Lamp", "$600.00", "-10.0%", "█" * 6]


def test_bars_show_the_change_where_rows_are_ranked_by_it():
    plot = sheet([PRODUCT, REVENUE, CHANGE], [["W", 0, -80], ["N", 150, 50], ["S", 20, -40], ["E", 90, 20]]).plot
    assert plot.series == {"revenue change": [-80, 50, -40, 20]}


def test_a_trend_gets_a_line_that_rises_with_it():
    text = shown(sheet([MONTH, REVENUE], [[f"2025-0{n}", n * 100.0] for n in range(1, 7)]))
    rows = [line for line in text.splitlines() if re.search("[⠁-⣿]", line)]
    starts = [re.search("[⠁-⣿]", line).start() for line in rows]
    assert len(rows) > 4 and starts == sorted(starts, reverse=True)
    assert "600.00 ┤" in text and "█" not in text


def test_months_ranked_by_a_figure_are_no_trend():
    assert not sheet([MONTH, REVENUE], [["2025-03", 9], ["2025-01", 5], ["2025-02", 1]]).plot.trend


def test_amounts_in_different_currencies_get_no_picture():
    mixed = sheet([Column("currency", "label"), REVENUE], [["JPY", 900], ["USD", 100]])
    mixed = replace(mixed, catalog=replace(CATALOG, currency_field="currency"))
    assert "█" not in shown(mixed)
    with pytest.raises(InputError, match="different currencies"):
        draw(mixed, "Revenue", "sales.csv", "png")


def test_chinese_labels_keep_the_figures_aligned():
    text = shown(sheet([PRODUCT, REVENUE], [["激光打印机", 12345.0], ["Desk", 5.0]]), at_terminal=False)
    assert cell_len(line_with(text, "激光").rstrip()) == cell_len(line_with(text, "Desk").rstrip())


def test_a_terminal_shows_the_first_rows_of_many_and_a_pipe_has_no_bars():
    long = sheet([PRODUCT, REVENUE], [[f"item-{n}", 500.0 - n] for n in range(300)])
    assert "280 more rows" in shown(long) and "item-20 " not in shown(long)
    assert "item-299" in shown(long, at_terminal=False) and "█" not in shown(long, at_terminal=False)


def test_markup_and_control_codes_in_a_cell_stay_text():
    text = shown(sheet([PRODUCT, REVENUE], [["[red]a[/red] :smile:", 2], ["\x1b]0;t\x07\x9b2J\u202eb\rc", 1]]))
    assert "[red]a[/red] :smile:" in text and r"\x1b]0;t\x07\x9b2J\u202eb c" in text


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.data(), st.lists(st.sampled_from([PRODUCT, MONTH, REVENUE, CHANGE, GROWTH]), min_size=1, max_size=12))
def test_any_table_fits_80_columns_with_every_figure_whole(data, columns):
    figure = st.none() | st.floats(-1e12, 1e12)
    cells = [st.none() | st.text(max_size=60) if column in (PRODUCT, MONTH) else figure for column in columns]
    table = sheet(columns, data.draw(st.lists(st.tuples(*cells).map(list), max_size=5)))
    text = shown(table)
    assert all(cell_len(line) <= 80 for line in text.split("\n"))
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f]", text)
    for row in table.cells():
        assert all(cell in text for cell, column in zip(row, columns, strict=True) if column not in (PRODUCT, MONTH))


def test_an_svg_has_the_title_the_unit_and_labels_as_they_are():
    svg = draw(
        sheet([PRODUCT, REVENUE], [["$5 <b> \\frac $6", 2.0], ["Lamp", 1.0]], currency="EUR"),
        "Best",
        "sales.csv",
        "svg",
    )
    assert ElementTree.fromstring(svg).tag.endswith("svg")
    for text in ("Best", "revenue (EUR)", "sales.csv · the reading", "$5 &lt;b&gt; \\frac $6", "€2.00"):
        assert f"<!-- {text} -->" in svg.decode()


def test_chinese_labels_are_drawn_in_a_font_that_has_them():
    try:
        svg = draw(sheet([PRODUCT, REVENUE], [["打印机", 2.0], ["键盘", 1.0]]), "销售额", "sales.csv", "svg").decode()
    except InputError:
        pytest.skip("no Chinese font is installed")
    assert "LastResort" not in svg and any(
        not glyph.startswith("DejaVu") for glyph in re.findall('href="#(\\w{9,})-', svg)
    )


def test_without_a_chinese_font_it_says_what_to_install(monkeypatch):
    latin = [font for font in font_manager.fontManager.ttflist if font.name == "DejaVu Sans"]
    monkeypatch.setattr(font_manager.fontManager, "ttflist", latin)
    monkeypatch.setattr(font_manager, "FontManager", lambda: font_manager.fontManager)
    with pytest.raises(InputError, match="fonts-noto-cjk"):
        draw(sheet([PRODUCT, REVENUE], [["打印机", 2.0]]), "Revenue", "sales.csv", "png")
