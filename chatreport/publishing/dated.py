"""Lines over dates, with any levels and reference lines named at their right-hand ends."""

from datetime import date

from chatreport.publishing import columns, fonts
from chatreport.publishing.canvas import LINE, SIZE, Canvas
from chatreport.publishing.house import GREY, MUTED, spell_date
from chatreport.publishing.plot import Plot, Scale, every, known, level_keys, spread, widest
from chatreport.publishing.report import Chart, Series


def _date_ticks(first: date, last: date, words: dict[str, str]) -> dict[int, str]:
    """Candidate ticks by day number: years, months or days, as the span asks."""
    days = [date.fromordinal(day) for day in range(first.toordinal(), last.toordinal() + 1)]
    if len(days) > 1200:
        return {day.toordinal(): str(day.year) for day in days if (day.month, day.day) == (1, 1)}
    if len(days) > 75:
        return {day.toordinal(): spell_date(day, words, "axis_month") for day in days if day.day == 1}
    return {day.toordinal(): spell_date(day, words, "axis_day") for day in days}


def _write_dates(plot: Plot, days: list[int]) -> None:
    canvas = plot.canvas
    ticks = _date_ticks(date.fromordinal(min(days)), date.fromordinal(max(days)), canvas.words)
    room = widest(ticks.values())
    places = [day for day in ticks if room / 2 < plot.x(day) < canvas.width - room / 2]
    for index in every(len(places), room + 9, (plot.right - plot.left) / len(ticks)):
        canvas.line([plot.x(places[index])] * 2, [plot.bottom, plot.bottom - 2.5], color=GREY, lw=0.5)
        canvas.write(plot.x(places[index]), LINE / 2 + 1, ticks[places[index]], color=MUTED)
    canvas.line([plot.left, plot.right], [plot.bottom] * 2, color=GREY, lw=0.5)


def _references(canvas: Canvas, chart: Chart) -> list[Series]:
    """A level is a reference line that does not move."""
    lines = [(series.name, series.values) for series in chart.series if series.style == "reference"]
    for level, (name, _) in zip(chart.levels, level_keys(chart), strict=True):
        lines.append((name, [level.value] * len(chart.labels)))
    return [Series(name=fonts.wrap(n, SIZE, canvas.width * 0.3, 1), values=v, style="reference") for n, v in lines]


def _rule(plot: Plot, days: list[int], references: list[Series]) -> None:
    heights = spread([plot.y(known(series.values)[-1]) for series in references], plot.bottom, plot.top)
    for series, y in zip(references, heights, strict=True):
        plot.curve(days, series.values, color=MUTED, lw=0.6, ls=(0, (4, 2.5)), zorder=1)
        plot.canvas.write(plot.right + 3, y, series.name, "left", color=MUTED)


def draw(canvas: Canvas, chart: Chart) -> None:
    days = [date.fromisoformat(label).toordinal() for label in chart.labels]
    styled, references = columns.styles(canvas, chart), _references(canvas, chart)
    lower, upper = ([pair for pair in styled if pair[0].axis == side] for side in ("left", "right"))
    values = known(value for series in [*(series for series, _ in lower), *references] for value in series.values)
    main = Scale([*values, *(chart.band or ())], False, signed=all(series.signed for series, _ in lower))
    second = columns.scale_of(upper, 4)
    top = canvas.legend(columns.keys(canvas, chart, styled)) - 2
    margin = (second.gutter if upper else 2) + (widest(each.name for each in references) + 3 if references else 0)
    box = (main.gutter, LINE + 7, canvas.width - margin, top)
    for group, scale, side in [(upper, second, "right"), (lower, main, "left")][not upper :]:
        plot = Plot(canvas, box, (min(days), max(max(days), min(days) + 1)), scale)
        plot.grid(side)
        for series, style in reversed(group):
            dot = {"marker": "o"} if len(known(series.values)) == 1 else {}
            plot.curve(days, series.values, **style | {"lw": 1} | dot)
    if chart.band:
        canvas.shade(plot.left, plot.y(chart.band[0]), plot.right, plot.y(chart.band[1]))
    _rule(plot, days, references)
    _write_dates(plot, days)
