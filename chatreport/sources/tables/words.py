"""The reader's vocabulary, from words.yaml and from the user's settings."""

import re
import unicodedata
from dataclasses import dataclass, field
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, ClassVar, Literal

import yaml
from pydantic import BaseModel, ConfigDict, field_validator

from chatreport.ledger.metrics import vocabulary
from chatreport.settings import Settings

BRACKETS = re.compile(r"[(\[]([^()\[\]]*)(?:[)\]]|$)")
MAX_LABEL = 300


class OwnMetric(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    names: list[str] = []
    unit: str = ""
    kind: Literal["flow", "balance", "rate"] = "rate"


class TableSettings(Settings):
    table: ClassVar[str] = "tables"
    aliases: dict[str, str] = {}  # label: metric
    titles: dict[str, str] = {}  # file pattern: what a title row would say
    metrics: dict[str, OwnMetric] = {}

    @field_validator("aliases")
    @classmethod
    def _name_metrics(cls, aliases: dict[str, str]) -> dict[str, str]:
        if unknown := sorted(set(aliases.values()) - set(vocabulary()) - {""}):
            raise ValueError(f"no metric is called {', '.join(unknown)}; your own go in [tables.metrics]")
        return aliases


@dataclass(frozen=True)
class Layout:
    name: str = ""
    marks: list[str] = field(default_factory=list)
    title: str = ""
    scale: float | None = None
    currency: str = ""
    cumulative: bool = False  # interim flows run from 1 January
    zero_is_blank: bool = False
    statements_only: bool = False  # its other sheets repeat the same labels for parts of the company
    labels: dict[str, str] = field(default_factory=dict)


@cache
def words() -> dict[str, Any]:
    return yaml.load((files(__package__) / "words.yaml").read_text("utf-8"), yaml.CSafeLoader)


def fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


@lru_cache(maxsize=8192)
def key(label: str) -> str:
    """A label without its numbering, case, punctuation, and the particles on which vendors differ."""
    text = fold(label[:MAX_LABEL]).replace("&", "and").replace("%", "pct")
    text = re.sub(
        r"^[\s*]*(?:[一二三四五六七八九十\d]+[、.]|\([一二三四五六七八九十\d]+\))?\s*(?:(?:其中|加|减|less):)?",
        "",
        text,
    )
    return re.sub(r"[\W_]|的|所(?=支付|收)", "", text)


@lru_cache(maxsize=4096)
def says(phrase: str, text: str) -> bool:
    return bool(re.search("|".join(words()["phrases"][phrase]), fold(text).replace("_", " "), re.MULTILINE))


@cache
def _roles() -> dict[str, str]:
    return {key(name): role for role, names in words()["roles"].items() for name in names}


@lru_cache(maxsize=8192)
def role_of(label: str) -> str:
    return _roles().get(key(BRACKETS.sub("", fold(label[:MAX_LABEL]))), "")


def layout_named(name: str) -> Layout:
    return Layout(name, **words()["layouts"].get(name, {}))


def layout_of(labels: list[str], title: str) -> Layout:
    """The vendor's layout, or the empty one for an analyst's own table."""
    keys = {key(BRACKETS.sub("", fold(label[:MAX_LABEL]))) for label in labels}
    for layout in map(layout_named, words()["layouts"]):
        if len(keys & set(map(key, layout.marks))) >= 2 or (layout.title and re.search(layout.title, fold(title))):
            return layout
    return Layout()
