"""A valuation's "football field": each method's range as a bar, with the price and the target ruled across them."""

from chatreport.publishing import fonts
from chatreport.publishing.canvas import PAPER, SIZE, Canvas
from chatreport.publishing.house import INK
from chatreport.publishing.plot import depth, known, level_keys, numbers, widest
from chatreport.publishing.report import Chart


def draw(canvas: Canvas, chart: Chart) -> None:
    rows = list(zip(*(series.values for series in chart.series), strict=True))
    flat = [value for row in rows for value in row]
    text = dict(zip(flat, numbers(flat, chart.left), strict=True))
    labels = [fonts.wrap(label, SIZE, canvas.width * 0.32, 2) for label in chart.labels]
    canvas.resize(canvas.width, max(canvas.height, 34 + len(labels) * max(depth(labels) + 3, 21)))
    levels = level_keys(chart)
    top = canvas.legend([(chart.left, {}), *levels][not chart.left :])
    values = known(flat) + [level.value for level in chart.levels]
    room, pitch = widest(text.values()) + 5, (top - 2) / len(rows)
    left, right = widest(labels) + 10 + room, canvas.width - room

    def x(value: float) -> float:
        return left + (value - min(values)) / (max(values) - min(values) or 1) * (right - left)

    for level, (_, style) in zip(chart.levels, levels, strict=True):
        canvas.line([x(level.value)] * 2, [1, top], zorder=2.5, **style)
    for at, (label, row) in enumerate(zip(labels, rows, strict=True)):
        y, chosen = top - pitch * (at + 0.5) - 3, chart.labels[at] == chart.focus
        canvas.write(widest(labels) + 2, y, label, "right")
        if not (ends := known(row)):
            canvas.write(left, y, "–")
            continue
        low, middle, high = min(ends), row[1], max(ends)
        colour = canvas.palette.tint(0.3 if chosen or not chart.focus else 0.65)
        canvas.line([x(low), x(high) + 0.5], [y, y], color=colour, lw=min(pitch * 0.42, 11), solid_capstyle="butt")
        if low < high or middle is None:
            canvas.write(x(low) - 3, y, text[low], "right", bbox=PAPER)
            canvas.write(x(high) + 3, y, text[high], "left", bbox=PAPER)
        if middle is not None:
            canvas.line([x(middle)], [y], marker="D", ms=4.2, mfc="white", mec=INK, mew=0.6, zorder=2.6)
            canvas.write(x(middle), y + min(pitch * 0.21, 5.5) + 4.6, text[middle], weight="bold", bbox=PAPER)
