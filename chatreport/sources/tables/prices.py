"""Daily prices and other series. Vendors rarely say whether a close is adjusted, so the figures are asked."""

import re
from pathlib import PurePath

import numpy as np
import pandas as pd

from chatreport.errors import BadInput
from chatreport.ledger.facts import Source
from chatreport.sources.dossier import Prices
from chatreport.sources.tables import numbers
from chatreport.sources.tables.panels import Line, Panel, text
from chatreport.sources.tables.result import Series, Tables
from chatreport.sources.tables.units import own_unit, unit_beside, unit_in
from chatreport.sources.tables.words import BRACKETS, fold, role_of

_SAYS_ADJUSTED = re.compile(r"[qh]fq|[前后]复权|auto.?adjust|(?<![a-z])(?<!split[ _-])adjusted")


def _frame(panel: Panel, lines: dict[str, Line]) -> pd.DataFrame:
    """By date, oldest first. A row may be repeated, but not contradicted."""
    for position, written in panel.strays:
        if re.fullmatch(r"[\d\W]{6,}", written) and re.search(r"\d", written):
            place = panel.place_at(panel.periods, position)
            raise BadInput(f"{panel.sheet.file}, {place}: {written!r} is not a date. Write dates as YYYY-MM-DD.")
    days = pd.DatetimeIndex([heading.end if heading else None for heading in panel.headings], name="date")
    columns = {name: [panel.number(line, i) for i in range(len(days))] for name, line in lines.items()}
    frame = pd.DataFrame(columns, index=days, dtype=float).dropna(how="all").reset_index().drop_duplicates()
    if not (twice := frame["date"][frame["date"].duplicated()]).empty:
        i = int(np.flatnonzero(days == twice.iloc[0])[-1])
        raise panel.fault(panel.periods, i, f"{twice.iloc[0].date()} appears twice with other figures. Keep one row.")
    return frame.set_index("date").sort_index()


def _off_the_tick(close: pd.Series) -> pd.Series:
    """Shares trade in cents or half cents, and finer when cheap. Adjusting for a dividend leaves other fractions."""
    tick = np.select([close < 1, close < 10], [0.0001, 0.001], 0.005)
    off = (close - (close / tick).round() * tick).abs() > close * 1.3e-7  # some vendors keep single precision
    # The last adjusted close is the traded one less the dividend, and so is on the tick.
    return (off | off.shift(2, fill_value=False)) & off.shift(fill_value=False)


def _off_the_range(frame: pd.DataFrame) -> pd.Series:
    """Turnover over volume is the day's average traded price, so it lies outside an adjusted day's range."""
    average = frame["turnover"] / frame["volume"].where(frame["volume"] > 0)
    low, high = (frame[name].fillna(frame["close"] * slack) for name, slack in (("low", 0.9), ("high", 1.1)))
    off = (average > high * 1.001 + 0.005) | (average < low * 0.999 - 0.005)
    return off & (off.rolling(10, min_periods=1).sum() >= 3)


def _in_shares(frame: pd.DataFrame, lines: dict[str, Line], panel: Panel, notes: list[str]) -> None:
    """Brings volume to shares and turnover to whole currency units, or empties what is in doubt."""
    for role in {"volume", "turnover"} & lines.keys():
        unit = unit_beside(lines[role].label)
        frame[role] *= (unit_in(unit.replace("手", "股")).scale or 1) * (100 if "手" in unit else 1)
    label = lines["volume"].label if "volume" in lines else ""
    ratio = (
        (frame["turnover"] / frame["volume"] / frame["close"]).replace([np.inf, 0], np.nan).dropna().tail(5).median()
    )
    if 70 < ratio < 140 or 0.07 < ratio < 0.14:
        frame["volume"] *= 100  # lots; with the second ratio, turnover is in thousands as well
        frame["turnover"] *= 1 if ratio > 1 else 1000
    elif np.isnan(ratio) and label and not unit_beside(label):
        in_cents = sum(bool(re.search(r"[.,]\d\d$", text(cell))) for cell in lines["volume"].cells) > len(frame) / 10
        fractional = (frame["volume"] % 1 > 0.005).mean() > 0.02 and not numbers.has_scale(lines["volume"].cells[0])
        if not label.isascii() or ((in_cents or fractional) and not _off_the_tick(frame["close"]).any()):
            notes.append(
                f'{panel.sheet.file}: {label} may be shares, lots or money, and is left out. Head it "volume (shares)".'
            )
            frame["volume"] = np.nan


def _part_adjusted(frame: pd.DataFrame, said: bool) -> None:
    """With one column of closes, only those since the last sign of adjustment are prices that were paid."""
    off_range = _off_the_range(frame)
    signs = np.flatnonzero(_off_the_tick(frame["close"]) | off_range)
    if len(signs) > len(frame) / 50 or said:
        frame["adjusted"] = frame["close"]
        last = signs[-1] if len(signs) else len(frame) - 2
        if off_range.any() and last < len(frame) - 1:
            last = min(last + 20, len(frame) - 2)  # a small dividend can hide inside the day's range for a while
        frame.iloc[: last + 1, frame.columns.get_loc("close")] = np.nan


def read_prices(panel: Panel, source: Source, code: str, into: Tables) -> None:
    roles = {"lowest": "low", "highest": "high"}
    named = ((role_of(line.label), line) for line in reversed(panel.lines))
    lines = {
        roles.get(role, role): line for role, line in named if not code or line.beside.get("code", "") in ("", code)
    }
    lines = {role: lines[role] for role in ("close", "adjusted", "low", "high", "volume", "turnover") if role in lines}
    frame = _frame(panel, lines).reindex(columns=["close", "adjusted", "low", "high", "volume", "turnover"])
    frame[["close", "adjusted"]] = frame[["close", "adjusted"]].where(lambda closes: closes > 0)  # 0 marks a suspension
    if (frame := frame.dropna(subset=["close", "adjusted"], how="all")).empty:
        return
    _in_shares(frame, lines, panel, into.notes)
    main = lines.get("close") or lines["adjusted"]
    if "adjusted" not in lines:
        _part_adjusted(
            frame, bool(_SAYS_ADJUSTED.search(fold(f"{panel.title} {PurePath(source.file).name} {main.label}")))
        )
    words = (
        unit_beside(main.label),
        panel.stated("currency"),
        panel.title,
        re.sub(r"[\d.,\s]", "", text(main.cells[0])),
    )
    stated = next((unit for unit in map(unit_in, words) if unit.currency), unit_in(""))
    frame[["close", "adjusted"]] *= min(stated.scale or 1, 1)  # pence
    place = f"{main.label}, {frame.index[0].date()} to {frame.index[-1].date()}"
    cited = Source(source.file, place, source.title)
    into.prices.append(
        Prices(code or PurePath(source.file).stem, stated.currency, cited, frame.drop(columns=["low", "high"]))
    )


def read_series(panel: Panel, source: Source, into: Tables) -> None:
    """Each named line of figures. A table with sentences in it is news, which is not ours."""
    cells = [cell for line in panel.lines for cell in line.cells[:50] if cell != ""]
    if len(panel.positions) < 2 or any(len(text(cell)) > numbers.MAX_LENGTH for cell in cells):
        return
    for line in panel.lines:
        count = sum(map(numbers.is_number, line.cells))
        named = line.label and not re.match(r"(?i)unnamed|index$", line.label) and role_of(line.label) in ("", "value")
        if named and count > sum(bool(re.search(r"\w", text(cell))) for cell in line.cells) / 2:
            written = line.beside.get("unit") or unit_beside(line.label) or panel.stated("unit")
            unit, factor = own_unit(written) if written else ("", 1)
            if any(text(cell).endswith("%") for cell in line.cells):
                unit, factor = "ratio", 1
            values = _frame(panel, {"value": line})["value"].map(lambda value: numbers.scaled(value, factor))  # noqa: B023
            name = BRACKETS.sub("", line.label).strip() if written else line.label
            name = PurePath(source.file).stem if role_of(name) else name
            into.series.append(Series(name, unit, Source(source.file, line.label, source.title), values))
