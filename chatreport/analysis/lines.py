"""One line of the accounts in one period, with its comparisons, and the clauses that state them."""

from dataclasses import dataclass, replace

from chatreport.analysis.wording import Wording
from chatreport.ledger import Fact, Ledger, Measure, Period

FLAT = 0.0005  # prints as 0.0%
TINY_BASE = 5.0  # growth above 500% says more about the base than about the period
LOOKBACK, NOTABLE = 12, 6  # a high or a low is sought over 12 periods, and is news if it holds for 6


@dataclass(frozen=True)
class Line:
    ledger: Ledger
    say: Wording
    period: Period
    metric: str = "revenue"
    segment: str = ""

    def __call__(self, metric: str, segment: str = "") -> "Line":
        """Another line of the same period."""
        return replace(self, metric=metric, segment=segment)

    def at(self, period: Period) -> "Line":
        return replace(self, period=period)

    def get(self, measure: Measure = "level") -> Fact | None:
        return self.ledger.get(self.metric, self.period, measure, self.segment)

    @property
    def level(self) -> Fact | None:
        return self.get()

    @property
    def change(self) -> Fact | None:
        return self.get("change_yoy")

    @property
    def growth(self) -> Fact | None:
        growth = self.get("growth_yoy")
        return growth if growth and growth.value <= TINY_BASE else None

    @property
    def direction(self) -> int:
        change = self.growth or self.change
        return 0 if change is None or abs(change.value) < FLAT else 1 if change.value > 0 else -1

    @property
    def year_ago(self) -> "Line":
        return self.at(self.ledger.calendar.year_ago(self.period))

    @property
    def previous(self) -> "Line":
        return self.at(self.ledger.calendar.previous(self.period))

    @property
    def trailing(self) -> "Line":
        return self.at(self.ledger.calendar.trailing_year(self.period))

    def history(self, count: int) -> list["Line"]:
        """Up to `count` periods ending with this one, oldest first, as far back as they are on its basis."""
        lines = [self]
        while len(lines) < count:
            lines.insert(0, lines[0].previous)
        run = self.ledger.history(self.metric, [line.period for line in lines], self.segment)
        return [line for line in lines if run and line.period.end >= run[0].period.end]

    def known(self) -> list[str]:
        """The metrics that have a value for the period."""
        return [id for id, metric in self.ledger.metrics.items() if metric.kind != "market" and self(id).level]

    @property
    def name(self) -> str:
        metric = self.ledger.metrics[self.metric].name(self.say.lang)
        return self.say("line.segment", segment=self.segment, metric=metric) if self.segment else metric

    @property
    def when(self) -> str:
        return self.ledger.calendar.label(self.period, self.say.lang)

    @property
    def span(self) -> str:
        """The word for a period this long."""
        return self.say(f"span.{ {1: 'quarter', 2: 'half'}.get(self.period.quarters, 'year') }")

    def moved(self, yoy: bool = False) -> str:
        """ "revenue rose 15.7% to $143.8bn", or whatever can truthfully be said in its place."""
        if not (level := self.level):
            return ""
        if not self.change:
            key = "was"
        elif not self.direction:
            key = "flat"
        elif level.unit == "ratio":
            key = "margin" if self.metric.endswith("_margin") else "ratio"
        else:
            key = "grew" if self.growth else "against"
        return self._clause(key, yoy)

    def dated(self) -> str:
        """The same with its period, which goes first where the clause ends on another: "…a year earlier"."""
        wording = "line.in" if self.growth or self.in_points else "line.for"
        return self.say(wording, clause=self.moved(yoy=True), when=self.when)

    def against(self) -> str:
        """ "tax rate was 17.5%, against 14.7% a year earlier"."""
        return self._clause("against" if self.change else "was") if self.level else ""

    def brief(self) -> str:
        """ "revenue of $143.8bn (+15.7% YoY)"."""
        return self._clause("brief" if self.growth or self.in_points else "bare") if self.level else ""

    @property
    def in_points(self) -> bool:
        return bool(self.change and self.change.unit == "points")

    @property
    def subject(self) -> str:
        """Its name with an article, where it takes one."""
        return (
            self.say("line.the", name=self.name)
            if self.metric.endswith(("_rate", "_ratio", "_provision", "_multiplier"))
            else self.name
        )

    def _clause(self, key: str, yoy: bool = False) -> str:
        return self.say(
            f"line.{key}",
            name=self.name if key in ("brief", "bare") else self.subject,
            level=self.level,
            move=self.growth or self.change,
            base=self.year_ago.level,
            yoy=self.say("line.yoy") if yoy else "",
        )

    def extreme(self, measure: Measure = "level") -> tuple[int, int]:
        """(+1 or -1, n) when this is the highest or the lowest of the last n periods and n is notable, else (0, 0)."""
        now, *earlier = [line.get(measure) for line in reversed(self.history(LOOKBACK))] or [None]
        for sign in (1, -1) if now else ():
            beaten = [bool(now and fact and sign * (now.value - fact.value) > FLAT) for fact in earlier]
            if (count := [*beaten, False].index(False) + 1) >= NOTABLE:
                return sign, count
        return 0, 0

    def record(self) -> str:
        """ ", the highest in 8 quarters", or nothing."""
        sign, count = self.extreme()
        return self.say("line.record", sign=sign, count=self.say.number(count), spans=self.spans) if sign else ""

    @property
    def spans(self) -> str:
        return self.say(f"span.{ {1: 'quarters', 2: 'halves'}.get(self.period.quarters, 'years') }")
