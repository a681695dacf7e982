"""model.xlsx. Every calculated cell is its fact's own formula, with each name replaced by that input's cell."""

import io
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from chatreport.ledger import Fact, Lang
from chatreport.ledger.notation import table_unit
from chatreport.modelling import layout
from chatreport.modelling.book import Book
from chatreport.modelling.model import BUY, SELL, Model
from chatreport.modelling.valuation import horizon
from chatreport.modelling.words import words

NAME = re.compile(r"(?<![\w.])[^\W\d]\w*")
FORMATS = {"ratio": "0.00%", "points": "0.00%", "times": '0.00"x"', "days": "0", "number": "0.00"}
MILLIONS = "#,##0,,;-#,##0,,;0"  # shown in millions, held in whole units
HEAD: dict[str, Any] = {"bold": True, "font_color": "white", "bg_color": "#1F3A5F"}
SET, ASSUMED = {"font_color": "#0000FF"}, {"font_color": "#0000FF", "bg_color": "#FFF9E5"}
SUMMARY = (
    "target_price", "price", "upside", "fair_value", "bull_value", "bear_value", "forward_pe", "target_pe",
    "terminal_share", "assumed_growth", "implied_growth", "implied_return", "implied_roe",
)  # fmt: skip
Cell = Fact | str | None


@dataclass(frozen=True)
class Row:
    cells: Sequence[Cell] = ()
    style: str = ""  # "head" or "total"


def workbook(model: Model, lang: Lang = "en") -> bytes:
    import xlsxwriter

    pages, out = _Pages(model, lang), io.BytesIO()
    with xlsxwriter.Workbook(out, {"in_memory": True}) as file:
        _Writer(file, pages).write()
    return out.getvalue()


class _Pages:
    """The sheets as rows of facts. A fact lives in the first cell that shows it, and other cells point there."""

    def __init__(self, model: Model, lang: Lang) -> None:
        self.model, self.book, self.lang = model, model.book, lang
        self.past = [year for year in self.book.past if any(self.book.get(x, year) for x in ("revenue", "net_income"))]
        self.sheets: dict[str, list[Row]] = {}
        self.homes: dict[int, tuple[str, int, int]] = {}
        self._lay_out()

    def say(self, key: str, **slots: object) -> str:
        return words(f"sheet.{key}", **slots)[self.lang]

    def _lay_out(self) -> None:
        model, book, years = self.model, self.book, [*self.past, *self.model.years]
        self._add("assumptions", self._assumptions())
        self._add("income", self._grid(book, [*layout.segment_lines(book), *layout.INCOME], years))
        self._add("balance", self._grid(book, [*layout.BALANCE, "working_capital", "balance_check"], years))
        self._add("cash", self._grid(book, layout.CASH, years))
        self._add("valuation", self._valuation(book))
        self._add("sensitivity", self._sensitivity())
        for case, variant in model.cases.items():
            self._add(case, self._grid(variant, self._moving(variant), model.years) + self._valuation(variant))
        self._add("summary", self._summary())
        self._add("workings", self._workings())

    def _add(self, key: str, rows: list[Row]) -> None:
        if key == "summary" or any(isinstance(cell, Fact) for row in rows for cell in row.cells):
            self.sheets[name := self.say(key)] = rows
            for at, row in enumerate(rows):
                for column, cell in enumerate(row.cells):
                    if isinstance(cell, Fact):
                        self.homes.setdefault(id(cell), (name, at, column))

    def _name(self, line: str) -> str:
        name = self.book.name(line)[self.lang]
        return name if name[1:2].isupper() else name[:1].upper() + name[1:]

    def _head(self, years: Iterable[int], *more: str) -> Row:
        unit = table_unit(self.book.ledger.company.currency, self.lang)[1]
        return Row([unit, *(self.book.label(year)[self.lang] for year in years), *more], "head")

    def _grid(self, book: Book, lines: Iterable[str], years: Sequence[int]) -> list[Row]:
        found = {line: [book.get(line, year) for year in years] for line in lines}
        rows = (
            Row([self._name(x), *cells], "total" * (x in layout.TOTALS)) for x, cells in found.items() if any(cells)
        )
        return [self._head(years), *rows, Row()]

    def _single(self, book: Book, lines: Iterable[str]) -> list[Row]:
        found = ((line, book.get(line)) for line in lines)
        return [Row([self._name(line), fact], "total" * (line in layout.TOTALS)) for line, fact in found if fact]

    def _assumptions(self) -> list[Row]:
        past, years = self.past[-3:], self.model.years
        rows = [self._head([*past, *years], self.say("id"), self.say("reason"))]
        for each in sorted(self.model.assumptions, key=lambda each: None in each.values):
            values = [each.values.get(year) for year in years] if None not in each.values else [each.values[None]]
            cells = [*map(each.history.get, past), *values, *[None] * (len(years) - len(values))]
            rows.append(Row([self._name(each.id), *cells, each.id, each.reason[self.lang]]))
        return rows

    def _valuation(self, book: Book) -> list[Row]:
        flows = self._grid(book, layout.DCF, horizon(book)) if book.get("wacc") else []
        return [*flows, *self._single(book, layout.RATES), Row(), *self._single(book, layout.BRIDGE)]

    def _moving(self, variant: Book) -> list[str]:
        moved = [line for (line, _), fact in variant.given.items() if fact.inputs and "step" in fact.inputs]
        return list(dict.fromkeys([*moved, *layout.segment_lines(variant), *layout.INCOME, *layout.CASH]))

    def _sensitivity(self) -> list[Row]:
        if not (grid := self.model.grid):
            return []
        corner = " \\ ".join(self._name(facts[0].metric) for facts in (grid.down, grid.across))
        rows = [Row([down, *cells]) for down, cells in zip(grid.down, grid.cells, strict=True)]
        return [Row([self._name(self.model.result)], "head"), Row([corner, *grid.across], "total"), *rows]

    def _summary(self) -> list[Row]:
        company = self.book.ledger.company
        rows = [Row([f"{company.name} ({company.id})", str(self.book.day)], "head"), *self._single(self.book, SUMMARY)]
        rating = [Row([self.say("rating"), RATING], "total")] if self.model.rating else []
        remarks = [self.say("guide"), *(each[self.lang] for each in (*self.model.refusals, *self.model.notices))]
        return [*rows, *rating, Row(), *(Row([remark]) for remark in remarks)]

    def _workings(self) -> list[Row]:
        """Every input that no sheet shows, down to the filings."""
        queue = [cell for rows in self.sheets.values() for row in rows for cell in row.cells if isinstance(cell, Fact)]
        seen, rows = set(self.homes), [Row([self.say(key) for key in ("line", "period", "value", "source")], "head")]
        for fact in queue:
            unseen = {id(part): part for part in fact.inputs.values() if id(part) not in seen}
            seen.update(unseen)
            queue += unseen.values()
            rows += [self._working(part) for part in unseen.values()]
        return rows

    def _working(self, fact: Fact) -> Row:
        ledger = self.book.ledger
        name = ledger.metrics[fact.metric].name(self.lang) if fact.metric in ledger.metrics else fact.metric
        measured = words(f"name.{fact.measure}", name=f"{fact.segment} {name}".strip())[self.lang]
        return Row([measured, ledger.calendar.label(fact.period, self.lang), fact, str(fact.source or "")])


RATING = "\0rating"  # stands for the one formula that is not a fact's


class _Writer:
    def __init__(self, file: Any, pages: _Pages) -> None:
        self.file, self.pages = file, pages
        self.format = cache(lambda **style: file.add_format({"font_name": "Arial", "font_size": 10} | style))

    def write(self) -> None:
        for name in sorted(self.pages.sheets, key=lambda name: name != self.pages.say("summary")):
            sheet = self.file.add_worksheet(name)
            sheet.hide_gridlines(2)
            sheet.freeze_panes(1, 1)
            sheet.set_column(0, 0, 44)
            sheet.set_column(1, 11, 13)
            if name == self.pages.say("assumptions"):
                sheet.set_column(*[len(self.pages.sheets[name][0].cells) - 2] * 2, 34)
            for at, row in enumerate(self.pages.sheets[name]):
                style = {"head": HEAD, "total": {"bold": True}}.get(row.style, {})
                for column, cell in enumerate(row.cells):
                    self._cell(sheet, at, column, cell, style)
        if target := self.pages.model.target:
            self.file.define_name("target_price", f"={self._address(target, '', fixed=True)}")

    def _cell(self, sheet: Any, row: int, column: int, cell: Cell, style: dict[str, Any]) -> None:
        if isinstance(cell, Fact):
            self._fact(sheet, row, column, cell, style)
        elif cell is RATING:
            self._rating(sheet, row, column)
        elif cell:  # as a string whatever it starts with: names and reasons are other people's text
            right = column and style is HEAD and cell[-1] in "AE"
            sheet.write_string(
                row,
                column,
                cell,
                self.format(**style, align="right" if right else "left", indent=int(column > 3 and not right)),
            )

    def _fact(self, sheet: Any, row: int, column: int, fact: Fact, style: dict[str, Any]) -> None:
        style = style | {"num_format": FORMATS.get(fact.unit, "#,##0.00" if "/" in fact.unit else MILLIONS)}
        if self.pages.homes[id(fact)] != (sheet.name, row, column):
            formula = self._address(fact, sheet.name)
        elif fact.formula:
            formula = NAME.sub(lambda name: self._address(fact.inputs[name[0]], sheet.name), fact.formula)
        else:
            sheet.write_number(
                row, column, fact.value, self.format(**style | (ASSUMED if fact.status == "estimate" else SET))
            )
            if fact.status != "estimate" and sheet.name != self.pages.say("workings"):
                sheet.write_comment(row, column, str(fact.source), {"x_scale": 2.5})
            return
        sheet.write_formula(
            row, column, "=" + formula.replace("**", "^").replace(" ^ ", "^"), self.format(**style), fact.value
        )

    def _rating(self, sheet: Any, row: int, column: int) -> None:
        model = self.pages.model
        upside = f"ROUND({self._address(model.book['upside'], sheet.name)},3)"
        buy, hold, sell = (words(f"rating.{each}")[self.pages.lang] for each in ("buy", "hold", "sell"))
        formula = f'=IF({upside}>={BUY},"{buy}",IF({upside}<={SELL},"{sell}","{hold}"))'
        now = words(f"rating.{model.rating}")[self.pages.lang]
        sheet.write_formula(row, column, formula, self.format(bold=True, align="right"), now)

    def _address(self, fact: Fact, seen_from: str, fixed: bool = False) -> str:
        from xlsxwriter.utility import xl_rowcol_to_cell

        name, row, column = self.pages.homes[id(fact)]
        return f"'{name}'!" * (name != seen_from) + xl_rowcol_to_cell(row, column, fixed, fixed)
