"""Builds the whole model, part by part. A part that the data cannot carry is refused, with the reason."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from typing import TYPE_CHECKING

from chatreport.ledger import Fact, Lang, vocabulary
from chatreport.modelling import ranges, valuation
from chatreport.modelling.assumptions import Assumer, Assumption
from chatreport.modelling.book import Book
from chatreport.modelling.changes import NO_CHANGES, Changes, Rating
from chatreport.modelling.income import plan_income
from chatreport.modelling.record import Record
from chatreport.modelling.stance import KEPT, Estimate, Stance
from chatreport.modelling.statements import plan_statements
from chatreport.modelling.words import Refused, Words, words

if TYPE_CHECKING:
    from chatreport.sources import Dossier

BUY, SELL = 0.15, -0.10  # upside at or beyond which each is given
STALE_PRICE = timedelta(days=30)
STALE_RESULTS = timedelta(days=490)  # a year's results stand until the next are due, sixteen months on
RESULTS_DUE = timedelta(days=120)
CREDIBLE = 0.5, 1.6  # value over price; past these the market is pricing something that the record does not hold


def rate(upside: float) -> Rating:
    """On the upside as it is printed."""
    return "buy" if round(upside, 3) >= BUY else "sell" if round(upside, 3) <= SELL else "hold"


@dataclass
class Model:
    book: Book
    years: list[int] = field(default_factory=list)  # forecast; none if the forecast was refused
    assumptions: list[Assumption] = field(default_factory=list)
    refusals: list[Words] = field(default_factory=list)
    notices: list[Words] = field(default_factory=list)
    cases: dict[str, Book] = field(default_factory=dict)  # bull and bear
    grid: ranges.Grid | None = None
    changes: Changes = NO_CHANGES

    def get(self, line: str, year: int | None = None) -> Fact | None:
        return self.book.get(line, year)

    @property
    def target(self) -> Fact | None:
        return self.get("target_price")

    @property
    def has_fresh_price(self) -> bool:
        price = self.book.ledger.quote("price")
        return bool(price and self.book.day - price.period.end <= STALE_PRICE)

    def why_no_target(self, lang: Lang) -> str:
        """The last refusal stopped it. Each reads "What is refused: why. How to mend it.", and this is the why."""
        return re.split(r": |：|(?<=\.) |(?<=。)", self.refusals[-1][lang])[1]

    @property
    def result(self) -> str:
        """The line that scenarios and sensitivities are measured in."""
        return "target_price" if self.target else "fair_value"

    @property
    def rating(self) -> Rating | None:
        return rate(upside.value) if (upside := self.get("upside")) else None

    @property
    def approved_by(self) -> str:
        stands = self.rating and self.changes.approved_rating in (None, self.rating)
        return self.changes.approved_by.strip() if stands else ""

    @property
    def facts(self) -> list[Fact]:
        """The estimates that prose may cite: the base case's, of metrics with a name."""
        cells = dict.fromkeys([*self.book.given, *self.book.formulas])
        named = (cell for cell in cells if cell[1] in (None, *self.years) and self.book.parts(cell[0])[1] == "level")
        found = (self.get(*cell) for cell in named)
        return [fact for fact in found if fact and fact.status == "estimate" and fact.metric in vocabulary()]

    def stance(self) -> Stance:
        found = ((year, self.get(metric, year)) for metric in KEPT for year in self.years)
        return Stance(
            day=self.book.day,
            rating=self.rating,
            target=self.target.value if self.target else None,
            currency=self.book.ledger.company.currency,
            estimates=[Estimate(metric=f.metric, year=year, value=f.value, unit=f.unit) for year, f in found if f],
        )


def history(dossier: "Dossier") -> Model:
    """The record alone, with no forecast."""
    ledger = dossier.ledger
    full = ledger.periods(4)
    base = ledger.calendar.fiscal(full[-1])[0] if full else dossier.as_of.year - 1
    return Model(Book(ledger, dossier.as_of, base))


def build(dossier: "Dossier", changes: Changes = NO_CHANGES) -> Model:
    """Nothing here depends on peers, so that every type of note prints one target."""
    model = history(dossier)
    model.changes, book, record = changes, model.book, Record(model.book)
    assume = Assumer(book, changes, dossier.lang)
    attempt = partial(_attempt, model, assume)
    if not attempt(lambda: _forecast(book, record, assume)):
        return model
    model.years = list(book.years)
    whole = attempt(lambda: plan_statements(book, record, assume))
    valuation.plan_multiples(book)
    if valued := attempt(lambda: valuation.plan_valuation(dossier, book, record, assume)):
        attempt(lambda: _target(model))
        _ranges(model, record, assume)
    assume.close(() if whole and valued else valuation.ASSUMPTIONS)
    model.assumptions, model.notices = list(assume.made.values()), assume.notices
    if model.rating and changes.approved_by.strip() and not model.approved_by:
        model.notices.append(words("notice.lapsed", who=changes.approved_by))
    return model


def _attempt(model: Model, assume: Assumer, plan: Callable[[], None]) -> bool:
    """A part that is refused leaves nothing of itself behind."""
    restore, made, notices = model.book.checkpoint(), dict(assume.made), list(assume.notices)
    try:
        plan()
    except Refused as refused:
        restore()
        assume.made, assume.notices = made, notices
        model.refusals.append(refused.why)
        return False
    return True


def _forecast(book: Book, record: Record, assume: Assumer) -> None:
    if not book.has("revenue", "net_income") or book["revenue", book.base].value <= 0:
        raise Refused("no_year")
    first = book.period(book.years[0])
    if record.latest.end >= first.end:
        raise Refused("no_year")
    if book.day - record.latest.end > STALE_RESULTS:
        raise Refused("old_results", end=record.latest.end, day=record.latest.end + RESULTS_DUE)
    if book.day - first.end > RESULTS_DUE:
        assume.notices.append(words("notice.year_over", year=record.label(first)))
    assume.left = record.left
    plan_income(book, record, assume)
    done = record.value("revenue", record.to_date)
    if done and record.to_date and book["revenue", book.years[0]].value <= done:
        raise assume.impossible(record.label(record.to_date)["en"])
    _remainder(book, record)


def _remainder(book: Book, record: Record) -> None:
    """What the year's forecast asks of the quarters that are still to come."""
    so_far = book.reported("revenue_growth", record.to_date) if record.to_date else None
    if so_far and book.ledger.comparable(so_far, last := book["revenue", book.base]):
        inputs = {"year": book["revenue", book.years[0]], "last_year": last} | so_far.inputs
        if last.value > inputs["base"].value:
            formula = "(year - now) / (last_year - base) - 1"
            book.given["remaining_growth", None] = book.derived("remaining_growth", None, formula, inputs)


def _target(model: Model) -> None:
    book, price = model.book, model.book["price"]
    if not model.has_fresh_price:
        raise Refused("stale_price", day=price.period.end)
    ratio = book["fair_value"].value / price.value
    if not model.changes.analyst and not CREDIBLE[0] <= ratio <= CREDIBLE[1]:
        raise Refused("far_below" if ratio < 1 else "far_above")
    valuation.plan_target(book)


def _ranges(model: Model, record: Record, assume: Assumer) -> None:
    book = model.book
    model.grid = ranges.sensitivity(book, model.result)
    model.cases = ranges.scenarios(book, record, assume)
    for case, variant in model.cases.items():
        if (value := variant.get(model.result)) and value.value > 0:
            book.given[f"{case}_value", None] = book.derived(f"{case}_value", None, "value", {"value": value})
    ranges.plan_implied(book, assume)
