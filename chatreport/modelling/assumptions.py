"""An assumption: our default, its reason and its history, and what the chief or the analyst made of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from chatreport.errors import BadInput
from chatreport.ledger import Fact, Lang, Source
from chatreport.modelling.book import Book
from chatreport.modelling.changes import Change, Changes
from chatreport.modelling.words import LANGS, Words, words, written

Whose = Literal["default", "chief", "analyst"]
LONGEST_REASON = 240  # characters
# The chief's reason is printed as it stands, so it may hold no figure but a year or a quarter.
PERIOD = re.compile(r"FY ?\d{2,4}|(?<!\d)20\d\d(?!\d)|[QH][1-4]")
# Past these a value is a slip, such as 12 for 12%, and not a view.
LIMITS = {
    "_growth": (-0.95, 3), "_margin": (-10, 1), "tax_rate": (-1, 0.95), "_weight": (0, 0.95), "beta": (0.1, 5),
    "_rate": (-0.02, 0.5), "_premium": (-0.1, 0.3), "wacc": (0.01, 0.5), "cost_of_equity": (0.01, 0.5),
    "cost_of_debt": (0, 0.5), "return_on_new_capital": (0.01, 2), "_step": (0, 0.3), "_change": (-0.5, 1),
    "credit_cost": (-0.1, 0.2), "borrowing": (-1e15, 1e15), "_dividends": (0, 1e15), "": (-5, 5),
}  # fmt: skip


@dataclass(frozen=True)
class Assumption:
    id: str
    name: Words
    values: dict[int | None, Fact]  # by fiscal year, or under None if it has one value
    history: dict[int, Fact]
    reason: Words
    bounds: dict[int | None, tuple[float, float]]  # within which the chief may move it
    whose: Whose = "default"

    def describe(self, lang: Lang = "en") -> str:
        """A line for the chief, with values as it must give them."""
        past = ", ".join(f"{year}: {fact.value:.3g}" for year, fact in list(self.history.items())[-3:])
        ours = ", ".join(
            f"{year or 'all'}: {fact.value:.4g} ({self.bounds[year][0]:.4g} to {self.bounds[year][1]:.4g})"
            for year, fact in self.values.items()
        )
        return f"{self.id} ({self.name[lang]}). Past {past or 'n/a'}. Ours {ours}. {self.reason[lang]}"


@dataclass
class Assumer:
    """Enters assumptions in a book, after the changes that apply to them."""

    book: Book
    changes: Changes
    lang: Lang
    left: float = 1  # the part of the first forecast year that is not yet reported
    made: dict[str, Assumption] = field(default_factory=dict)
    default: dict[str, float] = field(default_factory=dict)  # before any change, for the defaults that build on it
    notices: list[Words] = field(default_factory=list)

    def __call__(self, id: str, default: float | Sequence[float], reason: Words, reach: float = 0) -> None:
        """`default` is one value, or one for each forecast year. The chief may move it by `reach` either way."""
        book, values, bounds = self.book, {}, {}
        defaults = dict(zip(book.years, default, strict=True)) if isinstance(default, Sequence) else {None: default}
        said: dict[tuple[str, Whose], tuple[Words, list[int | None]]] = {}
        for year, value in defaults.items():
            value, room = round(value, 4), reach * (self.left if year == book.years[0] else 1)
            self.default[id] = value
            bounds[year] = round(value - room, 4), round(value + room, 4)
            value, whose, why = self._changed(id, year, bounds[year]) or (value, "default", reason)
            file = self.changes.file if whose == "analyst" else ""
            source = Source(file, why[self.lang], words(f"whose.{whose}")[self.lang])
            values[year] = book.given[id, year] = book.leaf(id, year, value, source)
            said.setdefault((why["en"], whose), (why, []))[1].append(year)
        history = {year: fact for year in book.past if (fact := book.get(id, year))}
        whose = next(each for each in ("analyst", "chief", "default") if each in {by for _, by in said})
        self.made[id] = Assumption(id, book.name(id), values, history, _joined(said), bounds, whose)

    def by_analyst(self, id: str) -> bool:
        return any(change.assumption == id for change in self.changes.analyst)

    def _changed(self, id: str, year: int | None, bounds: tuple[float, float]) -> tuple[float, Whose, Words] | None:
        def last(changes: list[Change]) -> Change | None:
            return next(
                (c for c in changes[::-1] if c.assumption == id and (c.year == year or None in (c.year, year))), None
            )

        if change := last(self.changes.analyst):
            low, high = next(limits for suffix, limits in LIMITS.items() if id.endswith(suffix))
            if not low <= change.value <= high:
                raise self._bad(change, f'{change.value:g} is outside {low:g} to {high:g}. Write 12% as 0.12 or "12%".')
            return change.value, "analyst", _reason(change, "analyst")
        if (change := last([each for each in self.changes.chief if _is_argued(each)])) is None:
            return None
        value = min(max(change.value, bounds[0]), bounds[1])
        if value != change.value:
            asked, kept = (written(each, self.book.unit(id)) for each in (change.value, value))
            self.notices.append(words("notice.clamped", name=self.book.name(id), asked=asked, kept=kept))
        return (value, "chief", _reason(change, "chief")) if bounds[0] < bounds[1] else None

    def close(self, unused: Sequence[str]) -> None:
        """Accounts for the changes that nothing took. `unused` are assumptions that a refusal may have left out."""
        for change in self.changes.analyst:
            if change.assumption not in (*self.made, *unused):
                raise self._bad(change, f"there is no such assumption. Use one of: {', '.join(self.made)}.")
            if change.year and change.year > self.book.years[-1]:
                raise self._bad(change, f"the forecast covers {self.book.years[0]} to {self.book.years[-1]}.")
            if change.year and change.year <= self.book.base:
                self.notices.append(words("notice.reported", id=change.assumption, year=change.year))
        fit = (
            c.assumption in self.made and c.year in (None, *self.book.years) and _is_argued(c)
            for c in self.changes.chief
        )
        if count := sum(not each for each in fit):
            self.notices.append(words("notice.declined", count=count))

    def impossible(self, reported: str) -> BadInput:
        what = f"the growth given for {self.book.years[0]} puts the year's revenue below what {reported} has reported"
        return BadInput(f"{self.changes.file or 'Assumptions'}: {what}. Raise it.")

    def _bad(self, change: Change, what: str) -> BadInput:
        return BadInput(f"{self.changes.file or 'Assumptions'}, [{change.assumption}] {change.year or 'value'}: {what}")


def _is_argued(change: Change) -> bool:
    return bool(change.reason.strip()) and not re.search(r"\d", PERIOD.sub("", change.reason))


def _reason(change: Change, whose: Whose) -> Words:
    reason = " ".join(change.reason.split())[:LONGEST_REASON]
    return words(f"reason.{whose}", reason=reason) if reason else words("reason.unstated")


def _joined(said: dict[tuple[str, Whose], tuple[Words, list[int | None]]]) -> Words:
    """One reason, or each after its years."""
    reasons = [
        words("reason.in", years="/".join(map(str, years)), reason=why) if len(said) > 1 else why
        for why, years in said.values()
    ]
    return {lang: " ".join(reason[lang] for reason in reasons) for lang in LANGS}
