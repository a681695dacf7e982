"""The scale of a statement's amounts and share counts, where their own labels do not give it."""

import math
from statistics import median

from chatreport.sources.tables.units import Unit
from chatreport.sources.tables.words import Layout

Figures = dict[str, list[float | None]]


def implied_shares(figures: Figures) -> float | None:
    """Profit over EPS: the number of shares, in the same scale as the amounts."""
    profit = figures.get("net_income") or figures.get("net_income_total") or figures.get("net_income_common") or []
    eps = figures.get("eps_diluted") or figures.get("eps_basic") or []
    ratios = [income / each for income, each in zip(profit, eps, strict=False) if income and each and income / each > 0]
    return median(ratios) if ratios else None


def money_scale(stated: Unit, layout: Layout, largest: float, shares: float | None) -> float | None:
    """As stated; else the vendor's fixed scale; else 1 for amounts too large to be anything else."""
    if stated.scale or layout.scale == 1:
        return stated.scale or 1
    # In thousands, 30 million would mean 30 billion shares, and a billion would mean a trillion.
    whole = shares >= 3e7 if shares else largest >= 1e9
    if whole or (stated.currency and largest >= 1e7):
        return 1
    return layout.scale if largest < 1e7 else None


def share_scale(stated: Unit, scale: float | None, counts: list[float | None], shares: float | None) -> float | None:
    """Titles are vague about counts ("in thousands, except share data"), so EPS settles it where it can."""
    written = [count for count in counts if count and count > 0]
    if stated.share_scale or scale == 1 or not (scale and shares and written):
        return stated.share_scale or (1 if scale == 1 else None)
    factor = shares * scale / median(written)
    nearest = min((1, 1e3, 1e4, 1e6, 1e8, 1e9), key=lambda power: abs(math.log(factor / power)))
    return nearest if 0.5 < factor / nearest < 2 else None
