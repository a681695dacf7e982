"""An event: a subject and a direction, under a key that is the same wherever it is read."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from chatreport.causal import language
from chatreport.causal.cues import any_of, cue, lexicon
from chatreport.ledger.metrics import Lang, vocabulary

Direction = Literal["up", "down", "none"]
_MOVES = {"en": ["up", "down"], "zh": ["上升", "下降"]}


@dataclass(frozen=True, slots=True)
class Event:
    subject: str  # "iPhone revenue", "铁矿石供给"
    direction: Direction
    metric: str  # its id in the ledger's vocabulary, or empty
    qualifier: str  # "iPhone", "铁矿石"; empty when the metric is the company's own
    key: str  # qualifier|metric or topic|direction
    name: str  # for a diagram: "iPhone revenue up"
    topic: str = ""  # the metric, or a known subject that is none, such as "demand"

    def weight(self) -> tuple[bool, bool]:
        """Of two readings, prefer one that moves, and then one whose subject is known."""
        return self.direction != "none", bool(self.topic)


def table() -> dict[str, Any]:
    return lexicon(__package__, "events.yaml")


@cache
def words(lang: Lang, *kinds: str) -> re.Pattern[str]:
    return any_of(lang, [pattern for kind in kinds for pattern in table()[lang][kind]])


def fold(name: str) -> str:
    """A name without what varies between writers: case, punctuation and plurals."""
    return " ".join(
        re.sub(r"(?<=[a-z]{2}[^su])s$", "", re.sub(r"ies$", "y", word))
        for word in re.findall(r"[\w&/-]+", name.casefold())
    )


@cache
def subjects(lang: Lang) -> dict[str, str]:
    """Each folded name of a metric or topic, and its id."""
    loose = {fold(name): topic for topic, row in table()["subjects"].items() for name in row.get(lang, [])}
    exact = {fold(name): metric.id for metric in vocabulary().values() for name in getattr(metric, lang)}
    return {name: table()["same_metric"].get(topic, topic) for name, topic in (exact | loose).items()}


@cache
def _spellings() -> dict[str, str]:
    return {fold(name): names[0] for names in table()["qualifiers"] for name in names}


def is_burden(topic: str) -> bool:
    """Whether it is better when lower."""
    return topic.endswith(("_expense", "_expenses")) or table()["subjects"].get(topic, {}).get("burden", False)


def is_general(event: Event) -> bool:
    """Whether it names no product or segment but a common one."""
    return not event.qualifier or fold(event.qualifier) in _spellings()


def is_outside(event: Event) -> bool:
    """Whether it is the world's doing, as the economy and the price of a commodity are."""
    commodity = event.topic == "selling_price" and bool(event.qualifier) and is_general(event)
    return commodity or table()["subjects"].get(event.topic, {}).get("outside", False)


def translated(event: Event, lang: Lang) -> Event:
    """The event in that language, if the word lists hold all of its name."""
    qualifier = event.key.partition("|")[0]
    names = next((names for names in table()["qualifiers"] if names[0] == qualifier), [""] * (not qualifier))
    said = [name for name in names if not name or language(name) == lang]
    if language(event.name) == lang or not (event.topic and said):
        return event
    return make(
        lang, said[0], event.topic, "" if event.direction == "none" else _MOVES[lang][event.direction == "down"]
    )


def _direction(lang: Lang, word: str, burden: bool) -> Direction:
    """Which way a word moves a subject. Costs that improve go down."""
    if word in ("", "none"):
        return "none"
    rising = bool(cue(lang, "up", "better").fullmatch(word))
    return "up" if rising != bool(burden and cue(lang, "better", "worse").fullmatch(word)) else "down"


def make(lang: Lang, qualifier: str, topic: str, word: str, said: str = "") -> Event:
    """The event in which `word` moves a known topic or, with no topic, whatever `qualifier` names.

    A topic that is no metric is shown as it was `said`, if that is given.
    """
    metric, row = vocabulary().get(topic), table()["subjects"].get(topic, {})
    direction = _direction(lang, word, is_burden(topic))
    spelling = _spellings().get(fold(qualifier), fold(qualifier))
    if lang == "zh" and fold(qualifier) in _spellings():
        qualifier = spelling
    known = row.get(f"{lang}_shown") or (metric.name(lang) if metric else row[lang][0] if topic else "")
    space = " " if lang == "en" else ""
    subject = said if said and not metric else space.join(filter(None, (qualifier, known)))
    moved = "" if direction == "none" else row.get(f"{lang}_moves", _MOVES[lang])[direction == "down"]
    name = space.join(filter(None, (subject, word if lang == "zh" and not topic else moved)))
    key = f"{spelling}|{topic}|{direction}"
    return Event(subject, direction, metric.id if metric else "", qualifier if topic else "", key, name, topic)
