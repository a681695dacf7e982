"""Read a table's cell as a sentence made of its row's label, its column's header and the figure."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import takewhile

from chatreport.checking.figures import Figure
from chatreport.checking.layout import Block, Span
from chatreport.checking.lexicon import listed
from chatreport.checking.phrases import read
from chatreport.checking.tokens import MOVES, NAMES, Scanner, Token
from chatreport.ledger import vocabulary

_KEPT_OUT = ("declared", "open", "close", "comma", "colon", "citation")
_CHANGE = ("basis", "growth", "share", "as_share")
_PERCENT = Figure(1, 1, "percent", 0.01)


@dataclass(frozen=True)
class Cell:
    span: Span
    tokens: list[Token]  # its labels, then its own
    scaled: bool = True  # its amounts have a known scale
    excuse: str = ""  # why its labels may not say all that it is


def rows(scanner: Scanner, flat: str, table: Block, caption: Span) -> Iterator[list[Cell]]:
    """The cells with figures in them, row by row."""
    grid = [[read(scanner, flat, *cell) for cell in row] for row in table.rows]
    depth = next((at for at, row in enumerate(grid) if any(map(_figures, row[1:]))), len(grid))
    width = max(map(len, grid))
    headers = [[token for row in grid[:depth] for cell in row[at : at + 1] for token in cell] for at in range(width)]
    above = [*headers[0], *scanner.scan(flat, *caption)]
    section: list[Token] = []
    named: list[Token] = []
    for number, (row, spans) in enumerate(zip(grid, table.rows, strict=True)):
        label = row[0] if row else []
        if number and label and not any(row[1:]):
            section = label
        if not _leans(label):
            named = label if any(token.kind in (*NAMES, "word") for token in label) else named
        else:
            label = [*(token for token in named if token.kind != "declared"), *label]
        label = [
            *(token for token in section if token.kind == "adjusted" and token.text.lower() in listed("section_bases")),
            *label,
        ]
        found = []
        for at in (at for at, cell in enumerate(row) if _figures(cell)):
            if not at or number < depth or any(token.kind in ("metric", "verb") for token in row[at]):
                found.append(
                    Cell(spans[at], row[at], excuse=_excuse_for_prose(row[at], headers[at], at > 0 and width > 2))
                )
                continue
            words = _labels(label, headers, at, [*section, *above])
            texts = [flat[slice(*each[at])] for each in table.rows[:depth] if at < len(each)]
            unit = _unit([flat[slice(*spans[0])], *texts], [*label, *headers[at]], [*section, *above], words)
            rises = any(each.kind in ("basis", "growth") for each in words) and not _has_move(row[at])
            figures = [_in(token, unit, flat, rises) for token in row[at] if token.kind not in _KEPT_OUT]
            excuse = _excuse(
                label, headers[at] if width > 2 else None, row[at], unit is _PERCENT or "$" in "".join(texts)
            )
            found.append(Cell(spans[at], [*words, *figures], bool(unit) or not _unscaled(figures), excuse))
        if found:
            yield found


def _excuse_for_prose(cell: list[Token], header: list[Token], needs_header: bool) -> str:
    """For a cell that names its own subject."""
    if sum(token.kind == "figure" for token in cell) > 2:
        return "Its cell holds several figures"
    if needs_header and not header:  # as where a table runs over a page
        return "Its column has no heading to say what it is"
    return (
        "Its column holds suppositions" if any(token.text.lower() in listed("suppositions") for token in header) else ""
    )


def _leans(label: list[Token]) -> bool:
    """ "YoY", "% of sales" and "Margin" belong to the row above."""
    own = takewhile(lambda token: token.kind != "as_share", label)
    names = [token.text.lower() for token in own if token.kind in (*NAMES, "word")]
    return all(name in listed("bare_margins") for name in names) and (
        bool(names) or any(token.kind in _CHANGE for token in label)
    )


def _excuse(label: list[Token], header: list[Token] | None, cell: list[Token], has_unit: bool) -> str:
    """`header` is None in a table of one column, which needs none."""
    kinds = [token.kind for token in (*label, *(header or ()))]
    figure = next(token.value for token in cell if token.kind == "figure")
    if header is not None and not any(
        token.kind in ("when", *NAMES, *_CHANGE) or token.text.lower() in listed("actual_headers") for token in header
    ):
        return "Its column has no heading to say what it is"
    if any(token.kind in ("word", "under", "over") for token in label):
        return "Its row may be another line"
    if figure.bare and not has_unit and any(token.kind == "growth" for token in header or ()):
        return "Its column does not say whether the change is a percentage"
    if "money" in _units(label) and figure.unit == "percent" and not set(kinds) & {*_CHANGE, "versus"}:
        return "Nothing says whether it is a share or a growth rate"
    return ""


def _unscaled(cell: list[Token]) -> bool:
    return any(token.kind == "figure" and token.value.factor == 1 for token in cell)


def _has_move(cell: list[Token]) -> bool:
    return any(token.kind in MOVES for token in cell)


def _figures(cell: list[Token]) -> bool:
    return any(token.kind == "figure" for token in cell)


def _labels(label: list[Token], headers: list[list[Token]], at: int, around: list[Token]) -> list[Token]:
    tokens = [
        token for token in (*label, *headers[at]) if token.kind not in (*_KEPT_OUT, "figure", "filler", "of", "and")
    ]
    kinds = {token.kind for token in tokens}
    whens = [token for token in tokens if token.kind == "when"]
    if "versus" in kinds and len(whens) == 1:
        tokens = [
            replace(token, kind="basis") if token.kind == "when" else token
            for token in tokens
            if token.kind != "versus"
        ]
        whens = []
    if kinds & set(_CHANGE) and "metric" not in kinds:
        left = [header for header in headers[1:at] if any(token.kind == "metric" for token in header)]
        tokens += [token for header in left[-1:] for token in header if token.kind == "metric"]
    if not whens:
        whens = _column_period(headers, at) if kinds & set(_CHANGE) else []
        whens = whens or [token for token in around if token.kind == "when" and not token.run][:1]
    if not any(token.kind == "metric" for token in tokens) and (kinds & {"segment", "whole"} or "word" not in kinds):
        tokens += [token for token in around if token.kind == "metric"][:1]
    tokens = [token for token in around if token.kind == "adjusted" and token.text.lower() in ("adjusted", "non-gaap")][
        :1
    ] + tokens
    order = {"company": 0, "word": 1, "adjusted": 1, "growth": 3, "basis": 3, "share": 3}
    return [
        *whens,
        *sorted((token for token in tokens if token.kind != "when"), key=lambda token: order.get(token.kind, 2)),
    ]


def _column_period(headers: list[list[Token]], at: int) -> list[Token]:
    """A column of changes is for the latest period on its left, back to the changes before them."""
    left: list[list[Token]] = []
    for header in reversed(headers[1:at]):
        if whens := [token for token in header if token.kind == "when" and not token.value.relative]:
            left.append(whens)
        elif left and any(token.kind in _CHANGE for token in header):
            break
    if len(left) == 1:  # Q1 FY26 | Q1 FY25 | YoY | Q4 FY25 | QoQ
        basis = {token.value.shift for token in headers[at] if token.kind == "basis"}
        repeated = any(
            token.value.shift in basis for header in headers[1:at] for token in header if token.kind == "basis"
        )
        if basis and not repeated:
            left = [whens for header in headers[1:at] if (whens := [each for each in header if each.kind == "when"])]
    return max(
        left,
        key=lambda whens: max((each.value.year, each.value.quarter, each.value.month) for each in whens),
        default=[],
    )


def _unit(texts: list[str], own: list[Token], around: list[Token], words: list[Token]) -> Figure | None:
    if any("%" in text for text in texts):
        return _PERCENT
    if declared := next((token.value for token in own if token.kind == "declared"), None):
        return declared
    units = {"per_share"} if any(token.kind == "per_share" for token in words) else _units(words)
    declared = next((token.value for token in around if token.kind == "declared"), None)
    if declared and "shares" in units:
        return replace(declared, unit="shares", currencies=())
    return declared if units <= {"money"} else None


def _units(tokens: list[Token]) -> set[str]:
    named = (vocabulary().get(token.value.metrics[0]) for token in tokens if token.kind == "metric")
    return {metric.unit for metric in named if metric and metric.unit != "ratio"}


def _in(token: Token, unit: Figure | None, flat: str, rises: bool) -> Token:
    """`rises` is for a change, which is a rise unless it has a sign or brackets."""
    if token.kind != "figure":
        return token
    figure = token.value.like(unit) if unit else token.value
    closed = ")" in token.text or flat[token.end : token.end + 3].lstrip("% ").startswith(")")
    bracketed = closed and flat[max(token.start - 3, 0) : token.start].rstrip("$ ").endswith("(")
    return replace(token, value=replace(figure, sign=-1 if bracketed else figure.sign or int(rises)))
