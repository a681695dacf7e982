"""What the reader of a report is told about its data, in the report's language."""

from functools import cache
from importlib.resources import files

import yaml

from chatreport.ledger import Fact, Lang, Ledger

Note = dict[Lang, str]


@cache
def _wording() -> dict[str, Note]:
    return yaml.load((files(__package__) / "notes.yaml").read_text("utf-8"), yaml.CSafeLoader)


def note(name: str, /, **values: object) -> Note:
    """A value may itself be a note, and is then taken in the same language."""
    return {
        lang: text.format(**{key: value[lang] if isinstance(value, dict) else value for key, value in values.items()})
        for lang, text in _wording()[name].items()
    }


def line_name(fact: Fact, ledger: Ledger) -> Note:
    metric = ledger.metrics.get(fact.metric)
    en, zh = (metric.name("en"), metric.name("zh")) if metric else (fact.metric, fact.metric)
    return {"en": f"{fact.segment} {en}".strip(), "zh": fact.segment + zh}
