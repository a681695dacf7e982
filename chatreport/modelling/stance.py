"""What a note said, kept so that the next can show old against new."""

from collections.abc import Sequence
from datetime import date
from typing import Literal

from pydantic import BaseModel

from chatreport.ledger import Fact, Lang, Ledger, Period, Source
from chatreport.ledger.splits import Split, rebased, since
from chatreport.modelling.changes import Rating
from chatreport.modelling.words import words

KEPT = ("revenue", "gross_margin", "operating_income", "net_income", "eps_diluted")


class Estimate(BaseModel):
    metric: str
    year: int  # fiscal
    value: float
    unit: str


class Stance(BaseModel):
    format: Literal[1] = 1
    day: date
    rating: Rating | None = None
    target: float | None = None
    currency: str
    estimates: list[Estimate] = []

    def facts(self, ledger: Ledger, splits: Sequence[Split], lang: Lang) -> list[Fact]:
        """Its estimates and its target, on today's share basis."""
        source = Source("", str(self.day), words("whose.earlier")[lang])
        said = [(each.metric, ledger.calendar.period(each.year), each.value, each.unit) for each in self.estimates]
        if self.target:
            said.append(("prior_target_price", Period(None, self.day), self.target, f"{self.currency}/share"))
        facts = (Fact(ledger.company.id, *each, self.day, source, "estimate") for each in said)
        same_money = self.currency == ledger.company.currency
        return [rebased(fact, since(self.day, splits)) for fact in facts if same_money]
