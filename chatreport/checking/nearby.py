"""What the words next to a name or a figure say of it."""

from chatreport.checking.lexicon import is_chinese, listed
from chatreport.checking.tokens import MOVES, Token

SILENT = ("filler", "when", "basis", "citation", "declared", "span", "gaap", "respectively", "recall", "start", "since")


def spoken(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.kind not in SILENT]


def words(tokens: list[Token]) -> str:
    return (
        "".join(each.text if is_chinese(each.text) else f" {each.text} " for each in tokens).replace("  ", " ").strip()
    )


def leading(tokens: list[Token], *kinds: str) -> list[Token]:
    return tokens[: next((at for at, token in enumerate(tokens) if token.kind not in kinds), len(tokens))]


def points_ahead(figure: Token, lead: list[Token], rest: list[Token]) -> bool:
    """The name comes after the figure: "$5bn in revenue", "a 2% gain in sales", 5亿元的净利润."""
    if not lead:
        return bool(rest) and rest[0].text == "的"
    moved = lead[0].kind in MOVES
    return lead[-1].text.split()[-1] in ("of", "in", "through") and (figure.value.unit == "money" or moved)


def narrowing(after: list[Token]) -> list[Token]:
    """The words that narrow a name from behind: revenue "from China", cash "and marketable securities"."""
    if (
        not after
        or after[0].kind not in ("of", "and")
        or (after[0].kind == "and" and after[1:2] and after[1].kind == "metric")
    ):
        return []
    return leading(after[1:], "word", "segment", "adjusted")


def has_own_figure(name: Token, rest: list[Token]) -> bool:
    following = spoken(rest[rest.index(name) + 1 :])
    return any(token.kind == "figure" and token.value.unit != "count" for token in following[:2])


def part_named(tokens: list[Token], capitalised: bool = True) -> str | None:
    """The part of the company that a heading or "turning to" names: a segment, or "" for a name that we do not know."""
    if segment := next((token for token in tokens if token.kind == "segment"), None):
        return str(segment.value)
    names = [token.text for token in tokens if token.kind == "word"]
    general = any(
        token.kind in ("company", "whole", "record", *MOVES) or token.text.lower() in listed("general_headings")
        for token in tokens
    )
    return (
        ""
        if 0 < len(names) < 6 and not general and not (capitalised and any(not name[0].isupper() for name in names))
        else None
    )
