"""The members side by side, each on the twelve months that stand for the group's."""

from collections.abc import Iterable
from dataclasses import dataclass

from chatreport.analysis.lines import Line
from chatreport.analysis.sector.sample import sample
from chatreport.analysis.study import Study
from chatreport.ledger import Fact, Ledger, derive

GROWTH = {"growth": "revenue", "profit_growth": "net_income"}
APART, LEAP = 0.02, 0.5  # between two rates of growth that tell different stories, and that trade seldom explains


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
        if metric == "revenue_change":
            return self.year.change
        if metric in GROWTH:
            return self.year(GROWTH[metric]).growth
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


def mover(study: Study) -> Member | None:
    """The member that makes most of the change in the year's revenue, if the others look different without it."""
    rest, whole = study.at.ledger.quote("rest_growth"), study.at.trailing.growth
    moves = [(member, abs(fact.value)) for member, fact in ranked(members(study), "revenue_change") if member.summed]
    if not (rest and whole and moves) or abs(rest.value - whole.value) < APART:
        return None
    member, size = max(moves, key=lambda move: move[1])
    return member if 2 * size > sum(size for _, size in moves) else None


def leaper(study: Study) -> Member | None:
    """A mover so far ahead of the rest that a takeover is the likelier reason. Statements do not say."""
    who, rest = mover(study), study.at.ledger.quote("rest_growth")
    return who if who and rest and (own := who.figure("growth")) and own.value - rest.value > LEAP else None


def multiple_of(study: Study) -> str:
    """Banks, and a group without a profit, are valued on their books."""
    ledger = study.dossier.ledger
    on_books = ledger.company.sector in ("bank", "insurer") or (ledger.quote("pb") and not ledger.quote("pe_ttm"))
    return "pb" if on_books else "pe_ttm"
