"""Finds share splits in the figures themselves, and puts all per-share history on the latest basis."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from fractions import Fraction
from itertools import pairwise
from math import log, prod

from chatreport.ledger.basis import fewest_breaks, last_seen
from chatreport.ledger.facts import Fact, derive

ADJUSTED = "adjusted for splits"


@dataclass(frozen=True, slots=True)
class Split:
    """It took effect at some time after `after`, and by `by`."""

    ratio: float  # new shares for each old one
    after: date
    by: date

    def __str__(self) -> str:
        ratio = Fraction(self.ratio).limit_denominator(1000)
        return f"{ratio.numerator}-for-{ratio.denominator}"


def round_ratio(ratio: float, tolerance: float = 0.004) -> float | None:
    """The split ratio that this is, if any: 2, 3/2, 11/10, 1/20. A thousand is a slip of scale, not a split."""
    if not 1 / 500 < ratio < 500:
        return None
    large = max(ratio, 1 / ratio)
    nearest = round(large * 20) / 20 if large < 2 else round(large * 2) / 2
    nearest = min((nearest, 4 / 3), key=lambda candidate: abs(candidate - large))
    if nearest == 1 or abs(large / nearest - 1) > tolerance:
        return None
    return nearest if ratio > 1 else 1 / nearest


def restated_splits(histories: Iterable[Sequence[Fact]]) -> list[Split]:
    """Splits shown by a later filing multiplying an earlier period's share count and dividing its EPS alike."""
    revisions = [(old, new) for versions in histories for old, new in pairwise(versions) if old.value * new.value > 0]
    eps = {
        (new.period, new.published): (old.value, new.value) for old, new in revisions if new.metric.startswith("eps")
    }
    found = []
    for old, new in revisions:
        ratio = round_ratio(new.value / old.value) if new.unit == "shares" else None
        before, now = eps.get((new.period, new.published), (0, 0))
        if ratio and now and abs(before / ratio - now) <= 0.01 * max(1, 1 / ratio) + 0.02 * abs(now):
            found.append(Split(ratio, last_seen(old), new.published))
    return _merged(found)


def _merged(found: list[Split]) -> list[Split]:
    """Every comparative shows the same split again, and an old one may show two splits at once."""
    splits: list[Split] = []
    for day in fewest_breaks((split.after, split.by) for split in found):
        latest = max((split for split in found if split.by == day), key=lambda split: split.after)
        ratio = latest.ratio / prod(split.ratio for split in splits if split.by > latest.after)
        after = max(split.after for split in found if split.after < day <= split.by)
        splits.append(Split(round_ratio(ratio) or ratio, after, day))
    return splits


def bonus_issues(counts: Sequence[Fact]) -> list[Split]:
    """Bonus shares (送转), shown by a share count that grows by an exactly round ratio. An offering never does."""
    pairs = pairwise(sorted((fact for fact in counts if fact.value > 0), key=lambda fact: fact.period.end))
    return [
        Split(ratio, old.period.end, new.period.end)
        for old, new in pairs
        if (ratio := round_ratio(new.value / old.value, tolerance=0.0002)) and ratio > 1
    ]


def is_per_share(fact: Fact) -> bool:
    return fact.unit == "shares" or fact.unit.endswith("/share")


def rebased(fact: Fact, ratio: float) -> Fact:
    """The figure after each share has become `ratio` shares."""
    if abs(ratio - 1) < 1e-9 or not is_per_share(fact):
        return fact
    formula = f"as_reported {'*' if fact.unit == 'shares' else '/'} {ratio:.10g}"
    adjusted = derive(fact.metric, fact.period, fact.unit, formula, {"as_reported": fact}, note=ADJUSTED)
    return replace(adjusted, confirmed=last_seen(fact), status="derived" if fact.status == "reported" else fact.status)


def since(day: date, splits: Iterable[Split]) -> float:
    """How many shares one share of that day has become."""
    return prod(split.ratio for split in splits if split.by > day)


def still_to_apply(implied_shares: float, shares_then: float, later: Sequence[Split]) -> float:
    """Vendors restate some periods for later splits and not others. Profit over EPS shows which, for this one."""
    ratios = [split.ratio for split in later]
    done = min(range(len(ratios) + 1), key=lambda done: abs(log(implied_shares / shares_then / prod(ratios[:done]))))
    return prod(ratios[done:])
