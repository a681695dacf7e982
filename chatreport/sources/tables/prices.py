"""Daily prices. Vendors rarely say whether a close is adjusted, so the figures are asked."""

import re
from pathlib import PurePath

import numpy as np
import pandas as pd

from chatreport.ledger.facts import Source
from chatreport.sources.dossier import Prices
from chatreport.sources.tables.panels import Line, Panel, text
from chatreport.sources.tables.result import Reading
from chatreport.sources.tables.series import by_date
from chatreport.sources.tables.units import Unit, unit_beside, unit_in
from chatreport.sources.tables.words import role_of, says

_COLUMNS = ["close", "adjusted", "volume", "turnover", "low", "high"]
_CLOSES = ["close", "adjusted"]


def _off_the_tick(close: pd.Series) -> pd.Series:
    """Shares trade in cents or half cents, and finer when cheap. Adjusting for a dividend leaves other fractions."""
    tick = np.select([close < 1, close < 10], [0.0001, 0.001], 0.005)
    off = (close - (close / tick).round() * tick).abs() > close * 1.3e-7  # some vendors keep single precision
    # One odd print proves nothing. The last adjusted close is the traded one less the dividend, and so is on the tick.
    return (off | off.shift(2, fill_value=False)) & off.shift(fill_value=False)


def _average(frame: pd.DataFrame) -> pd.Series:
    return frame["turnover"].where(frame["turnover"] > 0) / frame["volume"].where(frame["volume"] > 0)


def _off_the_range(frame: pd.DataFrame) -> pd.Series:
    """Turnover over volume is the day's average traded price, so it lies outside an adjusted day's range."""
    average = _average(frame)
    low, high = frame["low"].fillna(frame["close"] * 0.9), frame["high"].fillna(frame["close"] * 1.1)
    off = (average > high * 1.001 + 0.005) | (average < low * 0.999 - 0.005)
    return off & (off.rolling(10, min_periods=1).sum() >= 3)


def _is_doubtful(volume: Line, frame: pd.DataFrame) -> bool:
    """A bare 成交量 is lots or shares, by vendor. A "volume" with cents beside traded prices is money."""
    if unit_beside(volume.label):
        return False
    in_cents = any(re.search(r"[.,]\d\d$", text(cell)) for cell in volume.cells)
    fractional = (frame["volume"] % 1 > 0).mean() > 0.02
    return not volume.label.isascii() or ((in_cents or fractional) and not _off_the_tick(frame["close"]).any())


def _to_shares(frame: pd.DataFrame, lines: dict[str, Line], reading: Reading) -> None:
    """Brings volume to shares and turnover to whole currency units, or empties what is in doubt."""
    for role in {"volume", "turnover"} & lines.keys():
        unit = unit_beside(lines[role].label)
        frame[role] *= (unit_in(unit.replace("手", "股")).scale or 1) * (100 if re.search("手|lots", unit) else 1)
    ratios = (frame["turnover"] / frame["volume"] / frame["close"]).replace([np.inf, 0], np.nan).dropna().tail(5)
    if ratios.between(70, 140).any() or ratios.between(0.07, 0.14).any():
        frame["volume"] *= 100  # lots; with the second ratio, turnover is in thousands as well
        frame["turnover"] *= 1 if ratios.median() > 1 else 1000
    elif ratios.empty and "volume" in lines and _is_doubtful(lines["volume"], frame):
        doubt = 'may be shares, lots or money, and is left out. Head it "volume (shares)", "volume (lots)" or "amount".'
        reading.tables.notes.append(f"{reading.source.file}: {lines['volume'].label} {doubt}")
        frame["volume"] = np.nan


def _part_adjusted(frame: pd.DataFrame, said: bool) -> None:
    """With one column of closes, only those since the last sign of adjustment are prices that were paid."""
    off_range = _off_the_range(frame)
    signs = np.flatnonzero(_off_the_tick(frame["close"]) | off_range)
    if len(signs) > len(frame) / 50 or said:
        last = signs[-1] if len(signs) else len(frame) - 2
        if off_range.any() and last < len(frame) - 1:
            last = min(last + 20, len(frame) - 2)  # a small dividend can hide inside the day's range for a while
        frame["adjusted"] = frame["close"]
        if off_range.any():  # or else the vendor may have adjusted the volume too
            frame["average"] = _average(frame)
        frame["close"] = frame["close"].where(np.arange(len(frame)) > last)


def _quoted_in(panel: Panel, close: Line) -> Unit:
    sign = re.sub(r"[\d.,\s]", "", text(close.cells[0]))
    stated = map(unit_in, (unit_beside(close.label), panel.stated("currency"), panel.title, sign))
    return next((unit for unit in stated if unit.currency), Unit())


def read_prices(panel: Panel, reading: Reading) -> None:
    lines = {role: line for line in reversed(panel.lines) if (role := role_of(line.label)) in _COLUMNS}
    frame = by_date(panel, lines).reindex(columns=_COLUMNS)
    frame[_CLOSES] = frame[_CLOSES].where(frame[_CLOSES] > 0)  # 0 marks a day of suspension
    if (frame := frame.dropna(subset=_CLOSES, how="all")).empty:
        return
    _to_shares(frame, lines, reading)
    file, close = reading.source.file, lines.get("close") or lines["adjusted"]
    if frame["adjusted"].isna().all():
        _part_adjusted(frame, says("adjusted_prices", f"{panel.title} {PurePath(file).name} {close.label}"))
    unit = _quoted_in(panel, close)
    frame[_CLOSES] *= min(unit.scale or 1, 1)  # pence
    source = Source(file, f"{close.label}, {frame.index[0].date()} to {frame.index[-1].date()}", reading.source.title)
    name = reading.tables.code or PurePath(file).stem
    reading.tables.prices.append(Prices(name, unit.currency, source, frame.drop(columns=["low", "high"])))
