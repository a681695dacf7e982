"""How far the value can move: a grid of two inputs, bull and bear cases, and what today's price implies."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from chatreport.ledger import Fact, Source
from chatreport.ledger.facts import divides_by_positives, names
from chatreport.modelling.assumptions import Assumer
from chatreport.modelling.book import Book, Cell
from chatreport.modelling.record import Record
from chatreport.modelling.words import words

MARGINS = {"gross_margin": 1, "operating_margin": 1, "pretax_margin": 1, "cost_income_ratio": -1}  # and which way is up
STAGES = (
    "target_price", "fair_value", "target_pb", "equity_value", "enterprise_value", "horizon_value", "terminal_value",
    "minority_value",
)  # fmt: skip
NAME = re.compile(r"[a-z]\w*")
STEPS = (-2, -1, 0, 1, 2)


@dataclass(frozen=True)
class Grid:
    """The target, or without one the value per share, by two inputs. Each cell is the whole valuation done again."""

    down: list[Fact]
    across: list[Fact]
    cells: list[list[Fact | None]]


def _moved(book: Book, line: str, by: float) -> Fact:
    return book.derived(line, None, f"base {'+-'[by < 0]} {abs(by):g}", {"base": book[line]}) if by else book[line]


def sensitivity(book: Book, result: str) -> Grid:
    down, across = ("wacc", "terminal_growth") if book.get("wacc") else ("cost_of_equity", "sustainable_roe")
    rows = [_moved(book, down, 0.005 * step) for step in STEPS]
    columns = [_moved(book, across, (0.005 if down == "wacc" else 0.01) * step) for step in STEPS]
    formula = _spelt_out(book, result)

    def cell(row: Fact, column: Fact) -> Fact | None:
        inputs = {name: book[name] for name in names(formula)} | {down: row, across: column}
        fact = book.derived(result, None, formula, inputs) if divides_by_positives(formula, inputs) else None
        return fact if fact and fact.value > 0 else None

    return Grid(rows, columns, [[cell(row, column) for column in columns] for row in rows])


def _spelt_out(book: Book, name: str) -> str:
    """The valuation's own formulas, set one inside another."""
    line, _, year = name.rpartition("_")
    if line == "present_value":
        return NAME.sub(lambda part: part[0] + f"_{year}" * (part[0] != "wacc"), book.formulas[line, int(year)])
    if name not in STAGES:
        return name
    return f"({NAME.sub(lambda part: _spelt_out(book, part[0]), book.formulas[name, None])})"


def _drivers(book: Book) -> list[str]:
    """The growth assumptions that make revenue."""
    lines = ("revenue", "net_interest_income", "noninterest_income", *book.segments)
    return [f"{line}_growth" for line in lines if (f"{line}_growth", book.years[0]) in book.given]


def _shifted(book: Book, line: str, step: Fact, sign: int, left: float) -> dict[Cell, Fact]:
    """The first year moves only by the part of it that is still to come."""
    return {
        (line, year): book.derived(
            line, year, f"base {'+-'[sign < 0]} step{part}", {"base": book[line, year], "step": step}
        )
        for year in book.years
        for part in [f" * {left:.2f}" if year == book.years[0] and left < 1 else ""]
    }


def scenarios(book: Book, record: Record, assume: Assumer) -> dict[str, Book]:
    margin = next(line for line in MARGINS if (line, book.years[0]) in book.given)
    size = abs(record.trailing("operating_margin") or record.trailing("pretax_margin") or 0.1)
    assume("growth_step", record.spread("revenue_growth", 0.03, 0.1) / 2, words("reason.growth_step"), 0.01)
    swing = "operating_margin" if margin == "gross_margin" else margin
    assume("margin_step", record.spread(swing, 0.05 * size, 0.15 * size), words("reason.margin_step"), 0.005)
    cases = {}
    for case, sign in (("bull", 1), ("bear", -1)):
        given = _shifted(book, margin, book["margin_step"], sign * MARGINS[margin], record.left)
        for line in _drivers(book):
            given |= _shifted(book, line, book["growth_step"], sign, record.left)
        cases[case] = book.variant(given)
    return cases


def plan_implied(book: Book, assume: Assumer) -> None:
    """The ROE, or the growth and the return, at which the value would equal the price."""
    if not book.get("wacc"):
        book.once(implied_roe="terminal_growth + price / valued_book * (cost_of_equity - terminal_growth)")
        return
    source = Source("", words("reason.solved")[assume.lang], words("whose.solved")[assume.lang])

    def growing(extra: float) -> Book:
        lines = [*((line, year) for line in _drivers(book) for year in book.years[1:]), ("tenth_year_growth", None)]
        return book.variant({cell: book.leaf(*cell, book[cell].value + extra, source) for cell in lines})

    def discounted(rate: float) -> Book:
        return book.variant({("wacc", None): book.leaf("wacc", None, rate, source)})

    if solved := _solve(growing, -0.2, 0.4):
        book.given["implied_growth", None] = book.leaf("implied_growth", None, solved["assumed_growth"].value, source)
    if solved := _solve(discounted, 0.4, book["terminal_growth"].value + 0.002):
        book.given["implied_return", None] = book.leaf("implied_return", None, solved["wacc"].value, source)


def _solve(case: Callable[[float], Book], low: float, high: float) -> Book | None:
    """Bisects between an input that gives a value under the price and one that gives a value over it."""

    def is_over(trial: float) -> bool:
        book = case(trial)
        return bool((value := book.get("fair_value")) and value.value > book["price"].value)

    if is_over(low) or not is_over(high):
        return None
    while abs(high - low) > 2e-5:
        middle = (low + high) / 2
        low, high = (low, middle) if is_over(middle) else (middle, high)
    return case((low + high) / 2)
