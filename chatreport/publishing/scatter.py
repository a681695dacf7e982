"""Named points on two scales. Each name takes the nearest place that is free, with a leader line if that is far."""

import math
from collections.abc import Iterator

from chatreport.publishing import fonts
from chatreport.publishing.canvas import LINE, PAPER, SIZE, Canvas
from chatreport.publishing.house import GREY, INK, MUTED
from chatreport.publishing.plot import Plot, Scale, every, level_keys, widest
from chatreport.publishing.report import Chart

Box = tuple[float, float, float, float]  # left, bottom, right and top
DOT = 2.6  # a point's radius
BEARINGS = [math.radians(degrees) for degrees in (0, 180, 90, 270, 40, 320, 140, 220)]


def _touch(one: Box, other: Box) -> bool:
    return one[0] < other[2] and other[0] < one[2] and one[1] < other[3] and other[1] < one[3]


def _places(x: float, y: float, width: float) -> Iterator[Box]:
    """Where a name could stand, nearest first."""
    for distance in range(4, 70, 6):
        for bearing in BEARINGS:
            across, up = round(math.cos(bearing), 6), round(math.sin(bearing), 6)
            left = x + distance * across - (width if across < 0 else 0 if across else width / 2)
            middle = y + (distance + LINE / 2 - 1) * up
            yield left, middle - LINE / 2, left + width, middle + LINE / 2


def _name(plot: Plot, points: list[tuple[str, float, float]], focus: str, levels: list[float]) -> None:
    """A name with no room anywhere near its point is left off. The focus chooses first."""
    taken = [(x - DOT, y - DOT, x + DOT, y + DOT) for _, x, y in points]
    taken += [(plot.left, plot.y(level), plot.right, plot.y(level)) for level in levels]
    for name, x, y in sorted(points, key=lambda point: point[0] != focus):
        text = fonts.wrap(name, SIZE, 80, 1)
        for box in _places(x, y, widest([text]) * (1.1 if name == focus else 1) + 2):
            inside = plot.left <= box[0] and box[2] <= plot.right and plot.bottom <= box[1] and box[3] <= plot.top + 4
            if inside and not any(_touch(box, other) for other in taken):
                taken.append(box)
                nearest = min(max(x, box[0]), box[2]), min(max(y, box[1]), box[3])
                if math.dist(nearest, (x, y)) > 6:
                    plot.canvas.line([x, nearest[0]], [y, nearest[1]], color=GREY, lw=0.4, zorder=1)
                colour, weight = (plot.canvas.palette.house, "bold") if name == focus else (INK, "normal")
                plot.canvas.write(box[0] + 1, box[1] + LINE / 2, text, "left", color=colour, weight=weight, bbox=PAPER)
                break


def _padded(values: list[float]) -> Scale:
    """So that no point sits on the frame."""
    margin = (max(values) - min(values)) * 0.07
    return Scale([min(values) - margin, max(values) + margin], from_zero=False, steps=5)


def _across(plot: Plot, scale: Scale, title: str) -> None:
    canvas, room = plot.canvas, widest(scale.labels)
    canvas.line([plot.left, plot.right], [plot.bottom] * 2, color=GREY, lw=0.5)
    for at in every(len(scale.ticks), room + 4, plot.x(scale.ticks[1]) - plot.x(scale.ticks[0])):
        if room / 2 <= (x := plot.x(scale.ticks[at])) <= canvas.width - room / 2:
            canvas.line([x, x], [plot.bottom, plot.bottom - 2.5], color=GREY, lw=0.5)
            canvas.write(x, plot.bottom - 8.5, scale.labels[at], color=MUTED)
    canvas.write(canvas.width / 2, LINE / 2 + 0.5, fonts.wrap(title, SIZE, canvas.width - 8, 1), color=MUTED)


def draw(canvas: Canvas, chart: Chart) -> None:
    first, second = chart.series
    triples = zip(chart.labels, first.values, second.values, strict=True)
    if not (points := [(name, x, y) for name, x, y in triples if x is not None and y is not None]):
        return canvas.blank()
    across = _padded([x for _, x, _ in points])
    up = _padded([y for *_, y in points] + [level.value for level in chart.levels])
    levels = level_keys(chart)
    top = canvas.legend([(canvas.titled(second.name, chart.left), {}), *levels]) - 4
    plot = Plot(canvas, (up.gutter, 2 * LINE + 7, canvas.width - 2, top), (across.low, across.high), up)
    plot.grid()
    _across(plot, across, canvas.titled(first.name, chart.right))
    for level, (_, style) in zip(chart.levels, levels, strict=True):
        canvas.line([plot.left, plot.right], [plot.y(level.value)] * 2, zorder=1, **style)
    placed = [(name, plot.x(x), plot.y(y)) for name, x, y in points]
    for name, x, y in sorted(placed, key=lambda point: point[0] == chart.focus):
        chosen = name == chart.focus or not chart.focus
        colour = canvas.palette.house if chosen else canvas.palette.tint(0.5)
        canvas.line([x], [y], marker="o", ms=2 * DOT + (name == chart.focus) * 1.6, mfc=colour, mec="white", mew=0.4)
    return _name(plot, placed, chart.focus, [level.value for level in chart.levels])
