"""A result as a PNG or SVG picture, drawn on this machine with matplotlib."""

import io
import textwrap
import warnings
from collections.abc import Iterable

import matplotlib
from matplotlib import font_manager
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from rich.cells import cell_len, chop_cells

from ..errors import InputError
from .screen import one_line
from .sheet import Plot, Series, Sheet

MOST_BARS = 25
MOST_LINES = 8
COLORS = ["#2563a8", "#e07b28", "#2e9468", "#8a5cb8", "#c8443c", "#1f9eb3", "#a68a1c", "#c25a98"]
NEGATIVE, BASELINE, QUIET = "#c8443c", "#b4bcc6", "#56606b"

LATIN_FONT = "DejaVu Sans"  # comes with matplotlib
# Linux, macOS and Windows. matplotlib sees only the first face of a collection, which for Noto is the Japanese one.
CJK_FONTS = (
    "Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC", "WenQuanYi Micro Hei", "WenQuanYi Zen Hei",
    "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei", "SimHei", "Noto Sans CJK JP", "Arial Unicode MS",
)  # fmt: skip
STYLE = {
    "text.parse_math": False,  # a label with two dollar signs is not a formula
    "font.size": 10,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": BASELINE,
    "axes.axisbelow": True,
    "grid.color": "#e6e9ed",
    "legend.frameon": False,
}


def draw(sheet: Sheet, title: str, source: str, form: str) -> bytes:
    """The picture's file, in the form `png` or `svg`."""
    plot = sheet.plot
    if plot is None:
        raise InputError("No chart was drawn: the table has no figures.")
    if sheet.mixes_currencies:
        raise InputError("No chart was drawn: the rows are in different currencies. Ask about one of them.")
    title, reading = one_line(title), one_line(f"{source} · {sheet.result.reading}")
    most, count = (MOST_LINES, len(plot.series)) if plot.trend else (MOST_BARS, len(plot.labels))
    if count > most:
        reading += f" · drawn: the {'largest' if plot.trend else 'first'} {most} of {count:,}"
    caption = "\n".join(_wrap(one_line(text), 125) for text in (reading, *sheet.result.notes))
    figures = sheet.cell(1, plot.column)
    texts = [title, caption, figures, _unit(sheet, plot), *plot.labels[: None if plot.trend else most], *plot.series]
    with matplotlib.rc_context(STYLE | {"font.family": _fonts(texts)}), warnings.catch_warnings():  # type: ignore[arg-type]
        warnings.simplefilter("ignore")  # such as a font's lack of a bold face
        height = 5 if plot.trend else 1.9 + min(count, most) * (0.2 + 0.18 * len(plot.series))
        figure = Figure(figsize=(9, height + 0.16 * caption.count("\n")), layout="constrained")
        axes = figure.subplots()
        (_lines if plot.trend else _bars)(axes, sheet, plot)
        figure.suptitle(_wrap(title, 80), x=0.01, ha="left", fontsize=13)
        figure.supxlabel(caption, x=0.01, ha="left", fontsize=8.5, color=QUIET)
        file = io.BytesIO()
        figure.savefig(file, format=form, dpi=150)
    return file.getvalue()


def _bars(axes: Axes, sheet: Sheet, plot: Plot) -> None:
    labels = plot.labels[:MOST_BARS]
    thickness = 0.76 / len(plot.series)
    for number, (name, series) in enumerate(plot.series.items()):
        values = series[:MOST_BARS]
        places = [at + (number - (len(plot.series) - 1) / 2) * thickness for at in range(len(values))]
        alone = len(plot.series) == 1
        colors = [BASELINE if number else NEGATIVE if alone and (value or 0) < 0 else COLORS[0] for value in values]
        bars = axes.barh(places, [value or 0 for value in values], thickness, color=colors, label=name)
        axes.bar_label(bars, [sheet.cell(value, plot.column) for value in values], padding=3, fontsize=8.5)
    axes.set_yticks(range(len(labels)), [_wrap(label, 36, lines=2) for label in labels])
    axes.set_ylim(len(labels) - 0.4, -0.6)
    axes.tick_params(axis="y", length=0)
    axes.margins(x=0.2)
    _scale(axes.xaxis, sheet, plot)
    if len(plot.series) > 1:
        axes.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2)


def _lines(axes: Axes, sheet: Sheet, plot: Plot) -> None:
    compared = sheet.heading(plot.column) in plot.series  # then a second series is its baseline
    names = list(plot.series) if compared else sorted(plot.series, key=lambda name: -_size(plot.series[name]))
    lines = []
    for number, name in enumerate(names[:MOST_LINES]):
        values = [float("nan") if value is None else value for value in plot.series[name]]
        style = ("o" if len(values) <= 40 else "") + ("--" if compared and number else "-")
        color = BASELINE if compared and number else COLORS[number]
        lines += axes.plot(values, style, color=color, markersize=4, zorder=10 - number)
    ticks = range(0, len(plot.labels), -(-len(plot.labels) // 12))
    axes.set_xticks(ticks, [plot.labels[at] for at in ticks], rotation=35, ha="right", rotation_mode="anchor")
    axes.axhline(0, color=BASELINE, linewidth=0.8)  # brings zero into view
    _scale(axes.yaxis, sheet, plot)
    if len(names) > 1 or not compared:
        shown = [_wrap(name, 28, lines=2) for name in names[:MOST_LINES]]
        axes.legend(lines, shown, loc="upper left", bbox_to_anchor=(1, 1))


def _scale(axis: Axis, sheet: Sheet, plot: Plot) -> None:
    axis.set_label_text(_unit(sheet, plot))
    axis.set_major_locator(MaxNLocator(5, integer=plot.column.format == "count"))
    axis.set_major_formatter(lambda value, _: sheet.cell(float(value), plot.column).replace(".00", ""))
    axis.grid(True)


def _unit(sheet: Sheet, plot: Plot) -> str:
    unit = {"money": sheet.result.currency, "percent": "%"}.get(plot.column.format)
    if "" in plot.series and not plot.trend:  # each bar is named after its own column
        return unit or ""
    return sheet.heading(plot.column).removesuffix(" %") + (f" ({unit})" if unit else "")


def _size(series: Series) -> float:
    return sum(abs(value or 0) for value in series)


def _wrap(text: str, width: int, lines: int = 4) -> str:
    """Latin text breaks between words, and Chinese, which is twice as wide, anywhere."""
    parts = textwrap.wrap(text, width) if cell_len(text) == len(text) else chop_cells(text, width)
    return "\n".join(parts[:lines]) + ("…" if len(parts) > lines else "")


def _fonts(texts: Iterable[str]) -> list[str]:
    """Installed font families that between them have every letter. A chart with empty boxes is not drawn."""
    manager = font_manager.fontManager
    missing = {letter for text in texts for letter in text if letter.isalnum() or letter in "$€£¥￥"}
    families: list[str] = []
    for rescan in (False, True):
        if rescan:  # matplotlib keeps its list of fonts, and does not notice one installed since
            manager.ttflist = font_manager.FontManager().ttflist
        installed = {font.name: font.fname for font in manager.ttflist if "Last Resort" not in font.name}
        for name in (LATIN_FONT, *CJK_FONTS, *sorted(installed)):
            if name in installed and (found := _letters_in(installed[name], missing)):
                families.append(name)
                missing -= found
            if not missing:
                return families
    raise InputError(
        f"No chart was drawn: no installed font has the character {min(missing)}. Install the Noto fonts; for Chinese,"
        " `apt install fonts-noto-cjk` or `dnf install google-noto-sans-cjk-fonts`."
    )


def _letters_in(path: str, letters: set[str]) -> set[str]:
    try:
        font = font_manager.get_font(path)
    except OSError:  # removed since matplotlib listed it
        return set()
    return {letter for letter in letters if font.get_char_index(ord(letter))}
