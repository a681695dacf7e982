"""Series over periods: bars, stacks and lines.

Series of the right axis get a band of their own above the rest, so a growth line never runs through a bar's label.
"""

from itertools import combinations
from typing import Any

from chatreport.publishing.canvas import LINE, PAPER, Canvas, Key
from chatreport.publishing.house import GREY, INK, MUTED, is_dark
from chatreport.publishing.plot import (
    Plot,
    Scale,
    categories,
    depth,
    every,
    known,
    numbers,
    spread,
    widest,
    write_categories,
)
from chatreport.publishing.report import Chart, Series, is_forecast

Styled = list[tuple[Series, dict[str, Any]]]


def styles(canvas: Canvas, chart: Chart) -> Styled:
    """Lines are told apart by marker and dash as well as shade."""
    palette = canvas.palette
    bars = [series for series in chart.series if series.style in ("bar", "stacked")]
    lines = [series for series in chart.series if series.style == "line"]
    shades = [INK, MUTED] if bars else [palette.house, palette.tint(0.36), MUTED, INK]
    fills = zip(bars, palette.fills(len(bars)), strict=True)
    styled: Styled = [(series, {"facecolor": fill}) for series, fill in fills]
    if chart.form == "dated":  # these lines cross all the time, so the benchmark steps well back
        shades[1] = GREY
    for index, series in enumerate(lines):
        marker = "" if chart.form == "dated" else "osD^v"[index % 5]
        dash = "-" if index < 2 else (0, (3, 1.5)) if index < 4 else ":"
        style = {"color": shades[index % len(shades)], "lw": 1.2, "ls": dash, "marker": marker, "ms": 2.8, "mew": 0}
        styled.append((series, style))
    return styled


def keys(canvas: Canvas, chart: Chart, styled: Styled, right_scale: bool = True) -> list[Key]:
    """Each series with its unit; or, where many share one, the unit once."""
    shared = sum(series.axis == "left" for series, _ in styled) > 1
    named: list[Key] = [(chart.left, {})] if shared and chart.left else []
    for series, style in styled:
        unit = chart.left if series.axis == "left" else chart.right
        phrase = "series_right" if series.axis == "right" and right_scale else "series_unit"
        bare = not unit or (series.axis == "left" and shared)
        named.append((series.name if bare else canvas.words[phrase].format(name=series.name, unit=unit), style))
    return named


def _stack(group: list[Series], position: int) -> tuple[float, float]:
    """How far the stacked series reach below and above zero."""
    parts = known(series.values[position] for series in group if series.style == "stacked")
    return sum(part for part in parts if part < 0), sum(part for part in parts if part > 0)


def scale_of(styled: Styled, steps: int) -> Scale:
    group = [series for series, _ in styled]
    values = known(value for series in group for value in series.values)
    if any(series.style == "stacked" for series in group):
        values += [end for position in range(len(group[0].values)) for end in _stack(group, position)]
    from_zero = any(series.style != "line" for series in group)
    return Scale(values, from_zero, steps, all(series.signed for series in group))


def _labels(group: list[Series], unit: str, room: float) -> list[list[str]]:
    """Each series' labels, all to the same precision, and terse when room is short."""
    values, signed = [value for series in group for value in series.values], all(series.signed for series in group)
    texts = numbers(values, unit, signed, terse=widest(numbers(values, unit, signed)) + 3 > room)
    count = len(group[0].values)
    return [texts[start : start + count] for start in range(0, len(texts), count)]


def _share(count: int, slot: float) -> float:
    """The part of a period's slot that each of `count` bars takes."""
    return min(0.84 / count if count > 1 else 0.62, 34 / slot)


def _stands_out(series: Series, styled: Styled, plot: Plot) -> bool:
    """Whether the latest bar is so much the tallest of its group that a label wider than it touches no other."""
    others = known(other.values[-1] for other, _ in styled if other is not series)
    return (latest := series.values[-1]) is not None and plot.y(latest) > plot.y(max([0, *others])) + 2


def _bars(plot: Plot, styled: Styled, unit: str, labelled: bool) -> None:
    share = _share(len(styled), plot.slot)
    texts = _labels([series for series, _ in styled], unit, share * plot.slot if styled[1:] else plot.slot)
    room = widest(text for row in texts for text in row) + 1
    last = len(texts[0]) - 1
    for index, (series, style) in enumerate(styled):
        places = {at: value for at, value in enumerate(series.values) if value is not None}
        shift = (index - (len(styled) - 1) / 2) * share
        for at, value in places.items():
            plot.bar(at + shift, 0, value, share, **style)
        if labelled and (len(styled) == 1 or _speaks_for_itself(styled, unit, plot.slot)):
            for at in places.keys() & every(len(series.values), room, plot.slot):
                weight = "bold" if at == len(series.values) - 1 and len(styled) == 1 else "normal"
                plot.label(at + shift, places[at], texts[index][at], places[at] >= 0, weight=weight)
        elif labelled and _stands_out(series, styled, plot) and plot.x(last + shift) + room / 2 < plot.canvas.width:
            plot.label(last + shift, places[last], texts[index][last], True, weight="bold")


def _stacks(plot: Plot, styled: Styled, unit: str) -> None:
    """No total is printed: a sum made here would be a figure with no evidence."""
    group, share = [series for series, _ in styled], min(0.74, 44 / plot.slot)
    texts = _labels(group, unit, room=0)
    for index, (series, style) in enumerate(styled):
        for at, value in enumerate(series.values):
            text = texts[index][at]
            if not value:
                continue
            base = _stack(group[:index], at)[value > 0]
            plot.bar(at, base, base + value, share, edgecolor="white", lw=0.4, **style)
            if abs(plot.y(value) - plot.y(0)) >= 7 and widest([text]) + 2 <= share * plot.slot:
                colour = "white" if is_dark(style["facecolor"]) else INK
                plot.canvas.write(plot.x(at), plot.y(base + value / 2), text, color=colour)


def _apart(plot: Plot, styled: Styled) -> bool:
    """Whether the lines keep far enough from each other, and from crossing, to carry a label at every point."""
    for (one, _), (other, _) in combinations(styled, 2):
        ours, theirs = known(one.values), known(other.values)
        pairs = [(a, b) for a, b in zip(one.values, other.values, strict=True) if a is not None and b is not None]
        gaps = [plot.y(a) - plot.y(b) for a, b in pairs]
        if ours and theirs and not (gaps and (min(gaps) > 24 or max(gaps) < -24)):
            return False
    return True


def _label_points(plot: Plot, series: Series, unit: str, colour: str) -> None:
    [texts], values = _labels([series], unit, plot.slot), series.values
    for at in every(len(values), widest(texts) + 1.5, plot.slot):
        if (value := values[at]) is not None:
            # The label clears the line across its whole width, on the side where that keeps it nearer its point.
            reach = widest([texts[at]]) / 2.4 / plot.slot
            passes = [value + (near - value) * min(reach, 1) for near in known(values[max(at - 1, 0) : at + 2])]
            above = plot.y(max(passes)) + plot.y(min(passes)) - 2 * plot.y(value) < 3
            if abs(plot.y(value) - plot.y(0)) < 12:  # a gain labelled below zero would read as a loss
                above = value >= 0
            weight = "bold" if at == len(values) - 1 else "normal"
            plot.label(at, max(passes) if above else min(passes), texts[at], above, color=colour, weight=weight)


def _label_ends(plot: Plot, styled: Styled, unit: str) -> None:
    ends = [(series, style, last) for series, style in styled if (last := series.values[-1]) is not None]
    heights = spread([plot.y(last) for *_, last in ends], plot.bottom)
    for (series, style, _), y in zip(ends, heights, strict=True):
        text = numbers(series.values, unit, series.signed)[-1]
        x = plot.x(len(series.values) - 1) + 4
        plot.canvas.write(x, y, text, "left", color=style["color"], weight="bold", bbox=PAPER)


def _band(plot: Plot, styled: Styled, unit: str, side: str) -> None:
    bars, stacks, lines = ([pair for pair in styled if pair[0].style == form] for form in ("bar", "stacked", "line"))
    plot.grid(side)
    if stacks:
        _stacks(plot, stacks, unit)
    if bars:
        _bars(plot, bars, unit, labelled=not lines and not stacks)
    for series, style in lines:
        plot.curve(range(len(series.values)), series.values, **style)
    if bars or stacks:
        return
    if _apart(plot, lines):
        for series, style in lines:
            _label_points(plot, series, unit, style["color"])
    elif side == "left":
        _label_ends(plot, lines, unit)


def _speaks_for_itself(styled: Styled, unit: str, slot: float) -> bool:
    """Whether the band is a line, or bars side by side, with room for a label on every value."""
    forms = [series.style for series, _ in styled]
    if forms != ["line"] and set(forms) != {"bar"}:
        return False
    room = slot - 1.5 if len(styled) == 1 else _share(len(styled), slot) * slot - 0.3
    return all(widest(texts) <= room for texts in _labels([series for series, _ in styled], unit, room))


def draw(canvas: Canvas, chart: Chart) -> None:
    styled = styles(canvas, chart)
    lower, upper = ([pair for pair in styled if pair[0].axis == side] for side in ("left", "right"))
    main, above = scale_of(lower, 3 if upper else 4), scale_of(upper, 2)
    if _speaks_for_itself(upper, chart.right, (canvas.width - main.gutter - 1) / len(chart.labels)) or not upper:
        above.hide()
    if _speaks_for_itself(lower, chart.left, (canvas.width - above.gutter - 1) / len(chart.labels)):
        main.hide()
    forecasts = [at for at, label in enumerate(chart.labels) if is_forecast(label)]
    ground: list[Key] = [(canvas.words["forecast"], {"facecolor": canvas.palette.tint(0.88)})] if forecasts else []
    ceiling = canvas.legend(keys(canvas, chart, styled, any(above.labels)) + ground)
    top = ceiling - LINE
    left, right = main.gutter, canvas.width - above.gutter
    if len(lower) > 1 and all(series.style == "line" for series, _ in lower):
        ends = widest(numbers(series.values, chart.left, series.signed)[-1] for series, _ in lower) + 7
        right = min(right, canvas.width - ends + (right - left - ends) / len(chart.labels) / 2)
    labels = categories(chart.labels, (right - left) / len(chart.labels))
    dips = main.low < 0 or all(series.style == "line" for series, _ in lower)
    bottom, span = depth(labels) + (12 if dips else 4), (-0.5, len(labels) - 0.5)
    if upper:
        split = bottom + (top - bottom) * 0.72
        _band(Plot(canvas, (left, split, right, top), span, above), upper, chart.right, "right")
        top = split - 2.6 * LINE
    plot = Plot(canvas, (left, bottom, right, top), span, main)
    _band(plot, lower, chart.left, "left")
    write_categories(plot, labels)
    if forecasts:
        canvas.shade(plot.x(forecasts[0] - 0.5), 0, plot.x(forecasts[-1] + 0.5), ceiling + 2)
