"""Read a table's cell as a sentence made of its row's label, its column's header and the figure."""

from collections.abc import Iterator
from dataclasses import replace

from chatreport.checking.figures import Figure
from chatreport.checking.layout import Block, Span
from chatreport.checking.phrases import read
from chatreport.checking.tokens import NAMES, Scanner, Token

_KEPT_OUT = ("declared", "open", "close", "comma", "colon", "citation")
_CHANGE = ("basis", "growth", "share", "as_share")
_PERCENT = Figure(1, 1, "percent", 0.01)


def cells(scanner: Scanner, flat: str, table: Block, caption: Span) -> Iterator[tuple[Span, list[Token], bool]]:
    """Each cell as tokens to bind, and whether its amounts have a known scale."""
    grid = [[read(scanner, flat, *cell) for cell in row] for row in table.rows]
    above = scanner.scan(flat, *caption)
    depth = next((at for at, row in enumerate(grid) if any(_figures(cell) for cell in row[1:])), len(grid))
    headers = [
        [token for row in grid[:depth] for cell in row[at : at + 1] for token in cell]
        for at in range(max(map(len, grid)))
    ]
    section: list[Token] = []
    named: list[Token] = []
    for number, (row, spans) in enumerate(zip(grid, table.rows, strict=True)):
        label = row[0] if row else []
        if number < depth or not any(map(_figures, row[1:])):
            section = label if number and label and not any(row[1:]) else section
            yield from ((span, cell, True) for span, cell in zip(spans, row, strict=True) if _figures(cell))
            continue
        if _figures(label):
            yield spans[0], label, True
        if any(token.kind in (*NAMES, "word") for token in label):
            named = label
        elif any(token.kind in _CHANGE for token in label):
            label = [*(token for token in named if token.kind != "declared"), *label]
        for at in range(1, len(row)):
            if not _figures(row[at]):
                continue
            if len([token for token in row[at] if token.kind not in _KEPT_OUT]) > 1 and any(
                token.kind in ("metric", "verb") for token in row[at]
            ):
                yield spans[at], row[at], True
                continue
            words = _labels(label, headers, at, [*section, *headers[0], *above])
            texts = [flat[slice(*spans[0])], *(flat[slice(*each[at])] for each in table.rows[:depth] if at < len(each))]
            unit = _unit(texts, [*label, *headers[at]], [*section, *headers[0], *above], words)
            yield (
                spans[at],
                [*words, *(_in(token, unit, flat, words) for token in row[at] if token.kind not in _KEPT_OUT)],
                bool(unit),
            )


def _figures(cell: list[Token]) -> bool:
    return any(token.kind == "figure" for token in cell)


def _labels(label: list[Token], headers: list[list[Token]], at: int, around: list[Token]) -> list[Token]:
    tokens = [token for token in (*label, *headers[at]) if token.kind not in (*_KEPT_OUT, "figure")]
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
    if not any(token.kind == "metric" for token in tokens) and "segment" in kinds | {"segment" * ("whole" in kinds)}:
        tokens += [token for token in around if token.kind == "metric"][:1]
    tokens = [token for token in around if token.kind == "adjusted" and token.text.lower() in ("adjusted", "non-gaap")][
        :1
    ] + tokens
    order = {"company": 0, "growth": 2, "basis": 2, "share": 2}
    return [
        *whens,
        *sorted((token for token in tokens if token.kind != "when"), key=lambda token: order.get(token.kind, 1)),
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
    per_share = any(
        token.kind == "metric" and token.value.metrics[0].startswith(("eps", "dividend_per", "price"))
        for token in words
    )
    return None if per_share else next((token.value for token in around if token.kind == "declared"), None)


def _in(token: Token, unit: Figure | None, flat: str, words: list[Token]) -> Token:
    if token.kind != "figure":
        return token
    figure = token.value.like(unit) if unit else token.value
    bracketed = flat[: token.start][-3:].rstrip("$ ").endswith("(") and flat[token.end : token.end + 3].lstrip(
        "% "
    ).startswith(")")
    changes = any(each.kind in ("basis", "growth") for each in words)
    return replace(token, value=replace(figure, sign=-1 if bracketed else figure.sign or int(changes)))
