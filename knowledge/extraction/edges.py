"""From a pair of spans to the graph's edges: one for each cause named, with its sign and its mood."""

from dataclasses import dataclass
from typing import Literal

from chatreport.causal import Pair, language
from chatreport.causal.cues import cue, move
from chatreport.ledger.metrics import Lang
from knowledge.extraction import chinese, english
from knowledge.extraction.events import Event

_READERS = {"en": english, "zh": chinese}


@dataclass(frozen=True, slots=True)
class Link:
    cause: Event
    effect: Event
    sign: Literal[1, -1]  # -1: the cause worked against the effect, as in "partly offset by"
    sentence: str
    hedged: bool = False  # "may", "if", a risk warning: not a plain cause
    outlook: bool = False  # about the future
    doubtful: bool = False
    basis: Literal["yoy", "qoq", ""] = ""  # the comparison that the effect was stated against, if just one


def event(text: str) -> Event | None:
    """The event that a few words name, such as 毛利率下降 or "gross margin up"."""
    reader = _READERS[language(text)]
    return next(iter(reader.effects(text) or reader.causes(text)), None)


def links_of(pair: Pair) -> list[Link]:
    lang = language(pair.sentence)
    if not pair.cue or _negated(pair, lang):
        return []
    reader = _READERS[lang]
    effect_text = cue(lang, "offset").split(pair.effect.replace(pair.cause, ""))[0]
    hint = move(lang).search(pair.cue)
    plain, *against = cue(lang, "offset").split(_said_cause(pair))
    sides: list[tuple[Literal[1, -1], str]] = [(1, plain), *((-1, clause) for clause in against)]
    hedged, outlook = (bool(cue(lang, kind).search(pair.sentence)) for kind in ("hedge", "outlook"))
    found = [
        Link(cause, effect, sign, pair.sentence, hedged, outlook, pair.doubtful, _basis(effect_text, lang))
        for effect in reader.effects(effect_text, hint[0] if hint else "")
        for sign, text in sides
        for cause in reader.causes(text)
        if cause.key != effect.key and (not pair.doubtful or "none" not in (cause.direction, effect.direction))
    ]
    return list(dict.fromkeys(found))


def _said_cause(pair: Pair) -> str:
    """The cause without "The increase was due to", where a whole sentence explains the one before it."""
    whole = pair.effect_at[1] <= pair.cause_at[0] and pair.cause_at[1] == pair.sentence_at[1]
    lead, cued, rest = pair.cause.partition(pair.cue)
    return rest if whole and cued and len(lead) < 80 else pair.cause


def _negated(pair: Pair, lang: Lang) -> bool:
    """Whether the words that lead up to the cue deny it: "was not due to", 并非由于."""
    at = pair.sentence.find(pair.cue.split("…")[0])
    return at > 0 and bool(cue(lang, "negation").search(pair.sentence[max(0, at - (16 if lang == "en" else 4)) : at]))


def _basis(effect: str, lang: Lang) -> Literal["yoy", "qoq", ""]:
    yearly, sequential = (bool(cue(lang, kind).search(effect)) for kind in ("yearly", "sequential"))
    return "" if yearly == sequential else "yoy" if yearly else "qoq"
