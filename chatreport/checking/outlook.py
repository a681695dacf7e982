"""Tell a result from a forecast, and whose forecast it is."""

from chatreport.checking.clauses import Clause
from chatreport.checking.lexicon import listed
from chatreport.checking.lookup import latest
from chatreport.checking.nearby import spoken
from chatreport.checking.tokens import COMPARISONS, EXPECTATIONS, MOVES, Token, is_past
from chatreport.ledger import Ledger, Period


def governing(clause: Clause, so_far: str, after_a_figure: bool) -> str:
    """A forecast word governs the rest of its sentence, but "above guidance" only names what is compared with."""
    cues = [token for token in clause.tokens if token.kind in EXPECTATIONS and not _is_modal(token)]
    figure = clause.first("figure")
    if so_far == "forecast" and after_a_figure and clause.first("colon"):
        so_far = ""  # the forecast was only the lead-in
    if not cues or clause.first(*COMPARISONS) or (figure and figure.start < cues[0].start):
        return so_far
    return so_far if after_a_figure and cues[0].kind not in ("forecast", "estimate") else _party(cues, so_far)


def expected_at(token: Token, clause: Clause, so_far: str) -> str:
    """Whose forecast a figure or a trend word belongs to, or nobody's."""
    said = spoken(clause.tokens)
    at = said.index(token)
    near = said[:at]
    if token.kind == "figure" and not any(each.kind == "to" for each in said[at : at + 2]):  # a $5bn revenue target
        after = [each for each in said[at + 1 : at + 5] if each.kind not in ("metric", "growth", "of", *MOVES)]
        near += [each for each in after[:1] if not _is_modal(each) or each.text in listed("aims")]
    cues = [each for each in near if each.kind in EXPECTATIONS]
    party = _party(cues, so_far) if cues else so_far
    since = (each for each in clause.tokens if (cues[-1].start if cues else -1) < each.start <= token.start)
    return "" if party == "forecast" and any(is_past(each) and each.text.isascii() for each in since) else party


def still_to_come(periods: tuple[Period, ...], ledger: Ledger, clause: Clause) -> bool:
    """Some forecasts do not say that they are: "revenue reaches $5bn in FY28"."""
    ahead = bool(periods) and all(period.end > latest(ledger).end for period in periods)
    return ahead and not any(map(is_past, clause.tokens))


def _party(cues: list[Token], so_far: str) -> str:
    return next((cue.kind for cue in cues if cue.kind != "forecast"), so_far or "forecast")


def _is_modal(token: Token) -> bool:
    return token.text.lower() in listed("modals")
