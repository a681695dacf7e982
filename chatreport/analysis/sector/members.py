"""The members side by side, each on the twelve months that stand for the group's."""

from collections.abc import Iterable
from dataclasses import dataclass

from chatreport.analysis.lines import Line
from chatreport.analysis.sector.sample import sample
from chatreport.analysis.study import Study
from chatreport.ledger import Fact, Ledger, derive


@dataclass(frozen=True)
class Member:
    ledger: Ledger
    year: Line | None  # None when its results are too old to set beside the others'
    summed: bool

    @property
    def name(self) -> str:
        return self.ledger.company.name

    def figure(self, metric: str) -> Fact | None:
        """A market figure, a line's level, or one of the moves that members are compared on."""
        if metric == "share_gain":
            now, before = self.figure("group_share"), self.figure("group_share_before")
            if not (now and before):
                return None
            return derive(now.metric, now.period, "points", "now - base", {"now": now, "base": before}, "change_yoy")
        if metric in self.ledger.metrics and self.ledger.metrics[metric].kind == "market":
            return self.ledger.quote(metric)
        if self.year is None:
            return None
        if metric in ("growth", "profit_growth"):
            return self.year("revenue" if metric == "growth" else "net_income").growth
        return self.year("net_margin").change if metric == "margin_change" else self.year(metric).level


def members(study: Study) -> list[Member]:
    """Those in the totals first, by revenue."""
    chosen, found = sample(study.peers), []
    for ledger in (peer.ledger for peer in study.peers):
        year = chosen.year_of(ledger) if ledger.has_results else None
        line = Line(ledger, study.say, year) if year else None
        found.append(Member(ledger, line, ledger.company.id in chosen.periods))
    return sorted(
        found, key=lambda m: (not m.summed, -sales.value if m.summed and (sales := m.figure("revenue")) else 0)
    )


def ranked(group: Iterable[Member], metric: str) -> list[tuple[Member, Fact]]:
    """Those that have the figure, highest first."""
    return sorted(((m, fact) for m in group if (fact := m.figure(metric))), key=lambda pair: -pair[1].value)


def multiple_of(study: Study) -> str:
    """Banks, and a group without a profit, are valued on their books."""
    ledger = study.dossier.ledger
    on_books = ledger.company.sector in ("bank", "insurer") or (ledger.quote("pb") and not ledger.quote("pe_ttm"))
    return "pb" if on_books else "pe_ttm"
