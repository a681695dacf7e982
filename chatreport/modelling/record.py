"""Default assumptions, read from the company's own record and its year to date.

The weights are round numbers that `benchmarks/backtest.py` measures. No company has its own.
"""

from dataclasses import dataclass
from functools import cached_property
from statistics import median, pstdev

from chatreport.ledger import Period
from chatreport.modelling.book import YEARS, Book
from chatreport.modelling.words import Words, words, written

MOMENTUM = 0.65  # of the latest quarter's growth in the rest of the first year; the remainder is lasting growth
YEARLY_MOMENTUM = 0.35  # the same of a whole year's growth, which is older news
FADE = 0.6  # of the excess over lasting growth that is left a year later
CARRY = 0.5  # of the latest change in a margin that the rest of the year repeats
REVERSION = 0.15  # of a margin's gap to its median that closes in a year
NORMAL_GROWTH, LEAP = 0.04, 0.2
ONE_OFF = 0.05  # of revenue; an item that strays further from its median will not recur
Path = tuple[list[float], Words]  # a value for each forecast year, and the reason


def within(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


@dataclass
class Record:
    book: Book

    @cached_property
    def latest(self) -> Period:
        return self.book.ledger.latest()

    @cached_property
    def to_date(self) -> Period | None:
        """The reported part of the first forecast year."""
        period = self.book.ledger.calendar.year_to_date(self.latest)
        begun = self.book.ledger.calendar.fiscal(period)[0] == self.book.years[0] and period.quarters < 4
        return period if begun and self.value("revenue", period) else None

    @cached_property
    def left(self) -> float:
        """The part of the first year's revenue that is still to come, going by last year's seasons."""
        if not self.to_date:
            return 1
        then = self.value("revenue", self.book.ledger.calendar.year_ago(self.to_date))
        part = (then or 0) / self.book["revenue", self.book.base].value
        return 1 - (part if 0 < part < 1 else self.to_date.quarters / 4)

    def value(self, line: str, period: Period | None) -> float | None:
        """`line` may be a ratio of two, "a / b", which means nothing on a base that is not positive."""
        top, _, bottom = line.partition(" / ")
        if period is None or (fact := self.book.reported(top, period)) is None:
            return None
        base = self.value(bottom, period) if bottom else 1
        return fact.value / base if base and base > 0 else None

    def guided(self, line: str, period: Period) -> float | None:
        """The middle of the company's latest guidance, if given since the latest results' period closed."""
        said = [fact for fact in self.book.ledger.expected(line, period, "guidance") if not fact.segment]
        values = [f.value for f in said if f.published == said[-1].published and f.published >= self.latest.end]
        return (min(values) + max(values)) / 2 if values else None

    @cached_property
    def coming(self) -> Period:
        """The quarter after the latest results."""
        return self.book.ledger.calendar.shift(self.latest, 1, 1)

    def past(self, line: str) -> list[float]:
        return [fact.value for year in self.book.past if (fact := self.book.get(line, year))]

    def trailing(self, line: str) -> float | None:
        """Over the last twelve months, or else the last year that has it."""
        now = self.value(line, self.book.ledger.calendar.trailing_year(self.latest))
        return now if now is not None or " / " in line else next(reversed(self.past(line)), None)

    def spread(self, line: str, low: float, high: float) -> float:
        return within(pstdev(past) if (past := self.past(line)) else high, low, high)

    def label(self, period: Period) -> Words:
        return self.book.ledger.calendar.labels(period)

    def growth(self, line: str, fastest: float = 0.8) -> Path:
        """The year to date as reported; then the latest pace, fading towards the median of five years."""
        book, rate = self.book, f"{line}_growth"
        past, periods = self.past(rate), (self.latest, self.to_date, book.period(book.base))
        paces = ((period, pace) for period in periods if period and (pace := self.value(rate, period)) is not None)
        period, pace = next(paces, (None, NORMAL_GROWTH))
        guided, ago = self.guided(line, self.coming), self.value(line, book.ledger.calendar.year_ago(self.coming))
        if guided and ago and ago > 0:
            period, pace = self.coming, guided / ago - 1
        usual = median(past) if past else NORMAL_GROWTH
        lasting = within((usual + NORMAL_GROWTH) / 2, 0, 0.15)
        weight = MOMENTUM
        if period and period.quarters == 4:  # a leap that no quarter confirms is often an acquisition
            weight, fastest = YEARLY_MOMENTUM, min(fastest, max(usual, 0) + LEAP)
        momentum = 1 - (1 - weight) * self.left  # the less of the year is left, the less can change
        rest = momentum * within(pace, -min(fastest, 0.3), fastest) + (1 - momentum) * lasting
        later = [lasting + (rest - lasting) * FADE**step for step in range(1, YEARS)]
        slots = {"pace": written(pace), "usual": written(usual), "lasting": written(lasting), "count": len(past)}
        key = "no_growth" if period is None else "growth" if len(past) > 1 else "short_growth"
        reason = words(f"reason.{key}", when=self.label(period or self.latest), **slots)
        first, reason = self._first_year(line, rest), self._after_actuals(reason) if self.to_date else reason
        if guided and ago and ago > 0:
            first += (guided - ago * (1 + rest)) / book[line, book.base].value
            reason = self._with_guidance(reason)
        return [first, *later], reason

    def _first_year(self, line: str, rest: float) -> float:
        """The year's growth, if what is not yet reported grows by `rest`."""
        book = self.book
        if (done := self.value(line, self.to_date)) is None or not self.to_date:
            return rest
        last, so_far = book[line, book.base].value, book.reported(f"{line}_growth", self.to_date)
        alike = so_far and book.ledger.comparable(so_far, book[line, book.base])  # or a disposal has restated it
        then = so_far.inputs["base"].value if so_far and alike else None
        remainder = (last - then) * (1 + rest) if then and 0 < then < last else done * self.left / (1 - self.left)
        return (done + remainder) / last - 1

    def margin(self, line: str) -> Path:
        """Last year's, with half of the latest change repeated, drifting towards its median."""
        past, calendar = self.past(line), self.book.ledger.calendar
        now, then = (self.value(line, p) for p in (self.to_date, self.to_date and calendar.year_ago(self.to_date)))
        usual, rest, move = median(past), past[-1], 0.0
        if now is not None and then is not None:
            rest, move = (past[-1] - then * (1 - self.left)) / self.left, self._change(line, self.latest) or now - then
        elif now is not None:
            move = now - past[-1]
        elif self.latest.quarters < 4:
            move = self._exit_rate(line) / 2  # a fourth quarter holds the year's write-offs
        limit = max(0.02, 0.1 * abs(past[-1]))  # more than this is a one-off
        rest += CARRY * within(move, -limit, limit) + REVERSION * within(usual - past[-1], -limit, limit) * self.left
        if (guided := self.guided(line, self.coming)) is not None:
            rest += (guided - rest) / (4 - (self.to_date.quarters if self.to_date else 0))
        done = (self.value("revenue", self.to_date) or 0) / self.book["revenue", self.book.years[0]].value
        first = rest if now is None else now * done + rest * (1 - done)
        later = [usual + (first - usual) * (1 - REVERSION) ** step for step in range(1, YEARS)]
        slots = {"last": written(past[-1]), "usual": written(usual), "count": len(past)}
        reason = words("reason.margin", **slots)
        if now is not None and self.to_date:
            reason = words("reason.margin_to_date", when=self.label(self.to_date), now=written(now), **slots)
        return [first, *later], reason if guided is None else self._with_guidance(reason)

    def _change(self, line: str, period: Period) -> float | None:
        now, then = (self.value(line, each) for each in (period, self.book.ledger.calendar.year_ago(period)))
        return None if now is None or then is None else now - then

    def _exit_rate(self, line: str) -> float:
        """How far the last quarter's change on a year earlier ran ahead of the whole year's."""
        quarter, whole = (self._change(line, period) for period in (self.latest, self.book.period(self.book.base)))
        return 0 if quarter is None or whole is None else quarter - whole

    def usual(self, line: str, low: float, high: float, default: float = 0, ratio: str = "") -> Path:
        """For what one-offs distort: the year to date or the last sound year, then the median of the last three."""
        past = [value for value in self.past(line) if low <= value <= high][-3:]
        usual = median(past) if past else default
        slots = {"usual": written(usual), "count": len(past)}
        reason = words(f"reason.{'usual' if past else 'unusual'}", **slots)
        if (now := self.value(ratio or line, self.to_date)) is None or abs(now) > 1:
            if not past or past[-1] == usual or (line.endswith("_to_revenue") and abs(past[-1] - usual) > ONE_OFF):
                return [usual] * YEARS, reason
            return [past[-1], (past[-1] + usual) / 2, usual], words("reason.last_sound", **slots)
        return [now * (1 - self.left) + usual * self.left, *[usual] * (YEARS - 1)], self._after_actuals(reason)

    def drifting(self, line: str, now: float) -> Path:
        usual = median(past := self.past(line))
        path = [usual + (now - usual) * (1 - REVERSION) ** (step + self.left) for step in range(YEARS)]
        return path, words("reason.drifting", now=f"{now:.2%}", usual=f"{usual:.2%}", count=len(past))

    def balance(self, line: str) -> Path:
        """Growth in a bank's balance: the latest pace, fading to normal."""
        pace = within(self.trailing(f"{line}_growth") or NORMAL_GROWTH, -0.1, 0.2)
        path = [NORMAL_GROWTH + (pace - NORMAL_GROWTH) * FADE ** (step + self.left) for step in range(YEARS)]
        return path, words("reason.balance", pace=written(pace), lasting=written(NORMAL_GROWTH))

    def held(self, line: str, low: float, high: float) -> Path:
        """For what the company chooses: as in the last twelve months."""
        value = within(self.trailing(line) or 0, low, high)
        return [value] * YEARS, words("reason.held", now=written(value))

    def payout(self, line: str, ratio: str) -> Path:
        """The lesser of the current share of profit and the usual one, since a poor year or a windfall inflates it."""
        shares = [self.trailing(f"{line} / net_income"), median(past) if (past := self.past(ratio)[-3:]) else None]
        value = within(min((share for share in shares if share is not None), default=0), 0, 1)
        return [value] * YEARS, words("reason.payout")

    def _with_guidance(self, reason: Words) -> Words:
        return words("reason.next_guided", when=self.label(self.coming), reason=reason)

    def _after_actuals(self, reason: Words) -> Words:
        assert self.to_date
        return words("reason.after_actuals", when=self.label(self.to_date), reason=reason)
