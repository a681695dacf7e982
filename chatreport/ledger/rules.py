"""Finance rules that are easy to get wrong, as pure functions."""

from typing import Literal

from chatreport.ledger.facts import Fact, derive
from chatreport.ledger.metrics import Lang
from chatreport.ledger.periods import Period

Turn = Literal["to_profit", "to_loss", "loss_narrowed", "loss_widened"]
TURNS: dict[Turn, dict[Lang, str]] = {
    "to_profit": {"en": "turned to a profit", "zh": "扭亏"},
    "to_loss": {"en": "turned to a loss", "zh": "转亏"},
    "loss_narrowed": {"en": "loss narrowed", "zh": "减亏"},
    "loss_widened": {"en": "loss widened", "zh": "亏损扩大"},
}
TINY_BASE = 0.1  # of the later figure


def turn(base: float, now: float) -> Turn | None:
    """What to say in place of a growth rate when either figure is a loss. None when neither is, or nothing moved."""
    if base == now or (base >= 0 and now >= 0):
        return None
    if base >= 0:
        return "to_loss"
    return "to_profit" if now > 0 else "loss_narrowed" if now > base else "loss_widened"


def cagr(first: Fact, last: Fact) -> Fact | None:
    """Compound yearly growth. It counts intervals, so 2020 to 2024 is four, and both ends must be positive."""
    years = Period(first.period.end, last.period.end).quarters / 4
    alike = (first.unit, first.period.quarters) == (last.unit, last.period.quarters)
    if not alike or years < 1 or min(first.value, last.value) <= 0:
        return None
    formula = f"(last / first) ** (1 / {years:g}) - 1"
    return derive(last.metric, last.period, "ratio", formula, {"last": last, "first": first}, "growth_yoy", "CAGR")


def net_claims(debt: float, cash: float, preferred: float = 0, minorities: float = 0, associates: float = 0) -> float:
    """The bridge from equity value to enterprise value. Subtract it to cross back."""
    return debt + preferred + minorities - cash - associates
