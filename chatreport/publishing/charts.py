"""Draw a Chart in its form. A new form is a function here and a line in FORMS."""

import math
from itertools import accumulate

from chatreport.publishing import columns, dated, fonts, ranges, scatter
from chatreport.publishing.canvas import LINE, SIZE, Canvas
from chatreport.publishing.house import GREY, MUTED
from chatreport.publishing.plot import (
    Plot,
    Scale,
    categories,
    depth,
    is_whole,
    known,
    numbers,
    widest,
    write_categories,
)
from chatreport.publishing.report import Chart

Bar = tuple[float, float, str, str]  # start, end, text and colour


def _caption(canvas: Canvas, chart: Chart) -> float:
    """Name the only series and its unit, and return the free height."""
    text = canvas.titled(chart.series[0].name, chart.left)
    canvas.write(0.5, canvas.height - 6.2, fonts.wrap(text, SIZE, canvas.width - 8, 1), "left", color=MUTED)
    return canvas.height - 14


def _cut(canvas: Canvas, xs: list[float], ys: list[float]) -> None:
    """The zigzag across a bar that does not start from zero."""
    canvas.line(xs, ys, color="white", lw=1.6, zorder=3)


def _rows(canvas: Canvas, chart: Chart, bars: list[Bar], floor: float = 0) -> None:
    """Horizontal bars beside labels that have room to be long."""
    labels = [fonts.wrap(label, SIZE, canvas.width * 0.36, 2) for label in chart.labels]
    canvas.resize(canvas.width, max(canvas.height, 18 + len(labels) * (depth(labels) + 2.5)))
    top = _caption(canvas, chart)
    pitch = min((top - 2) / len(labels), 36)
    low, high = floor or min(0, *(min(bar[:2]) for bar in bars)), max(0, *(max(bar[:2]) for bar in bars))
    room = widest(bar[2] for bar in bars) + 6
    left, right = widest(labels) + 8 + (room if low < 0 else 0), canvas.width - room

    def x(value: float) -> float:
        return left + (max(value, low) - low) / (high - low or 1) * (right - left)

    canvas.line([x(floor)] * 2, [top - pitch * len(labels), top], color=GREY, lw=0.5)
    for row, (label, (start, end, text, colour)) in enumerate(zip(labels, bars, strict=True)):
        y, leftward = top - pitch * (row + 0.5), end < min(start, 0)
        canvas.box(x(start), y - pitch * 0.31, x(end), y + pitch * 0.31, facecolor=colour)
        canvas.write(widest(labels) + 2, y, label, "right")
        canvas.write(
            x(end) - 3 if leftward else x(max(start, end)) + 3, y, text or "–", "right" if leftward else "left"
        )
        if floor and row in (0, len(bars) - 1):
            _cut(
                canvas,
                [left + 8 + 2.5 * (part % 2) for part in range(7)],
                [y + pitch * (part - 3) / 9 for part in range(7)],
            )


def ranked(canvas: Canvas, chart: Chart) -> None:
    series, palette = chart.series[0], canvas.palette
    bars = []
    texts = numbers(series.values, chart.left, series.signed)
    for label, value, text in zip(chart.labels, series.values, texts, strict=True):
        if chart.focus:
            colour = palette.house if label == chart.focus else palette.tint(0.6)
        else:
            colour = palette.house if not series.signed else palette.down if (value or 0) < 0 else palette.up
        bars.append((0.0, value or 0, text, colour))
    _rows(canvas, chart, bars)


def _steps(canvas: Canvas, chart: Chart) -> list[Bar]:
    values, palette = chart.series[0].values, canvas.palette
    levels = [0.0, *accumulate(value or 0 for value in values)]
    totals, changes = numbers(values, chart.left), numbers(values, chart.left, signed=True)
    return [
        (0, value or 0, totals[at], palette.house)
        if at in (0, len(values) - 1)
        else (levels[at], levels[at + 1], changes[at], palette.down if (value or 0) < 0 else palette.up)
        for at, value in enumerate(values)
    ]


def bridge(canvas: Canvas, chart: Chart) -> None:
    steps, slot = _steps(canvas, chart), (canvas.width - 2) / len(chart.labels)
    labels = categories(chart.labels, slot)
    low, high = min(end for _, end, *_ in steps), max(end for _, end, *_ in steps)
    # Steps that are slivers of the totals are enlarged by cutting the totals' bars, and the cut is drawn.
    floor = low - (high - low) * 0.7 if 0 < high - low < high * 0.4 else 0
    if not is_whole(labels) or widest(step[2] for step in steps) + 2 > slot:
        return _rows(canvas, chart, steps, floor)
    scale = Scale([low, high], from_zero=True)
    scale.hide()
    scale.low = floor or scale.low
    box = (1, depth(labels) + (13 if low <= 0 else 4), canvas.width - 1, _caption(canvas, chart) - LINE)
    plot, share = Plot(canvas, box, (-0.5, len(steps) - 0.5), scale), min(0.62, 40 / slot)
    canvas.line([plot.left, plot.right], [plot.y(max(scale.low, 0))] * 2, color=GREY, lw=0.5)
    for at, (start, end, text, colour) in enumerate(steps):
        plot.bar(at, start, end, share, facecolor=colour)
        above, total = max(start, end) > 0, at in (0, len(steps) - 1)
        plot.label(at, (max if above else min)(start, end), text or "–", above, weight="bold" if total else "normal")
        if at < len(steps) - 1:
            canvas.line([plot.x(at + share / 2), plot.x(at + 1 - share / 2)], [plot.y(end)] * 2, color=GREY, lw=0.5)
        if floor and total:
            xs = [plot.x(at + share * (part / 6 - 0.5)) for part in range(7)]
            _cut(canvas, xs, [plot.bottom + 8 + 2.5 * (part % 2) for part in range(7)])
    return write_categories(plot, labels)


FORMS = {
    "columns": columns.draw,
    "ranked": ranked,
    "bridge": bridge,
    "dated": dated.draw,
    "scatter": scatter.draw,
    "ranges": ranges.draw,
}


def draw(canvas: Canvas, chart: Chart) -> None:
    chart = chart.model_copy(deep=True)
    for series in chart.series:
        if len(series.values) != len(chart.labels):
            raise ValueError(f"{series.name} has {len(series.values)} values for {len(chart.labels)} labels")
        series.values = [value if value is not None and math.isfinite(value) else None for value in series.values]
    if chart.form in ("columns", "dated"):
        chart.series = [series for series in chart.series if known(series.values)]
    if not any(known(series.values) for series in chart.series):
        return canvas.blank()
    if chart.form != "scatter" and all(series.axis == "right" for series in chart.series):
        chart.left, chart.series = chart.right, [series.model_copy(update={"axis": "left"}) for series in chart.series]
    return FORMS[chart.form](canvas, chart)
