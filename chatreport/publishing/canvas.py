"""A matplotlib figure in the house style, measured in points at its printed size."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from typing import Any

import matplotlib.style
from matplotlib.backend_bases import RendererBase
from matplotlib.figure import Figure
from matplotlib.font_manager import fontManager
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from chatreport.publishing import fonts
from chatreport.publishing.house import INK, MUTED, Palette

SIZE = 7.0  # of all text in a chart
LINE = 8.6
PAPER = {"boxstyle": "square,pad=0.02", "fc": "white", "lw": 0}  # behind text that a line would run through
Key = tuple[str, dict[str, Any]]  # a legend's label, and a bar's `facecolor`, a line's properties or nothing

_turn = threading.Lock()  # matplotlib's settings and font objects belong to the whole process


@cache
def _style() -> dict[str, Any]:
    for font in (*fonts.TEXT, fonts.BOLD):
        fontManager.addfont(font.path)
    # The Chinese font has no bold, and matplotlib would warn of that whenever it measured a bold digit.
    regular = next(entry for entry in fontManager.ttflist if entry.name == fonts.CHINESE.family)
    fontManager.ttflist.append(replace(regular, weight=700))
    return {
        "font.family": [*(font.family for font in fonts.TEXT), "sans-serif"],
        "font.sans-serif": ["Arial", "DejaVu Sans"],
        "font.size": SIZE,
        "text.color": INK,
        "text.parse_math": False,
        "lines.solid_capstyle": "round",
        "svg.fonttype": "none",
        "svg.hashsalt": "chatreport",
    }


class Label(Text):
    """One line on its baseline. An SVG anchors that by itself, so measuring it, a third of a chart's cost, is saved."""

    def draw(self, renderer: RendererBase) -> None:
        if self.get_bbox_patch():
            return super().draw(renderer)
        pen = renderer.new_gc()
        pen.set_foreground(self.get_color())
        x, y = self.get_transform().transform(self.get_position())
        down = renderer.get_canvas_width_height()[1] - y
        return renderer.draw_text(pen, x, down, self.get_text(), self.get_fontproperties(), 0, mtext=self)


class Canvas:
    """All is placed in points from the bottom left, where a text's size is known and overlaps can be ruled out.

    It has no matplotlib Axes: they would only scale values, and building one costs more than drawing a chart.
    """

    def __init__(self, width: float, height: float, palette: Palette, words: dict[str, str]) -> None:
        self.width, self.height, self.palette, self.words = width, height, palette, words
        self.figure = Figure(figsize=(width / 72, height / 72), dpi=72)
        self.points = Affine2D().scale(1 / 72) + self.figure.dpi_scale_trans
        self.texts: list[Label] = []

    def resize(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.figure.set_size_inches(width / 72, height / 72)

    def write(self, x: float, y: float, text: str, align: str = "center", **style: Any) -> None:
        """`y` is the middle of the block of lines."""
        lines = text.split("\n")
        for number, line in enumerate(lines):
            baseline = y + ((len(lines) - 1) / 2 - number) * LINE - SIZE * 0.33
            if line:
                self.texts.append(Label(x, baseline, line, ha=align, va="baseline", transform=self.points, **style))
                self.figure.add_artist(self.texts[-1])

    def line(self, xs: list[float], ys: list[float], **style: Any) -> None:
        self.figure.add_artist(Line2D(xs, ys, transform=self.points, **style))

    def box(self, left: float, bottom: float, right: float, top: float, **style: Any) -> None:
        style = {"lw": 0, "zorder": 0, "transform": self.points, **style}
        self.figure.add_artist(Rectangle((left, bottom), right - left, top - bottom, **style))

    def shade(self, left: float, bottom: float, right: float, top: float) -> None:
        """A pale ground behind everything else."""
        self.box(left, bottom, right, top, facecolor=self.palette.tint(0.92), zorder=-2)

    def blank(self) -> None:
        self.write(self.width / 2, self.height / 2, self.words["no_data"], color=MUTED)

    def titled(self, name: str, unit: str) -> str:
        return self.words["series_unit"].format(name=name, unit=unit) if name and unit else name + unit

    def legend(self, keys: list[Key]) -> float:
        """Draw the keys across the top, and return the height below which the canvas is free."""
        x, y = 0.5, self.height - 6
        for label, style in keys:
            label = fonts.wrap(label, SIZE, self.width - 22, 1)
            indent = 9 if "facecolor" in style else 14 if style else 0
            if x + indent + fonts.width(label, SIZE) > self.width:
                x, y = 0.5, y - LINE - 0.6
            if "facecolor" in style:
                self.box(x, y - 3.2, x + 6.4, y + 3.2, **style)
            elif style:
                self.line([x + 0.5, x + 5.7, x + 11], [y] * 3, markevery=[1], **style)
            self.write(x + indent, y, label, "left", color=MUTED)
            x += indent + fonts.width(label, SIZE) + 9
        return y - 8

    def svg(self) -> str:
        """With the glyphs that it uses embedded, so that it looks the same wherever it is opened."""
        blank = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        self.figure.savefig(drawn := io.StringIO(), format="svg", transparent=True, metadata=blank)
        texts = self.texts
        bold = "".join(text.get_text() for text in texts if text.get_fontweight() == "bold")
        faces = fonts.css("".join(text.get_text() for text in texts)) + fonts.BOLD.embedded(set(bold))
        svg = drawn.getvalue()
        return svg[svg.index("<svg") :].replace("</style>", faces + "</style>", 1)


@contextmanager
def house_style() -> Iterator[None]:
    """Ours alone: a user's matplotlibrc changes nothing here, and nothing here changes their plots."""
    with _turn, matplotlib.style.context(["default", _style()]):
        yield
