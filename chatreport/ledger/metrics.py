"""The one vocabulary of metrics, read from metrics.yaml. It serves readers, prose and the checker alike."""

from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Literal

import yaml

Lang = Literal["en", "zh"]
Sector = Literal["general", "bank", "insurer", "reit"]


@dataclass(frozen=True)
class Metric:
    id: str
    en: list[str]  # the first name is the one we print; the rest are what others write
    zh: list[str]
    # "own" is for a user's operating metric, whose facts carry the unit.
    unit: Literal["money", "per_share", "shares", "ratio", "times", "days", "own"] = "money"
    # flow: adds up over time. balance: at a period's close. rate: over a period but not additive. market: on a day.
    kind: Literal["flow", "balance", "rate", "market"] = "flow"
    # Tried in order when the metric is not reported. Besides metrics they may name opening_<balance>, the period's
    # `days`, and `per_year`, the number of such periods in a year.
    formulas: list[str] = field(default_factory=list)
    parts: list[str] = field(default_factory=list)  # a total of whichever of these lines the balance sheet has
    needs: str = ""  # the part without which there is no total
    sectors: list[Sector] = field(default_factory=list)  # where it is meaningful; empty for everywhere
    xbrl: list[str] = field(default_factory=list)  # us-gaap, ifrs-full and dei tags, in order of preference
    labels: list[str] = field(default_factory=list)  # what only tables call it, in order of preference
    cash_flow: bool = False  # a line of the cash flow statement
    cost: bool = False  # held as a positive amount, whichever sign a table gives it

    def name(self, lang: Lang = "en") -> str:
        return (self.en if lang == "en" else self.zh)[0]

    def applies_to(self, sector: Sector) -> bool:
        return not self.sectors or sector in self.sectors


@cache
def vocabulary() -> dict[str, Metric]:
    names = sorted(file.name for file in files(__package__).iterdir() if file.name.endswith(".yaml"))
    table = yaml.load("".join((files(__package__) / name).read_text("utf-8") for name in names), yaml.CSafeLoader)
    return {name: Metric(name, **row) for name, row in table.items()}
