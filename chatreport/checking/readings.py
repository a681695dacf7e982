"""What a figure or a cue word is taken to be about."""

from dataclasses import dataclass
from datetime import date
from typing import Literal

from chatreport.checking.tokens import Token
from chatreport.ledger import Ledger, Measure, Period

# level: the value itself. change: a difference. growth: a relative change. multiple: now over then.
Role = Literal["level", "change", "growth", "multiple"]


@dataclass(frozen=True)
class Binding:
    """A model's proposal of what a figure is. Code still does the comparing."""

    metric: str
    year: int
    quarter: int = 4  # the fiscal quarter in which the period ends
    quarters: int = 4  # its length
    measure: Measure = "level"
    segment: str = ""


@dataclass(frozen=True)
class Subject:
    ledger: Ledger
    metrics: tuple[str, ...] = ()  # all that the name can mean; none if we do not know the name
    segments: tuple[str, ...] = ("",)
    sign: int = 1  # -1 for a loss
    qualifier: str = ""  # words that make it something the ledger does not hold: "adjusted", "cloud"
    doubtful: bool = False  # it may be something else, so a mismatch alone does not make a figure wrong
    at: int = -1  # where it was named, which groups the figures of one statement
    in_part: bool = False  # it is named while a part of the company is under discussion
    name: str = ""  # as it was written, in lower case

    @property
    def unsure(self) -> bool:
        return self.doubtful or self.in_part

    @property
    def unit(self) -> str:
        return self.ledger.metrics[self.metrics[0]].unit if self.metrics else ""

    @property
    def quoted(self) -> bool:
        """It has one value at a time, as a price or a target has, and none for each period."""
        return bool(self.metrics) and self.ledger.metrics[self.metrics[0]].kind == "market"

    @property
    def known(self) -> bool:
        return bool(self.metrics) and not self.qualifier


@dataclass(frozen=True)
class Reading:
    token: Token
    subject: Subject
    periods: tuple[Period, ...]  # any of these will do; the first is the likeliest
    role: Role = "level"
    sign: int = 0  # as the words give it; 0 if either will do
    bases: tuple[Period, ...] = ()  # for the first period, what a change is measured from
    shifts: tuple[int, ...] = ()  # the same in quarters, where that serves every period
    share_of: str = ""  # the metric that it is a fraction of
    of_growth: bool = False  # the change is in a growth rate
    compound: bool = False  # it is a yearly rate over several years
    surprise: bool = False  # the change is from what was expected
    expected: str = ""  # guidance, consensus, estimate, or "forecast" for anyone's
    excuse: str = ""  # why a mismatch would not make it wrong
    home: Period | None = None  # the section's period, when it is taken to be for another that was named earlier
    instead: Ledger | None = None  # the text's own company, when it is taken to go on about a peer without naming it
    period_stated: bool = False
    basis_stated: bool = False
    day: date | None = None  # that its sentence names
    tabular: bool = False
    comparative: bool = False  # it is the figure that another is compared with
    move: Token | None = None  # the direction word that it took its sign from
    clause: tuple[Token, ...] = ()
    topic: frozenset[str] = frozenset()  # the words of its statement, for matching with a passage
    about: frozenset[str] = frozenset()  # and the words around those


@dataclass
class Context:
    """What a text is about until it says otherwise."""

    ledger: Ledger
    period: Period
    others: tuple[Period, ...] = ()  # periods that it may be about instead
    stated: bool = False
    subject: Subject | None = None
    part: str | None = None  # the segment under discussion; "" for one that the ledger does not know
    aside: bool = False  # the paragraph has turned to a subsidiary or a deal
    home: Period | None = None  # the section's period, which a long paragraph may drift back to unannounced
    age: int = 0  # sentences since a period was named
    ahead: Period | None = None  # the period that forecasts are being made for
    in_passing: bool = False  # the part came up in a short paragraph about the whole
    main: Ledger | None = None  # the company that the whole text is about
    scale: float = 1  # declared for amounts that have none
