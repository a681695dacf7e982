"""What the checker says about each checkable thing in a text."""

from dataclasses import dataclass
from typing import Literal

from chatreport.ledger import Fact
from chatreport.passages import Passage

Verdict = Literal["verified", "wrong", "unsupported"]
Kind = Literal["figure", "direction", "superlative", "expectation", "cause", "quotation", "citation", "rating"]


@dataclass(frozen=True)
class Claim:
    kind: Kind
    text: str
    line: int  # from 1
    start: int  # offsets into the checked text
    end: int
    verdict: Verdict
    reason: str = ""  # why it is not verified, in words that its writer can act on
    expected: str = ""  # the right value, when it is wrong
    fact: Fact | None = None
    passage: Passage | None = None

    @property
    def source(self) -> str:
        return self.fact.provenance if self.fact else self.passage.citation if self.passage else ""
