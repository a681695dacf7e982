"""A plotting area with a value scale, and the placing of labels on it so that none touches another."""

import math
from collections.abc import Iterable, Sequence
from typing import Any

from matplotlib.ticker import MaxNLocator

from chatreport.ledger.notation import digits
from chatreport.publishing import fonts
from chatreport.publishing.canvas import LINE, PAPER, SIZE, Canvas, Key
from chatreport.publishing.house import GREY, INK, MUTED, mix
from chatreport.publishing.report import Chart

Values = Sequence[float | None]
GRID = mix(GREY, "white", 0.72)


def known(values: Iterable[float | None]) -> list[float]:
    return [value for value in values if value is not None]


def number(value: float, places: int, signed: bool = False) -> str:
    text = digits(abs(value), places)
    return text if not text.strip("0.") else ("-" if value < 0 else "+" if signed else "") + text


def numbers(values: Values, unit: str, signed: bool = False, terse: bool = False) -> list[str]:
    """A series' labels, rounded as the prose rounds them. A gap's is empty; a terse one has no unit."""
    largest = max(map(abs, known(values)), default=0)
    is_ratio = any(mark in unit for mark in ("%", "ppt", "pct", "倍")) or unit == "x"
    whole = largest >= 100 and not is_ratio and all(math.isclose(value, round(value)) for value in known(values))
    suffix = "%" if unit == "%" and not terse else ""

    def places(value: float) -> int:
        if whole or largest >= 10_000 or unit in ("days", "天"):
            return 0
        return 1 if is_ratio or (largest >= 10 and abs(value) >= 0.1) else 2

    return ["" if value is None else number(value, places(value), signed) + suffix for value in values]


def widest(texts: Iterable[str]) -> float:
    return max((fonts.width(text, SIZE) for text in texts), default=0)


def every(count: int, needed: float, slot: float) -> range:
    """The places to label when a label needs `needed` points, counted back from the latest."""
    return range(count - 1, -1, -max(1, math.ceil(needed / slot)))


def spread(heights: list[float], floor: float, ceiling: float = math.inf) -> list[float]:
    """The heights, in their order, moved just enough to leave a line between neighbours."""
    moved = list(heights)
    order = sorted(range(len(heights)), key=heights.__getitem__)
    for index in order:
        moved[index] = max(heights[index], floor)
        floor = moved[index] + LINE - 1
    for index in reversed(order):
        moved[index] = min(moved[index], ceiling)
        ceiling = moved[index] - LINE + 1
    return moved


def level_keys(chart: Chart) -> list[Key]:
    """Each level's name and value, and its line. A price keeps its cents, as it does on page one."""
    values = [level.value for level in chart.levels]
    texts = numbers(values, chart.left)
    if chart.form == "ranges":
        texts = [number(value, 0 if value == round(value) else 2) for value in values]
    dashes = [(0, (3, 2)), "-", (0, (1, 2))]
    return [
        (f"{level.name} {text}", {"color": INK if at % 3 == 1 else MUTED, "lw": 0.8, "ls": dashes[at % 3]})
        for at, (level, text) in enumerate(zip(chart.levels, texts, strict=True))
    ]


class Scale:
    """Round ticks over some values. Bars must start from zero; lines need not."""

    def __init__(self, values: list[float], from_zero: bool, steps: int = 4, signed: bool = False) -> None:
        values = [*values, 0] if from_zero or not values else values
        self.low, self.high = min(values), max(values)
        if self.high - self.low <= abs(self.high) / 12:  # or a flutter would be drawn as a swing
            margin = abs(self.high) / 24 - (self.high - self.low) / 2 if self.high else 1
            self.low, self.high = self.low - (0 if from_zero else margin), self.high + margin
        self.extent = self.low, self.high
        ticks = MaxNLocator(steps, steps=[1, 2, 2.5, 5, 10]).tick_values(self.low, self.high)
        step = ticks[1] - ticks[0]
        self.ticks = [tick for tick in ticks if self.low - step * 0.6 < tick < self.high + step * 0.6]
        self.low, self.high = min(self.low, self.ticks[0]), max(self.high, self.ticks[-1])
        places = next((places for places in range(6) if math.isclose(round(step, places), step)), 6)
        self.labels = [number(tick, places, signed) for tick in self.ticks]
        self.gutter = widest(self.labels) + 5

    def hide(self) -> None:
        """Where every value is printed, ticks and their lines would only be in the way. Zero keeps its line."""
        self.low, self.high = self.extent
        self.ticks, self.labels = ([0], [""]) if self.low <= 0 <= self.high else ([], [])
        self.gutter = 1


class Plot:
    """A box of the canvas, whose x runs over `span` and y over the scale."""

    def __init__(
        self, canvas: Canvas, box: tuple[float, float, float, float], span: tuple[float, float], scale: Scale
    ) -> None:
        self.canvas, self.span, self.scale = canvas, span, scale
        self.left, self.bottom, self.right, self.top = box
        self.slot = (self.right - self.left) / (span[1] - span[0])

    def x(self, position: float) -> float:
        return self.left + (position - self.span[0]) * self.slot

    def y(self, value: float) -> float:
        return self.bottom + (value - self.scale.low) / (self.scale.high - self.scale.low) * (self.top - self.bottom)

    def bar(self, position: float, start: float, end: float, share: float, **style: Any) -> None:
        """`share` is its part of a slot. It is cut off where the scale begins."""
        ends = [self.y(max(value, self.scale.low)) for value in (start, end)]
        self.canvas.box(self.x(position - share / 2), ends[0], self.x(position + share / 2), ends[1], **style)

    def curve(self, positions: Iterable[float], values: Values, **style: Any) -> None:
        ys = [math.nan if value is None else self.y(value) for value in values]
        self.canvas.line(list(map(self.x, positions)), ys, **style)

    def grid(self, side: str = "left") -> None:
        for tick, label in zip(self.scale.ticks, self.scale.labels, strict=True):
            colour, layer = (GREY, 1) if abs(tick) < 1e-12 else (GRID, -1)
            self.canvas.line([self.left, self.right], [self.y(tick)] * 2, color=colour, lw=0.5, zorder=layer)
            x = self.left - 4 if side == "left" else self.canvas.width - 0.5
            if label:
                self.canvas.write(x, self.y(tick), label, "right", color=MUTED)

    def label(self, position: float, value: float, text: str, above: bool, **style: object) -> None:
        y = self.y(value) + (6 if above else -6)
        if any(abs(self.y(tick) - y) < 4.5 for tick in self.scale.ticks):
            style["bbox"] = PAPER
        self.canvas.write(self.x(position), y, text, "center", **style)


def categories(labels: list[str], slot: float) -> list[str]:
    """Labels for the foot of each column: wrapped if they are long, and thinned if they are many."""
    if widest(labels) + 6 <= slot:
        return labels
    room = max(slot - 6, min(widest(word for label in labels for word in fonts.WORD.findall(label)), 48))
    wrapped = [fonts.wrap(label, SIZE, room, 3) for label in labels]
    shown = every(len(labels), widest(wrapped) + 1.5, slot)
    return [label if index in shown else "" for index, label in enumerate(wrapped)]


def is_whole(labels: list[str]) -> bool:
    """Whether `categories` dropped or shortened none of them."""
    return all(label and not label.endswith("…") for label in labels)


def depth(labels: list[str]) -> float:
    return LINE * max(label.count("\n") + 1 for label in labels)


def write_categories(plot: Plot, labels: list[str]) -> None:
    for position, label in enumerate(labels):
        if label:
            plot.canvas.write(plot.x(position), depth(labels) + 1 - depth([label]) / 2, label, color=MUTED)
