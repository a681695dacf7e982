"""What the model says of itself: its reasons, its refusals and the names of its lines, in both languages."""

from functools import cache
from importlib.resources import files

import yaml

from chatreport.ledger import Lang
from chatreport.ledger.notation import write

Words = dict[Lang, str]
LANGS: tuple[Lang, ...] = ("en", "zh")


@cache
def _table() -> dict[str, dict[str, Words]]:
    return yaml.load((files(__package__) / "words.yaml").read_text("utf-8"), yaml.CSafeLoader)


def words(key: str, /, **slots: object) -> Words:
    """A slot may itself be words, and is then taken in the same language."""
    group, _, name = key.partition(".")
    return {
        lang: text.format(**{slot: value[lang] if isinstance(value, dict) else value for slot, value in slots.items()})
        for lang, text in _table()[group][name].items()
    }


def written(value: float, unit: str = "ratio") -> Words:
    return {lang: f"{value:.2f}" if unit == "number" else write(value, unit, lang) for lang in LANGS}


class Refused(Exception):
    """A part of the model cannot be built from what is known."""

    def __init__(self, key: str, /, **slots: object) -> None:
        self.why = words(f"refused.{key}", **slots)
        super().__init__(self.why["en"])
