"""From pairs of spans to the graph's edges: one for each cause named, with its sign and its mood."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from chatreport.causal import Pair, cue, language, sentences
from chatreport.causal.cues import move
from chatreport.ledger.metrics import Lang
from knowledge.extraction import chinese, english
from knowledge.extraction.events import Event, is_outside, make, words

Sign = Literal[1, -1]
_READERS = {"en": english, "zh": chinese}
OWN = ("mix", "selling_price", "expenses", "expense_ratio", "weight", "scale")  # a company's, like its metrics
_REACH = 400  # characters for which a heading such as 风险提示 holds, and within which an offset may follow


@dataclass(frozen=True, slots=True)
class Link:
    cause: Event
    effect: Event
    sign: Sign  # -1: the cause worked against the effect, as in "partly offset by"
    sentence: str
    hedged: bool = False  # "may", "if", a risk warning: not a plain cause
    outlook: bool = False  # about the future
    doubtful: bool = False
    basis: Literal["yoy", "qoq", ""] = ""  # the comparison that the effect was stated against, if just one


def event(text: str) -> Event | None:
    """The event that a few words name, such as 毛利率下降 or "gross margin up"."""
    text = text[:_REACH]
    reader = _READERS[language(text)]
    return reader.effect(text) or next(iter(reader.causes(text)), None)


def links_of(text: str, pairs: list[Pair]) -> list[Link]:
    """The links that these pairs state. A denied cause gives none, nor does a purpose or a guess with no cue."""
    sections = list(words("en", "section").finditer(text))
    found: list[Link] = []
    for pair in pairs:
        lang = language(pair.sentence)
        guessed = pair.doubtful and (not pair.cue or cue(lang, "purpose").match(text, pair.cue_at[0]))
        if not guessed and not _denied(text, pair, lang):
            before = bisect_right(sections, pair.effect_at[0], key=re.Match.start)
            found += _links(text, pair, lang, sections[before - 1][0] if before else "")
    return list(dict.fromkeys(found))


def _links(text: str, pair: Pair, lang: Lang, section: str) -> Iterator[Link]:
    reader = _READERS[lang]
    lead, cause = _around_cue(text, pair)
    cause, against = _without_offsets(cause, lang)
    stated, despite = _without_offsets(pair.effect.replace(pair.cause, "").removeprefix(pair.cue), lang)
    backwards = pair.effect_at[0] < pair.cause_at[0]
    verb = cue(lang, "acts_on").match(pair.effect)
    hint = found[0] if (found := move(lang).search(verb[0] if verb else pair.cue)) else ""
    effect = reader.effect(stated, hint, section, backwards)
    if lead:
        effect = _recalled(effect, reader.effect(lead, "", section), lead, lang)
    if not effect or (effect.direction == "none" and not (effect.metric and backwards)):
        return  # "Revenue was $5 billion, driven by ..." explains something, though it names no move
    pushed = make(lang, "", effect.topic, hint).direction  # "Growth was hurt by ..."
    own: Sign = 1 if pushed in ("none", effect.direction) else -1
    later, end = _later_offset(text, pair, lang)
    sentence = text[pair.sentence_at[0] : end]
    mood = *_mood(text, pair, lang), pair.doubtful, _basis(stated, lang)
    sides: list[tuple[Sign, str]] = [
        (own, cause),
        *((-1 if own > 0 else 1, span) for span in against + despite + later),
    ]
    for sign, span in sides:
        for one in reader.causes(span, backwards=pair.cause_at[1] <= pair.cue_at[0]):
            moving = "none" not in (one.direction, effect.direction)
            if is_outside(effect) and not is_outside(one) and (one.metric or (one.topic in OWN and not one.qualifier)):
                continue  # two things said side by side, or a sentence read backwards
            if (one.subject != effect.subject or sign < 0) and one != effect and (moving or not pair.doubtful):
                yield Link(one, effect, sign, sentence, *mood)


def _recalled(measured: Event | None, named: Event | None, lead: str, lang: Lang) -> Event | None:
    """In "Cloud sales rose. The growth in sales was", the first says whose sales and the second which move."""
    if not measured or (named and named.topic and named.topic != measured.topic):
        return named
    way = move(lang).search(lead)
    if not way or make(lang, "", measured.topic, way[0]).direction == measured.direction:
        return measured
    qualifier = measured.qualifier if measured.topic else measured.subject
    return make(lang, qualifier, measured.topic, way[0], measured.subject)


def _around_cue(text: str, pair: Pair) -> tuple[str, str]:
    """A cause that is a whole sentence holds its cue: "The increase was", due to, "higher prices"."""
    (start, end), (opens, closes) = pair.cause_at, pair.cue_at
    return (text[start:opens], text[closes:end]) if start <= opens < closes < end else ("", pair.cause)


def _without_offsets(span: str, lang: Lang) -> tuple[str, list[str]]:
    """The span's plain part, and the clauses that worked the other way."""
    plain, *rest = cue(lang, "offset").split(span)
    if lang == "en":
        return plain, rest
    cut = [re.split("[,，]|所?抵[消销]", clause, maxsplit=1) for clause in rest]  # 尽管A，B: only A is against
    return "，".join([plain, *(tail for _, *tails in cut for tail in tails)]), [clause for clause, *_ in cut]


def _later_offset(text: str, pair: Pair, lang: Lang) -> tuple[list[str], int]:
    """What the next sentence adds in "This increase was partly offset by ...", and where the evidence then ends."""
    end = pair.sentence_at[1]
    ahead = text[end : end + _REACH]
    if lang == "en" and "offset" in ahead:
        start, stop = sentences(ahead)[0]
        lead, *against = cue(lang, "offset").split(ahead[start:stop])
        if against and cue(lang, "points_back").match(lead) and len(lead.split()) <= 4:
            return against, end + stop
    return [], end


def _denied(text: str, pair: Pair, lang: Lang) -> bool:
    """Whether the words that lead up to the cue deny it: "was not due to", 并非由于."""
    at = pair.cue_at[0]
    return bool(cue(lang, "negation").search(text, max(pair.sentence_at[0], at - 40), at))


def _mood(text: str, pair: Pair, lang: Lang) -> tuple[bool, bool]:
    """Hedged, and about the future. A "can" in an aside after the cause hedges nothing."""
    start = pair.sentence_at[0]
    claim = f"{text[start : pair.cue_at[1]]} {pair.effect}"
    warned = cue(lang, "risk_heading").search(text, max(0, start - _REACH), pair.sentence_at[1])
    return bool(warned or cue(lang, "hedge").search(claim)), bool(cue(lang, "outlook").search(claim))


def _basis(effect: str, lang: Lang) -> Literal["yoy", "qoq", ""]:
    yearly, sequential = (bool(cue(lang, kind).search(effect)) for kind in ("yearly", "sequential"))
    return "" if yearly == sequential else "yoy" if yearly else "qoq"
