"""A task card: a name, a description and a few worked examples, from which all the questions are made."""

import random
import re
from pathlib import Path
from typing import Any, Self

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from chatreport.errors import BadInput
from chatreport.ledger import Lang, Ledger, vocabulary

DEFAULT = Path(__file__).with_name("figures.yaml")
SLOT = re.compile(r"\{(\w*)\}")
SLOTS = ("company", "metric", "other_metric", "year", "earlier_year", "quarter")


class Example(BaseModel):
    """A question with slots, and the steps that answer it: {tool: its arguments}."""

    model_config = ConfigDict(extra="forbid")
    question: str
    steps: list[dict[str, dict[str, Any]]] = Field(min_length=1, max_length=8)

    @model_validator(mode="after")
    def _has_known_slots(self) -> Self:
        asked, used = set(SLOT.findall(self.question)), set(SLOT.findall(str(self.calls)))
        if strange := asked - set(SLOTS):
            raise ValueError(f"{{{min(strange)}}} is not one of the slots {', '.join(SLOTS)}")
        if hidden := used - asked - {""}:
            raise ValueError(f"the steps use {{{min(hidden)}}}, which the question does not give")
        return self

    @property
    def calls(self) -> list[tuple[str, dict[str, Any]]]:
        return [call for step in self.steps for call in step.items()]

    def filled(self, said: dict[str, str], meant: dict[str, str]) -> tuple[str, list[tuple[str, dict[str, Any]]]]:
        def fill(value: Any, slots: dict[str, str]) -> Any:
            return value if isinstance(value, list) else SLOT.sub(lambda slot: slots[slot[1]], str(value))

        calls = [(tool, {name: fill(value, meant) for name, value in given.items()}) for tool, given in self.calls]
        return fill(self.question, said), calls


class Card(BaseModel):
    model_config = ConfigDict(extra="forbid")
    name: str
    description: str
    lang: Lang = "en"
    metrics: list[str] = Field(["revenue", "operating_income", "net_income", "operating_cash_flow"], min_length=2)
    examples: list[Example] = Field(min_length=1)

    @classmethod
    def load(cls, file: Path | None = None) -> Self:
        file = file or DEFAULT
        try:
            card = cls.model_validate(yaml.safe_load(file.read_bytes()))
        except (OSError, yaml.YAMLError) as error:
            raise BadInput(f"{file}: cannot read the task card: {error}. Start from {DEFAULT}.") from None
        except ValidationError as error:
            faults = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
            raise BadInput(f"{file}: {faults}. Mend it after the pattern of {DEFAULT}.") from None
        if unknown := set(card.metrics) - set(vocabulary()):
            raise BadInput(f"{file}: metrics: {min(unknown)} is unknown. `chatreport facts --csv` prints their ids.")
        return card

    def draw(self, ledger: Ledger, dice: random.Random) -> tuple[dict[str, str], dict[str, str]]:
        """A value for each slot: as a person might say it, and as the tools take it."""
        last = ledger.calendar.fiscal(ledger.latest())[0]
        year, quarter = last - dice.randrange(4), dice.randint(1, 4)
        # Not the year before: a look-up states that growth too, and would be marked wrong for a right answer.
        years = {"year": year, "earlier_year": year - dice.randint(2, 3)}
        metrics = dict(
            zip(("metric", "other_metric"), map(vocabulary().__getitem__, dice.sample(self.metrics, 2)), strict=True)
        )
        meant = {"company": ledger.company.name, "quarter": f"Q{quarter} {year}"}
        meant |= {slot: str(each) for slot, each in years.items()} | {slot: m.name() for slot, m in metrics.items()}
        style = dice.choice(["{}", "{}", "fiscal {}", "FY{}"] if self.lang == "en" else ["{}年"])
        said = meant | {slot: style.format(each) for slot, each in years.items()}
        said |= {slot: dice.choice(m.en if self.lang == "en" else m.zh) for slot, m in metrics.items()}
        return said, meant
