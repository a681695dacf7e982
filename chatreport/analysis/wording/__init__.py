"""Plain sentences. What to say is decided in code, once; how each language says it is in the folders beside this."""

import string
from functools import cache
from importlib.resources import files
from typing import Any

import yaml

from chatreport.ledger import Fact, Lang
from chatreport.ledger.notation import write


class _Formatter(string.Formatter):
    """Of a fact: {x} is its value, {x:abs} its size and {x:+} signs it. {x:rose|fell} picks a word by the sign."""

    def __init__(self, lang: Lang) -> None:
        self.lang = lang

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            return format_spec.split("|")[(value.value if isinstance(value, Fact) else value) < 0]
        if isinstance(value, Fact):
            number = abs(value.value) if format_spec == "abs" else value.value
            return write(number, value.unit, self.lang, signed=format_spec == "+")
        return format(value, format_spec)


@cache
def _table(lang: Lang) -> dict[str, Any]:
    table: dict[str, Any] = {}
    for file in (files(__package__) / lang).iterdir():
        for group, words in yaml.load(file.read_text("utf-8"), yaml.CSafeLoader).items():
            assert not (twice := table.setdefault(group, {}).keys() & words), f"{group}.{twice} is worded twice"
            table[group] |= words
    return table


def capitalise(text: str) -> str:
    """Leaves a name such as iPhone as it is."""
    return text if text[1:2].isupper() else text[:1].upper() + text[1:]


class Wording:
    def __init__(self, lang: Lang) -> None:
        self.lang, self._formatter = lang, _Formatter(lang)

    def __call__(self, key: str, /, **slots: Any) -> str:
        group, _, name = key.partition(".")
        return self._formatter.format(_table(self.lang)[group][name], **slots)

    def has(self, key: str) -> bool:
        group, _, name = key.partition(".")
        return name in _table(self.lang).get(group, ())

    def list(self, items: list[str]) -> str:
        *first, last = items
        return self("join.list", first=self("join.comma").join(first), last=last) if first else last

    def number(self, count: int) -> str:
        return str(_table(self.lang)["numbers"].get(count, count))

    def sentence(self, *clauses: str, joint: str = "and") -> str:
        """The clauses that are not empty, as one sentence."""
        said = [clause for clause in clauses if clause]
        if len(said) > 1:
            said = [self(f"join.{joint}", first=self("join.pause").join(said[:-1]), last=said[-1])]
        return capitalise(said[0]).removesuffix(self("join.stop")) + self("join.stop") if said else ""

    def paragraph(self, claim: str, *sentences: str) -> str:
        """Markdown, opening with its claim in bold."""
        return self("join.space").join(filter(None, (f"**{claim}**", *sentences)))
