"""An event: a subject and a direction, under a key that is the same wherever it is read."""

import re
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from chatreport.causal.cues import any_of, cue, lexicon
from chatreport.ledger.metrics import Lang, vocabulary

Direction = Literal["up", "down", "none"]
_MOVES = {"en": {"up": " up", "down": " down", "none": ""}, "zh": {"up": "上升", "down": "下降", "none": ""}}


@dataclass(frozen=True, slots=True)
class Event:
    subject: str  # "iPhone revenue", "铁矿石供给"
    direction: Direction
    metric: str  # its id in the ledger's vocabulary, or empty
    qualifier: str  # "iPhone", "铁矿石"; empty when the metric is the company's own
    key: str  # qualifier|metric or topic|direction
    name: str  # for a diagram: "iPhone revenue up"
    topic: str = ""  # the metric, or a known subject that is none, such as "demand"


def table() -> dict[str, Any]:
    return lexicon(__package__, "events.yaml")


@cache
def words(lang: Lang, *kinds: str) -> re.Pattern[str]:
    return any_of(lang, [pattern for kind in kinds for pattern in table()[lang][kind]])


def fold(name: str) -> str:
    """A name without what varies between writers: case, punctuation and plurals."""
    return " ".join(re.sub(r"(?<=[a-z]{2}[^su])s$", "", word) for word in re.findall(r"[\w&/-]+", name.casefold()))


@cache
def subjects(lang: Lang) -> dict[str, str]:
    """Each folded name of a metric or topic, and its id."""
    loose = {fold(name): topic for topic, row in table()["subjects"].items() for name in row.get(lang, [])}
    exact = {fold(name): metric.id for metric in vocabulary().values() for name in getattr(metric, lang)}
    return {name: table()["same_metric"].get(topic, topic) for name, topic in (exact | loose).items()}


@cache
def _spellings() -> dict[str, str]:
    return {fold(name): names[0] for names in table()["qualifiers"] for name in names}


def direction_of(lang: Lang, word: str, topic: str) -> Direction:
    """Which way a word moves a subject. Costs that improve go down."""
    if not word:
        return "none"
    rising = bool(cue(lang, "up", "better").fullmatch(word))
    if cue(lang, "better", "worse").fullmatch(word) and table()["subjects"].get(topic, {}).get("burden"):
        rising = not rising
    return "up" if rising else "down"


def make(lang: Lang, qualifier: str, topic: str, direction: Direction) -> Event:
    """The event of a known topic and its qualifier or, with no topic, of whatever `qualifier` names."""
    metric = vocabulary().get(topic)
    known = metric.name(lang) if metric else table()["subjects"][topic][lang][0] if topic else ""
    spelling = _spellings().get(fold(qualifier), fold(qualifier))
    shown = spelling if lang == "zh" and fold(qualifier) in _spellings() else qualifier
    subject = (" " if lang == "en" else "").join(filter(None, (shown, known)))
    key = f"{spelling}|{topic}|{direction}"
    name = subject + _MOVES[lang][direction]
    return Event(subject, direction, metric.id if metric else "", shown if topic else "", key, name, topic)
