"""What each file said, laid out for the `figures` and `files` suites."""

from datetime import timedelta
from statistics import median

import pandas as pd

from chatreport.ledger import Fact, Ledger
from chatreport.ledger.basis import differ
from chatreport.ledger.facts import EXPECTED
from chatreport.ledger.ledger import key
from chatreport.sources import Dossier
from chatreport.sources.notes import line_name, note
from data_contracts.sheet import Sheet, Suspect

CORE = ("revenue", "net_income", "eps_diluted", "eps_basic", "operating_cash_flow", "total_assets")
NEVER_NEGATIVE = (
    *("total_assets", "total_liabilities", "current_assets", "current_liabilities", "cash", "inventory"),
    *("shares_basic", "shares_diluted", "shares_outstanding", "capex", "cost_of_revenue"),
)
COMPARED = timedelta(days=380)  # the latest results are set against those of a year before


class Scope:
    """Tells the figures that the latest results rest on from the rest."""

    def __init__(self, dossier: Dossier) -> None:
        self.ledger = ledger = dossier.ledger
        self._filings = dossier.filings
        actual = [fact for fact in ledger.facts if fact.status not in EXPECTED]
        self._sources = {(key(fact), source.file) for fact in actual for source in fact.sources}
        self.latest = max(fact.period.end for fact in actual if ledger.metrics[fact.metric].kind != "market")

    def is_filed(self, *facts: Fact) -> bool:
        """From SEC filings, where a total that does not add up means a line we do not read, not a damaged file."""
        return all(source.file == self._filings for fact in facts for source in fact.sources)

    def uses(self, fact: Fact) -> bool:
        return fact.status not in EXPECTED and (key(fact), fact.sources[0].file) in self._sources

    def is_core(self, fact: Fact) -> bool:
        recent = self.latest - fact.period.end <= COMPARED
        return recent and fact.metric in CORE and not fact.segment and self.uses(fact)

    def suspect(self, about: Fact, facts: list[Fact], core: bool) -> Suspect:
        names = {"metric": line_name(about, self.ledger), "period": self.ledger.calendar.labels(about.period)}
        source = about.sources[0]
        used = tuple(leaf for fact in facts for leaf in fact.leaves if self.uses(leaf))
        what = note("flow" if about.period.start else "balance", **names)
        return Suspect(what, source.file, source.place, about.period.end, used, core)


def figures(dossier: Dossier, scope: Scope) -> Sheet:
    read = [(file, fact) for file, facts in dossier.statements.items() for fact in facts]
    read += [
        (fact.sources[0].file, fact)
        for fact in dossier.ledger.facts
        if fact.segment and fact.sources[0].file not in dossier.statements
    ]
    distinct = _without_repeats(read)
    signed = NEVER_NEGATIVE + (("revenue",) if dossier.ledger.company.sector == "general" else ())
    frame = pd.DataFrame(
        {
            "file": file,
            "metric": fact.metric,
            "period": f"{fact.period.start}/{fact.period.end}",
            "segment": fact.segment,
            "status": _status(fact),
            "value": fact.value if pd.notna(fact.value) else float("inf"),
            "unit": fact.unit,
            "never_negative": fact.value
            if fact.metric in signed and not fact.segment and fact.measure == "level"
            else float("nan"),
            "days_to_publish": _days_to_publish(fact),
        }
        for file, fact in distinct
    )

    def suspect(row: int, column: str) -> Suspect:
        fact = distinct[row][1]
        return scope.suspect(fact, [fact], scope.is_core(fact))

    return Sheet("figures", "figures", frame, suspect)


def _without_repeats(read: list[tuple[str, Fact]]) -> list[tuple[str, Fact]]:
    """A workbook's yearly and quarterly sheets share year ends, and work out minor ratios a little differently."""
    first: dict[object, Fact] = {}
    return [
        (file, fact)
        for file, fact in read
        if (seen := first.setdefault((file, key(fact), _status(fact)), fact)) is fact
        or differ(seen.value, fact.value, 0.001 if fact.metric in CORE else 0.05)
    ]


def _status(fact: Fact) -> str:
    """A later version of a figure is no duplicate, nor is another broker's forecast."""
    return f"{fact.status} {fact.measure} {fact.published} {fact.sources[0] if fact.status in EXPECTED else ''}"


def _days_to_publish(fact: Fact) -> float:
    return (
        (fact.published - fact.period.end).days if fact.period.start and fact.status not in EXPECTED else float("nan")
    )


def files(dossier: Dossier, scope: Scope) -> Sheet:
    actual = {file: [f for f in facts if f.status not in EXPECTED] for file, facts in dossier.statements.items()}
    tables = [(file, facts) for file, facts in actual.items() if facts and file != dossier.filings]
    rows = [_scale(facts, dossier.ledger, file in dossier.unit_stated) for file, facts in tables]

    def suspect(row: int, column: str) -> Suspect:
        file, facts = tables[row]
        if column == "largest_stated_amount":  # the user named the unit, so it stands
            return Suspect({"en": file, "zh": f"{file} "})
        money = [fact for fact in facts if fact.unit == dossier.ledger.company.currency]
        eps = [fact for fact in facts if fact.metric.startswith("eps")]
        example = max((eps if column == "largest_eps" else money) or facts, key=lambda fact: abs(fact.value))
        used = tuple(fact for fact in facts if scope.uses(fact))
        # Of two tables on different scales, nothing says that the one in use is the right one.
        rivals = filter(None, (dossier.ledger.get(fact.metric, fact.period) for fact in money if fact.metric in CORE))
        core = any(map(scope.is_core, facts)) or (column == "against_other_files" and not scope.is_filed(*rivals))
        return Suspect(note("the_file"), file, example.sources[0].place, None, used, core)

    return Sheet("files", "files", pd.DataFrame(rows, dtype=float), suspect)


def _scale(facts: list[Fact], ledger: Ledger, unit_stated: bool) -> dict[str, float | None]:
    money = [fact for fact in facts if fact.unit == ledger.company.currency and fact.value]
    headline = [fact for fact in money if fact.metric in CORE and not fact.segment]
    profit = {fact.period: fact.value for fact in headline if fact.metric == "net_income"}
    eps = [fact for fact in facts if fact.metric in ("eps_basic", "eps_diluted")]
    implied = [abs(profit[fact.period] / fact.value) for fact in eps if fact.value and fact.period in profit]
    held = ((fact, ledger.get(fact.metric, fact.period)) for fact in headline)
    ratios = [
        abs(fact.value / ours.value) for fact, ours in held if ours and ours.value and ours.sources != fact.sources
    ]
    return {
        "largest_eps": max((abs(fact.value) for fact in eps), default=None) if profit else None,
        "largest_amount": max(abs(fact.value) for fact in money) if headline and not unit_stated else None,
        "largest_stated_amount": max(abs(fact.value) for fact in money) if headline and unit_stated else None,
        "implied_shares": median(implied) if implied else None,
        "against_other_files": median(ratios) if ratios else None,
        "against_assets": _against_assets(money, ledger) if headline else None,
    }


def _against_assets(money: list[Fact], ledger: Ledger) -> float | None:
    last = max(money, key=lambda fact: (fact.period.end, abs(fact.value)))
    assets = ledger.get("total_assets", last.period)
    whole_statement = len({fact.metric for fact in money}) >= 4
    return abs(last.value) / assets.value if whole_statement and assets and assets.value > 0 else None
