"""When two files give one figure, this picks, and keeps the disagreement.

The rule: the company's SEC filings come first. Among other files, one with publication dates comes before one without,
then the one that runs to the later period, then the fuller one, then by name. A lower file fills the gaps in a line
only if it agrees with the higher ones in the nearest period that they share: otherwise its definition or basis differs.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import median

from chatreport.ledger import Fact, Ledger
from chatreport.ledger.basis import differ
from chatreport.ledger.ledger import Key, key
from chatreport.sources.dossier import Disagreement
from chatreport.sources.notes import Note, note
from chatreport.sources.statements import Statement

SAME = 0.001
SAME_LINE = 0.02
OTHER_SCALE = 50


@dataclass
class Reconciled:
    facts: list[Fact] = field(default_factory=list)  # from the tables, to add to the filings'
    disagreements: list[Disagreement] = field(default_factory=list)


def reconcile(filed: Ledger, statements: Iterable[Statement]) -> Reconciled:
    held: dict[Key, Fact] = {}
    disagreements = []
    for statement in sorted((statement for statement in statements if statement.facts), key=_rank):
        lines = [
            [(held.get(key(fact)) or filed.get(fact.metric, fact.period, segment=fact.segment), fact) for fact in line]
            for line in _lines(statement)
        ]
        ratios = [abs(theirs.value / ours.value) for line in lines for ours, theirs in line if ours and ours.value]
        if ratios and not 1 / OTHER_SCALE < median(ratios) < OTHER_SCALE and median(ratios):
            continue  # the contracts report a mis-scaled file
        for pairs in lines:
            shared = [(ours, theirs) for ours, theirs in pairs if ours]
            disagreements += [Disagreement(a, b) for a, b in shared if differ(a.value, b.value, SAME)]
            held |= {key(fact): fact for ours, fact in pairs if not ours and _fits(fact, shared)}
    return Reconciled(list(held.values()), disagreements)


def _rank(statement: Statement) -> tuple[bool, int, int, str]:
    latest = max(fact.period.end for fact in statement.facts)
    return statement.undated, -latest.toordinal(), -len(statement.facts), statement.file


def _lines(statement: Statement) -> Iterable[list[Fact]]:
    lines: dict[tuple[str, str], list[Fact]] = {}
    for fact in sorted(statement.facts, key=lambda fact: fact.published):
        lines.setdefault((fact.metric, fact.segment), []).append(fact)
    return lines.values()


def _fits(fact: Fact, shared: list[tuple[Fact, Fact]]) -> bool:
    nearest = min(shared, key=lambda pair: abs(pair[1].period.end - fact.period.end), default=None)
    return nearest is None or not differ(nearest[0].value, nearest[1].value, SAME_LINE)


def summary(disagreements: list[Disagreement], ledger: Ledger) -> list[Note]:
    """One sentence, with the example that matters most."""
    if not disagreements:
        return []
    headline = ("revenue", "net_income", "eps_diluted")
    first = max(disagreements, key=lambda found: (found.used.metric in headline, found.used.period.end))
    return [note("disagreements", count=len(disagreements), example=first.sentence(ledger))]
