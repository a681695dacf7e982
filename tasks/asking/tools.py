"""The tool library. A tool's docstring is what the planner reads, and its parameters are what the operator fills in."""

import inspect
import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import Field

from chatreport.analysis.lines import Line
from chatreport.analysis.wording import Wording
from chatreport.ledger import Fact, Ledger, derive, rules
from chatreport.ledger.facts import Status, divides_by_positives
from chatreport.passages import Passage
from chatreport.runtime.model import at_most
from tasks import sourcing
from tasks.asking.messages import Item
from tasks.desk import Work

_PERIOD = r"latest|((Q[1-4]|H[12]|9M|TTM Q[1-4]) )?(19|20)[0-9]{2}"
_SPANS = {"": (4, 4), "H1": (2, 2), "H2": (4, 2), "9M": (3, 3)}  # the last quarter, and how many
_EXPECTED: tuple[Status, ...] = ("guidance", "consensus")
_MARKET = ("price", "high_52w", "low_52w", "market_cap", "pe_ttm", "pb")
When = Annotated[str, Field(json_schema_extra={"pattern": f"^({_PERIOD})$"})]
Words = Annotated[str, Field(json_schema_extra={"pattern": r'^[^"\\]{2,120}$'})]
Operation = Literal["sum", "average", "difference", "ratio", "change", "growth", "cagr"]


class Nothing(Exception):
    """The tool has no result. The message tells the agents why."""


@lru_cache(32)
def lines(ledger: Ledger) -> dict[str, tuple[str, str]]:
    """The lines on file, reported or derived, by their English names. Our own forecast and valuation are not."""
    say, latest = Wording("en"), ledger.latest()
    held = [(id, "") for period in (latest, *ledger.periods(4)[-1:]) for id in Line(ledger, say, period).known()]
    held += [(fact.metric, fact.segment) for fact in ledger.facts if fact.status in ("reported", *_EXPECTED)]
    held += [(id, "") for id in _MARKET if ledger.quote(id)]
    return {Line(ledger, say, latest, *line).name: line for line in dict.fromkeys(held)}


def _period(turn: Work, period: str) -> Line:
    at, period = turn.kit.at, re.sub(r"FY ?(?:20)?(\d\d)\b", r"20\1", period.strip())
    if not re.fullmatch(_PERIOD, period):
        raise Nothing("Write the period as latest, 2024, Q3 2024, H1 2024, 9M 2024 or TTM Q3 2024.")
    if period == "latest":
        return at
    span, year = period[:-4].strip(), int(period[-4:])
    return at.at(at.ledger.calendar.period(year, *_SPANS.get(span) or (int(span[-1]), 4 if "TTM" in span else 1)))


def _line(turn: Work, metric: str, period: str) -> Line:
    ledger = turn.kit.at.ledger
    names = {name: (each.id, "") for each in ledger.metrics.values() for name in (each.id, *each.en, *each.zh)}
    found = {name.casefold(): line for name, line in (names | lines(ledger)).items()}.get(metric.casefold())
    if found is None or found not in lines(ledger).values():
        raise Nothing("No such line is on file.")
    return _period(turn, period)(*found)


def _stated(line: Line) -> Item:
    name = line.say("ask.line", name=line.name, when=line.when)
    return Item(text=line.say.sentence(line.dated()), fact=line.level, name=name)


def _quoted(turn: Work, passage: Passage, words: str) -> Item:
    text = turn.kit.say("ask.quote", title=passage.title, words=re.sub('[“”"]', "'", " ".join(words.split())))
    return Item(text=text, passage=passage.id)


def facts(turn: Work, metric: str, period: When) -> list[Item]:
    """One figure for one period, with its change on a year earlier, and any guidance or consensus."""
    line, say = _line(turn, metric, period), turn.kit.say
    if line.ledger.metrics[line.metric].kind == "market":
        turn.kit.study  # noqa: B018 - refused without the grant for market data
        if period != "latest" or not (quote := line.ledger.quote(line.metric)):
            raise Nothing("Market figures are on file only as latest, if at all.")
        slots = {"name": line.name, "when": line.at(quote.period).when}
        return [Item(text=say.sentence(say("ask.market", level=quote, **slots)), fact=quote, name=line.name)]
    return ([_stated(line)] if line.level else []) + ([] if line.segment else _expected(line))


def _expected(line: Line) -> list[Item]:
    """The latest guidance, which may be a range, and the latest consensus."""
    found, say = [], line.say
    for status in _EXPECTED:
        said = line.ledger.expected(line.metric, line.period, status)
        latest = sorted((fact for fact in said if fact.published == said[-1].published), key=lambda fact: fact.value)
        ends = [("low", latest[0]), ("high", latest[-1])] if latest[1:] else [("one", fact) for fact in latest]
        for end, fact in ends:
            name = say(f"ask.expected_{end}", status=say(f"status.{status}"), name=line.name, when=line.when)
            found.append(Item(text=say.sentence(say("ask.was", name=name, value=fact)), fact=fact, name=name))
    return found


def history(turn: Work, metric: str, period: When) -> list[Item]:
    """One figure for eight years or quarters, ending with the period."""
    return [_stated(line) for line in _line(turn, metric, period).history(8) if line.level]


def segments(turn: Work, period: When) -> list[Item]:
    """The revenue of every product, segment and region in one period."""
    at = _period(turn, period)
    return [_stated(at("revenue", name)) for names in at.ledger.segments(at.period).values() for name in names]


def calculator(
    turn: Work, operation: Operation, items: Annotated[list[int], at_most(8)], *, held: list[Item]
) -> list[Item]:
    """Arithmetic on figures already found, given by their numbers."""
    numbers = list(dict.fromkeys(items))
    given = [(fact, held[n - 1].name) for n in numbers if 0 < n <= len(held) and (fact := held[n - 1].fact)]
    if len(given) < max(len(items), 2) or (len(given) > 2 and operation not in ("sum", "average")):
        raise Nothing("Give the numbers of two different figures; a sum or an average may have more.")
    if operation in ("change", "growth", "cagr"):
        given.sort(key=lambda each: each[0].period.end)
    figures, names, say = [fact for fact, _ in given], [name for _, name in given], turn.kit.say
    if len({fact.unit for fact in figures}) > 1:
        raise Nothing("These figures are in different units.")
    if not turn.kit.at.ledger.comparable(*figures):
        raise Nothing("A restatement lies between these figures.")
    if (fact := _calculate(operation, figures)) is None:
        raise Nothing("That has no meaning for these figures.")
    name = say(f"ask.{operation}", first=names[0], last=names[-1], all=say.list(names))
    return [Item(text=say.sentence(say("ask.is", name=name, value=fact)), fact=fact, name=name, inputs=numbers)]


def _calculate(operation: Operation, figures: list[Fact]) -> Fact | None:
    if operation in ("change", "growth", "average") and len({fact.period.quarters for fact in figures}) > 1:
        return None  # a quarter beside a year
    if operation == "cagr":
        return rules.cagr(*figures)
    inputs, unit = dict(zip("abcdefgh", figures, strict=False)), figures[0].unit
    total, gap = " + ".join(inputs), "points" if unit == "ratio" else unit
    formula, unit = {
        "sum": (total, unit),
        "average": (f"({total}) / {len(inputs)}", unit),
        "difference": ("a - b", gap),
        "change": ("b - a", gap),
        "ratio": ("a / b", "ratio"),
        "growth": ("b / a - 1", "ratio"),
    }[operation]
    if len(inputs) < len(figures) or not divides_by_positives(formula, inputs):
        return None
    fact = derive(figures[0].metric, figures[-1].period, unit, formula, inputs)
    if operation == "growth" and fact.value < -1:  # from a profit to a loss
        return None
    return replace(fact, unit="times") if operation == "ratio" and abs(fact.value) >= 3 else fact


def search(turn: Work, query: Words) -> list[Item]:
    """Passages from filings, calls, news and notes."""
    return [_quoted(turn, passage, passage.text) for passage in sourcing.search(turn, query, 3)]


def causes(turn: Work, metric: str, period: When) -> list[Item]:
    """The company's own words on why a figure moved in one period."""
    stated = dict.fromkeys(edge.evidence[0] for edge in sourcing.causes(turn, _line(turn, metric, period)))
    return [_quoted(turn, evidence.passage, evidence.sentence) for evidence in stated][:3]


def paths(turn: Work, event: Words) -> list[Item]:
    """Chains of causes behind an event, such as "gross margin fell", in any period."""
    company = turn.kit.at.ledger.company.id
    found = turn.kit.knows.paths(event, company, limit=3)
    turn.saw(*(path.label for path in found))
    # What was said of another company is not this one's fact.
    stated = [each for path in found for edge in path.edges for each in edge.evidence if each.company in (company, "")]
    return [_quoted(turn, evidence.passage, evidence.sentence) for evidence in dict.fromkeys(stated)][:5]


TOOLS: dict[str, Callable[..., list[Item]]] = {
    tool.__name__: tool for tool in (facts, history, segments, calculator, search, causes, paths)
}


def parameters(tool: str) -> dict[str, type]:
    found = list(inspect.signature(TOOLS[tool]).parameters.values())[1:]
    return {each.name: each.annotation for each in found if each.kind is not each.KEYWORD_ONLY}


def manual(tool: str) -> str:
    return f"{tool}({', '.join(parameters(tool))}): {TOOLS[tool].__doc__}"
