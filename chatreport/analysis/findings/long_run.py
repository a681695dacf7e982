"""One line over the last fiscal years, which is what an initiation argues from."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from chatreport.analysis.findings.finding import Finding, finding
from chatreport.analysis.lines import FLAT, Line
from chatreport.analysis.study import Study, calculation
from chatreport.ledger import Fact, derive
from chatreport.ledger.notation import digits, show, write
from chatreport.ledger.rules import cagr

YEARS = 6  # five years of growth


def last_year(study: Study) -> Line:
    """The last full fiscal year or, with none on file, the last twelve months."""
    years = study.at.ledger.periods(4)
    return study.at.at(years[-1]) if years else study.at.trailing


def value(line: Line) -> float:
    assert line.level
    return line.level.value


def printed(line: Line) -> str:
    """One decimal would hide the move in a turnover, or in a bank's return on assets."""
    assert line.level
    if line.level.unit in ("times", "days"):
        return line.say(f"record.{line.level.unit}", number=digits(value(line), 2 * (line.level.unit == "times")))
    return digits(100 * value(line), 2) + "%" if line.metric == "roa" else show(line.level, line.say.lang)


@dataclass(frozen=True)
class Record:
    years: list[Line]  # two or more, oldest first, each with a value on the basis of the last

    @property
    def first(self) -> Line:
        return self.years[0]

    @property
    def last(self) -> Line:
        return self.years[-1]

    @property
    def low(self) -> Line:
        return min(self.years, key=value)

    @property
    def high(self) -> Line:
        return max(self.years, key=value)

    @property
    def typical(self) -> Line:
        """The middle one of the years before the last."""
        earlier = sorted(self.years[:-1], key=value)
        return earlier[len(earlier) // 2]

    @property
    def move(self) -> float:
        return value(self.last) - value(self.first)

    @property
    def intervals(self) -> int:
        return round((self.last.period.end - self.first.period.end).days / 365.25)

    @property
    def rate(self) -> Fact | None:
        first, last = self.first.level, self.last.level
        return cagr(first, last) if first and last and self.intervals > 1 else None

    def since(self, start: Line) -> "Record":
        """From that year on, so that a part is compared over the same years as its whole."""
        years = [year for year in self.years if year.period.end >= start.period.end]
        return Record(years) if len(years) > 1 else self

    @property
    def size(self) -> str:
        """How far it has come, in points or percent. Nothing where that would round to nothing or mean nothing."""
        assert self.last.level
        first, unit, lang = value(self.first), self.last.level.unit, self.last.say.lang
        if unit == "ratio":
            return write(abs(self.move), "points", lang) if abs(self.move) >= FLAT else ""
        sound = unit not in ("days", "times") and first > 0 and 0 < value(self.last) < 4 * first
        return write(abs(self.move) / first, "ratio", lang) if sound and abs(self.move) / first >= FLAT else ""

    def said(self, key: str) -> str:
        first, last = self.first, self.last
        ends = {"first": printed(first), "last": printed(last), "then": first.when, "when": last.when}
        way = last.say(
            f"record.{'ratio' if last.level and last.level.unit == 'ratio' else 'amount'}_way", way=self.move
        )
        said = {"name": last.subject, "bare": last.name, "way": self.move, "went": way, "size": self.size}
        return last.say(f"record.{key}", **said, **ends)

    def path(self) -> str:
        """ "gross margin rose to 46.9% in FY25 from 38.2% in FY20"."""
        moved = printed(self.first) != printed(self.last) and min(value(self.first), value(self.last)) > 0
        return self.said("path" if moved else "ends")

    def step(self) -> str:
        """The same, shorter, for when the paragraph has already named the last year."""
        return self.said("step") if self.size else self.path()

    @property
    def span(self) -> str:
        """ "FY20-FY25"."""
        return self.last.say("record.span", then=self.first.when, year=self.first.when[:4], when=self.last.when)


def record(line: Line) -> Record | None:
    if not (now := line.level) or (line.metric == "liquid_assets" and not cash_is_whole(line)):
        return None
    years = [year for year in line.history(YEARS) if year.level and line.ledger.comparable(year.level, now)]
    if now.unit == "shares":  # a count on another scale is a slip in the filing, or a split that was not restated
        years = list(takewhile(lambda year: 0.2 * now.value < value(year) < 3 * now.value, reversed(years)))[::-1]
    return Record(years) if len(years) > 1 else None


def cash_is_whole(year: Line) -> bool:
    """With its investments missing for one year, a company would look poorer than it is."""
    held = year("short_term_investments")
    return bool(held.level or not (held.year_ago.level and value(held.year_ago)))


def usual_cash(year: Line) -> float:
    """Operating cash flow, unless one payment has made the year a poor guide to what can be repaid."""
    flow = record(year("operating_cash_flow"))
    return max(value(year("operating_cash_flow")), value(flow.typical) if flow else 0)


def stood(line: Line) -> str:
    """ "gross margin was 46.9% in FY25"."""
    return line.say("record.stood", name=line.subject, level=line.level, when=line.when) if line.level else ""


def claim(key: str, line: Line, materiality: float, proof: list[str], gist: str = "", **slots: object) -> Finding:
    """A finding about the years, for which the latest period's stated causes would be no explanation."""
    return finding(key, line, materiality, proof, gist, "", **slots).model_copy(update={"metric": "", "segment": ""})


def conversion(year: Line) -> Fact | None:
    """Operating cash flow over profit, both summed, since one year's swings with the dates of payments."""
    cash = record(year("operating_cash_flow"))
    if not cash or year.ledger.company.sector != "general":
        return None
    flows = {f"cash_{n}": fact for n, line in enumerate(cash.years, 1) if (fact := line.level)}
    profits = {f"profit_{n}": fact for n, line in enumerate(cash.years, 1) if (fact := line("net_income").level)}
    earned, came_in = (sum(fact.value for fact in facts.values()) for facts in (profits, flows))
    if len(profits) < len(flows) or earned <= abs(came_in) / 4:  # too little profit to measure cash against
        return None
    formula = f"({' + '.join(flows)}) / ({' + '.join(profits)})"
    return derive("record_conversion", year.period, "ratio", formula, flows | profits)


@calculation
def cumulative_conversion(study: Study) -> Iterator[Fact]:
    if not study.is_industry and (fact := conversion(last_year(study))):
        yield fact
