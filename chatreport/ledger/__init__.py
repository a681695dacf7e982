"""One ledger of facts, which feeds prose, tables, charts and the checker alike."""

from chatreport.ledger.facts import Fact, Measure, Source, Status, derive
from chatreport.ledger.ledger import Company, Ledger
from chatreport.ledger.metrics import Lang, Metric, vocabulary
from chatreport.ledger.periods import Calendar, Period

__all__ = [
    "Calendar", "Company", "Fact", "Lang", "Ledger", "Measure", "Metric", "Period", "Source", "Status", "derive",
    "vocabulary",
]  # fmt: skip
