"""A fact is a number that knows what it is and where it came from."""

import ast
import operator
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from typing import Literal

from chatreport.ledger.periods import Period

Status = Literal["reported", "derived", "guidance", "consensus", "estimate"]
# Growth is relative. Change is a difference, in points for a ratio. Share is of the company total for a segment,
# and of revenue for any other line.
Measure = Literal["level", "growth_yoy", "growth_qoq", "change_yoy", "change_qoq", "share"]
EXPECTED: tuple[Status, ...] = ("guidance", "consensus", "estimate")
MOST_CITED = 8


@dataclass(frozen=True, slots=True)
class Source:
    file: str  # relative to DATA
    place: str  # a tag, a cell or a row
    title: str  # as a reader would cite it: "10-Q filed 2026-01-30"
    url: str = ""

    def __str__(self) -> str:
        return f"{self.title} ({', '.join(filter(None, (self.file, self.place)))})"


@dataclass(frozen=True, slots=True)
class Fact:
    """Money is in whole currency units and ratios are fractions.

    `unit` is a currency ("USD"), a currency per share ("USD/share"), "shares", "ratio", "points" (a difference of
    ratios, also a fraction), "times", "days", or the unit of a user's own metric.
    """

    company: str
    metric: str
    period: Period
    value: float
    unit: str
    published: date
    source: Source | None = None  # None when derived: the inputs have the sources
    status: Status = "reported"
    measure: Measure = "level"
    segment: str = ""
    axis: str = ""  # how the segment divides the company: "product", "segment" or "region"
    formula: str = ""  # arithmetic over the names in `inputs`
    inputs: dict[str, "Fact"] = field(default_factory=dict, hash=False, repr=False)
    confirmed: date | None = None  # the last filing that repeated the value, if a later one did
    note: str = ""  # what a reader must be told beside the value: "annualised", "tiny base"

    @property
    def leaves(self) -> list["Fact"]:
        """The reported facts that the value rests on. Each is visited once: a target price has billions of paths."""
        found, seen, waiting = [], set(), [self]
        while waiting:
            if id(fact := waiting.pop()) not in seen:
                seen.add(id(fact))
                if fact.inputs and not fact.source:
                    waiting += reversed(fact.inputs.values())
                else:
                    found.append(fact)
        return found

    @property
    def sources(self) -> list[Source]:
        """Every reported source that the value rests on."""
        return list(dict.fromkeys(leaf.source for leaf in self.leaves if leaf.source))

    @property
    def provenance(self) -> str:
        sources = self.sources
        cited = "; ".join(map(str, sources[:MOST_CITED]))
        cited += f"; and {len(sources) - MOST_CITED} more" if len(sources) > MOST_CITED else ""
        return f"{self.formula}, from {cited}" if self.formula else cited


_OPERATORS: dict[type, Callable[[float, float], float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: operator.pow,
}


@cache
def parse(formula: str) -> ast.expr:
    return ast.parse(formula, mode="eval").body


@cache
def names(formula: str) -> tuple[str, ...]:
    """The formula's variables, from left to right."""
    found = sorted((node.col_offset, node.id) for node in ast.walk(parse(formula)) if isinstance(node, ast.Name))
    return tuple(dict.fromkeys(name for _, name in found))


def _evaluate(node: ast.expr, inputs: dict[str, Fact]) -> float:
    match node:
        case ast.Name(name):
            return inputs[name].value
        case ast.Constant(int() | float() as number):
            return number
        case ast.BinOp(left, op, right):
            return _OPERATORS[type(op)](_evaluate(left, inputs), _evaluate(right, inputs))
    raise ValueError(f"not arithmetic: {ast.unparse(node)}")


def divides_by_positives(formula: str, inputs: dict[str, Fact]) -> bool:
    """A ratio on a zero or negative base means nothing."""
    divisions = (node for node in ast.walk(parse(formula)) if isinstance(node, ast.BinOp) and type(node.op) is ast.Div)
    return all(_evaluate(node.right, inputs) > 0 for node in reversed(list(divisions)))


def derive(
    metric: str,
    period: Period,
    unit: str,
    formula: str,
    inputs: dict[str, Fact],
    measure: Measure = "level",
    note: str = "",
) -> Fact:
    """The only way to calculate a fact, so that its value and the formula shown for it cannot differ."""
    first = next(iter(inputs.values()))
    return Fact(
        company=first.company,
        metric=metric,
        period=period,
        value=_evaluate(parse(formula), inputs),
        unit=unit,
        published=max(fact.published for fact in inputs.values()),
        status="derived",
        measure=measure,
        segment=first.segment,
        axis=first.axis,
        formula=formula,
        inputs=inputs,
        note=note,
    )
