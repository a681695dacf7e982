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


@dataclass(frozen=True)
class Outcome:
    """A verdict that has yet to be given its place in the text."""

    verdict: Verdict
    reason: str = ""
    fact: Fact | None = None
    expected: str = ""  # when it is not simply the fact's value
    hedged: bool = False  # it disagrees with the fact, but might be about something else
    telling: bool = False  # it is a true number with the wrong label, which chance would not give
